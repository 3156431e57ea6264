"""Keys that stand for several presses: redo, and the digits of a deal number."""

from ..board.button_driver import DIGITS
from .fingers import Fingers

_RESULTS = ("won", "lost")


class Shortcuts:
    def __init__(self, fingers: Fingers) -> None:
        self._fingers, self._badge = fingers, fingers.badge
        self._typed = ""
        self._typed_on: object = None  # the screen

    def redo(self) -> None:
        fingers, name = self._fingers, self._begin()
        if name not in ("table", "menu"):
            if name:
                fingers.notes.say("Redo works only in your own game.")
        elif not self._badge.app.context.profile.current_round().open().next_move():
            fingers.notes.say("No move has been undone.", self._badge.app.screen.message_bottom)
        else:
            if name == "table":
                fingers.press("start")
            fingers.point_at("Redo")
            fingers.tap("a")

    def type(self, digit: str) -> None:
        """The first digit replaces the number that shows. In a game, it opens that screen."""
        name = self._begin()
        if name == "menu":
            self._fingers.choose("More", "Enter a deal")
        elif name == "table" or (name in _RESULTS and not self._badge.app.screen.ignores_presses):
            self._fingers.from_menu("Enter a deal")
        elif name != "number":
            return
        typed = self._so_far().lstrip("0")
        if len(typed) < DIGITS:
            self._show(typed + digit)
        else:
            self._fingers.notes.say(f"A deal has at most {DIGITS} digits.")

    def rub_out(self) -> bool:
        """Take back the last digit typed, and say whether there was one."""
        if not self._so_far():
            return False
        if self._begin():
            self._show(self._typed[:-1])
        return True

    def _begin(self) -> str:
        """The screen's name, if it can take presses."""
        return self._badge.screen_name if self._fingers.take_over() and self._badge.app else ""

    def _so_far(self) -> str:
        """Nothing, if the screen has been left or the buttons have changed the number."""
        app = self._badge.app
        is_shown = app and self._typed and app.screen == self._typed_on
        return self._typed if is_shown and app.screen.cursor == int(self._typed) else ""

    def _show(self, typed: str) -> None:
        self._typed, self._typed_on = typed, self._badge.app.screen
        self._fingers.dial(int(typed or 0))
        self._fingers.go_to_digit(0)
