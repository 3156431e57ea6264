"""Draws the header, the piles and the footer of Scoundrel's table.

They surround the room, which is the row of cards in play, and is drawn by room.py. Each part draws
what never changes when it is made. Its cells and labels remember the rest, so that only changes are
drawn later. DUNGEON is the colour of the table.
"""

from __future__ import annotations

from engine.cards import suit_of
from engine.scoundrel import AVOID
from patience.games.scoundrel import layout
from patience.games.scoundrel.layout import (
    AVOIDED_X,
    CARD_WIDTH,
    CHIP_HEIGHT,
    CHIP_WIDTH,
    HEALTH_BAR_X,
    HEALTH_POINT_WIDTH,
    PILES_Y,
    WEAPON_LIMIT_X,
)
from patience.games.scoundrel.outlook import weapon_limit
from patience.games.scoundrel.words import LEFT_SIDE, MUST_AVOID, RIGHT_SIDE, ROOM_IS_LOST
from patience.games.table import STATUS_WIDTH, draw_status
from patience.ui.art import DUNGEON, GOLD, GREY, INK, LIME, PANEL, PAPER, PURPLE, RED, SLATE
from patience.ui.cards import SMALL_CARD_SIZE, card_label, draw_card
from patience.ui.cells import Cell, Label, make_cells
from patience.ui.surface import CENTRE, HEIGHT, LEFT, LINE_HEIGHT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.play.round import Round
    from patience.ui.surface import Surface

_STATUS_RIGHT, _STATUS_Y = WIDTH - 3, 3

# Two lines of words go beside the weapon, and its limit follows the second.
_LIMIT_LINES_Y = PILES_Y + 2
_LIMIT_LINES_WIDTH, _LIMIT_LINES_HEIGHT = 31, 20
_LIMIT_X, _LIMIT_Y = WEAPON_LIMIT_X + 26, PILES_Y + 6

# The avoided cards stand in two rows of two. If there are more, the last place counts the rest.
_CHIPS = 4
_AVOIDED_WIDTH = 2 * CHIP_WIDTH + 1
_CHIP_ROW_PITCH = CHIP_HEIGHT + 2

# A segment of the health bar is tall for health that is kept, medium for health that the selected
# move would lose or gain, and flat for health that is missing. So it can be read without colour.
_KEPT_HEIGHT, _CHANGING_HEIGHT, _MISSING_HEIGHT = 9, 5, 1
_SEGMENT_WIDTH = HEALTH_POINT_WIDTH - 1
_BAR_CENTRE_Y = 7
_BAR_Y = _BAR_CENTRE_Y - _KEPT_HEIGHT // 2

_FOOTER_MARGIN = 4
_ACTION_TEXT_Y = layout.ACTIONS_Y + 2
_NOTE_Y = layout.CAPTION_Y + 10
_RIGHT_ACTION_X = 77
_STRIP_HEIGHT = 10
_NOTE = 2  # Each action's strip is numbered by its side, and the note's comes after them.


