"""The numbers that Scoundrel's rules and solver share."""

ACE = 14
FULL_HEALTH = 20
SLOTS = 4
DECK_SIZE = 44
MONSTERS = 26
RING_SIZE = DECK_SIZE - SLOTS

# Offsets into the piles. The room's slots come first.
RING_START = SLOTS  # where in the ring the dungeon starts
IN_DUNGEON = RING_START + 1
IN_ROOM = IN_DUNGEON + 1
UNSEEN = IN_ROOM + 1
AVOIDED = UNSEEN + 1  # 1 while the room that followed an avoided one lasts
WASTE_TOP = AVOIDED + 1
SLAIN_COUNT = WASTE_TOP + 1
RING = SLAIN_COUNT + 1
SLAIN = RING + RING_SIZE
PILES_SIZE = SLAIN + MONSTERS

# The hero is one integer, so a solver can try a card without copying the piles. From the lowest
# bit: health, the weapon's value, the highest monster that it may fight, and the room's potion.
HEALTH_BITS = 5
VALUE_BITS = 4
HEALTH_MASK = (1 << HEALTH_BITS) - 1
VALUE_MASK = (1 << VALUE_BITS) - 1
WEAPON_SHIFT = HEALTH_BITS
LIMIT_SHIFT = WEAPON_SHIFT + VALUE_BITS
DRANK_SHIFT = LIMIT_SHIFT + VALUE_BITS
DRANK = 1 << DRANK_SHIFT
HERO_BITS = DRANK_SHIFT + 1
UNWORN = ACE << LIMIT_SHIFT  # the limit of a weapon that has slain nothing
DEAD = 0  # a hero without health

# A move is (card << CARD_SHIFT) | action.
CARD_SHIFT = 2
ACTION_MASK = (1 << CARD_SHIFT) - 1
TAKE = 0
BARE = 1
WEAPON = 2
AVOID = 3  # with no card, the move that avoids the room
