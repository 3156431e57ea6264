"""Scorpion's cursor, with which the player picks one of the legal moves.

A column's last card accepts only the next lower card of its suit, and such a move is called a join.
So the cursor steps only between targets: the columns that can take a card, and the reserve while it
is undealt. A gap, which is an empty column, may accept several cards. Those are its candidates, and
choosing among them is a second step.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, DEAL, destination, make_move, moved_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion

# As a target, the reserve is numbered after the last column.
RESERVE = COLUMNS


class Cursor:
    """The cursor for one position. The table makes a new cursor whenever the position changes.

    `targets` lists the targets from left to right, and `target` is the one under the cursor.
    `card` is the card that would move there, or 0 at the reserve and at a gap whose card is yet to
    be chosen. `is_choosing` is true while the player steps through the `candidates`, which are in
    the table's order. `piles` holds the cards of each column.

    An undo or a hint can also open that choice. `has_picked` is true only once the player has
    opened it or moved within it. From then on the table stops naming A as Redo, and B cancels the
    choice instead of undoing.
    """

    def __init__(self, game: Scorpion, first_column: int, move_to_avoid: int) -> None:
        """Start on the first join from `first_column` onward, or else a gap, or else the reserve.

        The cursor starts on `move_to_avoid`, or on sliding a whole column into a gap, only if there
        is nothing else.
        """
        self._game = game
        self._card_to_avoid = moved_card(move_to_avoid)
        self.piles = piles = [game.column(column) for column in range(COLUMNS)]
        joins, gaps = [], []
        for column in range(first_column, first_column + COLUMNS):
            column %= COLUMNS
            if not piles[column]:
                gaps.append(column)
            elif not game.refusal(make_move(piles[column][-1] - NEXT_RANK, column)):
                joins.append(column)
        self.candidates = bytearray()
        if gaps:
            for pile in piles:
                self.candidates += bytes([card for card in pile if game.may_fill_gap(card)])

        # This list has the targets in the order in which the cursor prefers to start on them.
        preferred = joins + (gaps if self.candidates else [])
        if game.reserve():
            preferred.append(RESERVE)
        self.targets = sorted(preferred)
        # A join or the deal is avoided by its target. A move into a gap is avoided by its card.
        if move_to_avoid and destination(move_to_avoid) in joins + [RESERVE]:
            self._card_to_avoid = 0
            preferred.remove(destination(move_to_avoid))
        useful = preferred
        if gaps and not self._useful_candidate():
            useful = [target for target in preferred if target not in gaps]
        # A game that is over may have no target at all, so RESERVE is the final fallback.
        self._go_to((useful + preferred + self.targets + [RESERVE])[0])

    def move(self) -> int:
        """Return the move that A would make, or NO_MOVE if a card must be chosen first."""
        if self.target == RESERVE:
            return DEAL
        return make_move(self.card, self.target) if self.card else NO_MOVE

    def point_at(self, move: int) -> None:
        """Put the cursor on a move. If other cards could fill the same gap, they can be chosen."""
        self.target, self.card = destination(move), moved_card(move)
        fills_gap = bool(self.card) and not self.piles[self.target]
        self.is_choosing = fills_gap and len(self.candidates) > 1
        self.has_picked = False

    def step_target(self, direction: int) -> bool:
        """Go to the next target to the right for 1, or left for -1. Return if there is another."""
        targets = self.targets
        self._go_to(targets[(targets.index(self.target) + direction) % len(targets)])
        return len(targets) > 1

    def step_candidate(self, direction: int) -> None:
        """Go to the next candidate down the table for 1, or up it for -1."""
        cards = self.candidates
        self.card = cards[(cards.index(bytes((self.card,))) + direction) % len(cards)]
        self.has_picked = True

    def step_candidate_sideways(self, direction: int) -> bool:
        """Go to the first candidate of the next column that has one. Return if any other has."""
        column = self._game.column_of(self.card)
        for _ in range(COLUMNS - 1):
            column = (column + direction) % COLUMNS
            for card in self.candidates:
                if self._game.column_of(card) == column:
                    self.card, self.has_picked = card, True
                    return True
        return False

    def begin_choice(self) -> None:
        """Start choosing the card for the gap under the cursor."""
        self.is_choosing = self.has_picked = True
        self.card = self._useful_candidate() or self.candidates[0]

    def cancel(self) -> bool:
        """Stop choosing a card for a gap, and return whether the player was doing so."""
        if not self.is_choosing:
            return False
        self._go_to(self.target)
        return True

    def _useful_candidate(self) -> int:
        """Return the first candidate whose move would achieve something, or 0 if there is none.

        It must not head a column, lie on the next higher card of its suit, or be the one to avoid.
        """
        for card in self.candidates:
            under = self._game.card_under(card)
            if under and under != card + NEXT_RANK and card != self._card_to_avoid:
                return card
        return 0

    def _go_to(self, target: int) -> None:
        """Put the cursor on a target, and pick its card if only one card can go there."""
        self.point_at(make_move(0, target))
        if target == RESERVE:
            return
        if self.piles[target]:
            self.card = self.piles[target][-1] - NEXT_RANK
        elif len(self.candidates) == 1:
            self.card = self.candidates[0]
