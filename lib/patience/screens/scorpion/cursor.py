"""Scorpion's cursor.

A column's last card accepts exactly one card, so the cursor picks only a
destination. A gap that several cards could fill adds a second step.
"""

from __future__ import annotations

from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, DEAL, destination, make_move, moved_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion


class Cursor:
    def __init__(self, game: Scorpion, start: int) -> None:
        """Starts on the first join from column `start` on, or else on a gap or the reserve."""
        self._game = game
        self.piles = [game.column(column) for column in range(COLUMNS)]
        self._moves = game.legal_moves()
        self.stops = sorted({destination(move) for move in self._moves})
        self._cards: list[int] = []
        self.is_choosing = False
        self.stop, self.card = COLUMNS, 0  # the card is 0 until a gap's is chosen
        if self.stops:
            self._go(min(self.stops, key=lambda stop: self._remoteness(stop, start)))

    def move(self) -> int:
        """What A would play; NO_MOVE if a card must be chosen first."""
        if self.stop == COLUMNS:
            return DEAL
        return make_move(self.card, self.stop) if self.card else NO_MOVE

    def point_at(self, move: int) -> None:
        self.stop, self.card = destination(move), moved_card(move)
        self.is_choosing = False

    def step(self, direction: int) -> bool:
        """To the next destination, or the next candidate. False if there is no other."""
        if not self.is_choosing:
            self._go(self.stops[(self.stops.index(self.stop) + direction) % len(self.stops)])
            return len(self.stops) > 1
        cards = self.candidates()
        self.card = cards[(cards.index(self.card) + direction) % len(cards)]
        return True

    def leap(self, direction: int) -> None:
        """To a candidate in the next column that has one, if there are too many to step through."""
        cards = self.candidates()
        start = self._game.column_of(self.card)
        for _ in cards:
            self.step(direction)
            if len(cards) <= 4 or self._game.column_of(self.card) != start:
                break

    def begin_choice(self) -> None:
        """Sliding a whole column is seldom wanted, so the choice starts elsewhere."""
        cards = self.candidates()
        self.card = ([card for card in cards if self._game.card_under(card)] or cards)[0]
        self.is_choosing = True

    def cancel(self) -> bool:
        """Leave the choice of a card, and say whether one was being made."""
        if not self.is_choosing:
            return False
        self.is_choosing = False
        self._go(self.stop)
        return True

    def candidates(self) -> list[int]:
        """The cards that may fill a gap, in the order of the table."""
        if not self._cards:
            cards = {moved_card(move) for move in self._moves if destination(move) == self.stop}
            self._cards = [card for pile in self.piles for card in pile if card in cards]
        return self._cards

    def _go(self, stop: int) -> None:
        self.stop, self.card = stop, 0
        if stop == COLUMNS:
            return
        if self.piles[stop]:
            self.card = [moved_card(m) for m in self._moves if destination(m) == stop][0]
        elif len(self.candidates()) == 1:
            self.card = self.candidates()[0]

    def _remoteness(self, stop: int, start: int) -> int:
        if stop == COLUMNS:
            return 2 * COLUMNS
        return (stop - start) % COLUMNS + (0 if self.piles[stop] else COLUMNS)
