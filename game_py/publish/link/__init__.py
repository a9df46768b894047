"""A game in the fragment of a web address, which its host never sees. docs/site.md describes the format."""
