"""`keypad`, over a shift register."""

from collections import deque
from dataclasses import dataclass

from .models import BUTTONS

_MAX_EVENTS = 64


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True


class EventQueue:
    def __init__(self) -> None:
        self._events: deque[Event] = deque()
        self.overflowed = False

    def __len__(self) -> int:
        return len(self._events)

    def get_into(self, event: Event) -> bool:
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
            self.overflowed = True  # the new event is dropped, even a release


class Keys:
    """A key that is already down when scanning starts gives a release, but no press."""

    def __init__(self, held: set[str], count: int, version: tuple[int, ...]) -> None:
        self.events, self.key_count = EventQueue(), count
        self._resets_to_pressed = (9, 1, 0) <= version <= (9, 2, 0)
        self._held, self._names = held, BUTTONS[:count]
        self._seen = set(held)

    def reset(self) -> None:
        self._seen = set(self._names) if self._resets_to_pressed else set()
        self.scan()

    def scan(self) -> None:
        for number, name in enumerate(self._names):
            if (name in self._held) != (name in self._seen):
                self.events._put(Event(number, name in self._held))
        self._seen = set(self._held)
