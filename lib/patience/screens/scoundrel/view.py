"""Draws all that lies around Scoundrel's room: health, gear, the dungeon and the actions."""

from __future__ import annotations

from micropython import const

from engine.cards import rank_of
from engine.scoundrel import AVOID, FULL_HEALTH, SLOTS
from patience.art import BLUE, DUNGEON, GOLD, GREY, INK, LIME, PANEL, PAPER, RED, SLATE
from patience.canvas import CENTRE, HEIGHT, RIGHT, WIDTH
from patience.cards import SIZE, draw_back, draw_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.screens.scoundrel.table import ScoundrelTable

CARD_WIDTH = 35
GEAR_Y = 73
WEAPON_X = 4
WASTE_X = 90
ACTIONS_Y = 115

_HEADER = const(15)
_BAR_X = const(33)
_POINTS = const(5)  # of the health bar, to a cell
_LABEL_Y = const(98)
_NOTE_Y = const(105)


def slot_x(slot: int) -> int:
    """The dungeon, stop number SLOTS, lies under the last slot."""
    return 4 + 39 * min(slot, SLOTS - 1)


def slain_x(index: int) -> int:
    """The last three slain monsters show."""
    return 30 + 12 * min(index, 2)


def draw_header(table: ScoundrelTable, left: int) -> None:
    canvas, health = table.canvas, table.game.health()
    if table.changed("header"):
        canvas.fill(0, 0, WIDTH, _HEADER, PANEL)
        canvas.text(2, 2, "♥", RED, canvas.big)
        canvas.text(WIDTH - 3, 2, f"#{table.round.deal}", GREY, canvas.small, RIGHT)
    table.write(16, 2, str(health), PAPER, PANEL, canvas.big)
    table.write(WIDTH - 3, 8, f"{left} LEFT", PAPER, PANEL, canvas.small, RIGHT)


def draw_bar(table: ScoundrelTable, health: int, preview: int) -> None:
    """The health, and what the move under the cursor would make of it."""
    canvas = table.canvas
    for first in range(0, FULL_HEALTH, _POINTS):
        last = first + _POINTS
        if table.changed(
            _BAR_X + first, (min(max(health, first), last), min(max(preview, first), last))
        ):
            canvas.fill(_BAR_X + 4 * first, 3, 4 * _POINTS, 9, PANEL)
            for i in range(first, last):
                x = _BAR_X + 4 * i
                if i < health and i < preview:
                    canvas.fill(x, 3, 3, 9, RED)
                elif i < health or i < preview:  # shorter, so that it shows without colour
                    canvas.fill(x, 5, 3, 5, GOLD if i < health else LIME)
                else:
                    canvas.fill(x, 7, 3, 1, SLATE)


def draw_gear(table: ScoundrelTable) -> None:
    canvas, game = table.canvas, table.game
    weapon, slain = game.weapon(), game.slain()
    if table.changed("weapon", weapon):
        _draw_pile(table, WEAPON_X, weapon)
    if table.changed("slain", slain):
        canvas.fill(slain_x(0), GEAR_Y, 2 * SIZE + 2, SIZE, DUNGEON)
        for i, card in enumerate(slain[-3:]):
            draw_card(canvas, slain_x(i), GEAR_Y, card)
            canvas.fill(slain_x(i), GEAR_Y, 1, SIZE, GREY)
    count, top = game.waste()
    if table.changed("waste", top):
        _draw_pile(table, WASTE_X, top)
    x, left = slot_x(SLOTS), len(game.dungeon())
    if table.changed("dungeon"):
        draw_back(canvas, x, GEAR_Y, CARD_WIDTH, SIZE)
    table.write(x + 17, GEAR_Y + 6, str(left), PAPER, BLUE, canvas.big, CENTRE)
    limit = f"UP TO {rank_of(slain[-1])}" if slain else "FRESH" if weapon else "NONE"
    text = "DUNGEON" if game.refusal(AVOID) else "AVOID"
    for place, words in ((WEAPON_X, "WEAPON:"), (36, limit), (83, f"WASTE {count}"), (x + 1, text)):
        table.write(place, _LABEL_Y, words, GREY, DUNGEON, canvas.small)


def draw_words(
    table: ScoundrelTable, name: str, note: str, left: str, right: str, chosen: int
) -> None:
    """A line about the card, and under it the one or two things that can be done."""
    width = WIDTH // 2
    if not note:  # a long name runs into the note's place, so that is cleared first
        table.write(WIDTH - 3, _NOTE_Y, note, GREY, DUNGEON, None, RIGHT)
    table.write(WEAPON_X, _NOTE_Y, name, PAPER, DUNGEON)
    table.write(WIDTH - 3, _NOTE_Y, note, GREY, DUNGEON, None, RIGHT)
    for side, words in enumerate((left, right)):
        ink, paper = (INK, GOLD) if side == chosen else (PAPER, PANEL)
        if table.changed("right" if side else "left", paper):
            table.canvas.fill(side * width, ACTIONS_Y, width, HEIGHT - ACTIONS_Y, paper)
        table.write(side * width + 3, ACTIONS_Y + 3, words, ink, paper)


def _draw_pile(table: ScoundrelTable, x: int, card: int) -> None:
    if card:
        draw_card(table.canvas, x, GEAR_Y, card)
    else:
        table.canvas.box(x, GEAR_Y, SIZE, SIZE, SLATE, DUNGEON)
