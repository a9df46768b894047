"""The markbook's panels. They are a program of their own, which is read when it is first used."""
