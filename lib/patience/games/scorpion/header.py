"""Draws the bar above Scorpion's columns.

From left to right it shows what A will do, a short status, and the reserve. While the player is
only looking at cards, it describes the card looked at instead. Each part has a Cell, which
remembers the value last drawn, so that the part is redrawn only when that changes.
"""

from __future__ import annotations

from engine.cards import suit_of
from patience.games.table import STATUS_WIDTH, draw_status
from patience.ui.art import GOLD, GREY, PANEL, PAPER, RED, SLATE
from patience.ui.cards import card_label, draw_back, draw_text_with_cards
from patience.ui.cells import Cell, make_cells
from patience.ui.surface import CENTRE, LEFT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round
    from patience.ui.surface import Surface

RESERVE_X = 133
HEIGHT = 13

# The status is usually the round's stars or its grade, but either of these can take their place.
USUAL_STATUS, CHOOSING, DEAD_END = range(3)

_TEXT_Y = 3
_ACTION_X = 13
_STATUS_RIGHT = RESERVE_X - 1
_STATUS_X = _STATUS_RIGHT - STATUS_WIDTH
# The reserve is three overlapping cards, face down.
_BACK_WIDTH, _BACK_HEIGHT = 15, 11
_BACK_PITCH = 4
_RESERVE_MARGIN = 2
_FIRST_BACK_X = RESERVE_X + _RESERVE_MARGIN
_LAST_BACK_X = _FIRST_BACK_X + 2 * _BACK_PITCH
_CARD_NAME_WIDTH = 30


class Header:
    def __init__(self, canvas: Surface, game_round: Round, button_symbol: str) -> None:
        """Prepare to draw. `button_symbol` goes before the action's words, and may be empty."""
        self._canvas = canvas
        self._round = game_round
        self._button_symbol = button_symbol
        # This cell holds the card being described, or 0 while the usual three parts are shown.
        self._looked_at = Cell()

    def draw(self, action: str, status: int, has_reserve: bool, is_on_reserve: bool) -> None:
        """Draw the parts that have changed. `is_on_reserve` says that the cursor is there."""
        canvas = self._canvas
        if self._looked_at.changed(0):
            canvas.fill(0, 0, WIDTH, HEIGHT, PANEL)
            self._button, self._action, self._status, self._reserve, self._cursor = make_cells(5)
            self._action_end = _ACTION_X
        if self._button.changed(bool(action)):
            canvas.fill(0, 0, _ACTION_X - 1, HEIGHT, PANEL)
            canvas.text(2, _TEXT_Y, self._button_symbol if action else "", GOLD)
        if self._action.changed(action):
            # A card's white ground starts a pixel above its name, and a pixel to its left.
            canvas.fill(_ACTION_X - 1, _TEXT_Y - 1, self._action_end - _ACTION_X + 1, 10, PANEL)
            self._action_end = draw_text_with_cards(canvas, _ACTION_X, _TEXT_Y, action, PAPER, LEFT)
        if self._status.changed((status, self._round.help_level)):
            self._draw_status(status)
        if self._reserve.changed(has_reserve):
            canvas.fill(RESERVE_X, 0, WIDTH - RESERVE_X, HEIGHT, PANEL)
            if has_reserve:
                for x in range(_FIRST_BACK_X, _LAST_BACK_X + 1, _BACK_PITCH):
                    draw_back(canvas, x, 1, _BACK_WIDTH, _BACK_HEIGHT)
            else:
                canvas.box(_LAST_BACK_X, 1, _BACK_WIDTH, _BACK_HEIGHT, SLATE, PANEL)
        if self._cursor.changed(is_on_reserve):
            self._draw_reserve_frame(GOLD if is_on_reserve else PANEL)

    def draw_looking(self, card: int, description: str) -> None:
        """Fill the whole bar with the name of the card looked at, and its description."""
        canvas = self._canvas
        style = canvas.style
        if self._looked_at.changed(card):
            canvas.fill(0, 0, WIDTH, HEIGHT, PANEL)
            canvas.fill(0, 0, _CARD_NAME_WIDTH, HEIGHT, GOLD)
            colour = style.suit_colours[suit_of(card)]
            canvas.text(_CARD_NAME_WIDTH // 2, 1, card_label(card), colour, style.big, CENTRE)
            draw_text_with_cards(canvas, _CARD_NAME_WIDTH + 4, _TEXT_Y, description, PAPER)

    def _draw_reserve_frame(self, colour: int) -> None:
        """Colour the margin around the reserve's cards, which need not be drawn again."""
        canvas = self._canvas
        canvas.mark_dirty(RESERVE_X, 0, WIDTH, HEIGHT)
        for y in (0, HEIGHT - 1):
            canvas.fill_inside(RESERVE_X, y, WIDTH - RESERVE_X, 1, colour)
        for x in (RESERVE_X, WIDTH - _RESERVE_MARGIN):
            canvas.fill_inside(x, 0, _RESERVE_MARGIN, HEIGHT, colour)

    def _draw_status(self, status: int) -> None:
        canvas = self._canvas
        canvas.fill(_STATUS_X, 0, STATUS_WIDTH, HEIGHT, RED if status == DEAD_END else PANEL)
        if status == DEAD_END:
            middle = _STATUS_X + STATUS_WIDTH // 2
            canvas.text(middle, _TEXT_Y + 1, "DEAD END", PAPER, canvas.style.small, CENTRE)
        elif status == CHOOSING:
            canvas.text(_STATUS_RIGHT - 1, _TEXT_Y, "Ⓑ Back", GREY, None, RIGHT)
        else:
            draw_status(canvas, _STATUS_RIGHT - 1, _TEXT_Y, self._round)
