"""From power-on to the first screen. Most imports wait until our picture shows."""

from __future__ import annotations

import gc

import microcontroller

from patience.saves import BLOCK, PATH, SLOTS
from patience.ui.art import FELT
from patience.ui.canvas import Canvas
from patience.ui.logo import draw_logo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App
    from patience.hardware.badge import Badge
    from patience.saves.keeper import Keeper
    from patience.saves.slots import Slots
    from patience.ui.desk import Desk

_READING = "patience.saves.reading"
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_NAMES_GROWTH = 7000  # at least, in bytes, when it passes 1,260 names
_ROOM_FOR_NAMES = 9000


def wake() -> tuple[Canvas, Badge, Slots]:
    canvas = Canvas()  # first, while the heap has room for its big bitmap
    canvas.clear(FELT)
    draw_logo(canvas, 32, 46)
    canvas.show()
    slots = _open_slots()
    # The firmware takes its flash cache at the first write. If the heap has grown into that room
    # by then, every save also erases the chip's last sector. So write the spare slot now.
    slots.put(SLOTS, bytes(BLOCK))
    from patience.hardware.badge import Badge

    badge = Badge()
    canvas.meanwhile = badge.speaker.make_way
    return canvas, badge, slots


def _open_slots() -> Slots:
    from patience.saves.slots import Slots

    for mode in ("r+b", "rb"):
        try:
            return Slots(open(PATH, mode), microcontroller.nvm, mode == "r+b")
        except OSError:
            pass
    return Slots(None, microcontroller.nvm, False)


def new_app(canvas: Canvas, badge: Badge, slots: Slots, has_crashed: bool) -> App:
    from patience.app import App  # the largest first, while there is room to compile it

    keeper = _load(slots, has_crashed)
    from patience.ui.desk import Desk

    desk = Desk(canvas, badge, keeper)
    if has_crashed or not desk.player.playing or desk.keeper.has_newer:
        _detour(desk, has_crashed)
    return App(desk)


def _load(slots: Slots, has_crashed: bool) -> Keeper:
    from engine.catalogue import GAMES, rules_of
    from patience import loader

    room = None if loader.IS_COMPILED or has_crashed else bytearray(_ROOM_FOR_NAMES)
    if not loader.IS_COMPILED:  # beside the code that reads saves, they could not be compiled
        for game in GAMES:
            rules_of(game)
    keeper: Keeper = loader.load(_READING + ".loading").load(slots)
    loader.unload(_READING)
    if room:
        del room
        _grow_table_of_names()
    return keeper


def _grow_table_of_names() -> None:
    """Source fills the firmware's table of names, which then needs one large piece of the heap.

    Compiling leaves no such piece. So one is kept from the start, and now that it has been let
    go, names are made up until the table takes it.
    """
    before = 0
    for first in _LETTERS:
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        if before - free > _NAMES_GROWTH:
            return
        before = free
        for second in _LETTERS:
            hasattr(gc, first + second)


def _detour(desk: Desk, has_crashed: bool) -> None:
    from patience import routes

    def overwrite() -> None:
        desk.keeper.has_newer, desk.player.has_unsaved_play = False, True
        desk.way.back()

    if not desk.player.playing:
        desk.way.start(routes.TITLE)
    elif has_crashed:  # the table itself may be at fault
        desk.way.open(routes.TITLE)
    if desk.keeper.has_newer:
        title, text = (
            "Saved by a newer version",
            "Install that version again to\ngo on with your games.",
        )
        answers = ("Overwrite that save", overwrite), ("Play without saving", None)
        desk.way.open(routes.Question(title, text, *answers))
