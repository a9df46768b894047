"""A game for a gradebook: the SCORM 1.2 package, and what the game inside it tells its LMS."""
