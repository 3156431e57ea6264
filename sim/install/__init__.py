"""Puts the built game on a badge's drive or in a zip, and takes it off again."""
