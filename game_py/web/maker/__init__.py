"""The maker in a page: one module for each panel, which hands events to `game_py.maker` and draws the result."""
