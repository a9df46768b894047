"""Look, match, quiz and practice: the rules, with no browser in them."""
