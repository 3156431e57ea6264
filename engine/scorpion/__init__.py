"""The rules of Scorpion solitaire.

There are seven columns, and a reserve of three cards that is dealt once onto the first three. A
face-up card moves, with all that lies on it, onto the next higher card of its suit at the end of
another column. An empty column is a gap, and takes a King or, under some rules, any card. A card is
the integer rank * 4 + suit, and 0 means no card.

The columns are linked lists, held in three byte arrays. `_under[card]` is the card that this card
lies on. `_last[column]` is the column's uncovered card. `_location[card]` is the card's column if
it is face up, its column plus FACE_DOWN if not, or RESERVE; so a location below RESERVE means that
the card is face up. Finding a card takes one look-up, and a move shifts no bytes.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK, _is_integer_between, card_name, shuffle
from engine.game import LOST, PLAYING, WON, Game
from engine.scorpion._layout import (
    CARD_SHIFT,
    CARDS_END,
    COLUMN_MASK,
    FACE_DOWN,
    FIRST_ACE,
    FIRST_KING,
    FIRST_TWO,
    RESERVE,
    RESERVE_SIZE,
)
from engine.scorpion._layout import COLUMNS as COLUMNS
from engine.scorpion._layout import DEAL as DEAL
from engine.variants import rule_sets_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Self

_DECK_SIZE = CARDS_END - FIRST_ACE
_MOST_FACE_DOWN = 3

_FINISHED_POINTS = 4
_TURNED_POINTS = 36


def make_move(card: int, column: int) -> int:
    """Return the move that takes a card to a column. Columns count from 0."""
    return (card << CARD_SHIFT) | column


def moved_card(move: int) -> int:
    return move >> CARD_SHIFT


def destination(move: int) -> int:
    """Return the column that a move goes to, or COLUMNS if the move is DEAL."""
    return move & COLUMN_MASK


def _require_column(column: int) -> None:
    if not 0 <= column < COLUMNS:
        raise ValueError(f"columns run from 0 to {COLUMNS - 1}, not {repr(column)}")


class Scorpion(Game):
    """A game of Scorpion, won by building four columns that each run King to Ace in one suit.

    Columns count from 0. The move DEAL deals the reserve, and `make_move` gives every other move.
    """

    __slots__ = ("_dealt_face_down", "_lowest_gap_card", "_last", "_location", "_under")

    MOST_MOVES = _DECK_SIZE * (COLUMNS - 1) + 1
    RULE_SETS = tuple(rule_set.options for rule_set in rule_sets_of("scorpion"))
    MOVE_EXAMPLES = "7H:3 or deal"

    def __init__(
        self, deal: int, face_down: int = 3, gaps: str = "kings", hiding_columns: int = 4
    ) -> None:
        """Deal the game that has this deal number.

        The first `hiding_columns` columns each start with `face_down` cards face down. `gaps` says
        what an empty column takes, and is "kings" or "any".
        """
        if not _is_integer_between(face_down, 1, _MOST_FACE_DOWN) or gaps not in ("kings", "any"):
            raise ValueError("face_down is 1, 2 or 3, and gaps is 'kings' or 'any'")
        if not _is_integer_between(hiding_columns, 1, COLUMNS):
            raise ValueError("hiding_columns is 1 to 7")
        self._dealt_face_down = face_down * hiding_columns
        self._lowest_gap_card = FIRST_KING if gaps == "kings" else FIRST_ACE
        self._allocate_piles()
        deck = bytearray(range(FIRST_ACE, CARDS_END))
        shuffle(deck, deal)
        for index in range(_DECK_SIZE - RESERVE_SIZE):
            row, column = index // COLUMNS, index % COLUMNS
            is_face_down = row < face_down and column < hiding_columns
            self._add_to_column(deck[-1 - index], column, is_face_down)
        self._last[RESERVE:] = bytes(reversed(deck[:RESERVE_SIZE]))

    def column(self, column: int) -> bytearray:
        """Return a copy of a column's cards, from the most deeply buried to the uncovered one."""
        under = self._under
        pile = bytearray()
        card = self.last_card(column)
        while card:
            pile.append(card)
            card = under[card]
        return bytearray(reversed(pile))

    def last_card(self, column: int) -> int:
        """Return the uncovered card at the end of a column, or 0 if the column is empty."""
        _require_column(column)
        return self._last[column]

    def column_of(self, card: int) -> int:
        """Return the column that holds a card, or COLUMNS if the card is in the reserve."""
        return self._location[card] & COLUMN_MASK

    def card_under(self, card: int) -> int:
        """Return the card that this card lies on, or 0 if it lies on none."""
        return self._under[card]

    def is_face_up(self, card: int) -> bool:
        return self._location[card] < RESERVE

    def may_fill_gap(self, card: int) -> bool:
        """Return whether a card is face up and of a rank that an empty column takes."""
        return card >= self._lowest_gap_card and self._location[card] < RESERVE

    def face_down(self, column: int) -> int:
        """Return how many of a column's cards are face down."""
        _require_column(column)
        return self._location.count(bytes((column + FACE_DOWN,)))

    def reserve(self) -> bytearray:
        """Return the cards waiting to go onto the first three columns, or none once dealt."""
        return self._last[RESERVE:] if self._has_reserve() else bytearray()

    def is_finished(self, column: int) -> bool:
        """Return whether a column holds exactly one suit, King to Ace, all face up."""
        _require_column(column)
        return self._ends_finished_column(self._last[column])

    def out_of_sight(self) -> bytes:
        """Return the face-down cards and those in the reserve."""
        location = self._location
        return bytes([card for card in range(FIRST_ACE, CARDS_END) if location[card] >= RESERVE])

    def list_moves(self, moves: array[int]) -> int:
        return 0 if self._is_won() else self._list_distinct_moves(moves, COLUMNS)

    def refusal(self, move: int) -> str:
        card = move >> CARD_SHIFT
        column = move & COLUMN_MASK
        if self._is_won():
            return "the game is already won"
        if move == DEAL:
            return "" if self._has_reserve() else "the reserve is already dealt"
        if not FIRST_ACE <= card < CARDS_END or column == COLUMNS:
            return "there is no such move"
        location = self._location[card]
        if location == RESERVE:
            return "that card is in the reserve"
        if location >= FACE_DOWN:
            return "that card is face down"
        if location == column:
            return "that card is already in that column"
        last = self._last[column]
        if not last:
            return "" if card >= self._lowest_gap_card else "only a King may fill a gap"
        return "" if last == card + NEXT_RANK else "a card goes on the next higher of its suit"

    def status(self) -> str:
        """Return WON, PLAYING or LOST.

        The game is lost when the reserve is dealt, and the only legal moves, if there are any,
        slide a whole column into a gap.
        """
        if self._is_won():
            return WON
        if self._has_reserve():
            return PLAYING
        location = self._location
        for column in range(COLUMNS):
            last = self._last[column]
            if not last:
                for card in range(self._lowest_gap_card, CARDS_END):
                    # A card that lies on nothing would only slide its whole column.
                    if location[card] < RESERVE and self._under[card]:
                        return PLAYING
            elif location[last - NEXT_RANK] < RESERVE and location[last - NEXT_RANK] != column:
                # The next lower card of the suit is face up in another column, so it can move here.
                return PLAYING
        return LOST

    def score(self) -> int:
        """Return the score, from 0 to 100.

        Each card that lies on the face-up next higher card of its suit earns a point, and each
        finished column earns _FINISHED_POINTS. The cards that were dealt face down share
        _TURNED_POINTS, and earn their shares by being turned up.
        """
        location, under = self._location, self._under
        dealt_face_down = turned = self._dealt_face_down
        score = 0
        for card in range(FIRST_ACE, CARDS_END):
            if location[card] >= FACE_DOWN:
                turned -= 1
            elif under[card] == card + NEXT_RANK and location[card + NEXT_RANK] < RESERVE:
                score += 1
        for column in range(COLUMNS):
            if self._ends_finished_column(self._last[column]):
                score += _FINISHED_POINTS
        return score + (_TURNED_POINTS * turned) // dealt_face_down

    def copy_from(self, other: Scorpion) -> None:
        self._dealt_face_down = other._dealt_face_down
        self._lowest_gap_card = other._lowest_gap_card
        self._under[:] = other._under
        self._location[:] = other._location
        self._last[:] = other._last

    def move_name(self, move: int) -> str:
        card, column = moved_card(move), destination(move)
        if FIRST_ACE <= card < CARDS_END and column < COLUMNS:
            return f"{card_name(card)}:{column + 1}"
        return "deal" if move == DEAL else ""

    @classmethod
    def _blank(cls) -> Self:
        game = object.__new__(cls)
        game._allocate_piles()
        return game

    def _allocate_piles(self) -> None:
        self._under = bytearray(CARDS_END)
        # Indexes 0 to 3 are not cards, and stay RESERVE. So neither 0 nor the rank below an Ace
        # ever counts as face up or face down, which saves tests for those cases.
        self._location = bytearray(bytes((RESERVE,)) * CARDS_END)
        # The reserve's three cards follow the seven last cards, and stay there even once dealt.
        self._last = bytearray(COLUMNS + RESERVE_SIZE)

    def _has_reserve(self) -> bool:
        """Return whether the reserve is still to be dealt."""
        return self._location[self._last[RESERVE]] == RESERVE

    def _ends_finished_column(self, card: int) -> bool:
        """Return whether `card`, the last of a column, is the Ace of a finished column."""
        if not FIRST_ACE <= card < FIRST_TWO:
            return False
        under = self._under
        while under[card] == card + NEXT_RANK:
            card += NEXT_RANK
        return card >= FIRST_KING and not under[card] and self._location[card] < RESERVE

    def _is_won(self) -> bool:
        last = self._last
        for column in range(COLUMNS):
            card = last[column]
            if card >= FIRST_TWO or (card and not self._ends_finished_column(card)):
                return False
        return not self._has_reserve()

    def _list_distinct_moves(self, moves: array[int], first_equivalent: int) -> int:
        """Write moves into `moves` and return their count, without checking for a win.

        Gaps in columns from `first_equivalent` on are interchangeable to a solver, so only the
        first such gap gets moves. Pass COLUMNS to list every move.
        """
        location, last = self._location, self._last
        count = 0
        lists_next_gap = True
        for column in range(COLUMNS):
            if last[column]:
                card = last[column] - NEXT_RANK
                if location[card] < RESERVE and location[card] != column:
                    moves[count] = (card << CARD_SHIFT) | column
                    count += 1
            elif lists_next_gap:
                lists_next_gap = column < first_equivalent
                for card in range(self._lowest_gap_card, CARDS_END):
                    if location[card] < RESERVE:
                        moves[count] = (card << CARD_SHIFT) | column
                        count += 1
        if self._has_reserve():
            moves[count] = DEAL
            count += 1
        return count

    def _add_to_column(self, card: int, column: int, face_down: bool) -> None:
        self._under[card] = self._last[column]
        self._location[card] = (column + FACE_DOWN) if face_down else column
        self._last[column] = card

    def _apply(self, move: int) -> None:
        last = self._last
        if move == DEAL:
            for column in range(RESERVE_SIZE):
                self._add_to_column(last[RESERVE + column], column, False)
            return
        location, under = self._location, self._under
        card = move >> CARD_SHIFT
        column = move & COLUMN_MASK
        source = location[card]
        uncovered = under[card]
        carried = last[source]
        under[card] = last[column]
        last[column] = carried
        last[source] = uncovered
        if uncovered:
            # This turns the uncovered card face up, if it was not already.
            location[uncovered] = source
        # Walk from the end of the moved pile back to `card`, and give each its new column.
        while carried != card:
            location[carried] = column
            carried = under[carried]
        location[card] = column

    def _pack(self) -> bytes:
        """Return each column in turn as its face-down count, its length and its cards."""
        packed = b""
        for column in range(COLUMNS):
            cards = self.column(column)
            packed += bytes((self.face_down(column), len(cards))) + cards
        return packed

    def _unpack(self, packed: bytes | memoryview) -> None:
        from engine.scorpion._packing import read_columns

        dealt_face_down = [self.face_down(column) for column in range(COLUMNS)]
        columns = read_columns(packed, dealt_face_down, self.reserve())
        for column, (face_down, cards) in enumerate(columns):
            self._last[column] = 0
            for row, card in enumerate(cards):
                self._add_to_column(card, column, row < face_down)
