"""Scoundrel's solver, which is a beam search, and its hint that uses no hidden cards.

Each generation of the search plays one more room (the cards on the table), with or without avoiding
a room first. Only the most promising positions are kept, and they are the "beam". A search that
fails is repeated with a wider beam. If one fails without ever having dropped a position for lack of
space, the game is proved lost.

A position is a byte array of "piles", and a "hero", which is an integer that holds the health and
the weapon. A "way" is one sequence of moves through a room, and "worth" is an estimate of how good
a way or a position is. The module `_room` finds the ways and their worth.
"""

from __future__ import annotations

from engine.game import LOST, WON, _int32_array, _uint16_array
from engine.scoundrel import Scoundrel
from engine.scoundrel._layout import AVOID, SLAIN
from engine.scoundrel._room import AVOID_MARGIN, Room, hero_worth
from engine.solver import SEARCHING, UNKNOWN, Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

_MAX_WIDTH = 16
_WIDTHS = (2, 8, _MAX_WIDTH)
# The piles are stored only up to the slain monsters, which no rule needs to read.
_STORED_SIZE = SLAIN
_MAX_ROOMS = 15
_REPLAYS_PER_SLICE = 4
_BELOW_ANY_WORTH = -(1 << 29)

# A position's "origin" is its parent's index in the beam, shifted left by _PARENT_SHIFT, plus
# _AVOIDING if a room was avoided on the way from the parent.
_AVOIDING = 1
_PARENT_SHIFT = 1
# Any origin fits in this many bits.
_ORIGIN_BITS = 6


