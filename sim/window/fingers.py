"""Presses the badge's buttons for the window, with no wait between one and the next."""

from ..board.button_driver import ButtonDriver
from ..board.simulator import Simulator
from .notes import Notes

_LONGEST_MOTION_MS = 5000
_TICK_MS = 10


class Fingers(ButtonDriver):
    """Nothing is drawn or heard until they have finished."""

    def __init__(self, badge: Simulator, notes: Notes) -> None:
        super().__init__(badge)
        self.notes = notes
        self._seen = ""  # the badge's message, when the player last saw the screen

    def hold(self, button: str) -> None:
        self.catch_up()  # a stick has no queue: its last release must be seen, and then this
        self.badge.hold(button)
        self.badge.run_for(0)

    def tap(self, button: str) -> None:
        """The last press of an errand: what follows from it is seen and heard in real time."""
        self.catch_up()
        app = self.badge.app
        if app and app.message != self._seen and app.message in app.context.notices:
            self.notes.say(app.message)  # it waited its turn, and this press would lose it
        self.hold(button)
        self.badge.release(button)

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.tap(button)
        self.catch_up()

    def take_over(self) -> bool:
        """Begin an errand. False if the badge is off, or was dark and has only been woken."""
        badge = self.badge
        self._seen = badge.app.message if badge.app else ""
        for button in tuple(badge.parts.held):  # it would repeat among our presses
            badge.release(button)
        self.catch_up()
        if self.is_dark():
            self.press("a")
            return False
        return badge.is_on

    def is_dark(self) -> bool:
        return self.badge.is_on and not self.badge.parts.display.brightness

    def catch_up(self) -> None:
        """Run until every press has been taken, shown and saved."""
        if not self._is_ready():
            self.badge.run_until(self._is_ready)
        self.badge.run_until(self._is_ready)

    def skip_motion(self) -> None:
        badge, limit = self.badge, self.badge.ms + _LONGEST_MOTION_MS
        badge.run_until(lambda: not (badge.app and badge.app.context.animation) or badge.ms > limit)
        self.catch_up()

    def hush(self) -> None:
        """Let the last step's tick pass unheard."""
        self.badge.run_for(_TICK_MS)

    def _is_ready(self) -> bool:
        app, keys = self.badge.app, self.badge.parts.keys
        return not (keys and len(keys.events)) and (not app or self.badge.is_listening)
