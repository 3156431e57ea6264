"""Scoundrel's rules. The game is by Zach Gage and Kurt Bieg (2011)."""

from __future__ import annotations

from micropython import const

from engine.cards import card_name, make_card, shuffle
from engine.game import LOST, PLAYING, WON, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

# Local constants are folded into the bytecode; imported ones cost a look-up each.
_RANK_SHIFT = const(2)
_SUIT_MASK = const(3)
_DIAMONDS = const(1)
_HEARTS = const(2)
_ACE = const(14)
_FULL_HEALTH = const(20)
_SLOTS = const(4)
_DECK_SIZE = const(44)
_RING_SIZE = const(40)

# Offsets into the piles. The room's four slots come first.
_NEXT = const(4)  # where in the ring the dungeon starts
_IN_DUNGEON = const(5)
_IN_ROOM = const(6)
_UNSEEN = const(7)
_AVOIDED = const(8)  # 1 while the room that followed an avoided one lasts
_WASTE_TOP = const(9)
_SLAIN_COUNT = const(10)
_RING = const(11)
_SLAIN = const(_RING + _RING_SIZE)
_PILES_SIZE = const(_SLAIN + 26)

# The hero is one integer, so a solver can try a card without copying the piles.
_HEALTH_MASK = const(31)
_WEAPON_SHIFT = const(5)
_LIMIT_SHIFT = const(9)
_VALUE_MASK = const(15)
_DRANK = const(1 << 13)

# A move is card << _CARD_SHIFT | action.
_CARD_SHIFT = const(2)
_ACTION_MASK = const(3)
_TAKE = const(0)
_BARE = const(1)
_WEAPON = const(2)
_AVOID = const(3)

TAKE = _TAKE
BARE = _BARE
WEAPON = _WEAPON
AVOID = _AVOID
"""The move that avoids the room."""
SLOTS = _SLOTS
FULL_HEALTH = _FULL_HEALTH


def make_move(card: int, action: int) -> int:
    """The move that plays a card by TAKE, BARE or WEAPON."""
    return card << _CARD_SHIFT | action


def played_card(move: int) -> int:
    return move >> _CARD_SHIFT


def action_of(move: int) -> int:
    return move & _ACTION_MASK


def is_monster(card: int) -> bool:
    return not _DIAMONDS <= card & _SUIT_MASK <= _HEARTS


def _face(hero: int, move: int) -> int:
    """The hero after playing a card; -1 if the weapon cannot fight it."""
    card = move >> _CARD_SHIFT
    value = card >> _RANK_SHIFT
    if move & _WEAPON:
        limit = hero >> _LIMIT_SHIFT & _VALUE_MASK
        if value > limit:
            return -1
        hero -= limit - value << _LIMIT_SHIFT
        value -= hero >> _WEAPON_SHIFT & _VALUE_MASK
        if value <= 0:
            return hero
    elif not move & _BARE:
        if card & _SUIT_MASK == _DIAMONDS:
            return hero & (_HEALTH_MASK | _DRANK) | value << _WEAPON_SHIFT | _ACE << _LIMIT_SHIFT
        if hero & _DRANK:
            return hero
        wounds = _FULL_HEALTH - (hero & _HEALTH_MASK)
        return hero + (value if value < wounds else wounds) | _DRANK
    return hero - value if value < hero & _HEALTH_MASK else hero & ~_HEALTH_MASK


