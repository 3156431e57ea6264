"""The numbers that Scorpion's rules and solver share."""

from engine.cards import NEXT_RANK

FIRST_ACE = 1 * NEXT_RANK
FIRST_TWO = 2 * NEXT_RANK
FIRST_KING = 13 * NEXT_RANK
CARDS_END = 14 * NEXT_RANK

COLUMNS = 7
RESERVE_SIZE = 3

# A card's place is its column, its column plus FACE_DOWN, or RESERVE.
# So the places below RESERVE are those of the cards that show.
RESERVE = COLUMNS
FACE_DOWN = 8

# A move is (card << CARD_SHIFT) | column.
CARD_SHIFT = 3
COLUMN_MASK = (1 << CARD_SHIFT) - 1
DEAL = RESERVE  # the move that deals the reserve: no card, and the column after the last
