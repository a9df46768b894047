"""One module for each format: bytes in, rows and notes out. `table` says which reads what."""
