"""Draws all that lies around Scoundrel's room: health, gear, the dungeon and the actions."""

from __future__ import annotations

from engine.cards import rank_of
from engine.scoundrel import AVOID
from patience.games.scoundrel import layout
from patience.games.scoundrel.layout import BAR_X, CARD_WIDTH, GEAR_Y, LIMIT_X, POINT_WIDTH
from patience.play.round import GRADES
from patience.ui.art import DUNGEON, GOLD, GREY, INK, LIME, PANEL, PAPER, PURPLE, RED, SLATE
from patience.ui.cards import RANKS, SIZE, draw_card
from patience.ui.cells import Label, cells
from patience.ui.surface import CENTRE, HEIGHT, LEFT, LINE, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.play.round import Round
    from patience.ui.surface import Surface

_UNARMED, _FRESH = ("No", "weapon"), ("Slays any", "monster")
_WORN = ("Slays", "up to"), ("Slays", "below")  # by whether the rules are strict


class Header:
    def __init__(self, canvas: Surface, game_round: Round, most_health: int) -> None:
        self._canvas, style = canvas, canvas.style
        canvas.fill(0, 0, WIDTH, layout.HEADER_HEIGHT, PANEL)
        canvas.text(2, 2, "♥", RED, style.big)
        canvas.text(WIDTH - 2, 1, game_round.rule_set.title.upper(), GREY, style.small, RIGHT)
        width = canvas.text(WIDTH - 2, 8, game_round.name().upper(), GREY, style.small, RIGHT)
        canvas.text(
            WIDTH - 5 - width, 8, GRADES[game_round.grade].upper(), GOLD, style.small, RIGHT
        )
        self._health = Label(canvas, 15, 2, PANEL, style.big)
        self._points = bytearray(most_health)  # the colour of each, as drawn

    def draw(self, health: int, preview: int) -> None:
        """The health, and what the move under the cursor would make of it."""
        canvas, kept, most = self._canvas, min(health, preview), max(health, preview)
        self._health.show(str(health), PAPER)
        at_stake = GOLD if preview < health else LIME
        for point in range(len(self._points)):
            colour = RED if point < kept else at_stake if point < most else SLATE
            if colour != self._points[point]:
                self._points[point], x = colour, BAR_X + POINT_WIDTH * point
                canvas.fill(x, 3, POINT_WIDTH - 1, 9, PANEL)
                # Heights differ too, so that it reads without colour.
                height = 9 if colour == RED else 1 if colour == SLATE else 5
                canvas.fill_inside(x, 7 - height // 2, POINT_WIDTH - 1, height, colour)


class Gear:
    """The weapon and its limit, the waste, and whether the room can be avoided."""

    def __init__(self, canvas: Surface) -> None:
        self._canvas = canvas
        self._weapon, self._lines, self._dungeon = cells(3)
        self._limit = Label(canvas, LIMIT_X + 28, GEAR_Y + 6, DUNGEON, canvas.style.big)
        canvas.box(layout.WASTE_X, GEAR_Y, SIZE, SIZE, SLATE, DUNGEON)
        canvas.text(layout.WASTE_X + 3, GEAR_Y + 8, "USED", SLATE, canvas.style.small)

    def draw(self, game: Scoundrel) -> None:
        canvas, weapon, slain = self._canvas, game.weapon(), game.slain()
        if self._weapon.changed(weapon):
            if weapon:
                draw_card(canvas, layout.WEAPON_X, GEAR_Y, weapon)
            else:
                canvas.box(layout.WEAPON_X, GEAR_Y, SIZE, SIZE, SLATE, DUNGEON)
        lines = _WORN[game.is_strict] if slain else _FRESH if weapon else _UNARMED
        if self._lines.changed(lines):
            self._limit.show("", GOLD)
            canvas.fill(LIMIT_X, GEAR_Y + 2, 43, 20, DUNGEON)
            for row, line in enumerate(lines):
                canvas.text(LIMIT_X, GEAR_Y + 2 + LINE * row, line, PAPER)
        self._limit.show(RANKS[rank_of(slain[-1])] if slain else "", GOLD)
        may_avoid, x = not game.refusal(AVOID), layout.DUNGEON_X
        if self._dungeon.changed(may_avoid):
            back = PURPLE if canvas.style.back == RED else canvas.style.back  # red means deadly
            edge, paper = (PAPER, back) if may_avoid else (SLATE, DUNGEON)
            canvas.box(x, GEAR_Y, CARD_WIDTH, SIZE, edge, paper)
            for row, line in enumerate(("Can" if may_avoid else "Can't", "avoid")):
                y, ink = GEAR_Y + 3 + 9 * row, PAPER if may_avoid else GREY
                canvas.text(x + CARD_WIDTH // 2, y, line, ink, None, CENTRE)


class Actions:
    """How far the game has come, and the one or two things that can be done with a card."""

    def __init__(self, canvas: Surface) -> None:
        self._canvas, y = canvas, layout.CAPTION_Y
        canvas.fill(0, layout.ACTIONS_Y, WIDTH, HEIGHT - layout.ACTIONS_Y, PANEL)
        canvas.text(4, y, "To play here:", GREY)
        canvas.text(WIDTH - 17, y, "Dungeon:", GREY, None, RIGHT)
        self._to_play = Label(canvas, 64, y, DUNGEON)
        self._in_dungeon = Label(canvas, WIDTH - 13, y, DUNGEON)
        self._note = Label(canvas, 4, y + 10, DUNGEON)
        self._sides, self._widths = cells(2), [0, 0]

    def draw_counts(self, game: Scoundrel) -> None:
        self._to_play.show(str(game.to_play() if game.health() else 0), PAPER)
        self._in_dungeon.show(str(len(game.dungeon())), PAPER)

    def draw(self, note: str, left: str, right: str, chosen: int) -> None:
        canvas, y = self._canvas, layout.ACTIONS_Y + 2
        self._note.show(note, PAPER)
        for side, text in enumerate((left, right)):
            if self._sides[side].changed((text, side == chosen)):
                x = 4 + side * (WIDTH // 2)
                canvas.fill(x - 1, y - 1, self._widths[side] + 1, 10, PANEL)
                if side == chosen:
                    self._widths[side] = canvas.text(x, y, text, INK, None, LEFT, GOLD)
                else:
                    self._widths[side] = canvas.text(x, y, text, PAPER)
