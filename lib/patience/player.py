"""All that is saved: settings, statistics, and each game's round."""

from __future__ import annotations

from array import array

from engine.catalogue import GAMES, rule_names
from engine.game import PLAYING, WON
from patience import settings
from patience.round import BEGUN, COUNTED_LOST, COUNTED_WON, UNTOUCHED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.round import Round

# The statistics of one game under one rule set are an array of these.
PLAYED, WINS, UNAIDED, STREAK, BEST_STREAK, BEST_SCORE, FEWEST_MOVES = range(7)
NO_SCORE = -9999


class Player:
    def __init__(self) -> None:
        self.settings = bytearray(settings.DEFAULTS)
        self.rounds: dict[str, Round] = {}
        self.playing = ""  # the game whose table was last in play
        self.reset()

    def reset(self) -> None:
        """Clear the statistics."""
        self.statistics = {
            name: [array("i", (0, 0, 0, 0, 0, NO_SCORE, 0)) for _ in rule_names(name)]
            for name in GAMES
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

    def played(self, round: Round) -> None:
        """Bring the statistics up to date after a move."""
        if round.standing == UNTOUCHED:
            round.standing = BEGUN
        game = round.history.game
        if game.status() != PLAYING and round.standing != COUNTED_WON:
            counts = self.statistics[round.name][round.rule_set]
            counts[BEST_SCORE] = max(counts[BEST_SCORE], game.score())
            self._count(round, game.status() == WON)

    def _count(self, round: Round, won: bool) -> None:
        counts = self.statistics[round.name][round.rule_set]
        if round.standing == BEGUN:
            counts[PLAYED] += 1
            round.streak = counts[STREAK]
        round.standing = COUNTED_WON if won else COUNTED_LOST
        counts[STREAK] = round.streak + 1 if won else 0
        if won:
            moves = round.history.moves_made()
            counts[WINS] += 1
            counts[UNAIDED] += not round.aided
            counts[BEST_STREAK] = max(counts[BEST_STREAK], counts[STREAK])
            counts[FEWEST_MOVES] = min(counts[FEWEST_MOVES] or moves, moves)
