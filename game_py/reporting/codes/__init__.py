"""Results with no LMS: the code that a pupil hands in, and what a teacher reads from a class's codes."""
