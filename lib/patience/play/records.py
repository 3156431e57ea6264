"""What is kept about the player, apart from the rounds."""

from __future__ import annotations

import struct

from engine.variants import RULE_SETS, rule_sets_of
from patience.play.round import COUNTED_LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.round import Round

MOST = 1_000_000_000
"""No count goes higher, so that each fits its field and is a small integer on the board."""

# A tally is a list of these. There are 0 fewest moves until there is a win.
PLAYED, WINS, UNAIDED, STREAK, BEST_STREAK, BEST_SCORE, FEWEST_MOVES = range(7)
NO_SCORE = -9999

_TALLY = "<B7i"  # after its rule set's id
_TALLY_SIZE = 29
_SEEN = "<BH"  # a game and a deal
_SEEN_SIZE = 3
_MOST_SEEN = 20


class NewerError(Exception):
    """A save names something that only a later version knows."""


def require(is_possible: bool) -> None:
    if not is_possible:
        raise ValueError("the save is impossible")


def saved_rule_set(id: int) -> RuleSet:
    for rule_set in RULE_SETS:
        if rule_set.id == id:
            return rule_set
    raise NewerError


def game_id(game: str) -> int:
    """In a save, a game goes by its default rule set."""
    return rule_sets_of(game)[0].id


class Record:
    """Its `data` is a section of the save, empty at first. Replacing that is enough to save it."""

    data = saved = b""

    def __init__(self, tag: int) -> None:
        self.tag = tag

    def count(self, round: Round, is_won: bool, score: int, moves: int) -> None:
        """A round has ended, or was given up, with NO_SCORE.

        A loss can be taken back and end again; its standing is then still COUNTED_LOST.
        """

    def check(self) -> None:
        """`data` was just loaded. Raises ValueError if it is impossible, or NewerError."""

    def _rows(self, size: int) -> list[bytes]:
        require(len(self.data) % size == 0)
        return [self.data[start : start + size] for start in range(0, len(self.data), size)]


class Statistics(Record):
    """A tally for each rule set that has been played."""

    def of(self, rule_set: RuleSet) -> list[int]:
        for row in self._rows(_TALLY_SIZE):
            if row[0] == rule_set.id:
                return list(struct.unpack(_TALLY, row)[1:])
        return [0, 0, 0, 0, 0, NO_SCORE, 0]

    def count(self, round: Round, is_won: bool, score: int, moves: int) -> None:
        """Each `min` keeps the tally possible, whatever a mended save left in the round."""
        id, tally = round.rule_set.id, self.of(round.rule_set)
        if round.standing != COUNTED_LOST:
            tally[PLAYED] = min(tally[PLAYED] + 1, MOST)
        tally[BEST_SCORE] = max(tally[BEST_SCORE], score)
        tally[STREAK] = 0
        if is_won:
            wins = tally[WINS] = min(tally[WINS] + 1, tally[PLAYED])
            if not round.aided:
                tally[UNAIDED] = min(tally[UNAIDED] + 1, wins)
            tally[STREAK] = min(round.streak + 1, tally[BEST_STREAK] + 1, wins)
            tally[BEST_STREAK] = max(tally[BEST_STREAK], tally[STREAK])
            tally[FEWEST_MOVES] = min(tally[FEWEST_MOVES] or moves, moves)
        others = [row for row in self._rows(_TALLY_SIZE) if row[0] != id]
        self.data = b"".join(others) + struct.pack(_TALLY, id, *tally)

    def check(self) -> None:
        rows = self._rows(_TALLY_SIZE)
        require(len({row[0] for row in rows}) == len(rows))
        for row in rows:
            tally = self.of(saved_rule_set(row[0]))
            require(0 <= tally[UNAIDED] <= tally[WINS] <= tally[PLAYED] <= MOST)
            require(0 <= tally[STREAK] <= tally[BEST_STREAK] <= tally[WINS])
            require(NO_SCORE <= tally[BEST_SCORE] <= MOST and 0 <= tally[FEWEST_MOVES] <= MOST)


class SeenDeals(Record):
    """The latest deals whose cards the player knows, which are the same under every rule set."""

    def includes(self, game: str, deal: int) -> bool:
        return struct.pack(_SEEN, game_id(game), deal) in self._rows(_SEEN_SIZE)

    def add(self, game: str, deal: int) -> None:
        row = struct.pack(_SEEN, game_id(game), deal)
        rows = [other for other in self._rows(_SEEN_SIZE) if other != row] + [row]
        self.data = b"".join(rows[-_MOST_SEEN:])

    def count(self, round: Round, is_won: bool, score: int, moves: int) -> None:
        self.add(round.rule_set.game, round.deal)

    def check(self) -> None:
        require(len(self._rows(_SEEN_SIZE)) <= _MOST_SEEN)
