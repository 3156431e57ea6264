"""Scoundrel's searches for a review, which has more time and memory than the table's solver.

A proof searches depth first, a room at a time, and drops no position that might win. A position is
a "layout" and a "hero". The layout is bytes: the room's slots, a flag each for having just avoided
and having drunk, and the dungeon. The hero holds the health, the weapon and the weapon's limit.

A hero "covers" another if it is at least as good in all three, since it can then copy the other's
moves. So of the ways that lead to one layout, only those that no other covers need be tried.
"""

from __future__ import annotations

from engine.cards import _RANK_SHIFT, _SUIT_MASK, DIAMONDS, HEARTS, shuffle
from engine.game import LOST, WON, _uint16_array
from engine.scoundrel import Scoundrel
from engine.scoundrel._layout import (
    AVOID,
    DRANK,
    DRANK_SHIFT,
    DUNGEON_COUNT,
    HAS_AVOIDED,
    HEALTH_MASK,
    LIMIT_SHIFT,
    RING,
    RING_HEAD,
    ROOM_COUNT,
    SLAIN_COUNT,
    SLOTS,
    VALUE_MASK,
    WEAPON_SHIFT,
)
from engine.scoundrel._room import AVOID_MARGIN, hero_worth
from engine.scoundrel._solver import ScoundrelSolver
from engine.solver import UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    # A step is a way through a room, as in `_room`, and the layout that it leads to.
    Step = tuple[int, bytes]

_DUNGEON_START = SLOTS + 2
_HERO_MASK = DRANK - 1
# A way that avoids the room is this flag and the hero.
_AVOIDING = 1 << 28
_WEAPON_MASK = VALUE_MASK << WEAPON_SHIFT
_LIMIT_MASK = VALUE_MASK << LIMIT_SHIFT


def _is_covered(hero: int, others: list[int]) -> bool:
    """Return whether any of the other heroes is at least as good in health, weapon and limit."""
    health, weapon, limit = hero & HEALTH_MASK, hero & _WEAPON_MASK, hero & _LIMIT_MASK
    for other in others:
        # The limit is in the highest bits, so it needs no mask.
        if other >= limit and (other & HEALTH_MASK) >= health and (other & _WEAPON_MASK) >= weapon:
            return True
    return False


def _layout_of(game: Scoundrel) -> bytes:
    flags = bytes((game._piles[HAS_AVOIDED], game._hero >> DRANK_SHIFT))
    return bytes(game.room() + flags + game.dungeon())


def _is_outmatched(layout: bytes, hero: int) -> bool:
    """Return whether the monsters must kill the hero, in whatever order the cards come.

    This assumes that every potion heals in full, and that no weapon ever wears any further.
    """
    health = hero & HEALTH_MASK
    best_weapon = 0
    monsters = []
    # An empty slot or a flag counts as a card of no value.
    for card in layout:
        suit = card & _SUIT_MASK
        if suit == HEARTS:
            health += card >> _RANK_SHIFT
        elif suit != DIAMONDS:
            monsters.append(card >> _RANK_SHIFT)
        elif card > best_weapon:
            best_weapon = card
    best_weapon >>= _RANK_SHIFT
    held = max(best_weapon, (hero >> WEAPON_SHIFT) & VALUE_MASK)
    limit = (hero >> LIMIT_SHIFT) & VALUE_MASK
    for value in monsters:
        damage = value - (held if value <= limit else best_weapon)
        if damage > 0:
            health -= damage
    return health <= 0


