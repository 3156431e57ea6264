"""Scorpion's rules.

The piles are three byte arrays that chain the cards: what each card lies on,
where each card is, and each column's last card. Finding a card takes one
look-up, and moving a pile rewrites one link without shifting any bytes.
"""

from __future__ import annotations

from micropython import const

from engine.cards import card_name, shuffle
from engine.game import LOST, PLAYING, WON, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

# Local constants are folded into the bytecode; imported ones cost a look-up each.
_NEXT_RANK = const(4)
_FIRST_ACE = const(4)
_FIRST_TWO = const(8)
_FIRST_KING = const(52)
_CARDS_END = const(56)
_COLUMNS = const(7)
_HIDING_COLUMNS = const(4)
_RESERVE_SIZE = const(3)

# A card's place is its column, its column plus _FACE_DOWN, or _RESERVE.
_RESERVE = const(7)
_FACE_DOWN = const(8)

# A move is card << _CARD_SHIFT | column.
_CARD_SHIFT = const(3)
_COLUMN_MASK = const(7)

COLUMNS = _COLUMNS
DEAL = _RESERVE
"""The move that deals the reserve."""


def make_move(card: int, column: int) -> int:
    """The move of a card to a column, counted from 0."""
    return card << _CARD_SHIFT | column


def moved_card(move: int) -> int:
    return move >> _CARD_SHIFT


def destination(move: int) -> int:
    """The column that a move goes to; COLUMNS for DEAL."""
    return move & _COLUMN_MASK


