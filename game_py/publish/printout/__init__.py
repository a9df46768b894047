"""A deck as sheets of cards to print. The browser lays out their text: see shell/scripts/printout.js."""
