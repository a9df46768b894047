"""A pupil's home on the site: her games, how they stand, and the file that keeps them. docs/site.md has the formats."""
