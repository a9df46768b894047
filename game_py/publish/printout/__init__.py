"""A deck as sheets of cards to print. The page has no script, so all is measured here."""
