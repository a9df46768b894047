"""Pictures, sounds and maths, made ready for a card."""
