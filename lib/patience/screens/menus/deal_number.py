"""The screens on which the player enters the number of a deal or of a run, and then plays it."""

from __future__ import annotations

from engine.cards import LAST_DEAL
from patience import POINTER
from patience.hardware import buttons, keys
from patience.play.dealer import round_of
from patience.play.deals import first_winnable, grade_of
from patience.play.round import DESCENT, GRADES
from patience.screens.journey.descent_menu import begin_run
from patience.ui import round_actions
from patience.ui.art import GOLD, GREY, INK, LIME, PANEL, PAPER, SLATE
from patience.ui.cells import Label, make_cells
from patience.ui.screen import Screen
from patience.ui.surface import CENTRE, WIDTH

if POINTER:
    from patience.hardware import events
    from patience.ui.targets import Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.navigation import Route
    from patience.routes import Descent
    from patience.ui.context import Context
    from patience.ui.targets import Action

_DIGITS = 5
_UNITS_X = 120  # The box of the last digit is centred on this x.
_DIGIT_PITCH = 20
_BOX_WIDTH = 16
_OUT_OF_RANGE = "Numbers go from 1 to " + str(LAST_DEAL)
if POINTER:
    # From the top, a digit's column has its up arrow and the digit, and then its down arrow.
    _UP_Y, _DOWN_Y, _COLUMN_BOTTOM = 28, 61, 76


