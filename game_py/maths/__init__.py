"""Maths as it is typed on a card, with no LaTeX."""