class ScoundrelProver(ScoundrelSolver):
    """The solver, with a second search that can prove more losses. A node is one room in both."""

    REVIEW_NODES = 900
    OLD_PLAN_NODES = 0

    def __init__(self) -> None:
        super().__init__()
        # After a proof finds a win, this holds its first position and then each step.
        self._path: list[Step] = []

    def start_proof(self, game: Scoundrel, nodes: int) -> None:
        """Begin like `start`, but search every position that might win."""
        self.start(game, nodes)
        self._search = self._prove()

    def line(self) -> array[int]:
        if not self._path:
            return super().line()
        line = _uint16_array(0)
        for (before, layout), (way, _) in zip(self._path, self._path[1:]):
            self._set_up(layout, before & _HERO_MASK)
            self._room.read(self._game)
            for move in [AVOID] if way & _AVOIDING else self._room.moves(way):
                line.append(move)
        return line

    def is_plainly_lost(self, game: Scoundrel, move: int) -> bool:
        """Return whether a move loses, in whatever order the unseen cards may come."""
        after = game.copy()
        after._apply(move)
        if not after.health() or _is_outmatched(_layout_of(after), after._hero):
            return True
        if after.unseen() != game.unseen() or not after.refusal(AVOID):
            return False
        self._room.explore(after)
        return self._room.first == self._room.end

    def count_unseen(self, game: Scoundrel) -> int:
        """Return how many cards the player has never seen."""
        return game.unseen()

    def reshuffled(self, game: Scoundrel, seed: int) -> Scoundrel:
        """Return a position that looks the same to the player, with the unseen cards shuffled."""
        other = game.copy()
        # The unseen cards are still where they were dealt, so they do not wrap round the ring.
        start = RING + game._piles[RING_HEAD]
        unseen = game._piles[start : start + game.unseen()]
        shuffle(unseen, seed)
        other._piles[start : start + len(unseen)] = unseen
        return other

    def _begin(self, game: Scoundrel) -> None:
        self._path = []
        super()._begin(game)

    def _prove(self) -> Iterator[None]:
        """Search until there is a verdict, yielding after each room."""
        self._game.copy_from(self._root)
        # For each depth, this holds the steps that have yet to fail. The last is being tried.
        stack = [[(self._root._hero, _layout_of(self._root))]]
        while stack[0] and self._nodes_left:
            if not stack[-1]:
                stack.pop()
                stack[-1].pop()
                continue
            way, layout = stack[-1][-1]
            hero = way & _HERO_MASK
            if not any(layout[:SLOTS]):
                self._path = [steps[-1] for steps in stack]
                break
            if _is_outmatched(layout, hero):
                stack[-1].pop()
                continue
            self._nodes_left -= 1
            stack.append(self._steps_from(layout, hero))
            yield
        self.verdict = WON if self._path else UNKNOWN if stack[0] else LOST
        yield

    def _steps_from(self, layout: bytes, hero: int) -> list[Step]:
        """Return the steps from a position that no other step covers, the most promising last."""
        game, room = self._game, self._room
        self._set_up(layout, hero)
        may_avoid = not game.refusal(AVOID)
        room.explore(game)
        ways = sorted([(room.worth(way), way) for way in room.ways[room.first : room.end]])
        steps = []
        # For each card that may be carried over, this holds the next layout and its heroes so far.
        outcomes: dict[int, tuple[bytes, list[int]]] = {}
        for _, way in reversed(ways):
            carried, next_hero = room.likeness(way) & ~_HERO_MASK, way & _HERO_MASK
            if carried not in outcomes:
                outcomes[carried] = self._layout_after(layout, hero, room.moves(way)), []
            next_layout, heroes = outcomes[carried]
            if not _is_covered(next_hero, heroes):
                heroes.append(next_hero)
                steps.append((way, next_layout))
        if may_avoid:
            is_bearable = ways and ways[-1][0] >= hero_worth(hero) - room._weights[AVOID_MARGIN]
            step = _AVOIDING | hero, self._layout_after(layout, hero, [AVOID])
            steps.insert(1 if is_bearable else 0, step)
        steps.reverse()
        return steps

    def _layout_after(self, layout: bytes, hero: int, moves: list[int]) -> bytes:
        self._set_up(layout, hero)
        for move in moves:
            self._game._apply(move)
        return _layout_of(self._game)

    def _set_up(self, layout: bytes, hero: int) -> None:
        """Set `_game` to a position, as far as the rules need it."""
        piles = self._game._piles
        count = len(layout) - _DUNGEON_START
        piles[:SLOTS] = layout[:SLOTS]
        piles[RING : RING + count] = layout[_DUNGEON_START:]
        piles[RING_HEAD] = piles[SLAIN_COUNT] = 0
        piles[DUNGEON_COUNT] = count
        piles[ROOM_COUNT] = SLOTS - layout[:SLOTS].count(b"\0")
        piles[HAS_AVOIDED] = layout[SLOTS]
        self._game._hero = hero | (layout[SLOTS + 1] << DRANK_SHIFT)
