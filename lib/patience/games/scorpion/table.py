"""Scorpion's table."""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.game import LOST, WON
from engine.scorpion import COLUMNS, destination
from patience.games.scorpion import fitting, looking, words
from patience.games.scorpion.column import ARROW, Column
from patience.games.scorpion.cursor import RESERVE, Cursor
from patience.games.scorpion.header import Header
from patience.games.table import Table
from patience.hardware import buttons, keys, speaker
from patience.hardware.badge import GREEN_LIGHT
from patience.loader import IS_COMPILED, has_room
from patience.play.settings import DEAD_ENDS
from patience.ui.art import FELT
from patience.ui.cards import draw_card
from patience.ui.cells import cells
from patience.ui.screen import DRAW
from patience.ui.surface import HEIGHT, LINE
from patience.way import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scorpion import Scorpion
    from patience.games.scorpion.corners import Corners
    from patience.play.referee import Referee
    from patience.ui.desk import Desk
    from patience.way import Offer

if IS_COMPILED:  # source leaves no room for the motions' code
    from patience.games.scorpion import moving

_NOWHERE = -1
_ROOM_FOR_CORNERS = 24_000  # bytes


class ScorpionTable(Table):
    BACKGROUND = FELT
    BUTTONS = "←→ choose   Ⓐ move   Ⓑ undo\n↕ look   SELECT hint   START menu"
    DEAL_STEPS, DEAL_MS = COLUMNS * COLUMNS, 1
    _corners: Corners | None = None  # kept from one table to the next
    _news = ""  # what was last announced

    def __init__(self, desk: Desk, referee: Referee) -> None:
        self.game: Scorpion = referee.game  # type: ignore[assignment]
        self._before: Scorpion = referee.before  # type: ignore[assignment]
        super().__init__(desk, referee)

    def reset_cursor(self, move: int, shunned: int) -> None:
        game = self.game
        self.pointer = Cursor(game, destination(move) % COLUMNS, shunned)
        self.looked_at = 0  # a card, while looking
        self._face_down = [game.face_down(column) for column in range(COLUMNS)]
        self._finished = [column for column in range(COLUMNS) if game.is_finished(column)]
        self._score = game.score()

    def steer(self, button: int) -> None:
        game, pointer, direction = self.game, self.pointer, buttons.step(button)
        is_across = button in (keys.LEFT, keys.RIGHT)
        if self.looked_at:
            self.looked_at = looking.step(game, self.looked_at, direction, is_across)
        elif pointer.is_choosing:
            (pointer.leap if is_across else pointer.step)(direction)
        elif not is_across and pointer.has_others() and not self.round.is_over:
            pointer.is_choosing = True
            pointer.step(direction)
        elif not is_across or self.round.is_over:
            ends = [pile[-1] for pile in pointer.piles if pile]
            self.looked_at = pointer.card if pointer.card and not self.round.is_over else ends[0]
        elif not pointer.step(direction):
            self.desk.refuse("no other place takes a card")

    def aim(self) -> int:
        return self.pointer.move()

    def choose(self) -> int:
        if self.looked_at:
            move = looking.move_of(self.game, self.looked_at)
            if move:
                self.point_at(move)
            else:
                self.desk.refuse(looking.why_stuck(self.game, self.looked_at))
        elif self.pointer.move():
            return self.pointer.move()
        else:
            self.pointer.begin_choice()
        return 0

    def cancel(self) -> bool:
        was_looking, self.looked_at = self.looked_at, 0
        return bool(was_looking) or self.pointer.cancel()

    def point_at(self, move: int) -> None:
        self.looked_at = 0
        self.pointer.point_at(move)

    def explain(self, move: int) -> str:
        return words.explain(self.game, self.pointer, move, self.referee.coach.is_sure())

    def announce(self) -> None:
        news = self._news
        if self._is_dead_end():
            way = "go back" if self.referee.steps_to_winnable() else "deal again"
            news = f"Dead end: this cannot be won.\nPress START to {way}."
        elif self._can_finish():
            news = "All face up, and winnable.\nThe menu can finish it, as a hint."
        elif self.referee.coach.verdict == WON:
            news = ""
        if news and news != self._news:
            self.desk.say(news)
        if self._is_dead_end():
            self.referee.note_told()
        self._news = news

    def offer(self) -> Offer:
        why_not = "" if self._can_finish() else "it needs all cards face up,\nand a sure way to win"
        return "Finish for me", Route("finish", shows_table=True), why_not

    def offers_way_back(self) -> bool:
        return self._is_dead_end() or self.round.is_over

    def lights(self) -> bytes:
        return GREEN_LIGHT * len(self._finished)

    def tune(self, move: int) -> bytes:
        were_finished = sum(map(self._before.is_finished, range(COLUMNS))) if self._finished else 0
        return speaker.CHIME if len(self._finished) > were_finished else speaker.MOVE

    def show_move(self, move: int) -> Iterator[int]:
        if not IS_COMPILED:
            return iter((DRAW,))
        return moving.show_move(self.canvas, self.columns, self._before, self.game, move)

    def lay_out(self) -> None:
        canvas, corners = self.canvas, self._corners
        is_stale = corners and corners.colours is not canvas.pens.suit_colours
        if is_stale or (not corners and has_room(_ROOM_FOR_CORNERS)):
            from patience.games.scorpion.corners import Corners

            corners = ScorpionTable._corners = Corners(canvas.pens)
        draw = corners.draw_card if corners else draw_card
        self.columns = [Column(canvas, draw, column) for column in range(COLUMNS)]
        self._fits, self._looks = cells(COLUMNS), cells(COLUMNS)
        self._header = Header(canvas, self.round, "Ⓐ" if self.names_buttons else "")

    def draw_cells(self) -> None:
        game, pointer, dealt = self.game, self.pointer, self.dealt()
        marks = looking.marks(self.looked_at) if self.looked_at else self.blockers
        is_aiming = not (self.round.is_over or marks or dealt < self.DEAL_STEPS)
        stop, card = (pointer.stop, pointer.card) if is_aiming else (_NOWHERE, 0)
        if self.looked_at:
            self._header.draw_looking(self.looked_at, looking.describe(game, self.looked_at))
        else:
            action = words.action(game, pointer) if is_aiming else ""
            score = None if self._is_dead_end() else self._score
            self._header.draw(action, score, RESERVE in pointer.stops, stop == RESERVE)
        message = self.desk.message()  # the columns make way for it
        room = HEIGHT - fitting.TOP - ARROW - (LINE * (message.count("\n") + 1) if message else 0)
        source = game.column_of(card)
        for index in range(COLUMNS):
            pile = pointer.piles[index]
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
        return is_lost and bool(self.desk.player.setting(DEAD_ENDS))

    def _can_finish(self) -> bool:
        return bool(self.round.plan) and not any(self._face_down) and not self.game.reserve()


TABLE = ScorpionTable
