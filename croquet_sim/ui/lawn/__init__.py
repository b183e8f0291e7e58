"""The lawn as it is drawn: camera, grass, hoops, balls and marks."""
