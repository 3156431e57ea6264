"""Scorpion's table."""

from __future__ import annotations

from engine.game import LOST, WON
from engine.scorpion import COLUMNS, destination
from patience import settings
from patience.art import FELT
from patience.hardware import buttons, speaker
from patience.hardware.badge import GREEN_LIGHT
from patience.screens.scorpion import view, words
from patience.screens.scorpion.column import Column
from patience.screens.scorpion.cursor import Cursor
from patience.screens.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion
    from patience.screens.menu import Item

_SCROLL_ROWS = 8


class ScorpionTable(Table):
    BACKGROUND = FELT
    LOSS = "NO WAY ON|No move can help now"
    game: Scorpion
    before: Scorpion
    _news = ""  # what was last announced
    show_move = view.show_move

    def reset_cursor(self, move: int) -> None:
        super().reset_cursor(move)
        game = self.game
        self.cursor = Cursor(game, destination(move) % COLUMNS)
        self._face_down = [game.face_down(column) for column in range(COLUMNS)]
        self._lights = GREEN_LIGHT * sum(map(game.is_finished, range(COLUMNS)))
        self._score = f"SCORE {game.score()}"
        self._scroll = 0

    def steer(self, button: int) -> None:
        cursor, before = self.cursor, self._scroll
        direction = buttons.step(button)
        across = button in (buttons.LEFT, buttons.RIGHT)
        if cursor.is_choosing:
            (cursor.leap if across else cursor.step)(direction)
        elif across:
            if not cursor.step(direction):
                self.app.refuse("this is the only move")
        else:
            limit = max(column.hidden_rows for column in self.columns)
            self._scroll = max(0, min(limit, before - direction * _SCROLL_ROWS))
            if self._scroll == before:
                self.app.refuse("no cards are out of sight that way")

    def aim(self) -> int:
        return self.cursor.move()

    def choose(self) -> int:
        move = self.cursor.move()
        if not move:
            self.cursor.begin_choice()
        return move

    def cancel(self) -> bool:
        return self.cursor.cancel()

    def point_at(self, move: int) -> None:
        self.cursor.point_at(move)

    def explain(self, move: int) -> str:
        return words.explain(self.game, self.cursor, move, self.coach.is_sure())

    def announce(self) -> None:
        news = self._news
        if self._is_dead_end():
            way = "go back" if self.list_items() else "deal again"
            news = f"Dead end: this cannot be won.\nPress START to {way}."
        elif self._can_finish():
            news = "All face up, and winnable.\nSTART can finish it for you."
        elif self.coach.verdict == WON:
            news = ""
        if news and news != self._news:
            self.app.say(news)
        self._news = news

    def list_items(self) -> list[Item]:
        if self._is_dead_end() or self.is_over:
            return super().list_items()
        return [("Finish for me", "", ("autoplay", "finish"))] if self._can_finish() else []

    def lights(self) -> bytes:
        return self._lights

    def tune(self, move: int) -> bytes:
        return speaker.CHIME if self.newly_finished() else speaker.MOVE

    def newly_finished(self) -> list[int]:
        game, before = self.game, self.before
        return [i for i in range(COLUMNS) if game.is_finished(i) and not before.is_finished(i)]

    def draw_fixed(self) -> None:
        self.columns = [Column(self.canvas, column) for column in range(COLUMNS)]

    def draw_cells(self) -> None:
        cursor = self.cursor
        stop, card = (-1, 0) if self.is_over else (cursor.stop, cursor.card)
        source = self.game.column_of(card)
        for index in range(COLUMNS):
            lit = card if index == source else 0
            scroll = None if lit and cursor.is_choosing else self._scroll
            look = cursor.piles[index], self._face_down[index], lit, index == stop, scroll
            if self.changed(index, look):
                self.columns[index].draw(*look)
        action = "" if self.is_over else words.action(self.game, cursor)
        view.draw_header(
            self, action, "DEAD END" if self._is_dead_end() else self._score, stop == COLUMNS
        )

    def _is_dead_end(self) -> bool:
        return self.coach.verdict == LOST and self.app.player.settings[settings.DEAD_ENDS] > 0

    def _can_finish(self) -> bool:
        return bool(self.round.plan) and not any(self._face_down) and not self.game.reserve()


SCREEN = ScorpionTable
