"""The characters beyond ASCII that the fonts can hold."""

SYMBOLS = "♣♦♥♠←→↑↓↕☠✓ⒶⒷ"
"""Each takes the glyph of a control code, by its index here. The suits are in card order."""

GLYPHS = 128
