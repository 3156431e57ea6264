"""Draws the bar above Scorpion's columns.

From left to right it shows the action, which is what A will do; the status, which is the rules,
grade of difficulty, deal and score; and the reserve. While the player is only looking at cards, it
describes the card looked at instead. Each part has a Cell, which remembers the value last drawn,
so that the part is redrawn only when that changes.
"""

from __future__ import annotations

from engine.cards import suit_of
from patience.play.round import GRADES
from patience.ui.art import GOLD, GREY, PANEL, PAPER, RED, SLATE
from patience.ui.cards import card_label, draw_back, draw_text_with_cards
from patience.ui.cells import Cell
from patience.ui.surface import CENTRE, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round
    from patience.ui.surface import Surface

RESERVE_X = 133

_HEIGHT = 13
_TEXT_Y = 3
_ACTION_X = 12
_STATUS_X = 66
_STATUS_WIDTH = RESERVE_X - 1 - _STATUS_X
# The status has two lines, which are both aligned to the right.
_STATUS_RIGHT = RESERVE_X - 2
_RULES_Y = 1
_SCORE_Y = 7
_DEAD_END_WIDTH = 35
# The reserve is three overlapping cards, face down.
_BACK_WIDTH, _BACK_HEIGHT = 15, 11
_BACK_PITCH = 4
_FIRST_BACK_X = RESERVE_X + 2
_LAST_BACK_X = _FIRST_BACK_X + 2 * _BACK_PITCH
_CARD_NAME_WIDTH = 30
_SHORT_GRADE_LETTERS = 3


class Header:
    def __init__(self, canvas: Surface, game_round: Round, button_symbol: str) -> None:
        """Prepare to draw. `button_symbol` goes before the action's words, and may be empty."""
        self._canvas = canvas
        self._round = game_round
        self._button_symbol = button_symbol
        # This cell holds the card being described, or 0 while the usual three parts are shown.
        self._looked_at = Cell()

    def draw(self, action: str, score: int | None, has_reserve: bool, is_on_reserve: bool) -> None:
        """Draw whichever of the action, the status and the reserve have changed.

        A `score` of None shows "DEAD END". `is_on_reserve` says that the cursor is on the reserve.
        """
        canvas = self._canvas
        small = canvas.style.small
        if self._looked_at.changed(0):
            canvas.fill(0, 0, WIDTH, _HEIGHT, PANEL)
            self._action, self._status, self._reserve = Cell(), Cell(), Cell()
            canvas.text(2, _TEXT_Y, self._button_symbol if action else "", GOLD)
        if self._action.changed(action):
            canvas.fill(_ACTION_X, 2, _STATUS_X - _ACTION_X, 10, PANEL)
            draw_text_with_cards(canvas, _ACTION_X + 1, _TEXT_Y, action, PAPER)
            if not action:
                # Erase the button's symbol. A new cell makes the next call draw the whole bar
                # again, which brings the symbol back if there is an action by then.
                self._looked_at = Cell()
                canvas.fill(0, 0, _ACTION_X, _HEIGHT, PANEL)
        # The score goes in a tuple because a new cell takes a bare None for no change.
        if self._status.changed((score,)):
            canvas.fill(_STATUS_X, 0, _STATUS_WIDTH, _HEIGHT, PANEL)
            self._draw_rules_and_grade()
            if score is None:
                canvas.fill(RESERVE_X - _DEAD_END_WIDTH, _SCORE_Y, _DEAD_END_WIDTH, 6, RED)
            score_text = "DEAD END" if score is None else f"SCORE {score}"
            score_width = canvas.text(_STATUS_RIGHT, _SCORE_Y, score_text, PAPER, small, RIGHT)
            deal_name = self._round.name().replace("Level", "LV")
            canvas.text(_STATUS_RIGHT - 3 - score_width, _SCORE_Y, deal_name, GREY, small, RIGHT)
        if self._reserve.changed((has_reserve, is_on_reserve)):
            canvas.fill(RESERVE_X, 0, WIDTH - RESERVE_X, _HEIGHT, GOLD if is_on_reserve else PANEL)
            if has_reserve:
                for x in range(_FIRST_BACK_X, _LAST_BACK_X + 1, _BACK_PITCH):
                    draw_back(canvas, x, 1, _BACK_WIDTH, _BACK_HEIGHT)
            else:
                canvas.box(_LAST_BACK_X, 1, _BACK_WIDTH, _BACK_HEIGHT, SLATE, PANEL)

    def _draw_rules_and_grade(self) -> None:
        """Write the rule set's title and then the deal's grade, cut short if both do not fit."""
        canvas = self._canvas
        small = canvas.style.small
        title = self._round.rule_set.title.upper().replace("TWO-", "2-")
        grade = GRADES[self._round.grade].upper()
        full_width = canvas.style.render_line((title + " " + grade).encode(), GREY, small)
        if full_width > _STATUS_WIDTH:
            grade = grade[:_SHORT_GRADE_LETTERS]
        right = _STATUS_RIGHT
        if grade:
            right -= canvas.text(right, _RULES_Y, grade, GOLD, small, RIGHT) + 2
        canvas.text(right, _RULES_Y, title, GREY, small, RIGHT)

    def draw_looking(self, card: int, description: str) -> None:
        """Fill the whole bar with the name of the card looked at, and its description."""
        canvas = self._canvas
        style = canvas.style
        if self._looked_at.changed(card):
            canvas.fill(0, 0, WIDTH, _HEIGHT, PANEL)
            canvas.fill(0, 0, _CARD_NAME_WIDTH, _HEIGHT, GOLD)
            colour = style.suit_colours[suit_of(card)]
            canvas.text(_CARD_NAME_WIDTH // 2, 1, card_label(card), colour, style.big, CENTRE)
            draw_text_with_cards(canvas, _CARD_NAME_WIDTH + 4, _TEXT_Y, description, PAPER)
