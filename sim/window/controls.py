"""Passes the player's input to one simulated badge, as its buttons, its power switch or commands.

A source is any value that identifies a key, a mouse button or a controller's button. An action is
the string that it stands for: one of the badge's buttons, POWER, or a command from `events`.
"""

from math import inf

from patience.hardware import events

from ..board.models import BUTTONS
from ..board.simulator import Simulator
from .mouse import Mouse
from .skins import POWER

_REPEATING_COMMANDS = (events.UNDO, events.REDO)
# A held command first repeats after the first of these times, and then after the second.
_FIRST_REPEAT_MS, _REPEAT_MS = 500, 200
# During a drag, these actions only put the cards back.
_CANCELLING_ACTIONS = ("b", "start", events.BACK, events.ERASE, events.UNDO)


class Controls:
    """Keeps each of the badge's buttons down for as long as any source holds it."""

    def __init__(self, badge: Simulator) -> None:
        self.badge = badge
        self.mouse = Mouse(badge)
        self._actions_by_source: dict[object, str] = {}
        self._until_repeat_ms = 0.0

    def pass_time(self, ms: float) -> None:
        """Advance the mouse's timer, and repeat a held Undo or Redo while the screen offers it."""
        self.mouse.pass_time(ms)
        self._until_repeat_ms -= ms
        for action in self._actions_by_source.values():
            if action in _REPEATING_COMMANDS and self._until_repeat_ms <= 0:
                self._until_repeat_ms = _REPEAT_MS
                if not self.may_repeat(action):
                    self._until_repeat_ms = inf
                elif action in self.badge.parts.desktop.scene().commands:
                    self.badge.send(events.COMMAND, action)

    def may_repeat(self, action: str) -> bool:
        """Return whether holding or double-clicking repeats an action. None answers a warning."""
        if action not in _REPEATING_COMMANDS:
            return False
        self.badge.catch_up()
        return events.CONFIRM not in self.badge.parts.desktop.scene().commands

    def press(self, source: object, action: str) -> None:
        """Carry out the action of a source that has gone down."""
        badge = self.badge
        if self.mouse.cancel() and action in _CANCELLING_ACTIONS:
            return
        if action == POWER:
            self._toggle_power()
            return
        # A joystick has no queue of events, so the badge must see its last release first.
        badge.catch_up()
        if action == events.ERASE and action not in badge.parts.desktop.scene().commands:
            action = "b"
        self.release(source)
        self._actions_by_source[source] = action
        if action in BUTTONS:
            badge.hold(action)
            badge.run_for(0)  # This is one turn of its loop, in which it notices the button.
        else:
            self._until_repeat_ms = _FIRST_REPEAT_MS
            badge.send(events.COMMAND, action)

    def is_held(self, action: str) -> bool:
        return action in self._actions_by_source.values()

    def release(self, source: object) -> None:
        """Release the button that a source holds, unless another source holds it too."""
        action = self._actions_by_source.pop(source, "")
        if action in BUTTONS and not self.is_held(action):
            self.badge.release(action)

    def release_all(self) -> None:
        """Release every button and abandon any drag, for a window that will hear of no releases."""
        self.mouse.cancel()
        for source in list(self._actions_by_source):
            self.release(source)

    def _toggle_power(self) -> None:
        if self.badge.is_on:
            self.badge.switch_off()
        else:
            self.badge.switch_on()