class Scoundrel(Game):
    """Play through a dungeon of 44 cards and come out alive."""

    __slots__ = ("_hero", "_piles")

    MOST_MOVES = 2 * _SLOTS + 1
    MOVE_EXAMPLES = "take:7H, bare:KS, weapon:KS or avoid"

    def __init__(self, deal: int) -> None:
        deck = bytearray()
        for suit in range(4):
            for value in range(2, (_ACE if is_monster(suit) else 10) + 1):
                deck.append(make_card(value, suit))
        shuffle(deck, deal)
        self._hero = _FULL_HEALTH
        piles = self._piles = bytearray(_PILES_SIZE)
        piles[:_SLOTS] = deck[:_SLOTS]
        piles[_RING:_SLAIN] = deck[_SLOTS:]
        piles[_IN_ROOM] = _SLOTS
        piles[_IN_DUNGEON] = piles[_UNSEEN] = _RING_SIZE

    def room(self) -> bytearray:
        """A copy of the four slots; 0 is an empty one."""
        return self._piles[:_SLOTS]

    def dungeon(self) -> bytearray:
        """A copy of the dungeon, next card first."""
        piles = self._piles
        start = piles[_NEXT]
        return (piles[_RING + start : _SLAIN] + piles[_RING : _RING + start])[: piles[_IN_DUNGEON]]

    def unseen(self) -> int:
        """How many of the dungeon's first cards have never shown. The rest were avoided."""
        return self._piles[_UNSEEN]

    def to_play(self) -> int:
        """How many more cards this room takes."""
        return self._piles[_IN_ROOM] - (1 if self._piles[_IN_DUNGEON] else 0)

    def health(self) -> int:
        return self._hero & _HEALTH_MASK

    def has_drunk(self) -> bool:
        """Whether this room's one potion is used."""
        return bool(self._hero & _DRANK)

    def weapon(self) -> int:
        """The equipped card, or 0."""
        value = self._hero >> _WEAPON_SHIFT & _VALUE_MASK
        return make_card(value, _DIAMONDS) if value else 0

    def slain(self) -> bytearray:
        """A copy of the monsters stacked on the weapon, the latest last."""
        return self._piles[_SLAIN : _SLAIN + self._piles[_SLAIN_COUNT]]

    def waste(self) -> tuple[int, int]:
        """The waste's size and its top card."""
        piles = self._piles
        count = piles[_SLAIN_COUNT] + (1 if self.weapon() else 0)
        return _DECK_SIZE - piles[_IN_DUNGEON] - piles[_IN_ROOM] - count, piles[_WASTE_TOP]

    def health_after(self, move: int) -> int:
        """The health that a legal move would leave."""
        return (self._hero if move == _AVOID else _face(self._hero, move)) & _HEALTH_MASK

    def list_moves(self, moves: array[int]) -> int:
        hero, piles = self._hero, self._piles
        if not hero & _HEALTH_MASK:
            return 0
        limit = hero >> _LIMIT_SHIFT & _VALUE_MASK
        count = 0
        for slot in range(_SLOTS):
            card = piles[slot]
            if card:
                move = card << _CARD_SHIFT
                if not _DIAMONDS <= card & _SUIT_MASK <= _HEARTS:
                    if card >> _RANK_SHIFT <= limit:
                        moves[count] = move | _WEAPON
                        count += 1
                    move |= _BARE
                moves[count] = move
                count += 1
        if piles[_IN_ROOM] == _SLOTS and not piles[_AVOIDED]:  # the last room is never full
            moves[count] = _AVOID
            count += 1
        return count

    def refusal(self, move: int) -> str:
        hero, piles = self._hero, self._piles
        if not hero & _HEALTH_MASK or not piles[_IN_ROOM]:
            return "the game is over"
        if move == _AVOID:
            if not piles[_IN_DUNGEON]:
                return "the last room cannot be avoided"
            if piles[_IN_ROOM] < _SLOTS:
                return "this room is already begun"
            return "you avoided the room before" if piles[_AVOIDED] else ""
        card = move >> _CARD_SHIFT
        action = move & _ACTION_MASK
        if not card or action == _AVOID:
            return "there is no such move"
        if card != piles[0] and card != piles[1] and card != piles[2] and card != piles[3]:
            return "that card is not in the room"
        if _DIAMONDS <= card & _SUIT_MASK <= _HEARTS:
            return "only a monster can be fought" if action else ""
        if action == _WEAPON and card >> _RANK_SHIFT > hero >> _LIMIT_SHIFT & _VALUE_MASK:
            return "the weapon is too worn for it" if self.weapon() else "you have no weapon"
        return "" if action else "a monster must be fought"

    def status(self) -> str:
        if not self._hero & _HEALTH_MASK:
            return LOST
        return PLAYING if self._piles[_IN_ROOM] else WON

    def score(self) -> int:
        """The health; after a death, minus the monsters left."""
        return self.health() or -sum(
            card >> _RANK_SHIFT for card in self.room() + self.dungeon() if is_monster(card)
        )

    def copy_from(self, other: Scoundrel) -> None:
        self._hero = other._hero
        self._piles[:] = other._piles

    def move_name(self, move: int) -> str:
        card, action = played_card(move), action_of(move)
        if 2 <= card >> _RANK_SHIFT <= _ACE and action != _AVOID:
            return ("take:", "bare:", "weapon:")[action] + card_name(card)
        return "avoid" if move == _AVOID else ""

    def _apply(self, move: int) -> None:
        piles = self._piles
        if move == _AVOID:
            end = piles[_NEXT] + piles[_IN_DUNGEON]
            for slot in range(_SLOTS):
                # In a full ring the card dealt and the card sent under share a byte.
                card = piles[slot]
                piles[_IN_DUNGEON] += 1
                piles[slot] = self._draw()
                piles[_RING + (end + slot) % _RING_SIZE] = card
            piles[_AVOIDED] = 1
            return
        card = move >> _CARD_SHIFT
        if move & _WEAPON:
            piles[_SLAIN + piles[_SLAIN_COUNT]] = card
            piles[_SLAIN_COUNT] += 1
        elif card & _SUIT_MASK == _DIAMONDS:
            piles[_WASTE_TOP] = self.weapon() or piles[_WASTE_TOP]
            piles[_SLAIN_COUNT] = 0
        else:
            piles[_WASTE_TOP] = card
        hero = self._hero = _face(self._hero, move)
        slot = 0
        while piles[slot] != card:
            slot += 1
        piles[slot] = 0
        piles[_IN_ROOM] -= 1
        if piles[_IN_ROOM] == 1 and piles[_IN_DUNGEON] and hero & _HEALTH_MASK:
            self._hero = hero & ~_DRANK
            piles[_AVOIDED] = 0
            for slot in range(_SLOTS):
                if not piles[slot] and piles[_IN_DUNGEON]:
                    piles[slot] = self._draw()
                    piles[_IN_ROOM] += 1

    def _draw(self) -> int:
        piles = self._piles
        start = piles[_NEXT]
        piles[_NEXT] = (start + 1) % _RING_SIZE
        piles[_IN_DUNGEON] -= 1
        if piles[_UNSEEN]:
            piles[_UNSEEN] -= 1
        return piles[_RING + start]
