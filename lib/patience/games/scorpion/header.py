"""The line above the columns: what A does, the deal and the reserve; or the card looked at."""

from __future__ import annotations

from engine.cards import suit_of
from patience.play.round import GRADES
from patience.ui.art import GOLD, GREY, PANEL, PAPER, RED, SLATE
from patience.ui.cards import draw_back, label, write
from patience.ui.cells import Cell
from patience.ui.surface import CENTRE, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round
    from patience.ui.surface import Surface

RESERVE_X = 133

_HEIGHT = 13
_ACTION_X = 12
_NOTE_X = 66
_NAME_WIDTH = 30  # of the card looked at


class Header:
    def __init__(self, canvas: Surface, game_round: Round, button: str) -> None:
        self._canvas, self._round, self._button = canvas, game_round, button
        self._looked_at = Cell()

    def draw(self, action: str, score: int | None, has_reserve: bool, is_chosen: bool) -> None:
        """With no score, it is a dead end. `is_chosen` says that the cursor is on the reserve."""
        canvas, small = self._canvas, self._canvas.style.small
        if self._looked_at.changed(0):
            canvas.fill(0, 0, WIDTH, _HEIGHT, PANEL)
            self._action, self._note, self._reserve = Cell(), Cell(), Cell()
            canvas.text(2, 3, self._button if action else "", GOLD)
        if self._action.changed(action):
            canvas.fill(_ACTION_X, 2, _NOTE_X - _ACTION_X, 10, PANEL)
            write(canvas, _ACTION_X + 1, 3, action, PAPER)
            if not action:
                self._looked_at = Cell()
                canvas.fill(0, 0, _ACTION_X, _HEIGHT, PANEL)
        if self._note.changed((score,)):
            right, width = RESERVE_X - 2, RESERVE_X - 1 - _NOTE_X
            canvas.fill(_NOTE_X, 0, width, _HEIGHT, PANEL)
            self._draw_rules(right, width)
            if score is None:
                canvas.fill(right - 33, 7, 35, 6, RED)
            note = "DEAD END" if score is None else f"SCORE {score}"
            right -= canvas.text(right, 7, note, PAPER, small, RIGHT) + 3
            canvas.text(right, 7, self._round.name().replace("Level", "LV"), GREY, small, RIGHT)
        if self._reserve.changed((has_reserve, is_chosen)):
            canvas.fill(RESERVE_X, 0, WIDTH - RESERVE_X, _HEIGHT, GOLD if is_chosen else PANEL)
            if has_reserve:
                for x in range(RESERVE_X + 2, RESERVE_X + 11, 4):
                    draw_back(canvas, x, 1, 15, 11)
            else:
                canvas.box(RESERVE_X + 10, 1, 15, 11, SLATE, PANEL)

    def _draw_rules(self, right: int, width: int) -> None:
        """And as much of the grade as fits after them."""
        canvas, game_round, small = self._canvas, self._round, self._canvas.style.small
        title, grade = (
            game_round.rule_set.title.upper().replace("TWO-", "2-"),
            GRADES[game_round.grade],
        )
        if canvas.style.render_line((title + " " + grade.upper()).encode(), GREY, small) > width:
            grade = grade[:3]
        if grade:
            right -= canvas.text(right, 1, grade.upper(), GOLD, small, RIGHT) + 2
        canvas.text(right, 1, title, GREY, small, RIGHT)

    def draw_looking(self, card: int, words: str) -> None:
        canvas, style = self._canvas, self._canvas.style
        if self._looked_at.changed(card):
            canvas.fill(0, 0, WIDTH, _HEIGHT, PANEL)
            canvas.fill(0, 0, _NAME_WIDTH, _HEIGHT, GOLD)
            colour = style.suit_colours[suit_of(card)]
            canvas.text(_NAME_WIDTH // 2, 1, label(card), colour, style.big, CENTRE)
            write(canvas, _NAME_WIDTH + 4, 3, words, PAPER)
