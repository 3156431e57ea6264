"""The positions and sizes of things on Scoundrel's table, in pixels, from the top down."""

# The header holds the health bar, which has a segment for each point of health.
HEADER_HEIGHT = 14
HEALTH_BAR_X = 31
HEALTH_POINT_WIDTH = 3

# The room is a row of four slots for large cards. The pitch is from one slot's x to the next's.
ROOM_X = 5
ROOM_Y = 19
SLOT_PITCH = 39
CARD_WIDTH = 33
CARD_HEIGHT = 45

# The next row has the weapon, words that give the strongest monster that it may fight, the avoided
# cards, and the dungeon, which is the pile of cards still to come.
PILES_Y = 70
WEAPON_X = 4
WEAPON_LIMIT_X = 29
AVOIDED_X = 78
DUNGEON_X = ROOM_X + 3 * SLOT_PITCH
# An avoided card is shown as a chip, which is just large enough for its name.
CHIP_WIDTH = 19
CHIP_HEIGHT = 9

# The caption is a line of counts and a line for a note. A message may cover both.
CAPTION_Y = 96
# The bottom line says what the buttons do with the card under the cursor.
ACTIONS_Y = 116
