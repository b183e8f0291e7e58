"""The referee of a game on a real lawn: its questions, and the game that it keeps."""
