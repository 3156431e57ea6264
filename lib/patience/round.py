"""One deal being played, in any game."""

from __future__ import annotations

from engine.catalogue import new_game
from engine.game import PLAYING
from engine.history import History

# How a round stands in the statistics.
UNTOUCHED, BEGUN, COUNTED_LOST, COUNTED_WON = range(4)
NEVER = -1


class Round:
    def __init__(self, name: str, rule_set: int, deal: int) -> None:
        self.name, self.rule_set, self.deal = name, rule_set, deal
        self.standing = UNTOUCHED
        self.aided = False
        self.broken_streak = 0  # given back if the loss is undone and won
        self.winnable_at = NEVER  # the moves made at the last position known to be winnable
        self.plan: list[int] = []  # the coach's, kept here so that it is saved
        self.history = History(lambda: new_game(name, deal, rule_set))
        self.game = self.history.game

    def is_over(self) -> bool:
        return self.game.status() != PLAYING

    def steps_to_winnable(self) -> int:
        """How many undos reach the last position known to be winnable; 0 if none do."""
        steps = self.history.moves_made() - self.winnable_at
        return steps if self.winnable_at != NEVER and steps <= self.history.undoable() else 0

    def restarted(self) -> Round:
        """The same round from its first move. It still counts once."""
        again = Round(self.name, self.rule_set, self.deal)
        again.standing, again.broken_streak = self.standing, self.broken_streak
        again.aided = self.aided or self.history.moves_made() > 0
        again.winnable_at = min(self.winnable_at, 0)
        return again
