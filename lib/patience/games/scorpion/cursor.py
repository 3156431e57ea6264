"""Scorpion's cursor.

A column's last card accepts exactly one card, so the cursor picks only a
destination. A gap that several cards could fill adds a second step.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, DEAL, destination, make_move, moved_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion


class Cursor:
    def __init__(self, game: Scorpion, start: int) -> None:
        """Starts on the first join from column `start` on, or else on a gap or the reserve."""
        self._game = game
        self.piles = piles = [game.column(column) for column in range(COLUMNS)]
        self.candidates = bytearray()  # the cards that may fill a gap, in the table's order
        joins, gaps = [], []
        for column in range(start, start + COLUMNS):
            column %= COLUMNS
            if not piles[column]:
                gaps.append(column)
            elif not game.refusal(make_move(piles[column][-1] - NEXT_RANK, column)):
                joins.append(column)
        for pile in piles if gaps else ():
            self.candidates += bytes([card for card in pile if game.may_fill_gap(card)])
        stops = joins + (gaps if self.candidates else []) + [COLUMNS] * (not game.refusal(DEAL))
        self.stops = sorted(stops)
        self._go(stops[0] if stops else COLUMNS)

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
        cards = self.candidates
        self.card = cards[(cards.index(bytes((self.card,))) + direction) % len(cards)]
        return True

    def leap(self, direction: int) -> None:
        """To a candidate in another column, unless they are as few as the Kings."""
        start = self._game.column_of(self.card)
        for _ in self.candidates:
            self.step(direction)
            if len(self.candidates) <= 4 or self._game.column_of(self.card) != start:
                break

    def begin_choice(self) -> None:
        """Sliding a whole column is seldom wanted, so the choice starts elsewhere."""
        self.is_choosing = True
        for card in self.candidates:
            self.card = card
            if self._game.card_under(card):
                break

    def cancel(self) -> bool:
        """Leave the choice of a card, and say whether one was being made."""
        if not self.is_choosing:
            return False
        self._go(self.stop)
        return True

    def _go(self, stop: int) -> None:
        self.point_at(make_move(0, stop))  # no card, until a gap's is chosen
        if stop < COLUMNS and self.piles[stop]:
            self.card = self.piles[stop][-1] - NEXT_RANK
        elif stop < COLUMNS and len(self.candidates) == 1:
            self.card = self.candidates[0]
