"""What every scene is built from: the canvas, text, art and widgets."""
