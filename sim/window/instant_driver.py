"""Presses the simulated badge's buttons for the window, with no wait between presses.

The badge has only buttons, so a click or a shortcut becomes a sequence of presses: some to steer
the cursor, and a last one to act. The window draws no frame and plays no sound in the middle of a
sequence, so the player sees only its result.
"""

from ..board.button_driver import ButtonDriver
from ..board.simulator import Simulator
from .overlay import Overlay

_LONGEST_ANIMATION_MS = 5000
# This is long enough for the tick that the badge sounds when its cursor moves.
_TICK_MS = 10


class InstantDriver(ButtonDriver):
    """A button driver that runs the badge only until it is ready for the next press.

    A sequence begins with `take_over`, steers with `press`, and usually ends with `tap`.
    """

    def __init__(self, badge: Simulator, overlay: Overlay) -> None:
        super().__init__(badge)
        self.overlay = overlay
        # This is the message that the badge showed when the latest sequence began.
        self._seen_message = ""

    def hold(self, button: str) -> None:
        """Push a button down, and run one turn of the badge's loop so that it notices."""
        # A joystick has no queue of events, so the badge must see its last release first.
        self.catch_up()
        self.badge.hold(button)
        self.badge.run_for(0)

    def tap(self, button: str) -> None:
        """Press and release a button, and leave the result to be seen and heard in real time."""
        self.catch_up()
        app = self.badge.app
        if app and app.message != self._seen_message and app.message in app.context.notices:
            # This notice came up in the middle of the sequence. The press would dismiss it
            # before the player had seen it, so the window repeats it.
            self.overlay.say(app.message)
        self.hold(button)
        self.badge.release(button)

    def press(self, *buttons: str) -> None:
        """Tap each button in turn, and run the badge until it has handled them all."""
        for button in buttons:
            self.tap(button)
        self.catch_up()

    def take_over(self) -> bool:
        """Prepare the badge for a sequence of presses, and return whether it may go ahead.

        It may not if the badge is off, or if the screen was dark: a dark screen is only woken.
        """
        badge = self.badge
        self._seen_message = badge.app.message if badge.app else ""
        # A button that stayed down would repeat in the middle of the sequence.
        for button in tuple(badge.parts.held):
            badge.release(button)
        self.catch_up()
        if self.is_dark():
            self.press("a")
            return False
        return badge.is_on

    def is_dark(self) -> bool:
        """Return whether the badge is on, but has turned its backlight off."""
        return self.badge.is_on and not self.badge.parts.display.brightness

    def catch_up(self) -> None:
        """Run the badge until every press has been handled, and its result drawn and saved."""
        if not self._is_ready():
            self.badge.run_until(self._is_ready)
        # This runs at least one more turn, in which the badge can read its buttons.
        self.badge.run_until(self._is_ready)

    def skip_animation(self) -> None:
        """Run the badge to the end of any animation, or for five seconds of its time at most."""
        badge = self.badge
        deadline = badge.ms + _LONGEST_ANIMATION_MS

        def has_ended() -> bool:
            is_animating = badge.app and badge.app.context.animation
            return not is_animating or badge.ms > deadline

        badge.run_until(has_ended)
        self.catch_up()

    def skip_tick(self) -> None:
        """Run the badge past the tick of the cursor's last step, so that it is not heard."""
        self.badge.run_for(_TICK_MS)

    def _is_ready(self) -> bool:
        """Return whether no press is queued, and the badge would take a new one at once."""
        app, keys = self.badge.app, self.badge.parts.keys
        has_queued_press = keys and len(keys.events)
        return not has_queued_press and (not app or self.badge.is_listening)
