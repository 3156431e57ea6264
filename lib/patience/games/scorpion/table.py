"""Scorpion's table."""

from __future__ import annotations

from engine.game import LOST, WON
from engine.scorpion import COLUMNS, destination
from patience.games.scorpion import view, words
from patience.games.scorpion.column import Column
from patience.games.scorpion.cursor import Cursor
from patience.games.table import Table
from patience.hardware import buttons, keys, speaker
from patience.hardware.badge import GREEN_LIGHT
from patience.play import settings
from patience.ui.art import FELT
from patience.ui.cells import cells
from patience.way import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scorpion import Scorpion
    from patience.play.referee import Referee
    from patience.ui.desk import Desk

_SCROLL_ROWS = 8


class ScorpionTable(Table):
    BACKGROUND = FELT
    LOSS = "NO WAY ON", "No move can help now"
    _news = ""  # what was last announced

    def __init__(self, desk: Desk, referee: Referee) -> None:
        self.game: Scorpion = referee.game  # type: ignore[assignment]
        self.before: Scorpion = referee.before  # type: ignore[assignment]
        super().__init__(desk, referee)

    def show_move(self, move: int) -> Iterator[int]:
        return view.show_move(self.canvas, self.columns, self.before, self.game, move)

    def reset_cursor(self, move: int) -> None:
        game = self.game
        self.pointer = Cursor(game, destination(move) % COLUMNS)
        self._face_down = [game.face_down(column) for column in range(COLUMNS)]
        self._lights = GREEN_LIGHT * sum(map(game.is_finished, range(COLUMNS)))
        self._score = f"SCORE {game.score()}"
        self._scroll = 0

    def steer(self, button: int) -> None:
        cursor, before = self.pointer, self._scroll
        direction = buttons.step(button)
        across = button in (keys.LEFT, keys.RIGHT)
        if cursor.is_choosing:
            (cursor.leap if across else cursor.step)(direction)
        elif across:
            if not cursor.step(direction):
                self.desk.refuse("this is the only move")
        else:
            limit = max(column.hidden_rows for column in self.columns)
            self._scroll = max(0, min(limit, before - direction * _SCROLL_ROWS))
            if self._scroll == before:
                self.desk.refuse("no cards are out of sight that way")

    def aim(self) -> int:
        return self.pointer.move()

    def choose(self) -> int:
        move = self.pointer.move()
        if not move:
            self.pointer.begin_choice()
        return move

    def cancel(self) -> bool:
        return self.pointer.cancel()

    def point_at(self, move: int) -> None:
        self.pointer.point_at(move)

    def explain(self, move: int) -> str:
        return words.explain(self.game, self.pointer, move, self.referee.coach.is_sure())

    def announce(self) -> None:
        if self.is_staged:
            return
        news = self._news
        if self._is_dead_end():
            way = "go back" if self.referee.steps_to_winnable() else "deal again"
            news = f"Dead end: this cannot be won.\nPress START to {way}."
        elif self._can_finish():
            news = "All face up, and winnable.\nSTART can finish it for you."
        elif self.referee.coach.verdict == WON:
            news = ""
        if news and news != self._news:
            self.desk.say(news)
        self._news = news

    def offers(self) -> list[tuple[str, Route]]:
        return [("Finish for me", Route("finish"))] if self._can_finish() else []

    def offers_way_back(self) -> bool:
        return self._is_dead_end() or self.round.is_over

    def lights(self) -> bytes:
        return self._lights

    def tune(self, move: int) -> bytes:
        return speaker.CHIME if view.newly_finished(self.before, self.game) else speaker.MOVE

    def lay_out(self) -> None:
        self.columns = [Column(self.canvas, column) for column in range(COLUMNS)]
        self._cells = cells(COLUMNS)
        self._header = view.Header(self.canvas, self.round.deal)

    def draw_cells(self) -> None:
        cursor = self.pointer
        stop, card = (-1, 0) if self.round.is_over else (cursor.stop, cursor.card)
        source = self.game.column_of(card)
        for index in range(COLUMNS):
            lit = card if index == source else 0
            scroll = None if lit and cursor.is_choosing else self._scroll
            look = cursor.piles[index], self._face_down[index], lit, index == stop, scroll
            if self._cells[index].changed(look):
                self.columns[index].draw(*look)
        action = "" if self.round.is_over else words.action(self.game, cursor)
        note = "DEAD END" if self._is_dead_end() else self._score
        self._header.draw(action, note, COLUMNS in cursor.stops, stop == COLUMNS)

    def _is_dead_end(self) -> bool:
        return (
            self.referee.coach.verdict == LOST and self.desk.player.setting(settings.DEAD_ENDS) > 0
        )

    def _can_finish(self) -> bool:
        return bool(self.round.plan) and not any(self._face_down) and not self.game.reserve()


TABLE = ScorpionTable
