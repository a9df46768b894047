"""A document in; something to hand out, out. The packer and the maker both publish with this code."""
