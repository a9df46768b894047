"""What a recipe can be written as."""
