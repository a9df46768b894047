"""The player: runtime, compiled game, styles and markup. It knows no deck and no language, so it is built once."""
