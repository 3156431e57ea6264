"""How Scoundrel's rules and solver encode a position and a move.

The "room" is the cards on the table, each in a slot, and the "dungeon" is the cards still to come.
A position is a byte array called the "piles", and an integer called the "hero".
"""

ACE = 14
FULL_HEALTH = 20
SLOTS = 4
DECK_SIZE = 44
MONSTERS = 26
RING_SIZE = DECK_SIZE - SLOTS

# These are offsets into the piles, whose first bytes are the room's slots. The dungeon is a ring
# buffer, and the byte at RING_HEAD holds the index of its next card.
RING_HEAD = SLOTS
DUNGEON_COUNT = RING_HEAD + 1
ROOM_COUNT = DUNGEON_COUNT + 1
# This byte counts the dungeon's cards that have never been shown.
UNSEEN_COUNT = ROOM_COUNT + 1
# This byte is 1 if the room before the current one was avoided.
HAS_AVOIDED = UNSEEN_COUNT + 1
# This byte holds the top discarded card.
WASTE_TOP = HAS_AVOIDED + 1
SLAIN_COUNT = WASTE_TOP + 1
# The ring buffer starts here, and is followed by the monsters that the current weapon has slain.
RING = SLAIN_COUNT + 1
SLAIN = RING + RING_SIZE
PILES_SIZE = SLAIN + MONSTERS

# The hero is one integer, so that a solver can try a card without copying the piles. From the
# lowest bit, it holds the health, the weapon's value, the weapon's limit (the highest monster that
# it may fight), and the flag DRANK, which is set once the room's one potion is used.
HEALTH_BITS = 5
VALUE_BITS = 4
HEALTH_MASK = (1 << HEALTH_BITS) - 1
VALUE_MASK = (1 << VALUE_BITS) - 1
WEAPON_SHIFT = HEALTH_BITS
LIMIT_SHIFT = WEAPON_SHIFT + VALUE_BITS
DRANK_SHIFT = LIMIT_SHIFT + VALUE_BITS
DRANK = 1 << DRANK_SHIFT
HERO_BITS = DRANK_SHIFT + 1
# A weapon that has slain nothing may fight any monster.
FRESH_LIMIT = ACE << LIMIT_SHIFT
# Any hero with no health is dead, and this is the simplest.
DEAD = 0

# A move is (card << CARD_SHIFT) | action. A weapon or a potion is taken, and a monster is fought
# either bare-handed or with the weapon. AVOID has no card, and is a complete move by itself.
CARD_SHIFT = 2
ACTION_MASK = (1 << CARD_SHIFT) - 1
TAKE = 0
BARE = 1
WEAPON = 2
AVOID = 3