class ScoundrelSolver(Solver):
    """Searches for a win at Scoundrel. A node is one room, with all the ways to play it."""

    BOARD_NODES = 300
    _RULES = Scoundrel

    def __init__(self) -> None:
        super().__init__()
        self._root = Scoundrel._blank()
        self._game = Scoundrel._blank()
        self._room = Room()
        # These hold the positions of two generations. Even depths use the first half of each, and
        # odd depths the second half.
        self._piles = [memoryview(bytearray(_MAX_WIDTH * _STORED_SIZE)) for _ in range(2)]
        self._heroes = _int32_array(2 * _MAX_WIDTH)
        # For each of those positions, this holds the worth of all the cards played so far.
        self._played_totals = _int32_array(2 * _MAX_WIDTH)
        # These describe the candidates for the next generation. A "likeness" is a key that is equal
        # for positions that differ only in health.
        self._worths = _int32_array(_MAX_WIDTH)
        self._likenesses = _int32_array(_MAX_WIDTH)
        # These record how each position of every generation was reached. An index into them, which
        # is depth * _MAX_WIDTH + index in the beam, is called an "entry".
        self._ways = _int32_array(_MAX_ROOMS * _MAX_WIDTH)
        self._origins = bytearray(_MAX_ROOMS * _MAX_WIDTH)

    def step(self) -> None:
        if self.verdict == SEARCHING:
            next(self._search)

    def line(self) -> array[int]:
        self._require_win()
        # Follow the origins back from the win, which is first in its beam, and then replay them.
        path = []
        index = 0
        for depth in range(self._depth, -1, -1):
            path.append(depth * _MAX_WIDTH + index)
            index = self._origins[path[-1]] >> _PARENT_SHIFT
        self._game.copy_from(self._root)
        line = _uint16_array(0)
        for entry in reversed(path):
            for move in self._replay(entry):
                line.append(move)
        return line

    def may_hint(self, game: Scoundrel) -> bool:
        """Return whether the player could know every card, the last of them by elimination."""
        self._require_own_game(game)
        return game.unseen() <= 1

    def guess(self, game: Scoundrel) -> int:
        """Return AVOID or the best way's first move, judging by the room and the hero alone."""
        self._require_own_game(game)
        room = self._room
        room.explore(game)
        best_way, best_worth = 0, _BELOW_ANY_WORTH
        for i in range(room.first, room.end):
            worth = room.worth(room.ways[i])
            if worth > best_worth:
                best_way, best_worth = room.ways[i], worth
        margin = room._weights[AVOID_MARGIN]
        if best_worth < hero_worth(game._hero) - margin and not game.refusal(AVOID):
            return AVOID
        if room.first == room.end:
            # Every way through the room is fatal, so keep the most health for one more move.
            return max(game.legal_moves(), key=game.health_after)
        return room.moves(best_way)[0]

    def _begin(self, game: Scoundrel) -> None:
        self._root.copy_from(game)
        # No room has been played yet, so the line of a game that is already won is empty.
        self._depth = -1
        self._search = self._search_ever_wider()
        if game.status() in (WON, LOST):
            self.verdict = game.status()

    def _search_ever_wider(self) -> Iterator[None]:
        """Search at each width in turn until there is a verdict, yielding after each slice."""
        for width in _WIDTHS:
            self._has_dropped = False
            yield from self._beam_search(width)
            if self.verdict == SEARCHING and not self._has_dropped:
                self.verdict = LOST
            if self.verdict != SEARCHING:
                break
        else:
            self.verdict = UNKNOWN
        # This last yield keeps `step` from raising StopIteration.
        yield

    def _beam_search(self, width: int) -> Iterator[None]:
        """Search with a beam of `width` positions, yielding after each slice of time.

        The verdict stays SEARCHING if no position survives. Nothing in `_room` is needed across a
        yield, so `guess` may use it between slices.
        """
        game = self._game
        game.copy_from(self._root)
        self._store(0, 0)
        self._played_totals[0] = 0
        count = 1
        for depth in range(_MAX_ROOMS):
            self._depth = depth
            self._candidate_count = 0
            self._cutoff_worth = _BELOW_ANY_WORTH
            # Explore each position of the beam twice: as it is, and after avoiding its room.
            for origin in range(count << _PARENT_SHIFT):
                self._load(origin >> _PARENT_SHIFT)
                if origin & _AVOIDING:
                    if game.refusal(AVOID):
                        continue
                    game._apply(AVOID)
                if not self._nodes_left:
                    self.verdict = UNKNOWN
                    return
                self._nodes_left -= 1
                self._room.explore(game)
                self._offer_ways(origin, width)
                yield
            count = self._candidate_count
            if not count:
                return
            # Play out the candidates that were kept, to make the next generation's positions.
            for index in range(count):
                entry = depth * _MAX_WIDTH + index
                self._load(self._origins[entry] >> _PARENT_SHIFT)
                self._replay(entry)
                if game.status() == WON:
                    self.verdict = WON
                    return
                self._store(depth + 1, index)
                if (index + 1) % _REPLAYS_PER_SLICE == 0:
                    yield

    def _offer_ways(self, origin: int, width: int) -> None:
        """Make the explored room's ways candidates for the next generation, keeping the best."""
        room, worths, likenesses = self._room, self._worths, self._likenesses
        depth = self._depth
        played_total = self._played_totals[(depth % 2) * _MAX_WIDTH + (origin >> _PARENT_SHIFT)]
        # Ways with the same origin leave the same dungeon. If no room may be avoided, then so do
        # all the ways of a generation.
        dungeon_key = origin if self._root.may_retreat else 0
        for i in range(room.first, room.end):
            way = room.ways[i]
            worth = played_total + room.worth(way)
            if worth <= self._cutoff_worth:
                self._has_dropped = True
                continue
            # If two ways leave the same dungeon and differ only in health, the healthier is never
            # worse. So look for such a twin among the candidates, noting the worst one meanwhile.
            likeness = (room.likeness(way) << _ORIGIN_BITS) | dungeon_key
            index = worst = 0
            while index < self._candidate_count and likenesses[index] != likeness:
                if worths[index] < worths[worst]:
                    worst = index
                index += 1
            if index == width:
                # There is no twin and the beam is full, so this way competes with the worst.
                self._has_dropped = True
                index = worst
                self._cutoff_worth = worths[worst]
            if index == self._candidate_count:
                self._candidate_count += 1
            elif worth <= worths[index]:
                continue
            worths[index] = worth
            likenesses[index] = likeness
            next_index = ((depth + 1) % 2) * _MAX_WIDTH + index
            self._played_totals[next_index] = played_total + room.played_worth(way)
            self._ways[depth * _MAX_WIDTH + index] = way
            self._origins[depth * _MAX_WIDTH + index] = origin

    def _replay(self, entry: int) -> list[int]:
        """Advance `_game` from an entry's parent to the entry's position, and return the moves."""
        game = self._game
        avoided = self._origins[entry] & _AVOIDING
        if avoided:
            game._apply(AVOID)
        self._room.read(game)
        moves = self._room.moves(self._ways[entry])
        for move in moves:
            game._apply(move)
        return ([AVOID] + moves) if avoided else moves

    def _store(self, depth: int, index: int) -> None:
        """Store the position of `_game` at this index in the beam of this depth."""
        half = depth % 2
        start = index * _STORED_SIZE
        self._piles[half][start : start + _STORED_SIZE] = self._game._piles[:_STORED_SIZE]
        self._heroes[half * _MAX_WIDTH + index] = self._game._hero

    def _load(self, index: int) -> None:
        """Set `_game` to the position at this index in the beam of the current depth."""
        half = self._depth % 2
        start = index * _STORED_SIZE
        self._game._piles[:_STORED_SIZE] = self._piles[half][start : start + _STORED_SIZE]
        self._game._hero = self._heroes[half * _MAX_WIDTH + index]
