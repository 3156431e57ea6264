"""The pointer at Scorpion's table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.cards import NEXT_RANK, rank_of
from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, DEAL, destination, make_move
from patience.games.scorpion import fitting

from ...board.display import HEIGHT, WIDTH
from ..notes import Answer
from .job import Cards, Point
from .table import HEADER, TableJob, label

_CARD, _PITCH = 22, 23  # widths
_ACTION = Rect(0, 0, 66, HEADER)  # what A would do
_RESERVE = Rect(133, 0, WIDTH - 133, HEADER)
_ACE, _KING = 1, 13


class _Row(NamedTuple):
    """A strip of a column, as drawn. fitting.py explains the kinds."""

    card: int
    kind: int
    box: Rect

    @property
    def cards(self) -> range:
        """The face-up cards that it stands for: several if it is a folded run."""
        if self.kind >= fitting.BACK:
            return range(0)
        return range(self.card, (self.kind or self.card) - 1, -NEXT_RANK)


def _column_at(x: int) -> int:
    return max(0, min(COLUMNS - 1, x // _PITCH))


def _lane(column: int) -> Rect:
    return Rect(column * _PITCH, fitting.TOP, _CARD, HEIGHT - fitting.TOP)


class ScorpionJob(TableJob):
    def cards_at(self, point: Point) -> Cards | None:
        row = self._row_at(point)
        if not (row and row.cards) or self.table.round.is_over or self.is_on_message(point):
            return None
        return Cards(row.card, row.box.union(list(self._rows(_column_at(point[0])))[-1].box))

    def play(self, cards: Cards) -> None:
        card, moves = cards.first, self._moves(cards.first)
        row = self._row_at(cards.box.topleft)
        if row and any(map(self._moves, row.cards[1:])):
            self._look_at(card)  # which unfolds the run
            self.notes.say("Click the card to move.", HEADER)
        elif len(moves) > 1:
            answers = [Answer(_lane(destination(it)), partial(self.make, it)) for it in moves]
            self.notes.ask(f"Which column for the {label(card)}?", HEADER, answers)
        elif moves:
            self.make(moves[0])
        elif join := self._join_onto(card):
            question = f"Click again: {label(card - NEXT_RANK)} on {label(card)}"
            self.notes.ask(question, HEADER, [Answer(cards.box, partial(self.make, join))])
        elif self._look_at(card):
            self.fingers.tap("a")  # the table says why it has no move

    def places_for(self, cards: Cards) -> list[Rect]:
        return [_lane(destination(move)) for move in self._moves(cards.first)]

    def drop(self, cards: Cards, point: Point, box: Rect) -> None:
        """On the column that they cover most."""
        card, column = cards.first, _column_at(box.centerx)
        if column == self.game.column_of(card):
            return
        reason = self.game.refusal(make_move(card, column))
        if not reason:
            self.make(make_move(card, column))
        elif not self.game.last_card(column):
            self.refuse(reason)
        elif rank_of(card) == _KING:
            self.refuse("a King goes only in a gap")
        else:
            last, higher = label(self.game.last_card(column)), label(card + NEXT_RANK)
            self.refuse(f"the {label(card)} goes on the {higher},\nnot on the {last}")

    def click(self, point: Point) -> None:
        row = self._row_at(point)
        if row and row.cards and self.table.round.is_over and not self.is_on_message(point):
            self._look_at(row.card)
        else:
            super().click(point)

    def click_table(self, point: Point) -> bool:
        row, column = self._row_at(point), _column_at(point[0])
        is_action_shown = not self.table.looked_at
        if _RESERVE.collidepoint(point) and is_action_shown:
            self._deal()
        elif _ACTION.collidepoint(point) and is_action_shown:
            self.fingers.tap("a")
        elif not row or point[1] < HEADER:
            if not self.table.looked_at:
                return False
            self.fingers.tap("b")  # stop looking
        elif row.kind == fitting.GAP:
            self._ask_for_card(column)
        elif row.kind in (fitting.MORE_ABOVE, fitting.MORE_BELOW):
            self._show_more(column, row.kind == fitting.MORE_BELOW)
        elif row.kind == fitting.BACK:
            self.refuse("that card is face down")
        else:
            self.refuse("that suit is finished")
        return True

    def scroll(self, point: Point, step: int) -> None:
        """Look along the column under the pointer."""
        column, looked_at = _column_at(point[0]), self.table.looked_at
        cards, row = self._face_up(column), self._row_at(point)
        if looked_at in cards:
            self._look_at(cards[max(0, min(len(cards) - 1, cards.index(looked_at) + step))])
        elif cards:
            self._look_at(row.card if row and row.cards else cards[-1])

    def _rows(self, column: int) -> Iterator[_Row]:
        for strip in self.table.columns[column].drawn:
            y = strip >> fitting.Y_SHIFT & fitting.Y_MASK
            height = strip >> fitting.HEIGHT_SHIFT & fitting.HEIGHT_MASK
            kind = strip >> fitting.KIND_SHIFT & fitting.KIND_MASK
            yield _Row(strip & fitting.CARD_MASK, kind, Rect(column * _PITCH, y, _CARD, height))

    def _row_at(self, point: Point) -> _Row | None:
        rows = self._rows(_column_at(point[0]))
        return next((row for row in rows if row.box.top <= point[1] < row.box.bottom), None)

    def _face_up(self, column: int) -> list[int]:
        return list(self.game.column(column)[self.game.face_down(column) :])

    def _moves(self, card: int) -> list[int]:
        moves = (make_move(card, column) for column in range(COLUMNS))
        return [move for move in moves if not self.game.refusal(move)]

    def _join_onto(self, card: int) -> int:
        """The move that puts another card on this one, or NO_MOVE."""
        move = make_move(card - NEXT_RANK, self.game.column_of(card))
        return move if rank_of(card) > _ACE and not self.game.refusal(move) else NO_MOVE

    def _deal(self) -> None:
        if reason := self.game.refusal(DEAL):
            self.refuse(reason)
        else:
            self.make(DEAL)

    def _ask_for_card(self, gap: int) -> None:
        rows = [row for column in range(COLUMNS) for row in self._rows(column) if row.cards]
        moves = [(row.box, make_move(row.card, gap)) for row in rows]
        answers = [
            Answer(box, partial(self.make, move))
            for box, move in moves
            if not self.game.refusal(move)
        ]
        if answers:
            self.notes.ask("Which card for the gap?", HEADER, answers)
        else:
            self.refuse("no card in sight may fill a gap")

    def _show_more(self, column: int, is_below: bool) -> None:
        """Look at the nearest card that has scrolled out of sight."""
        cards = self._face_up(column)
        shown = [cards.index(card) for row in self._rows(column) for card in row.cards]
        nearest = max(shown) + 1 if is_below else min(shown) - 1
        self._look_at(cards[max(0, min(len(cards) - 1, nearest))])

    def _look_at(self, card: int) -> bool:
        table, game, press = self.table, self.game, self.fingers.press
        if not table.looked_at and not table.round.is_over:
            if table.move_cursor.is_choosing:
                press("b")
            if table.move_cursor.has_others():  # Down would pick among them; a step forgets them
                press("right")
        if not table.looked_at:
            press("down")
        column = game.column_of(card)
        for _ in range(COLUMNS):
            if game.column_of(table.looked_at) != column:
                press("right")
        cards = self._face_up(column)
        if table.looked_at in cards:
            steps = cards.index(card) - cards.index(table.looked_at)
            press(*["down" if steps > 0 else "up"] * abs(steps))
        return bool(table.looked_at == card)
