"""Draws the header, the piles and the footer of Scoundrel's table.

They surround the room, which is the row of cards in play, and is drawn by room.py. Each part draws
what never changes when it is made. Its cells and labels remember the rest, so that only changes are
drawn later. DUNGEON is the colour of the table.
"""

from __future__ import annotations

from engine.cards import rank_of
from engine.scoundrel import AVOID
from patience.games.scoundrel import layout
from patience.games.scoundrel.layout import (
    CARD_WIDTH,
    HEALTH_BAR_X,
    HEALTH_POINT_WIDTH,
    PILES_Y,
    WEAPON_LIMIT_X,
)
from patience.play.round import GRADES
from patience.ui.art import DUNGEON, GOLD, GREY, INK, LIME, PANEL, PAPER, PURPLE, RED, SLATE
from patience.ui.cards import RANKS, SMALL_CARD_SIZE, draw_card
from patience.ui.cells import Label, make_cells
from patience.ui.surface import CENTRE, HEIGHT, LEFT, LINE_HEIGHT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.play.round import Round
    from patience.ui.surface import Surface

# These pairs of lines go beside the weapon. One that has slain a monster is limited by that
# monster's rank, which is written after its second line.
_NO_WEAPON_LINES = ("No", "weapon")
_NO_LIMIT_LINES = ("Slays any", "monster")
# The second pair is for the strict rules, under which the next monster must be weaker.
_LIMIT_LINES = ("Slays", "up to"), ("Slays", "below")
_LIMIT_LINES_Y = PILES_Y + 2
_LIMIT_LINES_WIDTH, _LIMIT_LINES_HEIGHT = 43, 20

# A segment of the health bar is tall for health that is kept, medium for health that the selected
# move would lose or gain, and flat for health that is missing. So it can be read without colour.
_KEPT_HEIGHT, _CHANGING_HEIGHT, _MISSING_HEIGHT = 9, 5, 1
_SEGMENT_WIDTH = HEALTH_POINT_WIDTH - 1
_BAR_CENTRE_Y = 7
_BAR_Y = _BAR_CENTRE_Y - _KEPT_HEIGHT // 2

_FOOTER_MARGIN = 4
_ACTION_TEXT_Y = layout.ACTIONS_Y + 2
_ACTION_HEIGHT = 10


