"""The referee on a real lawn: it asks one question at a time, rules, and keeps the game."""
