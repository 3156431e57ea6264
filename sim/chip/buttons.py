"""Models the 74HC165 shift register, through which the firmware reads the eight buttons."""


class Buttons:
    def __init__(self) -> None:
        # This has a bit for each of `models.BUTTONS` that is down. The lowest is shifted out first.
        self.held = 0
        # This is the cycle at which the firmware first latched the latest press.
        self.seen_at = 0
        self._shifter = self._latched = 0

    def latch(self, now: int) -> None:
        """Copy the buttons into the register, as the firmware does at the start of each scan."""
        if self.held & ~self._latched:
            self.seen_at = now
        self._shifter = self._latched = self.held

    def shift(self) -> None:
        """Move the next button's bit to the output."""
        self._shifter >>= 1

    def output(self) -> int:
        """Return 1 if the button at the output was down when latched, or else 0."""
        return self._shifter & 1
