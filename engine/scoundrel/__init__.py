"""The rules of Scoundrel, a card game by Zach Gage and Kurt Bieg (2011).

The deck is the "dungeon", and the four cards on the table are a "room". The player plays three of
them, and the fourth is carried over to the next room. An untouched room may instead be avoided,
which sends it under the dungeon. Clubs and spades are monsters, which cost health. Diamonds are
weapons, which lessen that cost. Hearts are potions, of which only a room's first heals. Once a
weapon has slain a monster, it cannot fight a higher one; that value is the weapon's "limit".

A position has two parts, both laid out in `_layout`. The "hero" is one integer that holds the
health, the weapon, its limit, and whether the room's potion is used. The "piles" are one byte array
that holds the room, the dungeon (as a ring buffer), the slain monsters and some counts.
"""

from __future__ import annotations

from engine.cards import (
    _RANK_SHIFT,
    _SUIT_MASK,
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    _is_integer_between,
    card_name,
    make_card,
    shuffle,
)
from engine.game import LOST, PLAYING, WON, Game
from engine.scoundrel._layout import (
    ACE,
    ACTION_MASK,
    CARD_SHIFT,
    DEAD,
    DECK_SIZE,
    DRANK,
    DUNGEON_COUNT,
    FRESH_LIMIT,
    HAS_AVOIDED,
    HEALTH_MASK,
    LIMIT_SHIFT,
    PILES_SIZE,
    RING,
    RING_HEAD,
    RING_SIZE,
    ROOM_COUNT,
    SLAIN,
    SLAIN_COUNT,
    UNSEEN_COUNT,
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
    """Return the move that plays a card with the action TAKE, BARE (no weapon) or WEAPON."""
    return (card << CARD_SHIFT) | action


def played_card(move: int) -> int:
    return move >> CARD_SHIFT


def action_of(move: int) -> int:
    return move & ACTION_MASK


def is_monster(card: int) -> bool:
    """Return whether a card is a club or a spade."""
    return not DIAMONDS <= (card & _SUIT_MASK) <= HEARTS


def _hero_after(game: Scoundrel, hero: int, move: int) -> int:
    """Return what `hero` becomes after a move that plays a card, under the rules of `game`.

    A death leaves a hero with no health. Using the weapon beyond its limit also counts as a death,
    so that a solver need not check for that first.
    """
    card = move >> CARD_SHIFT
    value = card >> _RANK_SHIFT
    health = hero & HEALTH_MASK
    action = move & ACTION_MASK
    if action == TAKE:
        # A new weapon replaces the old weapon and its limit.
        if (card & _SUIT_MASK) == DIAMONDS:
            return health | (hero & DRANK) | (value << WEAPON_SHIFT) | FRESH_LIMIT
        if hero & DRANK:
            return hero
        missing_health = game.most_health - health
        healed = value if value < missing_health else missing_health
        # Health is in the lowest bits, so it can be added to and subtracted from directly.
        return (hero + healed) | DRANK
    damage = value
    if action == WEAPON:
        if value > ((hero >> LIMIT_SHIFT) & VALUE_MASK):
            return DEAD
        # The monster's value becomes the weapon's limit, or one less under the strict rule.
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
    """A game of Scoundrel, won by playing all 44 cards and staying alive.

    Three attributes give the rules, and must not be changed. Health starts at `most_health` and
    never exceeds it. If `is_strict`, a weapon that has slain fights only a lower monster, never an
    equal. A room can be avoided only if `may_retreat`.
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
        if not _is_integer_between(most_health, 1, FULL_HEALTH):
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
        piles[ROOM_COUNT] = SLOTS
        piles[DUNGEON_COUNT] = piles[UNSEEN_COUNT] = RING_SIZE

    def _start_with(self, health: int) -> None:
        """Lower the health of a game in which no move has been made."""
        self._hero = health

    def room(self) -> bytearray:
        """Return a copy of the room's four slots, with 0 for an empty slot."""
        return self._piles[:SLOTS]

    def dungeon(self) -> bytearray:
        """Return a copy of the dungeon, with the next card first."""
        piles = self._piles
        start = RING + piles[RING_HEAD]
        ring = piles[start:SLAIN] + piles[RING:start]
        return ring[: piles[DUNGEON_COUNT]]

    def unseen(self) -> int:
        """Return how many cards at the front of the dungeon have never been shown.

        The cards behind them come from avoided rooms.
        """
        return self._piles[UNSEEN_COUNT]

    def to_play(self) -> int:
        """Return how many more cards must be played to finish this room."""
        carried_over = 1 if self._piles[DUNGEON_COUNT] else 0
        return self._piles[ROOM_COUNT] - carried_over

    def health(self) -> int:
        return self._hero & HEALTH_MASK

    def has_drunk(self) -> bool:
        """Return whether a potion has been used in this room, so that another would not heal."""
        return bool(self._hero & DRANK)

    def weapon(self) -> int:
        """Return the card that is held as the weapon, or 0 if there is none."""
        value = (self._hero >> WEAPON_SHIFT) & VALUE_MASK
        return make_card(value, DIAMONDS) if value else 0

    def slain(self) -> bytearray:
        """Return a copy of the monsters that the current weapon has slain, the latest last."""
        return self._piles[SLAIN : SLAIN + self._piles[SLAIN_COUNT]]

    def waste(self) -> tuple[int, int]:
        """Return the number of discarded cards, and the top one (0 if there are none)."""
        piles = self._piles
        held = piles[SLAIN_COUNT] + (1 if self.weapon() else 0)
        return DECK_SIZE - piles[DUNGEON_COUNT] - piles[ROOM_COUNT] - held, piles[WASTE_TOP]

    def health_after(self, move: int) -> int:
        """Return the health that a move would leave. Raise IllegalMoveError for an illegal move.

        AVOID is the exception. It costs nothing, so it is answered even when it is not allowed.
        """
        if move == AVOID:
            return self.health()
        self._require_legal(move)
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
        # The last room is never full, so this test also stops it from being avoided.
        if piles[ROOM_COUNT] == SLOTS and not piles[HAS_AVOIDED] and self.may_retreat:
            moves[count] = AVOID
            count += 1
        return count

    def refusal(self, move: int) -> str:
        hero, piles = self._hero, self._piles
        if not (hero & HEALTH_MASK) or not piles[ROOM_COUNT]:
            return "the game is over"
        if move == AVOID:
            if not self.may_retreat:
                return "these rules allow no retreat"
            if not piles[DUNGEON_COUNT]:
                return "the last room cannot be avoided"
            if piles[ROOM_COUNT] < SLOTS:
                return "this room is already begun"
            return "you avoided the room before" if piles[HAS_AVOIDED] else ""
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
        return PLAYING if self._piles[ROOM_COUNT] else WON

    def score(self) -> int:
        """Return the health or, after a death, minus the total value of the unplayed monsters."""
        if self.health():
            return self.health()
        unplayed = self.room() + self.dungeon()
        return -sum(card >> _RANK_SHIFT for card in unplayed if is_monster(card))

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
            end = piles[RING_HEAD] + piles[DUNGEON_COUNT]
            for slot in range(SLOTS):
                # Draw before storing the old card, because in a full ring both use the same byte.
                card = piles[slot]
                piles[DUNGEON_COUNT] += 1
                piles[slot] = self._draw_card()
                piles[RING + (end + slot) % RING_SIZE] = card
            piles[HAS_AVOIDED] = 1
            return
        card = move >> CARD_SHIFT
        if (move & ACTION_MASK) == WEAPON:
            piles[SLAIN + piles[SLAIN_COUNT]] = card
            piles[SLAIN_COUNT] += 1
        elif (card & _SUIT_MASK) == DIAMONDS:
            # The old weapon is discarded, on top of the monsters that it slew.
            piles[WASTE_TOP] = self.weapon() or piles[WASTE_TOP]
            piles[SLAIN_COUNT] = 0
        else:
            piles[WASTE_TOP] = card
        hero = self._hero = _hero_after(self, self._hero, move)
        slot = 0
        while piles[slot] != card:
            slot += 1
        piles[slot] = 0
        piles[ROOM_COUNT] -= 1
        # With one card left, a living hero enters the next room, unless the dungeon is empty.
        if piles[ROOM_COUNT] == 1 and piles[DUNGEON_COUNT] and (hero & HEALTH_MASK):
            self._hero = hero & ~DRANK
            piles[HAS_AVOIDED] = 0
            for slot in range(SLOTS):
                if not piles[slot] and piles[DUNGEON_COUNT]:
                    piles[slot] = self._draw_card()
                    piles[ROOM_COUNT] += 1

    def _draw_card(self) -> int:
        """Remove the dungeon's next card and return it."""
        piles = self._piles
        start = piles[RING_HEAD]
        piles[RING_HEAD] = (start + 1) % RING_SIZE
        piles[DUNGEON_COUNT] -= 1
        if piles[UNSEEN_COUNT]:
            piles[UNSEEN_COUNT] -= 1
        return piles[RING + start]
