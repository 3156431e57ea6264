"""Carries out the keys that the badge has no button for: redo, and the digits of a deal number.

Each becomes the presses that a player would make on the badge. Screens are known by name: "table"
is the player's own game, "menu" is its pause menu, and "number" is where a deal number is entered.
"""

from ..board.button_driver import DIGITS
from .instant_driver import InstantDriver

_RESULT_SCREENS = ("won", "lost")


class Shortcuts:
    def __init__(self, driver: InstantDriver) -> None:
        self._driver = driver
        self._badge = driver.badge
        # These are the digits last typed, and the screen object that they were typed into.
        self._digits = ""
        self._digits_screen: object = None

    def redo(self) -> None:
        """Choose Redo in the pause menu, or say why there is nothing to redo."""
        driver, badge = self._driver, self._badge
        screen_name = self._take_over()
        if not screen_name:
            return
        if screen_name not in ("table", "menu"):
            driver.overlay.say("Redo works only in your own game.")
        elif not badge.app.context.profile.current_round().open().next_move():
            driver.overlay.say("No move has been undone.", badge.app.screen.message_bottom)
        else:
            if screen_name == "table":
                driver.press("start")
            driver.point_at("Redo")
            driver.tap("a")

    def type_digit(self, digit: str) -> None:
        """Add a digit to the deal number. The first one typed replaces the number that shows.

        At the table, the pause menu or a result, this first opens the screen for the number.
        """
        screen_name = self._take_over()
        is_at_result = screen_name in _RESULT_SCREENS and not self._badge.app.screen.ignores_presses
        if screen_name == "menu":
            self._driver.choose("More", "Enter a deal")
        elif screen_name == "table" or is_at_result:
            self._driver.from_menu("Enter a deal")
        elif screen_name != "number":
            return
        digits = self._digits_showing().lstrip("0")
        if len(digits) < DIGITS:
            self._dial(digits + digit)
        else:
            self._driver.overlay.say(f"A deal has at most {DIGITS} digits.")

    def erase_digit(self) -> bool:
        """Take back the last digit typed, and return whether there was one."""
        if not self._digits_showing():
            return False
        if self._take_over():
            self._dial(self._digits[:-1])
        return True

    def _take_over(self) -> str:
        """Begin a sequence of presses. Return the screen's name, or "" if none can take them."""
        return self._badge.screen_name if self._driver.take_over() and self._badge.app else ""

    def _digits_showing(self) -> str:
        """Return the digits typed, or "" if their screen was left or its number has changed."""
        app = self._badge.app
        is_same_screen = app and self._digits and app.screen == self._digits_screen
        # That screen's `cursor` is the number that it shows.
        return self._digits if is_same_screen and app.screen.cursor == int(self._digits) else ""

    def _dial(self, digits: str) -> None:
        """Make the screen show a number, with its last digit selected."""
        self._digits = digits
        self._digits_screen = self._badge.app.screen
        self._driver.dial(int(digits or 0))
        self._driver.go_to_digit(0)
