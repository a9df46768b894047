"""What the commands share: their flags, the terminal, and the files that they write."""
