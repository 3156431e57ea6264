"""The pointer handler for Scorpion's table, which turns clicks and drags into button presses.

The badge draws each column as a stack of rows, usually one for each card. To fit a long column, it
folds a run (cards of one suit in descending order) into a single row, and if need be scrolls.

The badge's cursor either selects a move or looks at one card, `table.looked_at`. Looking at a card
unfolds its run and scrolls it into sight. A gap is an empty column.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.cards import NEXT_RANK, rank_of
from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, DEAL, destination, make_move
from patience.games.scorpion import fitting

from ...board.display import HEIGHT, WIDTH
from ..overlay import Answer
from .handler import Cards, Point
from .table import HEADER_HEIGHT, TableHandler, card_label

_CARD_WIDTH = 22
_COLUMN_PITCH = 23
# The header says at its left what A would do, and shows the reserve at its right.
_ACTION_BOX = Rect(0, 0, 66, HEADER_HEIGHT)
_RESERVE_LEFT = 133
_RESERVE_BOX = Rect(_RESERVE_LEFT, 0, WIDTH - _RESERVE_LEFT, HEADER_HEIGHT)
_ACE = 1
_KING = 13


class _Row(NamedTuple):
    """One row of a column, as the badge has drawn it.

    `kind` is 0 for a single face-up card, and a folded run's last card for a run that starts with
    `card`. From `fitting.BACK` upwards it names another sort of row, such as a face-down card.
    """

    card: int
    kind: int
    box: Rect

    @property
    def cards(self) -> range:
        """The face-up cards that the row stands for, highest first. There may be none."""
        if self.kind >= fitting.BACK:
            return range(0)
        last_card = self.kind or self.card
        return range(self.card, last_card - 1, -NEXT_RANK)


def _clamp(index: int, length: int) -> int:
    return max(0, min(length - 1, index))


def _column_at(x: int) -> int:
    return _clamp(x // _COLUMN_PITCH, COLUMNS)


def _column_box(column: int) -> Rect:
    """Return a column's whole area, down to the bottom of the screen."""
    return Rect(column * _COLUMN_PITCH, fitting.TOP, _CARD_WIDTH, HEIGHT - fitting.TOP)


