"""The sixteen colours and the fonts' symbols, on which the code and the art files must agree.

Wherever the drawing code takes a colour, it means one of the palette indexes named here.
"""

SUITS = ("♣", "♦", "♥", "♠")
# A font has one glyph for each ASCII code. These symbols take over the control codes: each is drawn
# by the glyph whose number is its index in this string.
SYMBOLS = "♣♦♥♠←→↑↓↕☠✓ⒶⒷ⚔★⑩"
GLYPH_COUNT = 128

COLOUR_COUNT = 16
TRANSPARENT = 0  # This index is transparent.
INK = 1  # This is the game's black.
PAPER = 2  # This is the game's white.
GREY = 3
SLATE = 4
FELT = 5  # This is the background of Scorpion's table.
PANEL = 6  # This is the dark background of menus.
GOLD = 7
HIGHLIGHT = 8  # This pale yellow is the face of a highlighted card.
RED = 9
BLUE = 10
GREEN = 11
PURPLE = 12
DUNGEON = 13  # This is the background of Scoundrel's table.
BROWN = 14
LIME = 15

# Each colour has two RGB values, in the order above: the normal one, then the high-contrast one.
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
# Each choice of the table colour setting has two RGB values: one for FELT, then one for DUNGEON.
TABLE_COLOURS = (
    0x105038, 0x282038,
    0x183068, 0x102040,
    0x601828, 0x381018,
    0x085060, 0x083038,
)
# fmt: on

# Each choice of the card back setting has a colour.
CARD_BACK_COLOURS = (PURPLE, RED, BLUE, BROWN)

# A deck gives each suit's colour, in the order of SUITS.
FOUR_COLOUR_DECK = (GREEN, BLUE, RED, INK)
TWO_COLOUR_DECK = (INK, RED, RED, INK)
