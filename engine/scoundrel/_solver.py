"""Scoundrel's solver, a beam search a room at a time, and the hint that never peeks.

Each generation plays one more room, with or without avoiding one first, and
keeps the most promising positions. A failed search is repeated with a wider
beam. If no position ever had to be dropped, the game is proved lost.
"""

from __future__ import annotations

from engine.game import LOST, WON, _integers, _words
from engine.scoundrel import Scoundrel
from engine.scoundrel._layout import AVOID, SLAIN
from engine.scoundrel._room import AVOID_MARGIN, Room, hero_worth
from engine.solver import SEARCHING, UNKNOWN, Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

_WIDEST = 16
_WIDTHS = (2, 8, _WIDEST)
_KEPT_SIZE = SLAIN  # the piles are kept only this far: no rule reads the slain stack
_ROOMS = 15
_REPLAYS_A_SLICE = 4
_BELOW_ANY_WORTH = -(1 << 29)

# An origin is (the parent's index in the beam << _PARENT_SHIFT) | _AVOIDING, if it avoided.
_AVOIDING = 1
_PARENT_SHIFT = 1
_ORIGIN_BITS = 6


class ScoundrelSolver(Solver):
    """A node is one room with all its orders of play."""

    BOARD_NODES = 300
    _RULES = Scoundrel

    def __init__(self) -> None:
        super().__init__()
        self._root = Scoundrel._blank()
        self._game = Scoundrel._blank()
        self._room = Room()
        # The positions of this generation and the next, which take turns at the two sides.
        self._piles = [memoryview(bytearray(_WIDEST * _KEPT_SIZE)) for _ in range(2)]
        self._heroes = _integers(2 * _WIDEST)
        self._gains = _integers(2 * _WIDEST)  # the worth of all cards played so far
        # The candidates for the next generation.
        self._worths = _integers(_WIDEST)
        self._likenesses = _integers(_WIDEST)
        # For every generation, how each position came about.
        self._ways = _integers(_ROOMS * _WIDEST)
        self._origins = bytearray(_ROOMS * _WIDEST)

    def step(self) -> None:
        if self.verdict == SEARCHING:
            next(self._search)

    def line(self) -> array[int]:
        self._require_win()
        path = []
        index = 0
        for depth in range(self._depth, -1, -1):
            path.append(depth * _WIDEST + index)
            index = self._origins[path[-1]] >> _PARENT_SHIFT
        self._game.copy_from(self._root)
        line = _words(0)
        for place in reversed(path):
            for move in self._replay(place):
                line.append(move)
        return line

    def may_hint(self, game: Scoundrel) -> bool:
        """A single unseen card is known by elimination."""
        self._require_own_game(game)
        return game.unseen() <= 1

    def guess(self, game: Scoundrel) -> int:
        """The best way through this room, judged from the room and the hero alone."""
        self._require_own_game(game)
        room = self._room
        room.explore(game)
        best, highest = 0, _BELOW_ANY_WORTH
        for i in range(room.first, room.end):
            worth = room.worth(room.ways[i])
            if worth > highest:
                best, highest = room.ways[i], worth
        margin = room._weights[AVOID_MARGIN]
        if highest < hero_worth(game._hero) - margin and not game.refusal(AVOID):
            return AVOID
        if room.first == room.end:  # no way through is survived
            return max(game.legal_moves(), key=game.health_after)
        return room.moves(best)[0]

    def _begin(self, game: Scoundrel) -> None:
        self._root.copy_from(game)
        self._depth = -1  # no room is played yet, so the line is empty
        self._search = self._widen()
        if game.status() in (WON, LOST):
            self.verdict = game.status()

    def _widen(self) -> Iterator[None]:
        for width in _WIDTHS:
            self._dropped = False
            yield from self._beam(width)
            if self.verdict == SEARCHING and not self._dropped:
                self.verdict = LOST
            if self.verdict != SEARCHING:
                break
        else:
            self.verdict = UNKNOWN
        yield

    def _beam(self, width: int) -> Iterator[None]:
        """Yields after each slice. Nothing in `_room` is needed across a yield."""
        game = self._game
        game.copy_from(self._root)
        self._store(0, 0)
        self._gains[0] = 0
        count = 1
        for depth in range(_ROOMS):
            self._depth = depth
            self._count = 0
            self._floor = _BELOW_ANY_WORTH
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
                self._admit(origin, width)
                yield
            count = self._count
            if not count:
                return
            for index in range(count):
                place = depth * _WIDEST + index
                self._load(self._origins[place] >> _PARENT_SHIFT)
                self._replay(place)
                if game.status() == WON:
                    self.verdict = WON
                    return
                self._store(depth + 1, index)
                if (index + 1) % _REPLAYS_A_SLICE == 0:
                    yield

    def _admit(self, origin: int, width: int) -> None:
        """Offer the explored room's ways to the next generation."""
        room, worths, likenesses = self._room, self._worths, self._likenesses
        depth = self._depth
        gain = self._gains[(depth % 2) * _WIDEST + (origin >> _PARENT_SHIFT)]
        # Ways from one room leave the same dungeon. Without retreat, so do all of a generation's.
        dungeon = origin if self._root.may_retreat else 0
        for i in range(room.first, room.end):
            way = room.ways[i]
            worth = gain + room.worth(way)
            if worth <= self._floor:
                self._dropped = True
                continue
            # Of two such ways that differ only in health, the healthier is never worse.
            likeness = (room.likeness(way) << _ORIGIN_BITS) | dungeon
            index = worst = 0
            while index < self._count and likenesses[index] != likeness:
                if worths[index] < worths[worst]:
                    worst = index
                index += 1
            if index == width:
                self._dropped = True
                index = worst
                self._floor = worths[worst]
            if index == self._count:
                self._count += 1
            elif worth <= worths[index]:
                continue
            worths[index] = worth
            likenesses[index] = likeness
            self._gains[((depth + 1) % 2) * _WIDEST + index] = gain + room.played_worth(way)
            self._ways[depth * _WIDEST + index] = way
            self._origins[depth * _WIDEST + index] = origin

    def _replay(self, place: int) -> list[int]:
        """Take the scratch game from a position's parent to that position; returns the moves."""
        game = self._game
        avoided = self._origins[place] & _AVOIDING
        if avoided:
            game._apply(AVOID)
        self._room.read(game)
        moves = self._room.moves(self._ways[place])
        for move in moves:
            game._apply(move)
        return ([AVOID] + moves) if avoided else moves

    def _store(self, depth: int, index: int) -> None:
        side, start = depth % 2, index * _KEPT_SIZE
        self._piles[side][start : start + _KEPT_SIZE] = self._game._piles[:_KEPT_SIZE]
        self._heroes[side * _WIDEST + index] = self._game._hero

    def _load(self, index: int) -> None:
        side, start = self._depth % 2, index * _KEPT_SIZE
        self._game._piles[:_KEPT_SIZE] = self._piles[side][start : start + _KEPT_SIZE]
        self._game._hero = self._heroes[side * _WIDEST + index]
