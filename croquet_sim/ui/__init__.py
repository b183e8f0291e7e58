"""The window. Scenes draw and pass on input; they decide nothing that the rules should."""
