"""Where things lie on Scoundrel's table."""

HEADER_HEIGHT = 14
BAR_X = 31
POINT_WIDTH = 3  # of the health bar

ROOM_X = 5
ROOM_Y = 19
SLOT_PITCH = 39
CARD_WIDTH = 33
CARD_HEIGHT = 45

GEAR_Y = 70
WEAPON_X = 4
LIMIT_X = 29
WASTE_X = 94
DUNGEON_X = ROOM_X + 3 * SLOT_PITCH

CAPTION_Y = 96  # two lines, which a message may cover
ACTIONS_Y = 116
