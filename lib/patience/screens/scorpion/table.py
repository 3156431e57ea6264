"""Scorpion's table."""

from __future__ import annotations

from micropython import const

from engine.cards import rank_of, suit_of
from engine.game import LOST, WON
from engine.scorpion import COLUMNS, DEAL, destination, moved_card
from patience import cards, settings
from patience.art import FELT, GOLD, GREY, PANEL, PAPER, SLATE, SUITS
from patience.canvas import RIGHT, WIDTH
from patience.hardware import buttons, speaker
from patience.hardware.badge import GREEN_LIGHT
from patience.screens import motion
from patience.screens.scorpion.column import TOP, Column
from patience.screens.scorpion.cursor import Cursor
from patience.screens.screen import DRAW
from patience.screens.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scorpion import Scorpion
    from patience.app import App
    from patience.screens.menu import Item

_HEADER = const(13)
_INFO_X = const(88)
_RESERVE_X = const(131)
_SCROLL_STEP = const(8)
_KING = const(13)


class ScorpionTable(Table):
    BACKGROUND = FELT
    LOSS_TITLE = "NO WAY ON"
    LOSS_NOTE = "No move can help now"
    game: Scorpion
    before: Scorpion

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._columns = [Column(app.canvas, column) for column in range(COLUMNS)]
        self._news = ""

    def reset_cursor(self, move: int) -> None:
        game = self.game
        self.cursor = Cursor(game, destination(move) % COLUMNS)
        self._face_down = [game.face_down(column) for column in range(COLUMNS)]
        self._finished = sum(game.is_finished(column) for column in range(COLUMNS))
        self._score = game.score()
        self._is_over = self.round.is_over()
        self._scroll: int | None = 0

    def steer(self, button: int) -> None:
        cursor = self.cursor
        direction = -1 if button in (buttons.LEFT, buttons.UP) else 1
        is_across = button in (buttons.LEFT, buttons.RIGHT)
        most = max(column.hidden_rows for column in self._columns)
        if cursor.is_choosing:
            (cursor.leap if is_across else cursor.step)(direction)
        elif is_across:
            if not cursor.step(direction):
                self.app.refuse("this is the only move")
        elif not most:
            self.app.refuse("no column needs scrolling")
        else:
            was = self._scroll
            self._scroll = max(0, min(most, (was or 0) - direction * _SCROLL_STEP))
            if self._scroll == was:
                self.app.refuse("that is the end of the column")

    def choose(self) -> int:
        move = self.cursor.move()
        if not move:
            self.cursor.begin_choice()
        return move

    def cancel(self) -> bool:
        was_choosing = self.cursor.is_choosing
        if was_choosing:
            self.cursor.end_choice()
        return was_choosing

    def point_at(self, move: int) -> None:
        self.cursor.point_at(move)

    def explain(self, move: int) -> str:
        game = self.game
        under = game.card_under(moved_card(move))
        if move == DEAL:
            why = (
                "Only the reserve is left." if len(self.cursor.stops) == 1 else "Deal the reserve."
            )
        elif under and not game.is_face_up(under):
            why = "This turns a card up."
        elif not game.last_card(destination(move)):
            why = f"This uncovers the {cards.label(under)}." if under else "This moves the gap."
        else:
            why = (
                f"This joins, and frees the {cards.label(under)}." if under else "This opens a gap."
            )
        if self.coach.is_sure():
            return why + "\nIt is on a winning line."
        return why + ("\nA guess: no win is left." if self._is_dead_end() else "\nOnly a guess.")

    def announce(self) -> None:
        news = ""
        if self._is_dead_end():
            way = "go back" if self.rescue_items() else "deal again"
            news = f"Dead end: this cannot be won.\nPress START to {way}."
        elif self._can_finish():
            news = "All face up, and winnable.\nSTART can finish it for you."
        # The offer to finish stands for the rest of the round, so it is made once.
        if news and news != self._news:
            self.app.say(news)
        if news or (self.coach.verdict == WON and any(self._face_down)):
            self._news = news

    def extra_items(self) -> list[Item]:
        if self._is_dead_end():
            return self.rescue_items()
        return (
            [("Finish for me", "", lambda: self.app.open("autoplay", "finish"))]
            if self._can_finish()
            else []
        )

    def describe_rules(self, rule_set: int) -> tuple[str, ...]:
        face_down, gaps = self.game.RULE_SETS[rule_set]
        return (
            f"{face_down} face down in four columns.",
            "A gap takes a King only." if gaps == "kings" else "A gap takes any card.",
        )

    def lights(self) -> bytes:
        return GREEN_LIGHT * self._finished

    def tune(self, move: int) -> bytes:
        return speaker.CHIME if self._newly_finished() else speaker.MOVE

    def show_move(self, move: int) -> Iterator[int]:
        canvas, columns = self.canvas, self._columns
        if move == DEAL:
            flights = [(card, _RESERVE_X, 0, i) for i, card in enumerate(self.before.reserve())]
        else:
            source = columns[self.before.column_of(moved_card(move))]
            flights = [(moved_card(move), source.x, source.lit_y, destination(move))]
        for card, x, y, to in flights:
            canvas.begin_sprite()
            cards.draw_card(canvas, 0, 0, card)
            to_y = columns[to].bottom - 12 if self.before.last_card(to) else TOP
            yield from motion.slide(canvas, x, y, columns[to].x, to_y)
        yield DRAW
        for column in self._newly_finished():
            suit = SUITS[suit_of(self.game.last_card(column))]
            for y in range(TOP, 100, 36):
                yield from motion.sparkle(canvas, columns[column].x - 1, y, suit)

    def draw_fixed(self) -> None:
        self.canvas.fill(0, 0, WIDTH, _HEADER, PANEL)
        for column in self._columns:
            column.forget()

    def draw_cells(self) -> None:
        cursor = self.cursor
        stop, card = (-1, 0) if self._is_over else (cursor.stop, cursor.card)
        source = self.game.column_of(card)
        for index in range(COLUMNS):
            lit = card if index == source else 0
            scroll = None if lit and cursor.is_choosing else self._scroll
            look = cursor.piles[index], self._face_down[index], lit, index == stop, scroll
            if self.changed(index, look):
                self._columns[index].draw(*look)
        self._draw_header(stop)

    def _draw_header(self, stop: int) -> None:
        canvas = self.canvas
        action = "" if self._is_over else self._action()
        if self.changed("action", action):
            canvas.fill(0, 2, _INFO_X, 10, PANEL)
            canvas.text(canvas.text(2, 3, "Ⓐ " if action else "", GOLD), 3, action, PAPER)
        info = f"#{self.round.deal}", "DEAD END" if self._is_dead_end() else f"SCORE {self._score}"
        if self.changed("info", info):
            canvas.fill(_INFO_X, 0, _RESERVE_X - _INFO_X, _HEADER, PANEL)
            canvas.text(_RESERVE_X - 3, 1, info[0], GREY, canvas.small, RIGHT)
            canvas.text(_RESERVE_X - 3, 7, info[1], PAPER, canvas.small, RIGHT)
        has_reserve = COLUMNS in self.cursor.stops
        if self.changed("reserve", (has_reserve, stop == COLUMNS)):
            canvas.fill(
                _RESERVE_X, 0, WIDTH - _RESERVE_X, _HEADER, GOLD if stop == COLUMNS else PANEL
            )
            for x in range(_RESERVE_X + 2, WIDTH - 8, 9):
                if has_reserve:
                    cards.draw_back(canvas, x, 2, 7, 9)
                else:
                    canvas.fill(x, 2, 7, 9, SLATE)

    def _action(self) -> str:
        cursor = self.cursor
        if cursor.stop == COLUMNS:
            return "Deal 3 cards"
        if not cursor.card:
            kings = all(rank_of(card) == _KING for card in cursor.candidates())
            return "Pick a King" if kings else "Pick a card"
        last = self.game.last_card(cursor.stop)
        words = f"{cards.label(cursor.card)} → {cards.label(last) if last else 'gap'}"
        return words + " ↕" if cursor.is_choosing else words

    def _is_dead_end(self) -> bool:
        return self.coach.verdict == LOST and self.app.player.settings[settings.DEAD_ENDS] > 0

    def _can_finish(self) -> bool:
        return bool(self.round.plan) and not any(self._face_down) and not self.game.reserve()

    def _newly_finished(self) -> list[int]:
        game, before = self.game, self.before
        return [c for c in range(COLUMNS) if game.is_finished(c) and not before.is_finished(c)]


SCREEN = ScorpionTable
