"""Draws Scoundrel's table: health, the room, the hero's gear and the dungeon."""

from __future__ import annotations

from micropython import const

from engine.cards import DIAMONDS, rank_of, suit_of
from engine.scoundrel import FULL_HEALTH, SLOTS, is_monster
from patience.art import DUNGEON, GOLD, GREY, INK, LIME, PANEL, PAPER, RED, SLATE, SUITS
from patience.canvas import CENTRE, HEIGHT, RIGHT, WIDTH
from patience.cards import RANKS, SIZE, draw_back, draw_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel
    from patience.screens.screen import Screen

ROOM_Y = 19
GEAR_Y = 73
WEAPON_X = 4
SLAIN_X = 30
WASTE_X = 90
ACTIONS_Y = 115

_HEADER = const(15)
_BAR_X = const(33)
_LABEL_Y = const(98)
_NOTE_Y = const(105)
_WIDTH = const(35)  # of a card in the room
_HEIGHT = const(49)

# For each suit, its pictures from least to greatest.
_PICTURES = (
    "slime goblin ogre dragon",
    "dagger sword axe",
    "vial flask elixir",
    "bat skeleton wraith demon",
)


def picture_of(card: int) -> str:
    rank = rank_of(card)
    size = (rank > 5) + (rank > 9) + (rank > 12) if is_monster(card) else (rank - 2) // 3
    return _PICTURES[suit_of(card)].split()[size]


def slot_x(slot: int) -> int:
    """The dungeon, stop number SLOTS, lies under the last slot."""
    return 4 + 39 * min(slot, SLOTS - 1)


def draw_header(screen: Screen, health: int, preview: int, deal: int, left: int) -> None:
    canvas = screen.canvas
    if screen.changed("header"):
        canvas.fill(0, 0, WIDTH, _HEADER, PANEL)
        canvas.text(2, 2, "♥", RED, canvas.big)
    if screen.changed("health", health):
        canvas.fill(15, 2, 16, 11, PANEL)
        canvas.text(16, 2, str(health), PAPER, canvas.big)
    if screen.changed("bar", (health, preview)):
        canvas.fill(_BAR_X, 3, 4 * FULL_HEALTH, 9, PANEL)
        for point in range(FULL_HEALTH):
            x = _BAR_X + 4 * point
            if point < health and point < preview:
                canvas.fill(x, 3, 3, 9, RED)
            elif point < health or point < preview:  # shorter, so that it shows without colour
                canvas.fill(x, 5, 3, 5, GOLD if point < health else LIME)
            else:
                canvas.fill(x, 7, 3, 1, SLATE)
    if screen.changed("left", (deal, left)):
        canvas.fill(118, 2, WIDTH - 118, 11, PANEL)
        canvas.text(WIDTH - 3, 2, f"#{deal}", GREY, canvas.small, RIGHT)
        canvas.text(WIDTH - 3, 8, f"{left} LEFT", PAPER, canvas.small, RIGHT)


