"""The menu, the set-up of a match, the settings and the rules."""
