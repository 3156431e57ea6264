"""The main loop, and the way from screen to screen.

A turn of the loop does one small thing, the most urgent first: a press, a frame
of motion, drawing, saving, a slice of thinking. So no press waits long.
"""

from __future__ import annotations

import gc

from engine.catalogue import title_of
from patience import settings
from patience.clock import now, since
from patience.hardware import speaker
from patience.hardware.buttons import NONE
from patience.player import Player
from patience.saves.store import Store
from patience.screens.screen import DRAW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from patience.canvas import Canvas
    from patience.hardware.badge import Badge
    from patience.loader import Loader
    from patience.screens.menu import Item

_TABLE_CODE = "engine.{0} engine.{0}_solver patience.screens.table patience.screens.{0}.table "
_NEWER = (
    "Saved by a newer version|Install that version again to\ngo on with your games."
    "|Overwrite that save|Play without saving"
)


class App:
    def __init__(self, canvas: Canvas, badge: Badge, loader: Loader, has_crashed: bool) -> None:
        self.canvas, self.badge, self.loader = canvas, badge, loader
        self.store = Store()
        self.player: Player = loader.load("patience.saves.loading").load(self.store)
        self.game = "" if has_crashed else self.player.playing  # the chosen game's name
        self.offers: list[Item] = []  # what the table adds to the menus just now
        self.screen = Screen(self)
        self.is_unsaved = False
        self._toast = self._shown = self._name = ""
        self._trail: list[tuple[str, Any]] = []  # the screens that B goes back through
        self._wanted: tuple[str, Any] | None = None
        self._motion: Iterator[int] | None = None
        self._since = self._wait = 0
        self._is_stale = self._is_untidy = False
        self.apply_settings()
        self.home()
        if self.store.has_newer:
            self._wanted = "confirm", (_NEWER, self._overwrite, self.home, 1)

    def turn(self) -> bool:
        """One turn of the loop. False if there was nothing to do; then nothing is allocated."""
        is_sounding = self.badge.speaker.tick()
        if self._wanted:
            self._change_screen()
            self.draw()
        button = self.badge.read_button()
        if button != NONE:
            if self._end_motion() and self._is_stale:
                self.draw()
            self.say("")
            self.screen.press(button)
        elif self._motion and since(self._since) >= self._wait:
            self._next_frame(self._motion)
        elif self._is_stale and not self._motion:
            self.draw()
        elif self.is_unsaved and not self._is_stale:
            self.is_unsaved = False
            self.store.save(self.player, self.screen.MAY_MIRROR, self.screen.name == "menu")
        elif self.store.notice and not self._motion:
            self.say(self.store.notice)
            self.store.notice = ""
        elif not self._motion and not self.screen.think():
            return self._rest() or is_sounding
        return True

    def open(self, name: str, place: Any = None) -> None:
        """Go to the screen in `screens/<name>.py`, once the present one has returned."""
        self._trail.append((self._name, self.screen.place))
        self._wanted = name, place

    def back(self) -> None:
        if self._trail and self._trail[-1][0] not in ("table", "ending"):
            self._wanted = self._trail.pop()
        else:
            self.home()

    def home(self) -> None:
        """Go to the chosen game's table; to the title if it has no round."""
        self._trail.clear()
        self._wanted = "table" if self.game in self.player.rounds else "title", None

    def say(self, text: str) -> None:
        """Show a line or two until the next press."""
        self._toast = text
        self._is_stale = True

    def refuse(self, reason: str) -> None:
        self.say(title_of(reason) + ".")
        self.badge.speaker.play(speaker.REFUSE)

    def animate(self, motion: Iterator[int]) -> None:
        """Run a generator that yields each frame's milliseconds, or DRAW for the new state."""
        self._is_stale = True
        if self.player.settings[settings.ANIMATIONS]:
            self._motion, self._wait = motion, 0

    def apply_settings(self) -> None:
        chosen = self.player.settings
        self.canvas.set_look(chosen[settings.TWO_COLOUR], chosen[settings.HIGH_CONTRAST])
        self.badge.apply(chosen)

    def draw(self) -> None:
        self._is_stale = False
        self._is_untidy = True
        self.screen.draw()
        if self._toast != self._shown:
            self.canvas.show()
            self.canvas.toast(self._toast, self.screen.TOAST_BOTTOM)
            self._shown = self._toast
        self.canvas.finish()

    def _overwrite(self) -> None:
        self.store.has_newer = False
        self.is_unsaved = True
        self.home()

    def _next_frame(self, motion: Iterator[int]) -> None:
        for wait in motion:
            self._since, self._wait = now(), wait
            if wait == DRAW:
                self.canvas.hide_sprite()
                self.draw()
            return
        self._end_motion()
        self.canvas.show()

    def _end_motion(self) -> bool:
        was_moving = self._motion is not None
        self._motion = None
        self.canvas.hide_sprite()
        return was_moving

    def _change_screen(self) -> None:
        """Nothing may still refer to the old screen, or its code could not be let go."""
        assert self._wanted
        (name, place), self._wanted = self._wanted, None
        self.screen, self._motion = Screen(self), None
        self._name = name
        self.badge.buttons.stop_repeating()
        try:
            self._build(name, place)
        except MemoryError:  # there seemed to be room, but it was in pieces
            self.loader.unload()
            self._build(name, place)
        self._end_motion()
        self._shown = "\n"  # no toast is this, so the toast is placed afresh

    def _build(self, name: str, place: Any) -> None:
        for round in self.player.rounds.values():
            round.close()
        names = ""
        if name in ("table", "lesson", "autoplay"):
            self._trail.clear()
            names = _TABLE_CODE.format(self.game)
        module = self.loader.load(*(names + "patience.screens." + name).split())
        self.screen = module.SCREEN(self, place)

    def _rest(self) -> bool:
        if self._is_untidy:  # better now than in the middle of a press
            self._is_untidy = False
            gc.collect()
        if self.badge.has_run_low():
            self.say("The battery is low.")
        return self._is_stale
