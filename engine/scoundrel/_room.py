"""Lists the ways to play one Scoundrel room (the cards on the table), and rates each way.

A "hero" is an integer that holds the player's health, weapon, and the weapon's "limit", which is
the highest monster that it may fight. A "way" is an integer that holds a sequence of moves and the
hero that results. Except in the last room, one card is left unplayed, and is "carried" over.

"Worth" estimates how good something is for the player, in thousandths of a health point. It is an
integer because the board's floats are less precise than a desktop's, and would give other hints.
"""

from __future__ import annotations

from engine.cards import _RANK_SHIFT, _SUIT_MASK, DIAMONDS
from engine.game import _int32_array
from engine.scoundrel import _hero_after, is_monster, make_move
from engine.scoundrel._layout import (
    BARE,
    FRESH_LIMIT,
    FULL_HEALTH,
    HEALTH_MASK,
    HERO_BITS,
    LIMIT_SHIFT,
    SLOTS,
    TAKE,
    VALUE_MASK,
    WEAPON,
    WEAPON_SHIFT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scoundrel import Scoundrel

# From the lowest bit, a way holds the hero, a bit for each slot whose card is still unplayed, and
# the "path" of moves made. Without its path, a way is an "outcome".
_HERO_MASK = (1 << HERO_BITS) - 1
_WEAPON_AND_LIMIT_MASK = (VALUE_MASK << WEAPON_SHIFT) | (VALUE_MASK << LIMIT_SHIFT)
_UNPLAYED_SHIFT = HERO_BITS
_PATH_SHIFT = _UNPLAYED_SHIFT + SLOTS
_OUTCOME_MASK = (1 << _PATH_SHIFT) - 1
# Each step of a path is an index into the room's list of possible moves, `Room._options`.
_STEP_BITS = 3
_STEP_MASK = (1 << _STEP_BITS) - 1

# Four monsters give the most ways: 8 options for the first move, then 6, then 4. Unfinished ways
# are stored too.
_MAX_WAYS = 1 + 8 + 8 * 6 + 8 * 6 * 4
# This is the size of the hash table of recent outcomes.
_RECENT_SIZE = 61
_NONE_RECENT = _int32_array(_RECENT_SIZE)

# The weights follow. Changing any changes the hints, and the tables of winnable and graded deals. A
# POINT is the worth of each point of a value, and a CURVE makes that depend on the value.
_HEALTH_POINT = 1000
_MIDDLE_HEALTH = 10
# A point of health is worth more when there are few.
_HEALTH_CURVE = 16
# These apply to the weapon's value multiplied by its limit.
_LIMIT_POINT = 90
_LIMIT_CURVE = 4
# This is subtracted for each point of the weapon, so one with a low limit is worse than none.
_WEAPON_OFFSET = 400

# The remaining weights are tuned for each rule set. These names are indexes into a row of _WEIGHTS.
_MONSTER_POINT = 0
_MONSTER_CURVE = 1
_MONSTER_OFFSET = 2
_WEAPON_POINT = 3
_WEAPON_CURVE = 4
_POTION_POINT = 5
# A carried weapon is worth this many tenths of what taking it would gain.
_CARRIED_WEAPON_TENTHS = 6
_CARRIED_DAMAGE_POINT = 7
# The hint avoids a room if even the best way through it loses more worth than this.
AVOID_MARGIN = 8

# These are the rows of _WEIGHTS.
_STANDARD, _STRICT, _FRAIL, _NO_RETREAT = range(4)
_WEIGHTS = (
    (230, 19, 700, 200, 100, 800, 3, 100, 4000),
    (189, 28, 1110, 271, 109, 818, 1, 31, 3867),
    (128, 30, 1040, 91, 126, 871, 2, 40, 4331),
    (-94, 13, 259, 356, 83, 849, 6, 484, 0),
)


def hero_worth(hero: int) -> int:
    """Return the worth of a hero's health and weapon. A way may be passed as its hero."""
    health = hero & HEALTH_MASK
    weapon = (hero >> WEAPON_SHIFT) & VALUE_MASK
    limit = (hero >> LIMIT_SHIFT) & VALUE_MASK
    from_middle = health - _MIDDLE_HEALTH
    health_worth = _HEALTH_POINT * health - _HEALTH_CURVE * from_middle * from_middle
    limit_worth = limit * (_LIMIT_POINT + _LIMIT_CURVE * weapon)
    return health_worth + weapon * (limit_worth - _WEAPON_OFFSET)


def _worth_when_played(card: int, weights: tuple[int, ...]) -> int:
    """Return the worth of having a card out of the game, apart from its effect on the hero.

    In general, being rid of a monster is a gain, and using up a weapon or a potion is a loss.
    """
    value = card >> _RANK_SHIFT
    if is_monster(card):
        point = weights[_MONSTER_POINT] + weights[_MONSTER_CURVE] * value
        return point * value - weights[_MONSTER_OFFSET]
    if (card & _SUIT_MASK) == DIAMONDS:
        return -(weights[_WEAPON_POINT] + weights[_WEAPON_CURVE] * value) * value
    return -weights[_POTION_POINT] * value


def _worth_when_carried(card: int, hero: int, weights: tuple[int, ...]) -> int:
    """Return the worth of carrying a card over: a weapon's promise, or a monster's threat."""
    value = card >> _RANK_SHIFT
    if (card & _SUIT_MASK) == DIAMONDS:
        armed = (hero & HEALTH_MASK) | (value << WEAPON_SHIFT) | FRESH_LIMIT
        gain = hero_worth(armed) - hero_worth(hero)
        return max(0, (weights[_CARRIED_WEAPON_TENTHS] * gain) // 10)
    if not is_monster(card):
        return 0
    damage = value
    if value <= ((hero >> LIMIT_SHIFT) & VALUE_MASK):
        damage = max(0, value - ((hero >> WEAPON_SHIFT) & VALUE_MASK))
    return -weights[_CARRIED_DAMAGE_POINT] * damage


class Room:
    """Finds and rates the ways through one room at a time, reusing the same buffers.

    After `explore`, `ways[first:end]` holds the ways to finish the room alive. The methods that
    take a way apply to the room that was last read or explored.
    """

    def __init__(self) -> None:
        self.ways = _int32_array(_MAX_WAYS)
        self._recent_outcomes = _int32_array(_RECENT_SIZE)
        # These hold each possible move (two for a monster), and the bit of its card's slot.
        self._options = bytearray(2 * SLOTS)
        self._option_bits = bytearray(2 * SLOTS)
        # These are indexed by a finished way's unplayed bits, of which at most one is set.
        self._carried_cards = bytearray(1 << SLOTS)
        self._played_worths = _int32_array(1 << SLOTS)

    def read(self, game: Scoundrel) -> int:
        """Load a game's room without exploring it, and return the number of possible moves.

        Each monster counts as two moves, whether or not the weapon may fight it.
        """
        if not game.may_retreat:
            row = _NO_RETREAT
        elif game.is_strict:
            row = _STRICT
        elif game.most_health < FULL_HEALTH:
            row = _FRAIL
        else:
            row = _STANDARD
        weights = self._weights = _WEIGHTS[row]
        count = unplayed = worth = 0
        for slot in range(SLOTS):
            card = game._piles[slot]
            if card:
                bit = 1 << slot
                unplayed |= bit
                worth += _worth_when_played(card, weights)
                self._carried_cards[bit] = card
                for action in (WEAPON, BARE) if is_monster(card) else (TAKE,):
                    self._options[count] = make_move(card, action)
                    self._option_bits[count] = bit
                    count += 1
        self._played_worths[0] = worth
        for slot in range(SLOTS):
            self._played_worths[1 << slot] = worth - _worth_when_played(game._piles[slot], weights)
        # Every way grows from this one, in which no card has been played.
        self.ways[0] = game._hero | (unplayed << _UNPLAYED_SHIFT)
        self._steps = game.to_play()
        return count

    def explore(self, game: Scoundrel) -> None:
        """Find the ways to finish a game's room alive, and leave them in `ways[first:end]`."""
        count = self.read(game)
        ways = self.ways
        recent = self._recent_outcomes
        options, slot_bits = self._options, self._option_bits
        recent[:] = _NONE_RECENT
        # A local name is quicker to look up than a global.
        hero_after = _hero_after
        first, end = 0, 1
        for step in range(self._steps):
            shift = _PATH_SHIFT + step * _STEP_BITS
            # Extend each way of the previous step by one move, and append the results.
            start, first = first, end
            for i in range(start, first):
                way = ways[i]
                hero = way & _HERO_MASK
                unplayed = way >> _UNPLAYED_SHIFT
                for option in range(count):
                    if unplayed & slot_bits[option]:
                        after = hero_after(game, hero, options[option])
                        if after & HEALTH_MASK:
                            after |= (unplayed ^ slot_bits[option]) << _UNPLAYED_SHIFT
                            outcome = after & _OUTCOME_MASK
                            # Many orders of play end alike. The table drops most repeats.
                            if recent[outcome % _RECENT_SIZE] != outcome:
                                recent[outcome % _RECENT_SIZE] = outcome
                                ways[end] = after | (option << shift)
                                end += 1
        self.first, self.end = first, end

    def played_worth(self, way: int) -> int:
        """Return the worth of having used up the cards that a finished way plays."""
        return self._played_worths[(way & _OUTCOME_MASK) >> _UNPLAYED_SHIFT]

    def worth(self, way: int) -> int:
        """Return a finished way's total worth: its hero, its played cards and its carried card."""
        unplayed = (way & _OUTCOME_MASK) >> _UNPLAYED_SHIFT
        carried = _worth_when_carried(self._carried_cards[unplayed], way, self._weights)
        return hero_worth(way) + self._played_worths[unplayed] + carried

    def likeness(self, way: int) -> int:
        """Return a key that is equal for ways with the same weapon, limit and carried card."""
        card = self._carried_cards[(way & _OUTCOME_MASK) >> _UNPLAYED_SHIFT]
        return (way & _WEAPON_AND_LIMIT_MASK) | (card << _UNPLAYED_SHIFT)

    def moves(self, way: int) -> list[int]:
        """Return the moves of a finished way, in order."""
        path = way >> _PATH_SHIFT
        return [self._options[(path >> (_STEP_BITS * i)) & _STEP_MASK] for i in range(self._steps)]
