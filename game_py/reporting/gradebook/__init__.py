"""The half of SCORM 1.2 that runs in the page: what a game tells its LMS."""
