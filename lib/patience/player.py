"""All that is saved: settings, statistics, and each game's round."""

from __future__ import annotations

from engine.catalogue import GAMES, rules_of
from engine.game import PLAYING, WON
from patience import settings, tally
from patience.round import BEGUN, COUNTED_LOST, COUNTED_WON, UNTOUCHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.round import Round


class Player:
    def __init__(self) -> None:
        self.settings = bytearray(settings.DEFAULTS)
        self.rounds: dict[str, Round] = {}
        self.playing = ""  # the game whose table was last in play
        self.reset_statistics()

    def reset_statistics(self) -> None:
        self.tallies = {
            name: [tally.new_tally() for _ in rules_of(name).RULE_SETS] for name in GAMES
        }
        for round in self.rounds.values():
            if round.standing == COUNTED_LOST:  # if it is rescued, it counts afresh
                round.standing = UNTOUCHED

    def is_under_way(self, name: str) -> bool:
        """Whether a new deal of this game would count as a loss."""
        return name in self.rounds and self.rounds[name].standing == BEGUN

    def begin(self, round: Round) -> None:
        """Take up a new round, giving up the one before."""
        if self.is_under_way(round.name):
            self._count(self.rounds[round.name], False)
        self.rounds[round.name] = round

    def moved(self, round: Round) -> None:
        """Bring the statistics up to date after a move."""
        if round.standing == UNTOUCHED:
            round.standing = BEGUN
        status = round.game.status()
        if status != PLAYING and round.standing != COUNTED_WON:
            counts = self.tallies[round.name][round.rule_set]
            counts[tally.BEST_SCORE] = max(counts[tally.BEST_SCORE], round.game.score())
            self._count(round, status == WON)

    def _count(self, round: Round, won: bool) -> None:
        counts = self.tallies[round.name][round.rule_set]
        if round.standing == BEGUN:
            counts[tally.PLAYED] += 1
            round.broken_streak = counts[tally.STREAK]
        counts[tally.STREAK] = round.broken_streak if won else 0
        if won:
            tally.count_win(counts, round.aided, round.history.moves_made())
        round.standing = COUNTED_WON if won else COUNTED_LOST