class Header:
    """Shows the health as a number and a bar, and names the rules, the deal and its difficulty."""

    def __init__(self, canvas: Surface, game_round: Round, most_health: int) -> None:
        self._canvas = canvas
        style = canvas.style
        canvas.fill(0, 0, WIDTH, layout.HEADER_HEIGHT, PANEL)
        canvas.text(2, 2, "♥", RED, style.big)
        canvas.text(WIDTH - 2, 1, game_round.rule_set.title.upper(), GREY, style.small, RIGHT)
        name_width = canvas.text(WIDTH - 2, 8, game_round.name().upper(), GREY, style.small, RIGHT)
        grade = GRADES[game_round.grade].upper()
        canvas.text(WIDTH - 5 - name_width, 8, grade, GOLD, style.small, RIGHT)
        self._health = Label(canvas, 15, 2, PANEL, style.big)
        # The bar has a segment for each point of health. These are their colours as last drawn.
        self._segment_colours = bytearray(most_health)

    def draw(self, health: int, health_after: int) -> None:
        """Show the health, and preview what it would be after the move under the cursor."""
        canvas = self._canvas
        lower, higher = min(health, health_after), max(health, health_after)
        self._health.show(str(health), PAPER)
        changing_colour = GOLD if health_after < health else LIME
        for point in range(len(self._segment_colours)):
            if point < lower:
                colour, height = RED, _KEPT_HEIGHT
            elif point < higher:
                colour, height = changing_colour, _CHANGING_HEIGHT
            else:
                colour, height = SLATE, _MISSING_HEIGHT
            if colour != self._segment_colours[point]:
                self._segment_colours[point] = colour
                x = HEALTH_BAR_X + HEALTH_POINT_WIDTH * point
                canvas.fill(x, _BAR_Y, _SEGMENT_WIDTH, _KEPT_HEIGHT, PANEL)
                canvas.fill_inside(x, _BAR_CENTRE_Y - height // 2, _SEGMENT_WIDTH, height, colour)


class Piles:
    """Shows the weapon and its limit, the place for used cards, and the dungeon.

    The dungeon is the pile of cards still to come. Its back says whether the room can be avoided.
    """

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        self._weapon, self._limit_lines, self._dungeon = make_cells(3)
        self._limit_rank = Label(
            canvas, WEAPON_LIMIT_X + 28, PILES_Y + 6, DUNGEON, canvas.style.big
        )
        canvas.box(layout.WASTE_X, PILES_Y, SMALL_CARD_SIZE, SMALL_CARD_SIZE, SLATE, DUNGEON)
        canvas.text(layout.WASTE_X + 3, PILES_Y + 8, "USED", SLATE, canvas.style.small)

    def draw(self, game: Scoundrel) -> None:
        """Draw whichever of the weapon, its limit and the dungeon have changed."""
        canvas = self._canvas
        weapon, slain = game.weapon(), game.slain()
        if self._weapon.changed(weapon):
            if weapon:
                draw_card(canvas, layout.WEAPON_X, PILES_Y, weapon)
            else:
                canvas.box(
                    layout.WEAPON_X, PILES_Y, SMALL_CARD_SIZE, SMALL_CARD_SIZE, SLATE, DUNGEON
                )

        if slain:
            lines = _LIMIT_LINES[game.is_strict]
        else:
            lines = _NO_LIMIT_LINES if weapon else _NO_WEAPON_LINES
        if self._limit_lines.changed(lines):
            # The rank overlaps the lines' box, so its label must be cleared along with them.
            self._limit_rank.show("", GOLD)
            canvas.fill(
                WEAPON_LIMIT_X, _LIMIT_LINES_Y, _LIMIT_LINES_WIDTH, _LIMIT_LINES_HEIGHT, DUNGEON
            )
            for row, line in enumerate(lines):
                canvas.text(WEAPON_LIMIT_X, _LIMIT_LINES_Y + LINE_HEIGHT * row, line, PAPER)
        self._limit_rank.show(RANKS[rank_of(slain[-1])] if slain else "", GOLD)

        may_avoid = not game.refusal(AVOID)
        if self._dungeon.changed(may_avoid):
            # Red means a deadly move at this table, so a red card back is shown as purple.
            back_colour = PURPLE if canvas.style.back_colour == RED else canvas.style.back_colour
            edge, background = (PAPER, back_colour) if may_avoid else (SLATE, DUNGEON)
            text_colour = PAPER if may_avoid else GREY
            canvas.box(layout.DUNGEON_X, PILES_Y, CARD_WIDTH, SMALL_CARD_SIZE, edge, background)
            for row, line in enumerate(("Can" if may_avoid else "Can't", "avoid")):
                y = PILES_Y + 3 + 9 * row
                canvas.text(layout.DUNGEON_X + CARD_WIDTH // 2, y, line, text_colour, None, CENTRE)


class Footer:
    """Shows how many cards are left, a note, and up to two actions for what the cursor is on."""

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        y = layout.CAPTION_Y
        canvas.fill(0, layout.ACTIONS_Y, WIDTH, HEIGHT - layout.ACTIONS_Y, PANEL)
        canvas.text(_FOOTER_MARGIN, y, "To play here:", GREY)
        canvas.text(WIDTH - 17, y, "Dungeon:", GREY, None, RIGHT)
        self._to_play = Label(canvas, 64, y, DUNGEON)
        self._in_dungeon = Label(canvas, WIDTH - 13, y, DUNGEON)
        self._note = Label(canvas, _FOOTER_MARGIN, y + 10, DUNGEON)
        # The left and right actions each have a cell, and the width to erase when they change.
        self._action_cells = make_cells(2)
        self._action_widths = [0, 0]

    def draw_counts(self, game: Scoundrel) -> None:
        """Show how many more cards this room takes, and how many are in the dungeon."""
        self._to_play.show(str(game.to_play() if game.health() else 0), PAPER)
        self._in_dungeon.show(str(len(game.dungeon())), PAPER)

    def draw_actions(self, note: str, left: str, right: str, selected_side: int) -> None:
        """Show the note and both actions. Side 0 highlights the left, 1 the right, 2 neither."""
        canvas = self._canvas
        y = _ACTION_TEXT_Y
        self._note.show(note, PAPER)
        for side, text in enumerate((left, right)):
            if self._action_cells[side].changed((text, side == selected_side)):
                x = _FOOTER_MARGIN + side * (WIDTH // 2)
                canvas.fill(x - 1, y - 1, self._action_widths[side] + 1, _ACTION_HEIGHT, PANEL)
                if side == selected_side:
                    self._action_widths[side] = canvas.text(x, y, text, INK, None, LEFT, GOLD)
                else:
                    self._action_widths[side] = canvas.text(x, y, text, PAPER)
