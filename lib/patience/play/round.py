"""Defines a round: one deal being played, in any game, with all that is saved about it.

A round is of one of three kinds. It is free play, or a level of the journey, which is a game's
fixed series of deals, or one dungeon of a run of the Descent.
"""

from __future__ import annotations

from array import array

from engine.catalogue import deal_game
from engine.game import PLAYING
from engine.history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from engine.variants import RuleSet

FREE_PLAY, JOURNEY, DESCENT = range(3)  # These are the kinds of round.

# A round's standing says how far it has entered the statistics: the player has made no move, has
# begun it, or has had it counted as a loss or a win. A loss may still be undone and won.
UNTOUCHED, BEGUN, COUNTED_LOST, COUNTED_WON = range(4)
# These are the levels of help, from least to most. REVIEWED means that the player used "What went
# wrong". That costs the same as a hint, but has its own level because an achievement asks for it.
UNAIDED, UNDONE, HINTED, REVIEWED = range(4)

# A deal's grade is its difficulty, and GRADES has the name of each.
UNGRADED, EASY, MEDIUM, HARD = range(4)
GRADES = ("", "Easy", "Medium", "Hard")
# These are the kinds of deal that a player can ask for, in the order of their saved values.
DEAL_CHOICES = ("Winnable", "Any") + GRADES[EASY:]


class Round:
    """One deal, its moves so far, and how it counts. Only `counting` decides how it counts.

    A round is open while its moves are a History, and closed while they are packed into bytes.
    A closed round is small and needs no game's rules in memory, so rounds are closed unless in use.
    """

    # In the Descent, these are the run's number, the dungeon's depth from 1, and the health that
    # the player brought to it. Any other round has a depth of 0.
    run = depth = starting_health = 0
    hints = 0  # This counts the hints given.
    # This is true if `seconds` misses some of the time played, and so cannot be a best time.
    is_partly_timed = False

    def __init__(self, rule_set: RuleSet, deal: int) -> None:
        self.rule_set = rule_set
        self.deal = deal  # This is the deal's number.
        self.level = 0  # The journey's levels count from 1, and other rounds have 0.
        self.grade = UNGRADED
        self.seconds = 0  # This is the time played on the round.
        # This is true from the round's last move until its ending is entered in the records.
        self.needs_scoring = False
        self.standing = UNTOUCHED
        self.help_level = UNAIDED  # This is the highest level of help that the round has had.
        # This is true for a level whose deal the player already knew. That counts as a hint for
        # everything except the level's stars.
        self.is_seen_level = False
        # This is true from dealing until the table first shows the round, and animates the deal.
        self.is_just_dealt = False
        # This is the winning streak from before the round ended. It is kept so that a loss that is
        # undone and then won can continue the streak.
        self.streak = 0
        # This is the number of moves made at the last position known to be winnable, if any is.
        self.winnable_at: int | None = None
        self.forget_moves()

    def kind(self) -> int:
        return DESCENT if self.depth else JOURNEY if self.level else FREE_PLAY

    def key(self) -> tuple[str, int]:
        """Return the round's game and kind. The player keeps at most one round for each key."""
        return self.rule_set.game, self.kind()

    def forget_moves(self) -> None:
        """Drop the moves and the plan, leaving the round closed at its first position."""
        # An open round has `history`, and a closed round has `packed_history` instead. Empty
        # bytes stand for a fresh deal.
        self.history: History | None = None
        self.packed_history = b""
        # This is the winning line that hints follow, next move last. It is here so as to be saved.
        self.plan = array("H")
        # This is the plan that the player left at `winnable_at`. It is empty if there was none, and
        # None if that is not known, as it is not saved.
        self.abandoned_plan: array[int] | None = None
        self.is_over = False
        self.has_moves = False  # Undone moves count too, because they can be redone.

    def open(self) -> History:
        """Return the history, unpacking it if need be. Raise ValueError if it is impossible."""
        if not self.history:
            history = History(self._new_game)
            if self.packed_history:
                history.unpack(self.packed_history)
            self.history, self.packed_history = history, b""
            self.update_flags(history)
        return self.history

    def close(self) -> None:
        """Pack the history into bytes, to free its memory."""
        if self.history:
            self.packed_history, self.history = self.history.pack(), None

    def copy(self) -> Round:
        """Return a closed round with the same deal, kind, grade and moves, and nothing else."""
        duplicate = Round(self.rule_set, self.deal)
        duplicate.level = self.level
        duplicate.depth, duplicate.starting_health = self.depth, self.starting_health
        duplicate.grade = self.grade
        duplicate.packed_history = self.history.pack() if self.history else self.packed_history
        return duplicate

    def rewound(self) -> History:
        """Return a copy of the history, with every move undone that can be."""
        history = self.copy().open()
        history.seek(0)
        return history

    def name(self) -> str:
        """Return what the screens call this round, such as "Level 3", "Depth 2" or "#1234"."""
        if self.depth:
            return f"Depth {self.depth}"
        return f"Level {self.level}" if self.level else f"#{self.deal}"

    def update_flags(self, history: History) -> None:
        """Set `is_over` and `has_moves`, which must be known even once the round is closed."""
        self.is_over = history.game.status() != PLAYING
        self.has_moves = bool(history.moves_made() or history.next_move())

    def _new_game(self) -> Game:
        """Deal the first position. A dungeon is a game of Scoundrel, which may start wounded."""
        game = deal_game(self.rule_set, self.deal)
        if self.depth:
            game._start_with(self.starting_health)  # type: ignore[attr-defined]
        return game
