"""Reads what other programs write, for the packer and the maker alike: Anki, H5P, Office, zips and sets of files.

Nothing here opens a file. A reader names the pictures and sounds that it wants, and its caller finds them.
"""
