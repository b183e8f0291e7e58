"""Playing: a hand swings, an engine plays the stroke, the referee rules, and a match keeps the record."""
