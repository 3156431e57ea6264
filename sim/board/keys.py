"""Models CircuitPython's `keypad` module, which reads the buttons through a shift register."""

from collections import deque
from dataclasses import dataclass

from .models import BUTTONS

_MAX_EVENTS = 64


@dataclass
class Event:
    """Models `keypad.Event`: one key being pressed or released."""

    key_number: int = 0
    pressed: bool = True


class EventQueue:
    """Models `keypad.EventQueue`, which holds events until the program takes them."""

    def __init__(self) -> None:
        self._events: deque[Event] = deque()
        self.overflowed = False

    def __len__(self) -> int:
        return len(self._events)

    def get_into(self, event: Event) -> bool:
        """Move the oldest event into `event`, and return whether there was one."""
        if not self._events:
            return False
        vars(event).update(vars(self._events.popleft()))
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False

    def _put(self, event: Event) -> None:
        if len(self._events) < _MAX_EVENTS:
            self._events.append(event)
        else:
            self.overflowed = True  # The new event is dropped, even if it is a release.


class Keys:
    """Models `keypad.ShiftRegisterKeys`.

    `held` is the simulator's own, changing set of the buttons that are down. `version` is
    CircuitPython's. A key that is already down when this is made gives a release, but no press.
    """

    def __init__(self, held: set[str], count: int, version: tuple[int, ...]) -> None:
        self.events = EventQueue()
        self.key_count = count
        self._resets_to_pressed = (9, 1, 0) <= version <= (9, 2, 0)
        self._held = held
        self._names = BUTTONS[:count]
        self._last_scanned = set(held)

    def reset(self) -> None:
        """Forget the keys' states and scan again, which reports a press for each key that is down.

        CircuitPython 9.1.0 to 9.2.0 instead reports a release for each key that is up.
        """
        self._last_scanned = set(self._names) if self._resets_to_pressed else set()
        self.scan()

    def scan(self) -> None:
        """Queue an event for each key that has changed since the last scan."""
        for number, name in enumerate(self._names):
            if (name in self._held) != (name in self._last_scanned):
                self.events._put(Event(number, name in self._held))
        self._last_scanned = set(self._held)
