"""What a teacher reads from a class's codes."""
