"""The main loop, and the way from screen to screen.

A turn of the loop does one small thing, the most urgent first: a press, a frame
of motion, drawing, saving, a slice of thinking. So no press waits long.
"""

from __future__ import annotations

import gc

from micropython import const

from engine.catalogue import new_solver, title_of
from patience import settings
from patience.clock import now, since
from patience.hardware import speaker
from patience.hardware.badge import LOW_BATTERY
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
    from patience.screens.table import Table

_BATTERY_CHECK_MS = const(30_000)
_RECHARGED = const(25)  # per cent
_NO_TABLE: Any = None  # until a game is chosen
_NEWER = (
    "Saved by a newer version|Install that version again to\ngo on with your games."
    "|Overwrite that save|Play without saving"
)


class App:
    def __init__(
        self, canvas: Canvas, badge: Badge, table_code: Loader, screen_code: Loader, to_title: bool
    ) -> None:
        self.canvas, self.badge = canvas, badge
        self._table_code, self._screen_code = table_code, screen_code
        self.store = Store()
        self.player: Player = screen_code.load("patience.saves.loading").load(self.store)
        self.game = "" if to_title else self.player.playing  # the name of the chosen game
        self.table: Table = _NO_TABLE
        self.screen = Screen(self)
        self.is_unsaved = bool(self.store.notice)
        self._table_game = self._toast = self._toast_shown = ""
        self._trail: list[tuple[str, Any]] = []  # the screens that B goes back through
        self._wanted: tuple[str, Any] | None = None
        self._motion: Iterator[int] | None = None
        self._frame_at = self._frame_ms = 0
        self._battery_at = now()
        self._is_stale = self._is_untidy = self._has_warned = False
        self.apply_settings()
        self.home()
        if self.store.has_newer:
            self._wanted = "confirm", (_NEWER, self._overwrite, self.home, 1)

    def turn(self) -> bool:
        """One turn of the loop. False if there was nothing to do; then nothing is allocated."""
        is_sounding = self.badge.speaker.tick()
        if self._wanted:
            self._change_screen()
        button = self.badge.read_button()
        if button != NONE:
            self._press(button)
        elif self._motion and since(self._frame_at) >= self._frame_ms:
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

    def open(self, name: str, argument: Any = None) -> None:
        """Go to the screen in `screens/<name>.py`, once the present one has returned."""
        self._trail.append((self._screen_name, self.screen.place))
        self._wanted = name, argument

    def back(self) -> None:
        if len(self._trail) > 1:
            self._wanted = self._trail.pop()
        else:
            self.home()

    def home(self) -> None:
        """Go to the chosen game's table; to the title if it has no round."""
        self._trail.clear()
        round = self.player.rounds.get(self.game)
        if not round:
            self._wanted = "title", None
            return
        self._wanted = "ending" if round.is_over() else "table", None
        if self.player.playing != self.game:
            self.player.playing = self.game
            self.is_unsaved = True

    def say(self, text: str) -> None:
        """Show a line or two until the next press."""
        self._toast = text
        self._is_stale = True

    def refuse(self, reason: str) -> None:
        self.say(title_of(reason) + ".")
        self.badge.speaker.play(speaker.REFUSE)

    def animate(self, motion: Iterator[int]) -> None:
        """Run a generator that yields each frame's milliseconds, or DRAW for the new state."""
        self._end_motion()
        self._is_stale = True
        if self.player.settings[settings.ANIMATIONS]:
            self._motion, self._frame_ms = motion, 0

    def apply_settings(self) -> None:
        chosen = self.player.settings
        self.canvas.set_look(chosen[settings.TWO_COLOUR], chosen[settings.HIGH_CONTRAST])
        self.badge.apply(chosen)

    def draw(self) -> None:
        self._is_stale = False
        self._is_untidy = True
        self.screen.draw()
        if self._toast != self._toast_shown:
            self.canvas.show()
            self.canvas.toast(self._toast, self.screen.TOAST_BOTTOM)
            self._toast_shown = self._toast
        self.canvas.finish()

    def _overwrite(self) -> None:
        self.store.has_newer = False
        self.is_unsaved = True
        self.home()

    def _press(self, button: int) -> None:
        if self._end_motion() and self._is_stale:
            self.draw()
        self.say("")
        self.screen.press(button)

    def _next_frame(self, motion: Iterator[int]) -> None:
        for wait in motion:
            self._frame_at, self._frame_ms = now(), wait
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
        """Old code is let go before new code is compiled, so the two are never held at once."""
        assert self._wanted
        name, argument = self._wanted
        self._wanted = None
        self._screen_name = name
        self.screen = Screen(self)
        if self.table:
            self.table.use(None)
        self._screen_code.unload()
        if self.game != self._table_game:
            self._end_motion()
            self.table = _NO_TABLE
            for round in self.player.rounds.values():
                round.close()
            self._table_game = self.game
            self.table = self._table_code.load(f"patience.screens.{self.game}.table").SCREEN(self)
        if name in ("table", "ending"):
            self.table.attach(self.player.rounds[self.game])
        if name == "table":
            self._screen_code.load(f"engine.{self.game}_solver")
            self.table.use(new_solver(self.game))
            self.screen = self.table
        else:
            self.screen = self._screen_code.load("patience.screens." + name).SCREEN(self, argument)
        self.screen.forget()
        self._is_stale = True
        self._toast_shown = "\n"  # no toast is this, so the toast is placed afresh

    def _rest(self) -> bool:
        if self._is_untidy:  # better now than in the middle of a press
            self._is_untidy = False
            gc.collect()
        if since(self._battery_at) > _BATTERY_CHECK_MS:
            self._battery_at = now()
            charge = self.badge.charge()
            if charge <= LOW_BATTERY and not self._has_warned:
                self.say("The battery is low.")
            self._has_warned = charge <= (_RECHARGED if self._has_warned else LOW_BATTERY)
        return self._is_stale
