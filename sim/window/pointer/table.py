"""What the pointer does at every game's table."""

from engine.cards import rank_of, suit_of
from engine.catalogue import title_of
from patience.ui.art import SUITS

from ..fingers import Fingers
from .job import Job, Point

HEADER = 13  # its height

_RANKS = "- A 2 3 4 5 6 7 8 9 10 J Q K A".split()


def label(card: int) -> str:
    return _RANKS[rank_of(card)] + SUITS[suit_of(card)]


class TableJob(Job):
    TAKES_DOUBLE_CLICKS = False  # the second would play whatever the first had uncovered

    def __init__(self, fingers: Fingers) -> None:
        super().__init__(fingers)
        self.table = self.badge.table
        self.game = self.table.game

    def click(self, point: Point) -> None:
        """Someone who clicks a message away must not thereby play, or agree to die."""
        if self.is_on_message(point):
            button = self.button_at(point)
            if button in ("start", "select") or (button == "b" and self.table.round.is_over):
                self.fingers.tap(button)
        elif not self.table.round.is_over and self.click_table(point):
            return
        elif point[1] < HEADER and self.badge.screen_name == "table":
            self.fingers.tap("start")

    def click_table(self, point: Point) -> bool:
        """A click on no card. Says whether there was anything there."""
        raise NotImplementedError

    def make(self, move: int) -> None:
        self.fingers.aim(move)
        if self.table.move_under_cursor() == move:
            self.fingers.tap("a")

    def refuse(self, reason: str) -> None:
        self.notes.say(title_of(reason) + ".", self.screen.message_bottom)
