"""The screens that menus lead to. One that must be told something is a class."""

from __future__ import annotations

from patience.way import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable

    # Its label, and what it does; None goes back.
    Answer = tuple[str, Callable[[], None] | None]

TITLE = Route("title")
FINAL_TABLE = Route("final-table", shows_table=True)
HOW_TO = Route("how-to")
SETTINGS = Route("settings")
RECORDS = Route("records")
JOURNEYS = Route("journeys")
RULES = Route("rules")
NUMBER = Route("number")
SELF_TEST = Route("self-test")
SOLVING = Route("solving", solves=True)


class Question(Route):
    holds_code = True  # in its answers

    def __init__(
        self, title: str, text: str, yes: Answer, no: Answer, is_safe: bool = False
    ) -> None:
        """The cursor starts on `yes` only if it is safe."""
        super().__init__("confirm")
        self.title, self.text, self.answers, self.is_safe = title, text, (yes, no), is_safe


class Help(Route):
    def __init__(self, topic: str) -> None:
        super().__init__("help")
        self.topic = topic


class Watch(Route):
    def __init__(self, plan: array[int]) -> None:
        """A line that wins the deal on the table, last move first."""
        super().__init__("watch", shows_table=True)
        self.plan = plan


class Journey(Route):
    def __init__(self, of_game: str) -> None:
        super().__init__("journey")
        self.of_game = of_game


class Lesson(Route):
    def __init__(self, game: str, is_detour: bool = False) -> None:
        """A detour leads back to where it was offered, and otherwise it leads to free play."""
        super().__init__("lesson", shows_table=True)
        self.game, self.is_detour = game, is_detour
