"""The pointer among things to choose from: the cursor follows it, and a click chooses."""

from .job import Job, Point


class ChoosingJob(Job):
    """A choice is a value of the screen's `cursor`."""

    ENTER = "a"

    def click(self, point: Point) -> None:
        choice = self.choice_at(point)
        if self.is_on_message(point):  # it hides what is there, so it only goes away
            self.dismiss()
            self.fingers.hush()
        elif choice is None:
            self.click_elsewhere(point)
        else:
            self.go_to(choice)
            self.fingers.tap(self.button_for(point))

    def hover(self, point: Point) -> None:
        """Not while a message shows, which a step would take away unread."""
        choice = self.choice_at(point)
        if choice is None or choice == self.screen.cursor or self.badge.app.message:
            return
        if self.fingers.take_over() and self.badge.app and self.badge.app.screen == self.screen:
            self.go_to(choice)
            self.fingers.hush()

    def click_elsewhere(self, point: Point) -> None:
        super().click(point)

    def button_for(self, point: Point) -> str:
        """For a click on the choice that the cursor is on."""
        return "a"

    def choice_at(self, point: Point) -> int | None:
        raise NotImplementedError

    def go_to(self, choice: int) -> None:
        raise NotImplementedError

    def dismiss(self) -> None:
        """Take the message away, with presses that leave the cursor where it is."""
        raise NotImplementedError
