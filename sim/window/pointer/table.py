"""The part of the pointer's handling that is the same at every game's table."""

from engine.cards import rank_of, suit_of
from engine.catalogue import title_of
from patience.ui.art import SUITS

from ..instant_driver import InstantDriver
from .handler import Point, PointerHandler

HEADER_HEIGHT = 13

# This is indexed by rank. An Ace is 1 when it is low, and 14 when it is high.
_RANK_LABELS = "- A 2 3 4 5 6 7 8 9 10 J Q K A".split()


def card_label(card: int) -> str:
    """Return a card's rank and suit symbol, such as "10♥"."""
    return _RANK_LABELS[rank_of(card)] + SUITS[suit_of(card)]


class TableHandler(PointerHandler):
    """The base class of each game's handler. It also serves lessons and a finished game's table."""

    # A second click would play whatever card the first had uncovered.
    TAKES_DOUBLE_CLICKS = False

    def __init__(self, driver: InstantDriver) -> None:
        super().__init__(driver)
        self.table = self.badge.table
        self.game = self.table.game

    def click(self, point: Point) -> None:
        """Pass a click to the badge's message, or the game, or else the header, which is Start."""
        is_over = self.table.round.is_over
        if self.is_on_message(point):
            # Someone who clicks a message to dismiss it must not thereby play, undo or confirm a
            # deadly move. So only the names of harmless buttons work here.
            button = self.button_at(point)
            if button in ("start", "select") or (button == "b" and is_over):
                self.driver.tap(button)
        elif not is_over and self.click_table(point):
            return
        elif point[1] < HEADER_HEIGHT and self.badge.screen_name == "table":
            self.driver.tap("start")

    def click_table(self, point: Point) -> bool:
        """Handle a click that is on no movable card, and return whether it meant anything."""
        raise NotImplementedError

    def try_move(self, move: int) -> None:
        """Steer the badge's cursor to a move, and press A if the cursor got there."""
        self.driver.aim(move)
        if self.table.move_under_cursor() == move:
            self.driver.tap("a")

    def refuse(self, reason: str) -> None:
        """Show why an action is not possible, adding a capital and a full stop to the reason."""
        self.overlay.say(title_of(reason) + ".", self.screen.message_bottom)