class Scorpion(Game):
    """Build four columns, each one suit from King to Ace."""

    __slots__ = ("_first_for_gaps", "_hidden_rows", "_last", "_place", "_under")

    MOST_MOVES = 52 * (_COLUMNS - 1) + 1
    RULE_SETS = ((3, "kings"), (3, "any"), (2, "kings"), (2, "any"))
    MOVE_EXAMPLES = "7H:3 or deal"

    def __init__(self, deal: int, face_down: int = 3, gaps: str = "kings") -> None:
        if (face_down, gaps) not in self.RULE_SETS:
            raise ValueError("face_down is 2 or 3, and gaps is 'kings' or 'any'")
        self._hidden_rows = face_down
        self._first_for_gaps = _FIRST_KING if gaps == "kings" else _FIRST_ACE
        self._under = bytearray(_CARDS_END)
        # The four bytes below the Aces stay _RESERVE, so nothing goes on an Ace.
        self._place = bytearray(bytes((_RESERVE,)) * _CARDS_END)
        # The reserve's three cards follow the seven last cards.
        self._last = bytearray(_COLUMNS + _RESERVE_SIZE)
        deck = bytearray(range(_FIRST_ACE, _CARDS_END))
        shuffle(deck, deal)
        for index in range(_COLUMNS * _COLUMNS):
            row, column = divmod(index, _COLUMNS)
            self._lay(deck[-1 - index], column, row < face_down and column < _HIDING_COLUMNS)
        self._last[_COLUMNS:] = bytes(reversed(deck[:_RESERVE_SIZE]))

    def column(self, column: int) -> bytearray:
        """A copy of a column's cards, top of the screen first."""
        under = self._under
        pile = bytearray()
        card = self._last[column]
        while card:
            pile.append(card)
            card = under[card]
        return bytearray(reversed(pile))

    def last_card(self, column: int) -> int:
        """0 for a gap."""
        return self._last[column]

    def column_of(self, card: int) -> int:
        """COLUMNS for a card in the reserve."""
        return self._place[card] & _COLUMN_MASK

    def card_under(self, card: int) -> int:
        """The card that this one lies on; 0 for the first of a column."""
        return self._under[card]

    def is_face_up(self, card: int) -> bool:
        return self._place[card] < _RESERVE

    def may_fill_gap(self, card: int) -> bool:
        return card >= self._first_for_gaps and self._place[card] < _RESERVE

    def face_down(self, column: int) -> int:
        """How many of a column's cards are face down."""
        return self._place.count(bytes((column + _FACE_DOWN,)))

    def reserve(self) -> bytearray:
        """The cards for the first three columns; empty once dealt."""
        return self._last[_COLUMNS:] if self._has_reserve() else bytearray()

    def is_finished(self, column: int) -> bool:
        """Whether a column holds exactly one suit, King to Ace, all face up."""
        card = self._last[column]
        if not _FIRST_ACE <= card < _FIRST_TWO:
            return False
        under = self._under
        while under[card] == card + _NEXT_RANK:
            card += _NEXT_RANK
        return card >= _FIRST_KING and not under[card] and self._place[card] == column

    def list_moves(self, moves: array[int]) -> int:
        return 0 if self._is_won() else self._list(moves, _COLUMNS)

    def refusal(self, move: int) -> str:
        card = move >> _CARD_SHIFT
        column = move & _COLUMN_MASK
        if self._is_won():
            return "the game is already won"
        if move == DEAL:
            return "" if self._has_reserve() else "the reserve is already dealt"
        if not _FIRST_ACE <= card < _CARDS_END or column == _COLUMNS:
            return "there is no such move"
        place = self._place[card]
        if place >= _RESERVE:
            return "that card is in the reserve" if place == _RESERVE else "that card is face down"
        if place == column:
            return "that card is already in that column"
        last = self._last[column]
        if not last:
            return "" if card >= self._first_for_gaps else "only a King may fill a gap"
        return "" if last == card + _NEXT_RANK else "a card goes on the next higher of its suit"

    def status(self) -> str:
        if self._is_won():
            return WON
        if self._has_reserve():
            return PLAYING
        place = self._place
        for column in range(_COLUMNS):
            last = self._last[column]
            if not last:
                for card in range(self._first_for_gaps, _CARDS_END):
                    if place[card] < _RESERVE and self._under[card]:  # more than a slide
                        return PLAYING
            elif place[last - _NEXT_RANK] < _RESERVE and place[last - _NEXT_RANK] != column:
                return PLAYING
        return LOST

    def score(self) -> int:
        place, under = self._place, self._under
        hidden = turned = self._hidden_rows * _HIDING_COLUMNS
        score = 0
        for card in range(_FIRST_ACE, _CARDS_END):
            if place[card] >= _FACE_DOWN:
                turned -= 1
            elif under[card] == card + _NEXT_RANK and place[card + _NEXT_RANK] < _RESERVE:
                score += 1
        for column in range(_COLUMNS):
            if self.is_finished(column):
                score += 4
        return score + 36 * turned // hidden

    def copy_from(self, other: Scorpion) -> None:
        self._hidden_rows = other._hidden_rows
        self._first_for_gaps = other._first_for_gaps
        self._under[:] = other._under
        self._place[:] = other._place
        self._last[:] = other._last

    def move_name(self, move: int) -> str:
        card, column = moved_card(move), destination(move)
        if _FIRST_ACE <= card < _CARDS_END and column < _COLUMNS:
            return f"{card_name(card)}:{column + 1}"
        return "deal" if move == DEAL else ""

    def _has_reserve(self) -> bool:
        return self._place[self._last[_COLUMNS]] == _RESERVE

    def _is_won(self) -> bool:
        last = self._last
        for column in range(_COLUMNS):
            if last[column] >= _FIRST_TWO or (last[column] and not self.is_finished(column)):
                return False
        return not self._has_reserve()

    def _list(self, moves: array[int], limit: int) -> int:
        """List the moves, with only the first of the gaps from column `limit` on."""
        place, last = self._place, self._last
        count = 0
        more = True
        for column in range(_COLUMNS):
            if last[column]:
                card = last[column] - _NEXT_RANK
                if place[card] < _RESERVE and place[card] != column:
                    moves[count] = card << _CARD_SHIFT | column
                    count += 1
            elif more:
                more = column < limit
                for card in range(self._first_for_gaps, _CARDS_END):
                    if place[card] < _RESERVE:
                        moves[count] = card << _CARD_SHIFT | column
                        count += 1
        if self._has_reserve():
            moves[count] = DEAL
            count += 1
        return count

    def _lay(self, card: int, column: int, face_down: bool) -> None:
        self._under[card] = self._last[column]
        self._place[card] = column + _FACE_DOWN if face_down else column
        self._last[column] = card

    def _apply(self, move: int) -> None:
        last = self._last
        if move == DEAL:
            for column in range(_RESERVE_SIZE):
                self._lay(last[_COLUMNS + column], column, False)
            return
        place, under = self._place, self._under
        card = move >> _CARD_SHIFT
        column = move & _COLUMN_MASK
        source = place[card]
        below = under[card]
        top = last[source]
        under[card] = last[column]
        last[column] = top
        last[source] = below
        if below:
            place[below] = source
        while top != card:
            place[top] = column
            top = under[top]
        place[card] = column

    def _pack(self) -> bytes:
        from engine._packing import pack

        return pack(self)

    def _unpack(self, packed: bytes) -> None:
        from engine._packing import unpack

        unpack(self, packed)
