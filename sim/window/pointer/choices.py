"""The base class of the pointer handlers for screens that offer choices, such as menus."""

from .handler import Point, PointerHandler


class ChoiceHandler(PointerHandler):
    """Makes the badge's cursor follow the pointer, and a click pick the choice under it.

    A choice is identified by the value that the screen's `cursor` has when it is selected.
    """

    ENTER_BUTTON = "a"

    def click(self, point: Point) -> None:
        choice = self.choice_at(point)
        if self.is_on_message(point):
            # The badge's message hides whatever lies under it, so the click only dismisses it.
            self.dismiss_message()
            self.driver.skip_tick()
        elif choice is None:
            self.click_elsewhere(point)
        else:
            self.go_to(choice)
            self.driver.tap(self.button_for_click(point))

    def hover(self, point: Point) -> None:
        """Select the choice under the pointer, unless that would dismiss an unread message."""
        choice = self.choice_at(point)
        if choice is None or choice == self.screen.cursor or self.badge.app.message:
            return
        # Taking over lets the badge handle earlier presses, which may change the screen.
        if self.driver.take_over() and self.badge.app and self.badge.app.screen == self.screen:
            self.go_to(choice)
            self.driver.skip_tick()

    def click_elsewhere(self, point: Point) -> None:
        """Handle a click that is on neither a choice nor a message."""
        super().click(point)

    def button_for_click(self, point: Point) -> str:
        """Return the button to press for a click on a choice, which is already selected."""
        return "a"

    def choice_at(self, point: Point) -> int | None:
        """Return the choice that is drawn at a point, or None."""
        raise NotImplementedError

    def go_to(self, choice: int) -> None:
        """Press the buttons that move the cursor to a choice."""
        raise NotImplementedError

    def dismiss_message(self) -> None:
        """Dismiss the badge's message, with presses that leave the cursor where it was."""
        raise NotImplementedError
