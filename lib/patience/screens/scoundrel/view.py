"""Draws all that lies around Scoundrel's room: health, gear, the dungeon and the actions."""

from __future__ import annotations

from micropython import const

from engine.cards import rank_of
from engine.scoundrel import AVOID, FULL_HEALTH, SLOTS
from patience.art import DUNGEON, GOLD, GREY, INK, LIME, PANEL, PAPER, RED, SLATE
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
_LABEL_Y = const(98)
_NOTE_Y = const(105)


def slot_x(slot: int) -> int:
    """The dungeon, stop number SLOTS, lies under the last slot."""
    return 4 + 39 * min(slot, SLOTS - 1)


def slain_x(index: int) -> int:
    """The last three slain monsters show."""
    return 30 + 12 * min(index, 2)


def draw_header(table: ScoundrelTable, preview: int, left: int) -> None:
    canvas, health = table.canvas, table.game.health()
    if table.changed("header"):
        canvas.fill(0, 0, WIDTH, _HEADER, PANEL)
        canvas.text(2, 2, "♥", RED, canvas.big)
    if table.changed("health", health):
        canvas.fill(15, 2, 16, 11, PANEL)
        canvas.text(16, 2, str(health), PAPER, canvas.big)
    if table.changed("bar", (health, preview)):
        canvas.fill(_BAR_X, 3, 4 * FULL_HEALTH, 9, PANEL)
        for i in range(FULL_HEALTH):
            x = _BAR_X + 4 * i
            if i < health and i < preview:
                canvas.fill(x, 3, 3, 9, RED)
            elif i < health or i < preview:  # shorter, so that it shows without colour
                canvas.fill(x, 5, 3, 5, GOLD if i < health else LIME)
            else:
                canvas.fill(x, 7, 3, 1, SLATE)
    if table.changed("deal", left):
        canvas.fill(118, 2, WIDTH - 118, 11, PANEL)
        canvas.text(WIDTH - 3, 2, f"#{table.round.deal}", GREY, canvas.small, RIGHT)
        canvas.text(WIDTH - 3, 8, f"{left} LEFT", PAPER, canvas.small, RIGHT)


def draw_gear(table: ScoundrelTable) -> None:
    canvas, game = table.canvas, table.game
    weapon, slain = game.weapon(), game.slain()
    if table.changed("weapon", weapon):
        _draw_pile(table, WEAPON_X, weapon)
    if table.changed("slain", slain):
        canvas.fill(slain_x(0), GEAR_Y, 2 * SIZE + 2, SIZE, DUNGEON)
        for i, card in enumerate(slain[-3:]):
            x = slain_x(i)
            draw_card(canvas, x, GEAR_Y, card)
            canvas.fill(x, GEAR_Y, 1, SIZE, GREY)
    limit = f"UP TO {rank_of(slain[-1])}" if slain else "FRESH"
    _draw_label(table, WEAPON_X, 76, "WEAPON: " + (limit if weapon else "NONE"))
    count, top = game.waste()
    if table.changed("waste", top):
        _draw_pile(table, WASTE_X, top)
    _draw_label(table, WASTE_X - 7, 36, f"WASTE {count}")
    x, count = slot_x(SLOTS), len(game.dungeon())
    if table.changed("dungeon", count):
        canvas.fill(x, GEAR_Y, CARD_WIDTH, SIZE, SLATE)
        if count:
            draw_back(canvas, x, GEAR_Y, CARD_WIDTH, SIZE)
            canvas.text(x + 17, GEAR_Y + 6, str(count), PAPER, canvas.big, CENTRE)
    _draw_label(table, x + 1, 36, "DUNGEON" if game.refusal(AVOID) else "AVOID")


def draw_words(table: ScoundrelTable, note: str, left: str, right: str, chosen: int) -> None:
    """A line about the card, and under it the one or two things that can be done."""
    canvas, width = table.canvas, WIDTH // 2
    if table.changed("note", note):
        canvas.fill(0, _NOTE_Y, WIDTH, 9, DUNGEON)
        canvas.text(width, _NOTE_Y, note, PAPER, None, CENTRE)
    for side, words in enumerate((left, right)):
        is_chosen = side == chosen
        if table.changed("right" if side else "left", (words, is_chosen)):
            canvas.fill(
                side * width, ACTIONS_Y, width, HEIGHT - ACTIONS_Y, GOLD if is_chosen else PANEL
            )
            canvas.text(side * width + 3, ACTIONS_Y + 3, words, INK if is_chosen else PAPER)


def _draw_pile(table: ScoundrelTable, x: int, card: int) -> None:
    if card:
        draw_card(table.canvas, x, GEAR_Y, card)
    else:
        table.canvas.box(x, GEAR_Y, SIZE, SIZE, SLATE, DUNGEON)


def _draw_label(table: ScoundrelTable, x: int, width: int, text: str) -> None:
    if table.changed(-x, text):
        table.canvas.fill(x, _LABEL_Y, width, 5, DUNGEON)
        table.canvas.text(x, _LABEL_Y, text, GREY, table.canvas.small)
