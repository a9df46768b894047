"""How an author's own cards look, wherever they are drawn: in the game, in the maker or on paper."""
