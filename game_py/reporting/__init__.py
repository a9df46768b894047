"""What becomes of a result: the code that a pupil hands in, a teacher's marks, and an LMS's gradebook."""
