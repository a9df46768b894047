"""A teacher's markbook: the facts that it keeps, and what she reads from them. See docs/markbook.md."""
