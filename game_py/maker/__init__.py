"""The maker's state and rules, with no DOM. `editor.Editor` is the way in."""
