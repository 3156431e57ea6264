"""What the code and the art files agree on: sixteen colours, and the symbols in the fonts."""

SUITS = ("♣", "♦", "♥", "♠")
SYMBOLS = "♣♦♥♠←→↑↓↕☠✓ⒶⒷ"  # each takes the glyph of a control code, by its index here
GLYPHS = 128

CLEAR = 0
INK = 1
PAPER = 2
GREY = 3
SLATE = 4
FELT = 5
PANEL = 6
GOLD = 7
LIT = 8
RED = 9
BLUE = 10
GREEN = 11
PURPLE = 12
DUNGEON = 13
BROWN = 14
LIME = 15

# Red, green and blue for each, in the order above.
NORMAL = (
    b"\x00\x00\x00\x10\x10\x18\xf8\xf8\xf0\xa8\xb0\xb0\x50\x58\x60\x10\x50\x38\x08\x18\x20"
    b"\xff\xd0\x38\xff\xe8\x90\xe0\x20\x28\x10\x50\xd8\x00\x78\x30\x60\x38\x90\x28\x20\x38"
    b"\xb0\x60\x18\x78\xd8\x50"
)
HIGH_CONTRAST = (
    b"\x00\x00\x00\x00\x00\x00\xff\xff\xff\xc0\xc0\xc0\x58\x58\x58\x00\x00\x00\x00\x00\x00"
    b"\xff\xe0\x00\xff\xe8\x58\xd8\x00\x00\x00\x30\xd0\x00\x60\x18\x60\x30\x98\x00\x00\x00"
    b"\xa0\x50\x00\x80\xf0\x50"
)

FOUR_COLOUR_DECK = (GREEN, BLUE, RED, INK)
TWO_COLOUR_DECK = (INK, RED, RED, INK)
