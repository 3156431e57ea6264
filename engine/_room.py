"""Every way to play one Scoundrel room, and what each is worth.

Worth is in thousandths of a health point: integers, because the board's floats
are shorter than a desktop's and would give other hints.
"""

from __future__ import annotations

from micropython import const

from engine.game import _integers
from engine.scoundrel import BARE, TAKE, WEAPON, _face, is_monster, make_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

_RANK_SHIFT = const(2)
_SUIT_MASK = const(3)
_DIAMONDS = const(1)
_ACE = const(14)
_SLOTS = const(4)

# A way is the hero, then a bit for each card still in the room, then the path.
_HEALTH_MASK = const(31)
_WEAPON_SHIFT = const(5)
_LIMIT_SHIFT = const(9)
_VALUE_MASK = const(15)
_ARMS_MASK = const(_VALUE_MASK << _WEAPON_SHIFT | _VALUE_MASK << _LIMIT_SHIFT)
_HERO_MASK = const((1 << 14) - 1)
_LEFT_SHIFT = const(14)
_PATH_SHIFT = const(18)
_OUTCOME_MASK = const((1 << _PATH_SHIFT) - 1)
_STEP_BITS = const(3)  # a step of the path is an index into the room's options
_STEP_MASK = const(7)

_MOST_WAYS = const(1 + 8 + 8 * 6 + 8 * 6 * 4)
_RECENT_SIZE = const(61)
_NONE_RECENT = _integers(_RECENT_SIZE)


def hero_worth(hero: int) -> int:
    health = hero & _HEALTH_MASK
    weapon = hero >> _WEAPON_SHIFT & _VALUE_MASK
    limit = hero >> _LIMIT_SHIFT & _VALUE_MASK
    return (
        1000 * health
        - 16 * (health - 10) * (health - 10)
        + weapon * (limit * (90 + 4 * weapon) - 400)
    )


def _worth_when_played(card: int) -> int:
    """Being rid of a monster is a gain; using up a weapon or a potion is a loss."""
    value = card >> _RANK_SHIFT
    if is_monster(card):
        return (19 * value + 230) * value - 700
    return -(100 * value + 200) * value if card & _SUIT_MASK == _DIAMONDS else -800 * value


def _worth_when_carried(card: int, hero: int) -> int:
    value = card >> _RANK_SHIFT
    if card & _SUIT_MASK == _DIAMONDS:
        fresh = hero & _HEALTH_MASK | value << _WEAPON_SHIFT | _ACE << _LIMIT_SHIFT
        return max(0, 3 * (hero_worth(fresh) - hero_worth(hero)) // 10)
    if not is_monster(card):
        return 0
    if value <= hero >> _LIMIT_SHIFT & _VALUE_MASK:
        value = max(0, value - (hero >> _WEAPON_SHIFT & _VALUE_MASK))
    return -100 * value


class Room:
    """After `explore`, `ways[first:end]` are the ways to finish the room alive."""

    def __init__(self) -> None:
        self.ways = _integers(_MOST_WAYS)
        self._seen = _integers(_RECENT_SIZE)
        self._options = bytearray(2 * _SLOTS)  # moves; two for a monster
        self._option_bits = bytearray(2 * _SLOTS)
        # Both are indexed by the bits of the cards left.
        self._carried = bytearray(1 << _SLOTS)
        self._played = _integers(1 << _SLOTS)

    def read(self, game: Scoundrel) -> int:
        """Take in the room's cards; returns how many moves they could give."""
        count = bits = worth = 0
        for slot in range(_SLOTS):
            card = game._piles[slot]
            if card:
                bit = 1 << slot
                bits |= bit
                worth += _worth_when_played(card)
                self._carried[bit] = card
                for action in (WEAPON, BARE) if is_monster(card) else (TAKE,):
                    self._options[count] = make_move(card, action)
                    self._option_bits[count] = bit
                    count += 1
        self._played[0] = worth
        for slot in range(_SLOTS):
            self._played[1 << slot] = worth - _worth_when_played(game._piles[slot])
        self.ways[0] = game._hero | bits << _LEFT_SHIFT
        self._steps = game.to_play()
        return count

    def explore(self, game: Scoundrel) -> None:
        count = self.read(game)
        ways, seen, options, bits = self.ways, self._seen, self._options, self._option_bits
        seen[:] = _NONE_RECENT
        face = _face  # a local is quicker to reach
        first, end = 0, 1
        for step in range(self._steps):
            shift = _PATH_SHIFT + step * _STEP_BITS
            start, first = first, end
            for i in range(start, first):
                way = ways[i]
                hero = way & _HERO_MASK
                left = way >> _LEFT_SHIFT
                for choice in range(count):
                    if left & bits[choice]:
                        after = face(hero, options[choice])
                        if after > 0 and after & _HEALTH_MASK:
                            after |= (left ^ bits[choice]) << _LEFT_SHIFT
                            outcome = after & _OUTCOME_MASK
                            # Many orders end alike; a small table drops most repeats.
                            if seen[outcome % _RECENT_SIZE] != outcome:
                                seen[outcome % _RECENT_SIZE] = outcome
                                ways[end] = after | choice << shift
                                end += 1
        self.first, self.end = first, end

    def played_worth(self, way: int) -> int:
        return self._played[(way & _OUTCOME_MASK) >> _LEFT_SHIFT]

    def worth(self, way: int) -> int:
        left = (way & _OUTCOME_MASK) >> _LEFT_SHIFT
        return hero_worth(way) + self._played[left] + _worth_when_carried(self._carried[left], way)

    def likeness(self, way: int) -> int:
        """Equal for ways that differ only in health and order."""
        card = self._carried[(way & _OUTCOME_MASK) >> _LEFT_SHIFT]
        return way & _ARMS_MASK | card << _LEFT_SHIFT

    def moves(self, way: int) -> list[int]:
        """The moves of a way through the room last read."""
        path = way >> _PATH_SHIFT
        return [self._options[path >> _STEP_BITS * i & _STEP_MASK] for i in range(self._steps)]
