"""Passes the player's input to one simulated badge, as presses of its buttons and power switch.

A source is any value that identifies a key, a mouse button or a controller's button. An action is
the string that it stands for: one of the badge's buttons, POWER, REDO, ENTER or a digit.
"""

from ..board.models import BUTTONS
from ..board.simulator import Simulator
from .instant_driver import InstantDriver
from .keyboard import ENTER, REDO
from .mouse import Mouse
from .overlay import Overlay
from .pointer import current_handler
from .shortcuts import Shortcuts
from .skins import POWER


class Controls:
    """Keeps each of the badge's buttons down for as long as any source holds it."""

    def __init__(self, badge: Simulator) -> None:
        self.badge = badge
        self.overlay = Overlay()
        self.driver = InstantDriver(badge, self.overlay)
        self.mouse = Mouse(self.driver)
        self._shortcuts = Shortcuts(self.driver)
        self._buttons_by_source: dict[object, str] = {}

    def press(self, source: object, action: str, is_backspace: bool = False) -> None:
        """Carry out the action of a source that has gone down.

        Any action cancels a gesture of the mouse or a question. If so, B and Start do nothing else.
        Backspace erases a typed digit if there is one, instead of pressing its button.
        """
        if self.mouse.cancel() and action in ("b", "start"):
            return
        if action == POWER:
            self._toggle_power()
        elif action == REDO:
            self._shortcuts.redo()
        elif action.isdigit():
            self._shortcuts.type_digit(action)
        elif action == ENTER:
            self.driver.catch_up()
            self._hold(source, current_handler(self.driver).ENTER_BUTTON)
        elif action in BUTTONS:
            has_erased = is_backspace and self._shortcuts.erase_digit()
            if not has_erased:
                self._hold(source, action)

    def release(self, source: object) -> None:
        """Release the button that a source holds, unless another source holds it too."""
        button = self._buttons_by_source.pop(source, None)
        if button and button not in self._buttons_by_source.values():
            self.badge.release(button)

    def release_all(self) -> None:
        """Release every button and abandon any drag, for a window that will hear of no releases."""
        self.mouse.gesture = None
        for source in list(self._buttons_by_source):
            self.release(source)

    def _toggle_power(self) -> None:
        if self.badge.is_on:
            self.badge.switch_off()
        else:
            self.badge.switch_on()

    def _hold(self, source: object, button: str) -> None:
        self.release(source)
        self._buttons_by_source[source] = button
        self.driver.hold(button)
