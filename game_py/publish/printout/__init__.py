"""A deck on paper: cards, a list, a worksheet or a test. The browser lays out the text: see scripts/printout.js."""