class ScorpionHandler(TableHandler):
    def cards_at(self, point: Point) -> Cards | None:
        row = self._row_at(point)
        if not (row and row.cards) or self.table.round.is_over or self.is_on_message(point):
            return None
        *_, last_row = self._rows(_column_at(point[0]))
        return Cards(row.card, row.box.union(last_row.box))

    def play(self, cards: Cards) -> None:
        """Make the clicked card's move, or ask the player if the click could mean several things.

        If the card has no move but another can go on it, that move is offered instead.
        """
        card = cards.first
        moves = self._moves_of(card)
        row = self._row_at(cards.box.topleft)
        if row and any(map(self._moves_of, row.cards[1:])):
            # A card inside this folded run can move and may be the one meant, so unfold the run.
            self._look_at(card)
            self.overlay.say("Click the card to move.", HEADER_HEIGHT)
        elif len(moves) > 1:
            answers = [self._answer(_column_box(destination(move)), move) for move in moves]
            self.overlay.ask(f"Which column for the {card_label(card)}?", HEADER_HEIGHT, answers)
        elif moves:
            self.try_move(moves[0])
        elif move := self._move_onto(card):
            question = f"Click again: {card_label(card - NEXT_RANK)} on {card_label(card)}"
            self.overlay.ask(question, HEADER_HEIGHT, [self._answer(cards.box, move)])
        elif self._look_at(card):
            # The badge answers this press by saying why the card cannot move.
            self.driver.tap("a")

    def drop_targets(self, cards: Cards) -> list[Rect]:
        return [_column_box(destination(move)) for move in self._moves_of(cards.first)]

    def drop(self, cards: Cards, point: Point, box: Rect) -> None:
        """Move the cards to the column under their centre, or say why they cannot go there."""
        card = cards.first
        column = _column_at(box.centerx)
        if column == self.game.column_of(card):
            return
        move = make_move(card, column)
        reason = self.game.refusal(move)
        last_card = self.game.last_card(column)
        if not reason:
            self.try_move(move)
        elif not last_card:
            self.refuse(reason)
        elif rank_of(card) == _KING:
            self.refuse("a King goes only in a gap")
        else:
            needed, found = card_label(card + NEXT_RANK), card_label(last_card)
            self.refuse(f"the {card_label(card)} goes on the {needed},\nnot on the {found}")

    def click(self, point: Point) -> None:
        """Handle a click as any table does, except that a finished game's cards are looked at."""
        row = self._row_at(point)
        if row and row.cards and self.table.round.is_over and not self.is_on_message(point):
            self._look_at(row.card)
        else:
            super().click(point)

    def click_table(self, point: Point) -> bool:
        row = self._row_at(point)
        column = _column_at(point[0])
        # While a card is looked at, the header describes it instead of the action and the reserve.
        is_looking = bool(self.table.looked_at)
        if _RESERVE_BOX.collidepoint(point) and not is_looking:
            self._deal_reserve()
        elif _ACTION_BOX.collidepoint(point) and not is_looking:
            self.driver.tap("a")
        elif not row or point[1] < HEADER_HEIGHT:
            if not is_looking:
                return False
            # B stops looking at the card.
            self.driver.tap("b")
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
        """Look at the next or the previous card in the column under the pointer.

        The first notch in a column looks at the card under the pointer, or else at the last card.
        """
        cards = self._face_up_cards(_column_at(point[0]))
        looked_at = self.table.looked_at
        if looked_at in cards:
            self._look_at(cards[_clamp(cards.index(looked_at) + step, len(cards))])
        elif cards:
            row = self._row_at(point)
            self._look_at(row.card if row and row.cards else cards[-1])

    def _rows(self, column: int) -> Iterator[_Row]:
        """Yield a column's rows from the top, unpacking the integer that the badge has for each."""
        for packed in self.table.columns[column].drawn:
            card = packed & fitting.CARD_MASK
            kind = (packed >> fitting.KIND_SHIFT) & fitting.KIND_MASK
            y = (packed >> fitting.Y_SHIFT) & fitting.Y_MASK
            height = (packed >> fitting.HEIGHT_SHIFT) & fitting.HEIGHT_MASK
            yield _Row(card, kind, Rect(column * _COLUMN_PITCH, y, _CARD_WIDTH, height))

    def _row_at(self, point: Point) -> _Row | None:
        rows = self._rows(_column_at(point[0]))
        return next((row for row in rows if row.box.top <= point[1] < row.box.bottom), None)

    def _face_up_cards(self, column: int) -> list[int]:
        return list(self.game.column(column)[self.game.face_down(column) :])

    def _moves_of(self, card: int) -> list[int]:
        """Return a card's legal moves."""
        moves = (make_move(card, column) for column in range(COLUMNS))
        return [move for move in moves if not self.game.refusal(move)]

    def _move_onto(self, card: int) -> int:
        """Return the legal move that puts the next lower card of its suit on a card, or NO_MOVE."""
        move = make_move(card - NEXT_RANK, self.game.column_of(card))
        return move if rank_of(card) > _ACE and not self.game.refusal(move) else NO_MOVE

    def _answer(self, box: Rect, move: int) -> Answer:
        """Return an answer to a question, which makes a move when its box is clicked."""
        return Answer(box, partial(self.try_move, move))

    def _deal_reserve(self) -> None:
        if reason := self.game.refusal(DEAL):
            self.refuse(reason)
        else:
            self.try_move(DEAL)

    def _ask_for_card(self, gap: int) -> None:
        """Ask which of the cards in sight should move to an empty column."""
        rows = [row for column in range(COLUMNS) for row in self._rows(column) if row.cards]
        answers = []
        for row in rows:
            move = make_move(row.card, gap)
            if not self.game.refusal(move):
                answers.append(self._answer(row.box, move))
        if answers:
            self.overlay.ask("Which card for the gap?", HEADER_HEIGHT, answers)
        else:
            self.refuse("no card in sight may fill a gap")

    def _show_more(self, column: int, is_below: bool) -> None:
        """Look at the nearest card that has scrolled out of sight, below or above."""
        cards = self._face_up_cards(column)
        in_sight = [cards.index(card) for row in self._rows(column) for card in row.cards]
        nearest = max(in_sight) + 1 if is_below else min(in_sight) - 1
        self._look_at(cards[_clamp(nearest, len(cards))])

    def _look_at(self, card: int) -> bool:
        """Steer the badge's cursor to look at a face-up card, and return whether it got there."""
        table, game = self.table, self.game
        self._start_looking()
        column = game.column_of(card)
        for _ in range(COLUMNS):
            if game.column_of(table.looked_at) != column:
                self.driver.press("right")
        cards = self._face_up_cards(column)
        if table.looked_at in cards:
            steps = cards.index(card) - cards.index(table.looked_at)
            button = "down" if steps > 0 else "up"
            self.driver.press(*[button] * abs(steps))
        return bool(table.looked_at == card)

    def _start_looking(self) -> None:
        """Switch the badge's cursor from selecting moves to looking at cards, if need be."""
        table = self.table
        if not table.looked_at and not table.round.is_over:
            # Down starts looking, except at a gap that several cards could fill, where it chooses
            # among them. So cancel any such choice, and step off the move that is selected.
            if table.move_cursor.is_choosing:
                self.driver.press("b")
            if table.move_cursor.has_other_candidates():
                self.driver.press("right")
        if not table.looked_at:
            self.driver.press("down")
