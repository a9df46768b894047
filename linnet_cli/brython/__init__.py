"""Everything that depends on Brython's internals, which is why its version is pinned."""
