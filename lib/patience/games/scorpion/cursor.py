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

RESERVE = COLUMNS  # its stop

_FEW = 4  # candidates: as many as there are Kings


class Cursor:
    def __init__(self, game: Scorpion, start: int, move_to_avoid: int) -> None:
        """Starts on the first join from column `start` on; or else a gap, or the reserve.

        Sliding a whole column, and the move `shunned`, come after everything else.
        """
        self._game, self._card_to_avoid = game, moved_card(move_to_avoid)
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
        stops = joins + (gaps if self.candidates else [])
        stops += [RESERVE] if game.reserve() else []
        self.stops = sorted(stops)
        if move_to_avoid and destination(move_to_avoid) in joins + [RESERVE]:
            self._card_to_avoid = 0
            stops.remove(destination(move_to_avoid))
        likely = [stop for stop in stops if stop not in gaps or self._first_candidate()]
        self._go((likely + stops + self.stops + [RESERVE])[0])

    def move(self) -> int:
        """What A would play; NO_MOVE if a card must be chosen first."""
        if self.stop == RESERVE:
            return DEAL
        return make_move(self.card, self.stop) if self.card else NO_MOVE

    def has_others(self) -> bool:
        """Whether it aims a card at a gap that others could fill."""
        return bool(self.card) and not self.piles[self.stop] and len(self.candidates) > 1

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
        """To a candidate in another column, unless they are few."""
        start = self._game.column_of(self.card)
        for _ in self.candidates:
            self.step(direction)
            if len(self.candidates) <= _FEW or self._game.column_of(self.card) != start:
                break

    def begin_choice(self) -> None:
        self.is_choosing = True
        self.card = self._first_candidate() or self.candidates[0]

    def cancel(self) -> bool:
        """Leave the choice of a card, and say whether one was being made."""
        if not self.is_choosing:
            return False
        self._go(self.stop)
        return True

    def _first_candidate(self) -> int:
        """Of those that are neither shunned nor a whole column; or 0."""
        for card in self.candidates:
            if self._game.card_under(card) and card != self._card_to_avoid:
                return card
        return 0

    def _go(self, stop: int) -> None:
        self.point_at(make_move(0, stop))  # no card, until a gap's is chosen
        if stop != RESERVE and self.piles[stop]:
            self.card = self.piles[stop][-1] - NEXT_RANK
        elif stop != RESERVE and len(self.candidates) == 1:
            self.card = self.candidates[0]
