"""Scoundrel's rules. The game is by Zach Gage and Kurt Bieg (2011)."""

from __future__ import annotations

from engine.cards import (
    _RANK_SHIFT,
    _SUIT_MASK,
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    _is_number,
    card_name,
    make_card,
    shuffle,
)
from engine.game import LOST, PLAYING, WON, Game
from engine.scoundrel._layout import (
    ACE,
    ACTION_MASK,
    AVOIDED,
    CARD_SHIFT,
    DEAD,
    DECK_SIZE,
    DRANK,
    HEALTH_MASK,
    IN_DUNGEON,
    IN_ROOM,
    LIMIT_SHIFT,
    PILES_SIZE,
    RING,
    RING_SIZE,
    RING_START,
    SLAIN,
    SLAIN_COUNT,
    UNSEEN,
    UNWORN,
    VALUE_MASK,
    WASTE_TOP,
    WEAPON_SHIFT,
)
from engine.scoundrel._layout import AVOID as AVOID
from engine.scoundrel._layout import BARE as BARE
from engine.scoundrel._layout import FULL_HEALTH as FULL_HEALTH
from engine.scoundrel._layout import SLOTS as SLOTS
from engine.scoundrel._layout import TAKE as TAKE
from engine.scoundrel._layout import WEAPON as WEAPON
from engine.variants import rule_sets_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Self

_LOWEST_VALUE = 2
_HIGHEST_RED = 10


def make_move(card: int, action: int) -> int:
    """The move that plays a card by TAKE, BARE or WEAPON."""
    return (card << CARD_SHIFT) | action


def played_card(move: int) -> int:
    return move >> CARD_SHIFT


def action_of(move: int) -> int:
    return move & ACTION_MASK


def is_monster(card: int) -> bool:
    return not DIAMONDS <= (card & _SUIT_MASK) <= HEARTS


def _hero_after(game: Scoundrel, hero: int, move: int) -> int:
    """The hero after playing a card. A fight that the weapon cannot take counts as a death."""
    card = move >> CARD_SHIFT
    value = card >> _RANK_SHIFT
    health = hero & HEALTH_MASK
    action = move & ACTION_MASK
    if action == TAKE:
        if (card & _SUIT_MASK) == DIAMONDS:
            return health | (hero & DRANK) | (value << WEAPON_SHIFT) | UNWORN
        if hero & DRANK:
            return hero
        wounds = game.most_health - health
        healed = value if value < wounds else wounds
        return (hero + healed) | DRANK
    damage = value
    if action == WEAPON:
        if value > ((hero >> LIMIT_SHIFT) & VALUE_MASK):
            return DEAD
        if game.is_strict:
            value -= 1
        hero = (hero & ~(VALUE_MASK << LIMIT_SHIFT)) | (value << LIMIT_SHIFT)
        damage -= (hero >> WEAPON_SHIFT) & VALUE_MASK
        if damage <= 0:
            return hero
    if damage >= health:
        return hero - health
    return hero - damage


