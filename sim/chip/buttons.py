"""The buttons' shift register, a 74HC165."""


class Buttons:
    def __init__(self) -> None:
        self.held = 0  # a bit for each of `models.BUTTONS`, in the order shifted out
        self.seen_at = 0  # when the firmware first latched the latest press
        self._shifter = self._latched = 0

    def latch(self, now: int) -> None:
        if self.held & ~self._latched:
            self.seen_at = now
        self._shifter = self._latched = self.held

    def shift(self) -> None:
        self._shifter >>= 1

    def output(self) -> int:
        return self._shifter & 1