class _NumberScreen(Screen):
    """A row of digits, between two lines about the number. `cursor` is the whole number so far."""

    TITLE = FOOTER = subtitle = ""

    def __init__(self, context: Context, number: int) -> None:
        super().__init__(context, number)
        self._selected_digit = 0  # The selected digit is counted from the right, so 0 is the units.
        if POINTER:
            self._typed = ""
            if context.first_digit:
                self._type(context.first_digit)
                context.first_digit = ""

    def verdict(self) -> tuple[str, int]:
        """Return a line about the number, which is in range, and that line's colour."""
        raise NotImplementedError

    def begin(self) -> None:
        """Start playing the number, which is in range."""
        raise NotImplementedError

    def lay_out(self) -> None:
        self.heading(self.TITLE)
        self.canvas.text(WIDTH // 2, 19, self.subtitle, GREY, None, CENTRE)
        self.footer(self.FOOTER, "←→ Digit")
        self._digit_cells = make_cells(_DIGITS)
        self._verdict_label = Label(self.canvas, WIDTH // 2, 84, PANEL, None, CENTRE)

    def draw_cells(self) -> None:
        canvas, style = self.canvas, self.canvas.style
        for index, cell in enumerate(self._digit_cells):
            digit = str(self.cursor // 10**index % 10)
            is_selected = index == self._selected_digit
            if cell.changed((digit, is_selected)):
                x = _UNITS_X - _DIGIT_PITCH * index
                left = x - _BOX_WIDTH // 2
                canvas.fill(left, 33, _BOX_WIDTH, 38, PANEL)  # This erases the arrows too.
                canvas.fill(left, 42, _BOX_WIDTH, 19, GOLD if is_selected else SLATE)
                canvas.text(x - 1, 46, digit, INK if is_selected else PAPER, style.big, CENTRE)
                if is_selected:
                    canvas.text(x - 1, 35, "↑", GOLD, style.small, CENTRE)
                    canvas.text(x - 1, 64, "↓", GOLD, style.small, CENTRE)
        self._verdict_label.show(*(self.verdict() if self._is_valid() else (_OUT_OF_RANGE, GOLD)))

    def press(self, button: int) -> None:
        if button in (keys.LEFT, keys.RIGHT):
            self._selected_digit = (self._selected_digit - buttons.step(button)) % _DIGITS
        elif button in (keys.UP, keys.DOWN):
            place_value = 10**self._selected_digit
            digit = self.cursor // place_value % 10
            # Up is a step of -1, and raises the digit. The digit wraps round, and never carries.
            new_digit = (digit - buttons.step(button)) % 10
            self.cursor += (new_digit - digit) * place_value
        elif button == keys.SELECT:
            self.context.refuse("up and down change a digit")
        elif button != keys.A:
            self.context.navigator.back()
        elif self._is_valid():
            self.begin()
        else:
            self.context.refuse(_OUT_OF_RANGE)

    def _is_valid(self) -> bool:
        return 1 <= self.cursor <= LAST_DEAL

    if POINTER:

        def list_targets(self) -> list[Target]:
            """List each digit's two arrows. The upper one takes in the digit itself."""
            targets = []
            for digit in range(_DIGITS):
                x = _UNITS_X - _DIGIT_PITCH * digit - _DIGIT_PITCH // 2
                for button, top, bottom in (
                    (keys.UP, _UP_Y, _DOWN_Y),
                    (keys.DOWN, _DOWN_Y, _COLUMN_BOTTOM),
                ):
                    box = x, top, _DIGIT_PITCH, bottom - top
                    click, hover = bind(self._turn, digit, button), bind(self._select, digit)
                    targets.append(
                        Target(f"digit {digit}, button {button}", box, click, hover).repeatable()
                    )
            return targets + super().list_targets()

        def commands(self) -> dict[str, Action]:
            commands = super().commands() | {it: bind(self._type, it) for it in events.DIGITS}
            if self._digits_typed():
                commands[events.ERASE] = bind(self._show_typed, self._typed[:-1])
            return commands

        def scroll(self, point: Point, step: int) -> None:
            """Turn the selected digit, which is the one that the pointer was last over."""
            self.press(keys.DOWN if step > 0 else keys.UP)

        def _select(self, digit: int) -> None:
            self._selected_digit = digit

        def _turn(self, digit: int, button: int) -> None:
            self._selected_digit = digit
            self.press(button)

        def _digits_typed(self) -> str:
            """Return the digits that were typed, or "" if the number has been changed since."""
            return self._typed if self._typed and int(self._typed) == self.cursor else ""

        def _type(self, digit: str) -> None:
            """Add a digit to the number. The first that is typed replaces the number that shows."""
            digits = self._digits_typed().lstrip("0")
            if len(digits) < _DIGITS:
                self._show_typed(digits + digit)
            else:
                self.context.refuse(f"a number has at most {_DIGITS} digits")

        def _show_typed(self, digits: str) -> None:
            self._typed, self.cursor, self._selected_digit = digits, int(digits or "0"), 0


class DealNumberScreen(_NumberScreen):
    """Starts on the current deal's number, and says whether a deal is known to be winnable."""

    TITLE = "Enter a deal number"
    FOOTER = "Ⓐ Deal   Ⓑ Back"

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        game_round = context.profile.current_round()
        super().__init__(context, cursor or game_round.deal)
        self._rule_set = game_round.rule_set
        self.subtitle = self._rule_set.title + " rules"

    def verdict(self) -> tuple[str, int]:
        if grade := grade_of(self._rule_set, self.cursor):
            return "✓ Winnable: " + GRADES[grade], LIME
        if first_winnable(self._rule_set, [self.cursor]):
            return "✓ Winnable, but not graded", LIME
        return "Not known to be winnable", GREY

    def begin(self) -> None:
        round_actions.deal(self.context, self._rule_set, self.cursor)


class RunNumberScreen(_NumberScreen):
    """Starts on the number of the player's latest run of the Descent."""

    TITLE = "Enter a run number"
    FOOTER = "Ⓐ Begin   Ⓑ Back"
    subtitle = "The Descent"

    def __init__(self, context: Context, route: Descent, cursor: int | None) -> None:
        self._game = route.game
        latest = round_of(context.profile, self._game, DESCENT)
        super().__init__(context, cursor or (latest.run if latest else 1))

    def verdict(self) -> tuple[str, int]:
        return "Same number, same dungeons.", LIME

    def begin(self) -> None:
        begin_run(self.context, self._game, self.cursor)