def draw_slot(screen: Screen, slot: int, card: int, warning: str) -> None:
    canvas, x = screen.canvas, slot_x(slot)
    if screen.changed(slot, card):
        canvas.fill(x, ROOM_Y, _WIDTH, _HEIGHT, DUNGEON)
        if card:
            colour = canvas.suit_colours[suit_of(card)]
            canvas.fill(x + 1, ROOM_Y, _WIDTH - 2, _HEIGHT, PAPER)
            canvas.fill(x, ROOM_Y + 1, _WIDTH, _HEIGHT - 2, PAPER)
            canvas.text(x + 3, ROOM_Y + 3, RANKS[rank_of(card)], colour, canvas.big)
            canvas.text(x + _WIDTH - 3, ROOM_Y + 3, SUITS[suit_of(card)], colour, canvas.big, RIGHT)
            canvas.picture(x + _WIDTH // 2 + 1, ROOM_Y + 28, picture_of(card))
    if screen.changed(SLOTS + slot, (card, warning)) and card:
        verb = "HITS" if is_monster(card) else "CUTS" if suit_of(card) == DIAMONDS else "HEALS"
        y = ROOM_Y + _HEIGHT - 8
        canvas.fill(x + 1, y, _WIDTH - 2, 7, INK if warning else PAPER)
        caption = warning or f"{verb} {rank_of(card)}"
        canvas.text(x + 17, y + 1, caption, GOLD if warning else INK, canvas.small, CENTRE)


def draw_gear(screen: Screen, game: Scoundrel, may_avoid: bool) -> None:
    canvas = screen.canvas
    weapon, slain = game.weapon(), game.slain()
    if screen.changed("weapon", weapon):
        _draw_pile(screen, WEAPON_X, weapon)
    if screen.changed("slain", slain):
        canvas.fill(SLAIN_X, GEAR_Y, 2 * SIZE + 2, SIZE, DUNGEON)
        shown = slain[-3:]
        for i, card in enumerate(shown):
            x = SLAIN_X + 12 * i
            draw_card(canvas, x, GEAR_Y, card)
            canvas.fill(x, GEAR_Y, 1, SIZE, GREY)
    limit = f"UP TO {rank_of(slain[-1])}" if slain else "FRESH"
    _draw_label(screen, WEAPON_X, 76, "WEAPON: " + (limit if weapon else "NONE"))
    count, top = game.waste()
    if screen.changed("waste", top):
        _draw_pile(screen, WASTE_X, top)
    _draw_label(screen, WASTE_X - 7, 36, f"WASTE {count}")
    x, count = slot_x(SLOTS), len(game.dungeon())
    if screen.changed("dungeon", count):
        canvas.fill(x, GEAR_Y, _WIDTH, SIZE, SLATE)
        if count:
            draw_back(canvas, x, GEAR_Y, _WIDTH, SIZE)
            canvas.text(x + 17, GEAR_Y + 6, str(count), PAPER, canvas.big, CENTRE)
    _draw_label(screen, x + 1, 36, "AVOID" if may_avoid else "DUNGEON")


def draw_cursor(screen: Screen, stop: int, colour: int) -> None:
    y, height = (GEAR_Y, SIZE) if stop == SLOTS else (ROOM_Y, _HEIGHT)
    screen.canvas.frame(slot_x(stop) - 2, y - 2, _WIDTH + 4, height + 4, colour, 2)


def draw_words(screen: Screen, note: str, left: str, right: str, chosen: int) -> None:
    """A line about the card, and under it the one or two things that can be done."""
    canvas, half = screen.canvas, WIDTH // 2
    if screen.changed("note", note):
        canvas.fill(0, _NOTE_Y, WIDTH, 9, DUNGEON)
        canvas.text(half, _NOTE_Y, note, PAPER, None, CENTRE)
    for side, words in enumerate((left, right)):
        is_chosen = side == chosen
        if screen.changed("right" if side else "left side", (words, is_chosen)):
            canvas.fill(
                side * half, ACTIONS_Y, half, HEIGHT - ACTIONS_Y, GOLD if is_chosen else PANEL
            )
            canvas.text(side * half + 3, ACTIONS_Y + 3, words, INK if is_chosen else PAPER)


def _draw_pile(screen: Screen, x: int, card: int) -> None:
    if card:
        draw_card(screen.canvas, x, GEAR_Y, card)
    else:
        screen.canvas.fill(x, GEAR_Y, SIZE, SIZE, SLATE)
        screen.canvas.fill(x + 1, GEAR_Y + 1, SIZE - 2, SIZE - 2, DUNGEON)


def _draw_label(screen: Screen, x: int, width: int, text: str) -> None:
    if screen.changed(-x, text):
        screen.canvas.fill(x, _LABEL_Y, width, 5, DUNGEON)
        screen.canvas.text(x, _LABEL_Y, text, GREY, screen.canvas.small)
