"""Turns keys, pads and the mouse's buttons into the badge's own."""

from ..board.models import BUTTONS
from ..board.simulator import Simulator
from .fingers import Fingers
from .keyboard import ENTER, REDO
from .looks import POWER
from .mouse import Mouse
from .notes import Notes
from .pointer import job_for
from .shortcuts import Shortcuts


class Controls:
    def __init__(self, badge: Simulator) -> None:
        self.badge, self.notes = badge, Notes()
        self.fingers = Fingers(badge, self.notes)
        self.mouse, self._shortcuts = Mouse(self.fingers), Shortcuts(self.fingers)
        self._holders: dict[object, str] = {}  # a button is down while anything holds it

    def press(self, holder: object, meaning: str, may_rub_out: bool = False) -> None:
        """`holder` is the key or the like that has gone down, for `release` to name."""
        badge = self.badge
        if self.mouse.cancel() and meaning in ("b", "start"):
            return
        if meaning == POWER:
            (badge.switch_off if badge.is_on else badge.switch_on)()
        elif meaning == REDO:
            self._shortcuts.redo()
        elif meaning.isdigit():
            self._shortcuts.type(meaning)
        elif meaning == ENTER:
            self.fingers.catch_up()
            self._hold(holder, job_for(self.fingers).ENTER)
        elif meaning in BUTTONS and not (may_rub_out and self._shortcuts.rub_out()):
            self._hold(holder, meaning)

    def release(self, holder: object) -> None:
        button = self._holders.pop(holder, None)
        if button and button not in self._holders.values():
            self.badge.release(button)

    def let_go(self) -> None:
        """Of everything: a window that has lost the keyboard hears of no releases."""
        self.mouse.grip = None
        for holder in list(self._holders):
            self.release(holder)

    def _hold(self, holder: object, button: str) -> None:
        self.release(holder)
        self._holders[holder] = button
        self.fingers.hold(button)
