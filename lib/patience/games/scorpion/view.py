"""Draws Scorpion's table: the columns, the header and the cursor."""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.game import LOST
from engine.scorpion import COLUMNS, destination
from patience.games.scorpion import fitting, looking, words
from patience.games.scorpion.column import ARROW, Column
from patience.games.scorpion.corners import Corners
from patience.games.scorpion.cursor import RESERVE, Cursor
from patience.games.scorpion.header import Header
from patience.games.table import Table
from patience.play.settings import DEAD_ENDS
from patience.ui.art import FELT
from patience.ui.cells import cells
from patience.ui.surface import HEIGHT, LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion
    from patience.play.referee import Referee
    from patience.ui.context import Context

_NOWHERE = -1


class ScorpionView(Table):
    BACKGROUND = FELT
    DEAL_STEPS, DEAL_MS = COLUMNS * COLUMNS, 1
    _corners: Corners | None = None  # kept from one table to the next

    def __init__(self, context: Context, referee: Referee) -> None:
        self.game: Scorpion = referee.game  # type: ignore[assignment]
        self._before: Scorpion = referee.before  # type: ignore[assignment]
        super().__init__(context, referee)

    def reset_cursor(self, move: int, move_to_avoid: int) -> None:
        game = self.game
        self.move_cursor = Cursor(game, destination(move) % COLUMNS, move_to_avoid)
        self.looked_at = 0  # a card, while looking
        self._face_down = [game.face_down(column) for column in range(COLUMNS)]
        self._finished = [column for column in range(COLUMNS) if game.is_finished(column)]
        self._score = game.score()

    def lay_out(self) -> None:
        canvas, corners = self.canvas, self._corners
        if not corners or corners.colours is not canvas.style.suit_colours:
            corners = ScorpionView._corners = Corners(canvas.style)
        self.columns = [Column(canvas, corners.draw_card, column) for column in range(COLUMNS)]
        self._fits, self._looks = cells(COLUMNS), cells(COLUMNS)
        self._header = Header(canvas, self.round, "Ⓐ" if self.shows_button_names else "")

    def draw_cells(self) -> None:
        game, move_cursor, dealt = self.game, self.move_cursor, self.dealt()
        marks = looking.marks(self.looked_at) if self.looked_at else self.blockers
        is_aiming = not (self.round.is_over or marks or dealt < self.DEAL_STEPS)
        stop, card = (move_cursor.stop, move_cursor.card) if is_aiming else (_NOWHERE, 0)
        if self.looked_at:
            self._header.draw_looking(self.looked_at, looking.describe(game, self.looked_at))
        else:
            action = words.action(game, move_cursor) if is_aiming else ""
            score = None if self._is_dead_end() else self._score
            self._header.draw(action, score, RESERVE in move_cursor.stops, stop == RESERVE)
        message = self.context.message()  # the columns make way for it
        room = HEIGHT - fitting.TOP - ARROW - (LINE * (message.count("\n") + 1) if message else 0)
        source = game.column_of(card)
        for index in range(COLUMNS):
            pile = move_cursor.piles[index]
            if dealt < self.DEAL_STEPS:
                pile = pile[: (dealt - index + COLUMNS - 1) // COLUMNS]
            lit = card if index == source else 0
            own = marks and bytes([it for it in marks if game.column_of(it) == index])
            if self._looks[index].changed((pile, room, lit, own and marks, index == stop)):
                self._fit(index, pile, room, lit, own)
                self.columns[index].draw(lit, marks, index == stop)

    def _fit(self, index: int, pile: bytearray, room: int, lit: int, marks: bytes) -> None:
        """Most columns fit whole, and then where the cursor is makes no difference."""
        game, column, face_down = self.game, self.columns[index], self._face_down[index]
        if len(pile) * fitting.FULL_SIZE <= room:
            lit, marks = 0, b""
        if self._fits[index].changed((pile, face_down, room, lit, marks)):
            marks = bytes([card for card in marks if game.is_face_up(card)])
            if index in self._finished and not (lit or marks):
                column.fitted = fitting.finished(pile)
                return
            is_inside_run = lit and game.card_under(lit) == lit + NEXT_RANK
            apart, focus = bytes((lit,)) if is_inside_run else marks, marks[0] if marks else lit
            face_down = min(face_down, len(pile))
            column.fitted = fitting.fit(pile, face_down, room, apart, self.looked_at, focus)

    def _is_dead_end(self) -> bool:
        is_lost = self.referee.coach.verdict == LOST and not self.round.is_over
        return is_lost and bool(self.context.profile.setting(DEAD_ENDS))