def draw_chip(canvas: Surface, x: int, y: int, card: int, covers_chip: bool = False) -> None:
    """Draw an avoided card as its name on a white chip. Over another chip, the rim is kept."""
    if covers_chip:
        canvas.fill(x + 1, y + 1, CHIP_WIDTH - 2, CHIP_HEIGHT - 2, PAPER)
    else:
        canvas.fill(x, y, CHIP_WIDTH, CHIP_HEIGHT, PAPER)
    colour = canvas.style.suit_colours[suit_of(card)]
    canvas.text(x + CHIP_WIDTH // 2, y + 1, card_label(card), colour, canvas.style.short, CENTRE)


class Header:
    """Shows the health as a number and a bar, and a level's stars or a deal's grade."""

    def __init__(self, canvas: Surface, game_round: Round, most_health: int) -> None:
        self._canvas = canvas
        style = canvas.style
        canvas.fill(0, 0, WIDTH, layout.HEADER_HEIGHT, PANEL)
        canvas.text(2, 2, "♥", RED, style.big)
        self._round = game_round
        self._status = Cell()
        self._health = Label(canvas, 15, 2, PANEL, style.big)
        # The bar has a segment for each point of health. These are their colours as last drawn.
        self._segment_colours = bytes(most_health)

    def draw(self, health: int, health_after: int) -> None:
        """Show the health, and preview what it would be after the move under the cursor."""
        canvas = self._canvas
        if self._status.changed(self._round.level and self._round.help_level):
            canvas.fill(
                _STATUS_RIGHT - STATUS_WIDTH, _STATUS_Y, STATUS_WIDTH + 1, _STRIP_HEIGHT, PANEL
            )
            draw_status(canvas, _STATUS_RIGHT, _STATUS_Y, self._round)
        self._health.show_number(health, PAPER)
        old = self._segment_colours
        kept, changing = min(health, health_after), abs(health - health_after)
        new = self._segment_colours = (
            bytes((RED,)) * kept
            + bytes((GOLD if health_after < health else LIME,)) * changing
            + bytes((SLATE,)) * (len(old) - kept - changing)
        )
        if new == old:
            return
        # One fill erases all the segments from the first that differs to the last.
        first, end = 0, len(old)
        while new[first] == old[first]:
            first += 1
        while new[end - 1] == old[end - 1]:
            end -= 1
        x = HEALTH_BAR_X + HEALTH_POINT_WIDTH * first
        canvas.fill(x, _BAR_Y, HEALTH_POINT_WIDTH * (end - first), _KEPT_HEIGHT, PANEL)
        for colour in new[first:end]:
            if colour == RED:
                height = _KEPT_HEIGHT
            else:
                height = _MISSING_HEIGHT if colour == SLATE else _CHANGING_HEIGHT
            canvas.fill_inside(x, _BAR_CENTRE_Y - height // 2, _SEGMENT_WIDTH, height, colour)
            x += HEALTH_POINT_WIDTH


class Piles:
    """Shows the weapon and its limit, the avoided cards that are waiting, and the dungeon.

    The dungeon is the pile of cards still to come. Its back says whether the room can be avoided.
    """

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        self._weapon, self._limit_lines, self._dungeon = make_cells(3)
        self._limit = Label(canvas, _LIMIT_X, _LIMIT_Y, DUNGEON, canvas.style.big)
        # These are the avoided cards as last drawn.
        self._avoided: bytearray | None = None

    def draw(self, game: Scoundrel, dungeon: bytearray) -> None:
        """Draw whichever of the weapon, its limit, the avoided cards and the dungeon changed."""
        canvas = self._canvas
        weapon = game.weapon()
        if self._weapon.changed(weapon):
            if weapon:
                draw_card(canvas, layout.WEAPON_X, PILES_Y, weapon)
            else:
                canvas.box(
                    layout.WEAPON_X, PILES_Y, SMALL_CARD_SIZE, SMALL_CARD_SIZE, SLATE, DUNGEON
                )

        if self._limit_lines.changed(not weapon):
            # The limit overlaps the lines' box, so its label must be cleared along with them.
            self._limit.show(b"", GOLD)
            canvas.fill(
                WEAPON_LIMIT_X, _LIMIT_LINES_Y, _LIMIT_LINES_WIDTH, _LIMIT_LINES_HEIGHT, DUNGEON
            )
            for row, line in enumerate(("Slays", "up to") if weapon else ("No", "weapon")):
                canvas.text(WEAPON_LIMIT_X, _LIMIT_LINES_Y + LINE_HEIGHT * row, line, PAPER)
        if weapon:
            self._limit.show_number(weapon_limit(game), GOLD)

        avoided = dungeon[game.unseen() :]
        if game.may_retreat and avoided != self._avoided:
            self._draw_avoided(avoided)

        may_avoid = not game.refusal(AVOID)
        if self._dungeon.changed(may_avoid):
            # Red means a deadly move at this table, so a red card back is shown as purple.
            back_colour = PURPLE if canvas.style.back_colour == RED else canvas.style.back_colour
            edge, background = (PAPER, back_colour) if may_avoid else (SLATE, DUNGEON)
            text_colour = PAPER if may_avoid else GREY
            canvas.box(layout.DUNGEON_X, PILES_Y, CARD_WIDTH, SMALL_CARD_SIZE, edge, background)
            for row, line in enumerate(("Can" if may_avoid else "Can't", "avoid")):
                x, y = layout.DUNGEON_X + CARD_WIDTH // 2, PILES_Y + 3 + 9 * row
                canvas.text(x, y, line, text_colour, canvas.style.short, CENTRE)

    def _draw_avoided(self, avoided: bytearray) -> None:
        """Draw the avoided cards in the order of their return, or else name their place."""
        canvas, old = self._canvas, self._avoided
        self._avoided = avoided
        if not avoided:
            canvas.box(AVOIDED_X, PILES_Y, _AVOIDED_WIDTH, SMALL_CARD_SIZE, SLATE, DUNGEON)
            x = AVOIDED_X + _AVOIDED_WIDTH // 2
            canvas.text(x, PILES_Y + 8, "AVOIDED", SLATE, canvas.style.small, CENTRE)
            return
        old_count, count = len(old or b""), len(avoided)
        if not old_count:
            canvas.fill(AVOIDED_X, PILES_Y, _AVOIDED_WIDTH, SMALL_CARD_SIZE, DUNGEON)
        # While the first cards keep their places, only the last place needs drawing.
        first = _CHIPS - 1 if old and old[: _CHIPS - 1] == avoided[: _CHIPS - 1] else 0
        for place in range(first, _CHIPS):
            x = AVOIDED_X + (CHIP_WIDTH + 1) * (place % 2)
            y = PILES_Y + 1 + _CHIP_ROW_PITCH * (place // 2)
            is_last = place == _CHIPS - 1
            counts_rest = is_last and count > _CHIPS
            if place < count and not counts_rest:
                draw_chip(canvas, x, y, avoided[place], place < old_count and not is_last)
            elif place < old_count:
                canvas.fill(x, y, CHIP_WIDTH, CHIP_HEIGHT, DUNGEON)
            if counts_rest:
                rest = f"+{count - place}"
                canvas.text(x + CHIP_WIDTH // 2, y + 1, rest, GREY, canvas.style.short, CENTRE)


class Footer:
    """Shows how many cards are left, a note, and up to two actions for what the cursor is on."""

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        y = layout.CAPTION_Y
        canvas.fill(0, layout.ACTIONS_Y, WIDTH, HEIGHT - layout.ACTIONS_Y, PANEL)
        canvas.text(_FOOTER_MARGIN, y, "To play here:", GREY)
        canvas.text(WIDTH - 17, y, "Dungeon:", GREY, None, RIGHT)
        self._to_play = Label(canvas, 64, y, DUNGEON, canvas.style.short)
        self._in_dungeon = Label(canvas, WIDTH - 13, y, DUNGEON, canvas.style.short)
        # The left action, the right action and the note are strips of text. Each has a cell, and
        # the width to erase when it changes.
        self._strips = make_cells(3)
        self._strip_widths = bytearray(3)

    def draw_counts(self, game: Scoundrel, dungeon: bytearray) -> None:
        """Show how many more cards this room takes, and how many are in the dungeon."""
        self._to_play.show_number(game.to_play() if game.health() else 0, PAPER)
        self._in_dungeon.show_number(len(dungeon), PAPER)

    def draw_actions(self, note: str, left: str, right: str, selected_side: int) -> None:
        """Show the note and both actions. Side 0 highlights the left, 1 the right, 2 neither."""
        self._draw_strip(_NOTE, _FOOTER_MARGIN, _NOTE_Y, note, note in (ROOM_IS_LOST, MUST_AVOID))
        # A left action that stands alone may run into the right one's place, so that goes first.
        for side in (LEFT_SIDE, RIGHT_SIDE) if right else (RIGHT_SIDE, LEFT_SIDE):
            x, text = (_RIGHT_ACTION_X, right) if side else (_FOOTER_MARGIN, left)
            self._draw_strip(side, x, _ACTION_TEXT_Y, text, side == selected_side)

    def _draw_strip(self, strip: int, x: int, y: int, text: str, is_lit: bool) -> None:
        """Replace a strip's text, if it has changed. A lit note is red, and a lit action gold."""
        if not self._strips[strip].changed((text, is_lit)):
            return
        canvas, is_note = self._canvas, strip == _NOTE
        plain = DUNGEON if is_note else PANEL
        colour, background = PAPER, plain
        if is_lit:
            colour, background = (PAPER, RED) if is_note else (INK, GOLD)
        # A text's background starts a pixel to its left. It hides the old text as far as it goes.
        width = canvas.text(x, y, text, colour, None, LEFT, background) + 1 if text else 0
        old_width, self._strip_widths[strip] = self._strip_widths[strip], width
        if old_width > width:
            canvas.fill(x - 1 + width, y - 1, old_width - width, _STRIP_HEIGHT, plain)
