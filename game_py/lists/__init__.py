"""Reads typed and pasted lists, for the packer and the maker alike. `read.read_list` is the way in.

Every guess is a pure function that returns its choice and its reason as data. Wording is the caller's job.
Under Brython `str.join` and generators are very slow, so code that runs for every row does without them.
"""
