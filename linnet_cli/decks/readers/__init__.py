"""One module for each format: bytes in, rows and notes out. `detection` says which reads what."""
