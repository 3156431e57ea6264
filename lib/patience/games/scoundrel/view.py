"""Draws all that lies around Scoundrel's room: health, gear, the dungeon and the actions."""

from __future__ import annotations

from engine.cards import rank_of
from engine.scoundrel import AVOID, FULL_HEALTH, SLOTS
from patience.ui.art import BLUE, DUNGEON, GOLD, GREY, INK, LIME, PANEL, PAPER, RED, SLATE
from patience.ui.cards import SIZE, draw_back, draw_card
from patience.ui.cells import Cell, Label, cells
from patience.ui.surface import CENTRE, HEIGHT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.ui.canvas import Canvas

CARD_WIDTH = 35
GEAR_Y = 73
WEAPON_X = 4
WASTE_X = 90
ACTIONS_Y = 115

_HEADER = 15
_BAR_X = 33
_POINTS = 5  # of the health bar, to a cell
_LABEL_Y = 98
_NOTE_Y = 105


def slot_x(slot: int) -> int:
    """The dungeon, stop number SLOTS, lies under the last slot."""
    return 4 + 39 * min(slot, SLOTS - 1)


def slain_x(index: int) -> int:
    """The last three slain monsters show."""
    return 30 + 12 * min(index, 2)


class Header:
    def __init__(self, canvas: Canvas, deal: int) -> None:
        self._canvas, pens = canvas, canvas.pens
        canvas.fill(0, 0, WIDTH, _HEADER, PANEL)
        canvas.text(2, 2, "♥", RED, pens.big)
        canvas.text(WIDTH - 3, 2, f"#{deal}", GREY, pens.small, RIGHT)
        self._health = Label(canvas, 16, 2, PANEL, pens.big)
        self._left = Label(canvas, WIDTH - 3, 8, PANEL, pens.small, RIGHT)
        self._bar = cells(FULL_HEALTH // _POINTS)

    def draw_counts(self, health: int, left: int) -> None:
        self._health.show(str(health), PAPER)
        self._left.show(f"{left} LEFT", PAPER)

    def draw_bar(self, health: int, preview: int) -> None:
        """The health, and what the move under the cursor would make of it."""
        canvas = self._canvas
        for index, cell in enumerate(self._bar):
            first, last = index * _POINTS, (index + 1) * _POINTS
            if cell.changed((min(max(health, first), last), min(max(preview, first), last))):
                canvas.fill(_BAR_X + 4 * first, 3, 4 * _POINTS, 9, PANEL)
                for i in range(first, last):
                    x = _BAR_X + 4 * i
                    if i < health and i < preview:
                        canvas.fill(x, 3, 3, 9, RED)
                    elif i < health or i < preview:  # shorter, so that it shows without colour
                        canvas.fill(x, 5, 3, 5, GOLD if i < health else LIME)
                    else:
                        canvas.fill(x, 7, 3, 1, SLATE)


class Gear:
    """The weapon and its slain, the waste, and the dungeon."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, x, small = canvas, slot_x(SLOTS), canvas.pens.small
        self._weapon, self._slain, self._waste = Cell(), Cell(), Cell()
        draw_back(canvas, x, GEAR_Y, CARD_WIDTH, SIZE)
        canvas.text(WEAPON_X, _LABEL_Y, "WEAPON:", GREY, small)
        self._count = Label(canvas, x + 17, GEAR_Y + 6, BLUE, canvas.pens.big, CENTRE)
        self._labels = [Label(canvas, left, _LABEL_Y, DUNGEON, small) for left in (36, 83, x + 1)]

    def draw(self, game: Scoundrel) -> None:
        canvas, weapon, slain = self._canvas, game.weapon(), game.slain()
        if self._weapon.changed(weapon):
            self._draw_pile(WEAPON_X, weapon)
        if self._slain.changed(slain):
            canvas.fill(slain_x(0), GEAR_Y, 2 * SIZE + 2, SIZE, DUNGEON)
            for i, card in enumerate(slain[-3:]):
                draw_card(canvas, slain_x(i), GEAR_Y, card)
                canvas.fill(slain_x(i), GEAR_Y, 1, SIZE, GREY)
        count, top = game.waste()
        if self._waste.changed(top):
            self._draw_pile(WASTE_X, top)
        self._count.show(str(len(game.dungeon())), PAPER)
        limit = f"UP TO {rank_of(slain[-1])}" if slain else "FRESH" if weapon else "NONE"
        dungeon = "DUNGEON" if game.refusal(AVOID) else "AVOID"
        for label, text in zip(self._labels, (limit, f"WASTE {count}", dungeon)):
            label.show(text, GREY)

    def _draw_pile(self, x: int, card: int) -> None:
        if card:
            draw_card(self._canvas, x, GEAR_Y, card)
        else:
            self._canvas.box(x, GEAR_Y, SIZE, SIZE, SLATE, DUNGEON)


class Actions:
    """A line about the card, and under it the one or two things that can be done."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._name = Label(canvas, WEAPON_X, _NOTE_Y, DUNGEON)
        self._note = Label(canvas, WIDTH - 3, _NOTE_Y, DUNGEON, None, RIGHT)
        self._sides = cells(2)

    def draw(self, name: str, note: str, left: str, right: str, chosen: int) -> None:
        width = WIDTH // 2
        if not note:  # a long name runs into the note's place, so that is cleared first
            self._note.show(note, GREY)
        self._name.show(name, PAPER)
        self._note.show(note, GREY)
        for side, words in enumerate((left, right)):
            ink, paper = (INK, GOLD) if side == chosen else (PAPER, PANEL)
            if self._sides[side].changed((words, paper)):
                self._canvas.fill(side * width, ACTIONS_Y, width, HEIGHT - ACTIONS_Y, paper)
                self._canvas.text(side * width + 3, ACTIONS_Y + 3, words, ink)
