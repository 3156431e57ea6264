"""Scorpion's rules.

The piles are three byte arrays that chain the cards: what each card lies on,
where each card is, and each column's last card. Finding a card takes one
look-up, and moving a pile rewrites one link without shifting any bytes.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK, _is_number, card_name, shuffle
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

# The score has a point for each card on the next higher of its suit, and these.
_FINISHED_POINTS = 4  # for each finished column
_TURNED_POINTS = 36  # shared among the cards dealt face down


def make_move(card: int, column: int) -> int:
    """The move of a card to a column, counted from 0."""
    return (card << CARD_SHIFT) | column


def moved_card(move: int) -> int:
    return move >> CARD_SHIFT


def destination(move: int) -> int:
    """The column that a move goes to; COLUMNS for DEAL."""
    return move & COLUMN_MASK


def _check_column(column: int) -> None:
    if not 0 <= column < COLUMNS:
        raise ValueError(f"columns run from 0 to {COLUMNS - 1}, not {repr(column)}")


class Scorpion(Game):
    """Build four columns, each one suit from King to Ace. Columns count from 0."""

    __slots__ = ("_dealt_face_down", "_first_for_gaps", "_last", "_place", "_under")

    MOST_MOVES = _DECK_SIZE * (COLUMNS - 1) + 1
    RULE_SETS = tuple(rule_set.options for rule_set in rule_sets_of("scorpion"))
    MOVE_EXAMPLES = "7H:3 or deal"

    def __init__(
        self, deal: int, face_down: int = 3, gaps: str = "kings", hiding_columns: int = 4
    ) -> None:
        """The first `hiding_columns` columns each start with `face_down` cards face down."""
        if not _is_number(face_down, 1, _MOST_FACE_DOWN) or gaps not in ("kings", "any"):
            raise ValueError("face_down is 1, 2 or 3, and gaps is 'kings' or 'any'")
        if not _is_number(hiding_columns, 1, COLUMNS):
            raise ValueError("hiding_columns is 1 to 7")
        self._dealt_face_down = face_down * hiding_columns
        self._first_for_gaps = FIRST_KING if gaps == "kings" else FIRST_ACE
        self._clear()
        deck = bytearray(range(FIRST_ACE, CARDS_END))
        shuffle(deck, deal)
        for index in range(_DECK_SIZE - RESERVE_SIZE):
            row, column = index // COLUMNS, index % COLUMNS
            self._lay(deck[-1 - index], column, row < face_down and column < hiding_columns)
        self._last[RESERVE:] = bytes(reversed(deck[:RESERVE_SIZE]))

    def column(self, column: int) -> bytearray:
        """A copy of a column's cards, top of the screen first."""
        under = self._under
        pile = bytearray()
        card = self.last_card(column)
        while card:
            pile.append(card)
            card = under[card]
        return bytearray(reversed(pile))

    def last_card(self, column: int) -> int:
        """0 for a gap."""
        _check_column(column)
        return self._last[column]

    def column_of(self, card: int) -> int:
        """COLUMNS for a card in the reserve."""
        return self._place[card] & COLUMN_MASK

    def card_under(self, card: int) -> int:
        """The card that this one lies on; 0 for the first of a column."""
        return self._under[card]

    def is_face_up(self, card: int) -> bool:
        return self._place[card] < RESERVE

    def may_fill_gap(self, card: int) -> bool:
        return card >= self._first_for_gaps and self._place[card] < RESERVE

    def face_down(self, column: int) -> int:
        """How many of a column's cards are face down."""
        _check_column(column)
        return self._place.count(bytes((column + FACE_DOWN,)))

    def reserve(self) -> bytearray:
        """The cards for the first three columns; empty once dealt."""
        return self._last[RESERVE:] if self._has_reserve() else bytearray()

    def is_finished(self, column: int) -> bool:
        """Whether a column holds exactly one suit, King to Ace, all face up."""
        _check_column(column)
        return self._ends_a_suit(self._last[column])

    def out_of_sight(self) -> bytes:
        place = self._place
        return bytes([card for card in range(FIRST_ACE, CARDS_END) if place[card] >= RESERVE])

    def list_moves(self, moves: array[int]) -> int:
        return 0 if self._is_won() else self._list(moves, COLUMNS)

    def refusal(self, move: int) -> str:
        card = move >> CARD_SHIFT
        column = move & COLUMN_MASK
        if self._is_won():
            return "the game is already won"
        if move == DEAL:
            return "" if self._has_reserve() else "the reserve is already dealt"
        if not FIRST_ACE <= card < CARDS_END or column == COLUMNS:
            return "there is no such move"
        place = self._place[card]
        if place == RESERVE:
            return "that card is in the reserve"
        if place >= FACE_DOWN:
            return "that card is face down"
        if place == column:
            return "that card is already in that column"
        last = self._last[column]
        if not last:
            return "" if card >= self._first_for_gaps else "only a King may fill a gap"
        return "" if last == card + NEXT_RANK else "a card goes on the next higher of its suit"

    def status(self) -> str:
        if self._is_won():
            return WON
        if self._has_reserve():
            return PLAYING
        place = self._place
        for column in range(COLUMNS):
            last = self._last[column]
            if not last:
                for card in range(self._first_for_gaps, CARDS_END):
                    if place[card] < RESERVE and self._under[card]:  # more than a slide
                        return PLAYING
            elif place[last - NEXT_RANK] < RESERVE and place[last - NEXT_RANK] != column:
                return PLAYING
        return LOST

    def score(self) -> int:
        place, under = self._place, self._under
        hidden = turned = self._dealt_face_down
        score = 0
        for card in range(FIRST_ACE, CARDS_END):
            if place[card] >= FACE_DOWN:
                turned -= 1
            elif under[card] == card + NEXT_RANK and place[card + NEXT_RANK] < RESERVE:
                score += 1
        for column in range(COLUMNS):
            if self._ends_a_suit(self._last[column]):
                score += _FINISHED_POINTS
        return score + (_TURNED_POINTS * turned) // hidden

    def copy_from(self, other: Scorpion) -> None:
        self._dealt_face_down = other._dealt_face_down
        self._first_for_gaps = other._first_for_gaps
        self._under[:] = other._under
        self._place[:] = other._place
        self._last[:] = other._last

    def move_name(self, move: int) -> str:
        card, column = moved_card(move), destination(move)
        if FIRST_ACE <= card < CARDS_END and column < COLUMNS:
            return f"{card_name(card)}:{column + 1}"
        return "deal" if move == DEAL else ""

    @classmethod
    def _blank(cls) -> Self:
        game = object.__new__(cls)
        game._clear()
        return game

    def _clear(self) -> None:
        self._under = bytearray(CARDS_END)
        # The four bytes below the Aces stay RESERVE, so nothing goes on an Ace.
        self._place = bytearray(bytes((RESERVE,)) * CARDS_END)
        # The reserve's three cards follow the seven last cards.
        self._last = bytearray(COLUMNS + RESERVE_SIZE)

    def _has_reserve(self) -> bool:
        return self._place[self._last[RESERVE]] == RESERVE

    def _ends_a_suit(self, card: int) -> bool:
        """Whether a column's last card is an Ace, on its whole suit, face up, and nothing else."""
        if not FIRST_ACE <= card < FIRST_TWO:
            return False
        under = self._under
        while under[card] == card + NEXT_RANK:
            card += NEXT_RANK
        return card >= FIRST_KING and not under[card] and self._place[card] < RESERVE

    def _is_won(self) -> bool:
        last = self._last
        for column in range(COLUMNS):
            card = last[column]
            if card >= FIRST_TWO or (card and not self._ends_a_suit(card)):
                return False
        return not self._has_reserve()

    def _list(self, moves: array[int], first_alike: int) -> int:
        """List the moves. Gaps from column `first_alike` on are alike, so one stands for all."""
        place, last = self._place, self._last
        count = 0
        wants_gaps = True
        for column in range(COLUMNS):
            if last[column]:
                card = last[column] - NEXT_RANK
                if place[card] < RESERVE and place[card] != column:
                    moves[count] = (card << CARD_SHIFT) | column
                    count += 1
            elif wants_gaps:
                wants_gaps = column < first_alike
                for card in range(self._first_for_gaps, CARDS_END):
                    if place[card] < RESERVE:
                        moves[count] = (card << CARD_SHIFT) | column
                        count += 1
        if self._has_reserve():
            moves[count] = DEAL
            count += 1
        return count

    def _lay(self, card: int, column: int, face_down: bool) -> None:
        self._under[card] = self._last[column]
        self._place[card] = (column + FACE_DOWN) if face_down else column
        self._last[column] = card

    def _apply(self, move: int) -> None:
        last = self._last
        if move == DEAL:
            for column in range(RESERVE_SIZE):
                self._lay(last[RESERVE + column], column, False)
            return
        place, under = self._place, self._under
        card = move >> CARD_SHIFT
        column = move & COLUMN_MASK
        source = place[card]
        below = under[card]
        top = last[source]
        under[card] = last[column]
        last[column] = top
        last[source] = below
        if below:
            place[below] = source  # face up, if it was not
        while top != card:
            place[top] = column
            top = under[top]
        place[card] = column

    def _pack(self) -> bytes:
        """Each column's face-down count, length and cards."""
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
                self._lay(card, column, row < face_down)
