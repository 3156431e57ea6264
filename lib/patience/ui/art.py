"""What the code and the art files agree on: sixteen colours, and the symbols in the fonts."""

SUITS = ("♣", "♦", "♥", "♠")
SYMBOLS = "♣♦♥♠←→↑↓↕☠✓ⒶⒷ⚔★"  # each takes the glyph of a control code, by its index here
GLYPHS = 128

COLOURS = 16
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

# For each, in the order above: as it is normally, and in high contrast.
# fmt: off
PALETTE = (
    0x000000, 0x000000,  # CLEAR
    0x101018, 0x000000,  # INK
    0xF8F8F0, 0xFFFFFF,  # PAPER
    0xA8B0B0, 0xC0C0C0,  # GREY
    0x505860, 0x585858,  # SLATE
    0x105038, 0x000000,  # FELT
    0x081820, 0x000000,  # PANEL
    0xFFD038, 0xFFE000,  # GOLD
    0xFFE890, 0xFFE858,  # LIT
    0xE02028, 0xD80000,  # RED
    0x1050D8, 0x0030D0,  # BLUE
    0x007830, 0x006018,  # GREEN
    0x603890, 0x603098,  # PURPLE
    0x282038, 0x000000,  # DUNGEON
    0xB06018, 0xA05000,  # BROWN
    0x78D850, 0x80F050,  # LIME
)
# For each choice of table: its FELT, and its DUNGEON.
TABLES = (
    0x105038, 0x282038,
    0x183068, 0x102040,
    0x601828, 0x381018,
    0x085060, 0x083038,
)
# fmt: on
BACKS = (PURPLE, RED, BLUE, BROWN)

FOUR_COLOUR_DECK = (GREEN, BLUE, RED, INK)
TWO_COLOUR_DECK = (INK, RED, RED, INK)
