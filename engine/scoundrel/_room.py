"""Every way to play one Scoundrel room, and what each is worth.

Worth is in thousandths of a health point: integers, because the board's floats
are shorter than a desktop's and would give other hints.
"""

from __future__ import annotations

from engine.cards import _RANK_SHIFT, _SUIT_MASK, DIAMONDS
from engine.game import _integers
from engine.scoundrel import _hero_after, is_monster, make_move
from engine.scoundrel._layout import (
    BARE,
    FULL_HEALTH,
    HEALTH_MASK,
    HERO_BITS,
    LIMIT_SHIFT,
    SLOTS,
    TAKE,
    UNWORN,
    VALUE_MASK,
    WEAPON,
    WEAPON_SHIFT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

# A way is the hero, then a bit for each card still in the room, then the path.
_HERO_MASK = (1 << HERO_BITS) - 1
_ARMS_MASK = (VALUE_MASK << WEAPON_SHIFT) | (VALUE_MASK << LIMIT_SHIFT)
_LEFT_SHIFT = HERO_BITS
_PATH_SHIFT = _LEFT_SHIFT + SLOTS
_OUTCOME_MASK = (1 << _PATH_SHIFT) - 1
_STEP_BITS = 3  # a step of the path is an index into the room's options
_STEP_MASK = (1 << _STEP_BITS) - 1

_MOST_WAYS = 1 + 8 + 8 * 6 + 8 * 6 * 4  # four monsters give 8 options, then 6, then 4
_RECENT_SIZE = 61
_NONE_RECENT = _integers(_RECENT_SIZE)

# The weights. Changing one changes the hints, and the tables of winnable and graded deals.
_HEALTH_POINT = 1000
_MIDDLE_HEALTH = 10
_HEALTH_CURVE = 16  # a point of health is worth more when there are few
_REACH = 90  # for each point of a weapon, times the highest monster that it may fight
_REACH_CURVE = 4
_WEAPON_OFFSET = 400  # for each point of a weapon, so a worn one is worth less than none

# These are tuned for each rule set, and index its row below.
_MONSTER_POINT = 0
_MONSTER_CURVE = 1
_MONSTER_OFFSET = 2
_WEAPON_POINT = 3
_WEAPON_CURVE = 4
_POTION_POINT = 5
_CARRIED_WEAPON_TENTHS = 6  # of what taking it would gain
_CARRIED_DAMAGE_POINT = 7
AVOID_MARGIN = 8  # the hint avoids a room that would cost more worth than this

_STANDARD, _STRICT, _FRAIL, _NO_RETREAT = range(4)
_WEIGHTS = (
    (230, 19, 700, 200, 100, 800, 3, 100, 4000),
    (189, 28, 1110, 271, 109, 818, 1, 31, 3867),
    (128, 30, 1040, 91, 126, 871, 2, 40, 4331),
    (-94, 13, 259, 356, 83, 849, 6, 484, 0),
)


def hero_worth(hero: int) -> int:
    health = hero & HEALTH_MASK
    weapon = (hero >> WEAPON_SHIFT) & VALUE_MASK
    limit = (hero >> LIMIT_SHIFT) & VALUE_MASK
    off_middle = health - _MIDDLE_HEALTH
    for_health = _HEALTH_POINT * health - _HEALTH_CURVE * off_middle * off_middle
    reach = limit * (_REACH + _REACH_CURVE * weapon)
    return for_health + weapon * (reach - _WEAPON_OFFSET)


def _worth_when_played(card: int, weights: tuple[int, ...]) -> int:
    """Being rid of a monster is a gain; using up a weapon or a potion is a loss."""
    value = card >> _RANK_SHIFT
    if is_monster(card):
        point = weights[_MONSTER_POINT] + weights[_MONSTER_CURVE] * value
        return point * value - weights[_MONSTER_OFFSET]
    if (card & _SUIT_MASK) == DIAMONDS:
        return -(weights[_WEAPON_POINT] + weights[_WEAPON_CURVE] * value) * value
    return -weights[_POTION_POINT] * value


def _worth_when_carried(card: int, hero: int, weights: tuple[int, ...]) -> int:
    """What the card that stays for the next room promises or threatens."""
    value = card >> _RANK_SHIFT
    if (card & _SUIT_MASK) == DIAMONDS:
        armed = (hero & HEALTH_MASK) | (value << WEAPON_SHIFT) | UNWORN
        gain = hero_worth(armed) - hero_worth(hero)
        return max(0, (weights[_CARRIED_WEAPON_TENTHS] * gain) // 10)
    if not is_monster(card):
        return 0
    damage = value
    if value <= ((hero >> LIMIT_SHIFT) & VALUE_MASK):
        damage = max(0, value - ((hero >> WEAPON_SHIFT) & VALUE_MASK))
    return -weights[_CARRIED_DAMAGE_POINT] * damage


class Room:
    """After `explore`, `ways[first:end]` are the ways to finish the room alive."""

    def __init__(self) -> None:
        self.ways = _integers(_MOST_WAYS)
        self._seen = _integers(_RECENT_SIZE)
        self._options = bytearray(2 * SLOTS)  # moves; two for a monster
        self._option_bits = bytearray(2 * SLOTS)
        # Both are indexed by the bits of the cards left.
        self._carried = bytearray(1 << SLOTS)
        self._played = _integers(1 << SLOTS)

    def read(self, game: Scoundrel) -> int:
        """Take in the room's cards; returns how many moves they could give."""
        row = _STRICT if game.is_strict else _FRAIL if game.most_health < FULL_HEALTH else _STANDARD
        weights = self._weights = _WEIGHTS[row if game.may_retreat else _NO_RETREAT]
        count = bits = worth = 0
        for slot in range(SLOTS):
            card = game._piles[slot]
            if card:
                bit = 1 << slot
                bits |= bit
                worth += _worth_when_played(card, weights)
                self._carried[bit] = card
                for action in (WEAPON, BARE) if is_monster(card) else (TAKE,):
                    self._options[count] = make_move(card, action)
                    self._option_bits[count] = bit
                    count += 1
        self._played[0] = worth
        for slot in range(SLOTS):
            self._played[1 << slot] = worth - _worth_when_played(game._piles[slot], weights)
        self.ways[0] = game._hero | (bits << _LEFT_SHIFT)
        self._steps = game.to_play()
        return count

    def explore(self, game: Scoundrel) -> None:
        count = self.read(game)
        ways, seen, options, bits = self.ways, self._seen, self._options, self._option_bits
        seen[:] = _NONE_RECENT
        hero_after = _hero_after  # a local is quicker to reach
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
                        after = hero_after(game, hero, options[choice])
                        if after & HEALTH_MASK:
                            after |= (left ^ bits[choice]) << _LEFT_SHIFT
                            outcome = after & _OUTCOME_MASK
                            # Many orders end alike; a small table drops most repeats.
                            if seen[outcome % _RECENT_SIZE] != outcome:
                                seen[outcome % _RECENT_SIZE] = outcome
                                ways[end] = after | (choice << shift)
                                end += 1
        self.first, self.end = first, end

    def played_worth(self, way: int) -> int:
        return self._played[(way & _OUTCOME_MASK) >> _LEFT_SHIFT]

    def worth(self, way: int) -> int:
        left = (way & _OUTCOME_MASK) >> _LEFT_SHIFT
        carried = _worth_when_carried(self._carried[left], way, self._weights)
        return hero_worth(way) + self._played[left] + carried

    def likeness(self, way: int) -> int:
        """Equal for ways that differ only in health and order."""
        card = self._carried[(way & _OUTCOME_MASK) >> _LEFT_SHIFT]
        return (way & _ARMS_MASK) | (card << _LEFT_SHIFT)

    def moves(self, way: int) -> list[int]:
        """The moves of a way through the room last read."""
        path = way >> _PATH_SHIFT
        return [self._options[(path >> (_STEP_BITS * i)) & _STEP_MASK] for i in range(self._steps)]