class Scoundrel(Game):
    """Play through a dungeon of 44 cards and come out alive.

    Its rules may be read, but not changed: health starts at `most_health` and never passes it;
    if `is_strict`, a weapon that has slain fights only a lower monster; and no room can be
    avoided unless `may_retreat`.
    """

    __slots__ = ("_hero", "_piles", "is_strict", "may_retreat", "most_health")

    MOST_MOVES = 2 * SLOTS + 1
    RULE_SETS = tuple(rule_set.options for rule_set in rule_sets_of("scoundrel"))
    MOVE_EXAMPLES = "take:7H, bare:KS, weapon:KS or avoid"

    def __init__(
        self,
        deal: int,
        most_health: int = FULL_HEALTH,
        is_strict: bool = False,
        may_retreat: bool = True,
    ) -> None:
        if not _is_number(most_health, 1, FULL_HEALTH):
            raise ValueError("most_health is 1 to 20")
        self.is_strict = is_strict
        self.may_retreat = may_retreat
        deck = bytearray()
        for suit in (CLUBS, DIAMONDS, HEARTS, SPADES):
            highest = _HIGHEST_RED if suit in (DIAMONDS, HEARTS) else ACE
            for value in range(_LOWEST_VALUE, highest + 1):
                deck.append(make_card(value, suit))
        shuffle(deck, deal)
        self._hero = self.most_health = int(most_health)
        piles = self._piles = bytearray(PILES_SIZE)
        piles[:SLOTS] = deck[:SLOTS]
        piles[RING:SLAIN] = deck[SLOTS:]
        piles[IN_ROOM] = SLOTS
        piles[IN_DUNGEON] = piles[UNSEEN] = RING_SIZE

    def room(self) -> bytearray:
        """A copy of the four slots; 0 is an empty one."""
        return self._piles[:SLOTS]

    def dungeon(self) -> bytearray:
        """A copy of the dungeon, next card first."""
        piles = self._piles
        start = RING + piles[RING_START]
        ring = piles[start:SLAIN] + piles[RING:start]
        return ring[: piles[IN_DUNGEON]]

    def unseen(self) -> int:
        """How many of the dungeon's first cards have never shown. The rest were avoided."""
        return self._piles[UNSEEN]

    def to_play(self) -> int:
        """How many more cards this room takes."""
        carried_over = 1 if self._piles[IN_DUNGEON] else 0
        return self._piles[IN_ROOM] - carried_over

    def health(self) -> int:
        return self._hero & HEALTH_MASK

    def has_drunk(self) -> bool:
        """Whether this room's one potion is used."""
        return bool(self._hero & DRANK)

    def weapon(self) -> int:
        """The equipped card, or 0."""
        value = (self._hero >> WEAPON_SHIFT) & VALUE_MASK
        return make_card(value, DIAMONDS) if value else 0

    def slain(self) -> bytearray:
        """A copy of the monsters stacked on the weapon, the latest last."""
        return self._piles[SLAIN : SLAIN + self._piles[SLAIN_COUNT]]

    def waste(self) -> tuple[int, int]:
        """The waste's size and its top card."""
        piles = self._piles
        held = piles[SLAIN_COUNT] + (1 if self.weapon() else 0)
        return DECK_SIZE - piles[IN_DUNGEON] - piles[IN_ROOM] - held, piles[WASTE_TOP]

    def health_after(self, move: int) -> int:
        """The health that a move would leave. Raises IllegalMoveError.

        Avoiding costs nothing, so that is answered even where it is not allowed.
        """
        if move == AVOID:
            return self.health()
        self._check(move)
        return _hero_after(self, self._hero, move) & HEALTH_MASK

    def out_of_sight(self) -> bytes:
        return bytes(self.dungeon())

    def list_moves(self, moves: array[int]) -> int:
        hero, piles = self._hero, self._piles
        if not (hero & HEALTH_MASK):
            return 0
        limit = (hero >> LIMIT_SHIFT) & VALUE_MASK
        count = 0
        for slot in range(SLOTS):
            card = piles[slot]
            if card:
                move = card << CARD_SHIFT
                if DIAMONDS <= (card & _SUIT_MASK) <= HEARTS:
                    moves[count] = move | TAKE
                else:
                    if (card >> _RANK_SHIFT) <= limit:
                        moves[count] = move | WEAPON
                        count += 1
                    moves[count] = move | BARE
                count += 1
        # The last room is never full.
        if piles[IN_ROOM] == SLOTS and not piles[AVOIDED] and self.may_retreat:
            moves[count] = AVOID
            count += 1
        return count

    def refusal(self, move: int) -> str:
        hero, piles = self._hero, self._piles
        if not (hero & HEALTH_MASK) or not piles[IN_ROOM]:
            return "the game is over"
        if move == AVOID:
            if not self.may_retreat:
                return "these rules allow no retreat"
            if not piles[IN_DUNGEON]:
                return "the last room cannot be avoided"
            if piles[IN_ROOM] < SLOTS:
                return "this room is already begun"
            return "you avoided the room before" if piles[AVOIDED] else ""
        card = move >> CARD_SHIFT
        action = move & ACTION_MASK
        if not card or action == AVOID:
            return "there is no such move"
        if card != piles[0] and card != piles[1] and card != piles[2] and card != piles[3]:
            return "that card is not in the room"
        if DIAMONDS <= (card & _SUIT_MASK) <= HEARTS:
            return "" if action == TAKE else "only a monster can be fought"
        if action == TAKE:
            return "a monster must be fought"
        if action == WEAPON and (card >> _RANK_SHIFT) > ((hero >> LIMIT_SHIFT) & VALUE_MASK):
            return "the weapon is too worn for it" if self.weapon() else "you have no weapon"
        return ""

    def status(self) -> str:
        if not (self._hero & HEALTH_MASK):
            return LOST
        return PLAYING if self._piles[IN_ROOM] else WON

    def score(self) -> int:
        """The health; after a death, minus the monsters left."""
        if self.health():
            return self.health()
        left = self.room() + self.dungeon()
        return -sum(card >> _RANK_SHIFT for card in left if is_monster(card))

    def copy_from(self, other: Scoundrel) -> None:
        self.most_health = other.most_health
        self.is_strict = other.is_strict
        self.may_retreat = other.may_retreat
        self._hero = other._hero
        self._piles[:] = other._piles

    def move_name(self, move: int) -> str:
        card, action = played_card(move), action_of(move)
        if _LOWEST_VALUE <= (card >> _RANK_SHIFT) <= ACE and action != AVOID:
            return ("take:", "bare:", "weapon:")[action] + card_name(card)
        return "avoid" if move == AVOID else ""

    @classmethod
    def _blank(cls) -> Self:
        game = object.__new__(cls)
        game._piles = bytearray(PILES_SIZE)
        return game

    def _apply(self, move: int) -> None:
        piles = self._piles
        if move == AVOID:
            end = piles[RING_START] + piles[IN_DUNGEON]
            for slot in range(SLOTS):
                # In a full ring the card dealt and the card sent under share a byte.
                card = piles[slot]
                piles[IN_DUNGEON] += 1
                piles[slot] = self._draw()
                piles[RING + (end + slot) % RING_SIZE] = card
            piles[AVOIDED] = 1
            return
        card = move >> CARD_SHIFT
        if (move & ACTION_MASK) == WEAPON:
            piles[SLAIN + piles[SLAIN_COUNT]] = card
            piles[SLAIN_COUNT] += 1
        elif (card & _SUIT_MASK) == DIAMONDS:
            piles[WASTE_TOP] = self.weapon() or piles[WASTE_TOP]
            piles[SLAIN_COUNT] = 0
        else:
            piles[WASTE_TOP] = card
        hero = self._hero = _hero_after(self, self._hero, move)
        slot = 0
        while piles[slot] != card:
            slot += 1
        piles[slot] = 0
        piles[IN_ROOM] -= 1
        if piles[IN_ROOM] == 1 and piles[IN_DUNGEON] and (hero & HEALTH_MASK):
            self._hero = hero & ~DRANK
            piles[AVOIDED] = 0
            for slot in range(SLOTS):
                if not piles[slot] and piles[IN_DUNGEON]:
                    piles[slot] = self._draw()
                    piles[IN_ROOM] += 1

    def _draw(self) -> int:
        piles = self._piles
        start = piles[RING_START]
        piles[RING_START] = (start + 1) % RING_SIZE
        piles[IN_DUNGEON] -= 1
        if piles[UNSEEN]:
            piles[UNSEEN] -= 1
        return piles[RING + start]
