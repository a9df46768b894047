"""Look, match, the quiz, practice and a game's contents. Each has its rules, a presenter, and a row in the document."""
