"""How Scorpion's rules and solver encode cards, their locations and moves as integers."""

from engine.cards import NEXT_RANK

# A card is rank * NEXT_RANK + suit. These are the lowest cards of three ranks, and the number just
# after the highest King.
FIRST_ACE = 1 * NEXT_RANK
FIRST_TWO = 2 * NEXT_RANK
FIRST_KING = 13 * NEXT_RANK
CARDS_END = 14 * NEXT_RANK

COLUMNS = 7
RESERVE_SIZE = 3

# A card's location is its column if it is face up, its column plus FACE_DOWN if it is face down, or
# RESERVE if it is still to be dealt. So a location below RESERVE means a face-up card.
RESERVE = COLUMNS
FACE_DOWN = 8

# A move is (card << CARD_SHIFT) | destination column.
CARD_SHIFT = 3
COLUMN_MASK = (1 << CARD_SHIFT) - 1
# The move that deals the reserve has no card, and names the column after the last.
DEAL = RESERVE
