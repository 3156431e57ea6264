"""One deal being played, in any game."""

from __future__ import annotations

from array import array

from engine.catalogue import deal_game
from engine.game import PLAYING
from engine.history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet

# How a round stands in the records.
UNTOUCHED, BEGUN, COUNTED_LOST, COUNTED_WON = range(4)
# The most help that it has had. What went wrong is a hint, but an achievement asks for it.
UNAIDED, UNDONE, HINTED, REVIEWED = range(4)

UNGRADED, EASY, MEDIUM, HARD = range(4)
GRADES = ("", "Easy", "Medium", "Hard")
DEAL_CHOICES = ("Winnable", "Any") + GRADES[EASY:]  # as the setting numbers them


class Round:
    """Only the module `counting` changes how it counts.

    Only the round on the table is open. The others keep their history as bytes,
    and need no rules in memory.
    """

    def __init__(self, rule_set: RuleSet, deal: int) -> None:
        self.rule_set, self.deal = rule_set, deal
        self.level = 0  # of the journey; 0 in free play
        self.grade = UNGRADED
        self.seconds = 0  # played on it
        self.needs_scoring = False  # it has ended, and the records have yet to hear
        self.standing = UNTOUCHED
        self.aided = UNAIDED
        self.is_seen_level = False  # The deal was known already, which costs a level no star.
        self.is_new = False  # dealt just now, and not yet shown
        self.streak = 0  # the one that a loss broke; given back if it is undone and won
        self.winnable_at: int | None = None  # the moves made when it was last known winnable
        self.forget_moves()

    def forget_moves(self) -> None:
        self.history: History | None = None  # while it is open
        self.packed = b""  # the history, while it is not; empty for a fresh deal
        self.plan = array("H")  # the coach's, kept here so that it is saved
        self.is_over = self.has_moves = False  # undone moves count: they can be redone

    def open(self) -> History:
        """Raises ValueError if the packed moves are impossible."""
        if not self.history:
            history = History(lambda: deal_game(self.rule_set, self.deal))
            if self.packed:
                history.unpack(self.packed)
            self.history, self.packed = history, b""
            self.follow(history)
        return self.history

    def copy(self) -> Round:
        """A spare, with the same moves."""
        spare = Round(self.rule_set, self.deal)
        spare.level, spare.grade = self.level, self.grade
        spare.packed = self.history.pack() if self.history else self.packed
        return spare

    def rewound(self) -> History:
        """A copy of its history, with every move undone that can be."""
        history = self.copy().open()
        history.seek(0)
        return history

    def name(self) -> str:
        return f"Level {self.level}" if self.level else f"#{self.deal}"

    def cost_of_help(self) -> str:
        """For a menu's row: in the journey, it is worth a warning."""
        return "as a hint" if self.level and self.aided < HINTED else ""

    def close(self) -> None:
        if self.history:
            self.packed, self.history = self.history.pack(), None

    def follow(self, history: History) -> None:
        """Note what must be known of it even when it is closed."""
        self.is_over = history.game.status() != PLAYING
        self.has_moves = bool(history.moves_made() or history.next_move())
