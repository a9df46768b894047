"""What a recipe is made from, apart from its deck."""
