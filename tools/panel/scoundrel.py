"""A programmed casual Scoundrel player, who plans one room at a time and remembers no cards.

A room is the cards on the table. Diamonds are weapons, hearts are potions and the rest are
monsters. A weapon's "limit" is the highest monster that it may still fight. "Worth" is the player's
estimate of how good something is, in points of health.
"""

from __future__ import annotations

from random import Random

from engine.cards import DIAMONDS, HEARTS, rank_of, suit_of
from engine.game import PLAYING
from engine.scoundrel import AVOID, BARE, TAKE, WEAPON, Scoundrel, make_move

_ACE = 14
_MIDDLE_VALUE = 8
_FATAL_WORTH = float("-inf")


def _worth_by_value(point: float, curve: float) -> list[float]:
    """Return a list of worths, indexed by a card's value.

    A card of _MIDDLE_VALUE is worth `point` for each of its points. A positive `curve` raises that
    rate for higher cards, and lowers it for lower cards.
    """
    return [point * value * (1 + curve * (value / _MIDDLE_VALUE - 1)) for value in range(_ACE + 1)]


class ScoundrelPlayer:
    """Rates every order of play in a room by rules of thumb, each with a small random error."""

    def __init__(self, seed: int) -> None:
        """Draw the player's rules of thumb from a seed."""
        rng = Random(seed)
        uniform = rng.uniform
        # This is the worth of each point of an unused weapon.
        self._weapon_point = uniform(0.9, 1.7)
        # A weapon loses this share of its worth as its limit falls to 0.
        self._wear = uniform(0.9, 1.5)
        # These give what it costs or gains to have a card out of the game, by the card's value.
        self._weapon_costs = _worth_by_value(
            uniform(0.5, 0.95) * self._weapon_point, uniform(0.2, 1)
        )
        self._potion_costs = _worth_by_value(uniform(0.5, 1), uniform(0, 0.3))
        self._monster_gains = _worth_by_value(uniform(0.2, 0.55), uniform(0, 1))
        # The player avoids a room that would lose more than is bearable. Some players count only
        # the health lost, and the others count all worth.
        self._judges_by_health_alone = rng.random() < 0.3
        self._bearable_loss = uniform(5, 10) if self._judges_by_health_alone else uniform(2, 7)
        self._noise = uniform(0, 3)

    def play(self, game: Scoundrel, rng: Random) -> int:
        """Play until the game ends, and return the number of moves made."""
        self._game, self._rng = game, rng
        moves_made = 0
        while game.status() == PLAYING:
            for move in self._choose_moves():
                game.play(move)
                moves_made += 1
        return moves_made

    def _choose_moves(self) -> list[int]:
        """Return the moves that finish this room, or [AVOID].

        If the room is fatal and cannot be avoided, return the one move that leaves the most health.
        """
        game = self._game
        health = game.health()
        weapon = rank_of(game.weapon())
        if slain := game.slain():
            limit = self._limit_after(rank_of(slain[-1]))
        else:
            limit = _ACE if weapon else 0
        self._room = [card for card in game.room() if card]
        self._moves = [0] * game.to_play()
        self._best_moves: list[int] = []
        self._best_worth, self._best_health = _FATAL_WORTH, 0
        self._search(
            step=0,
            played_slots=0,
            health=health,
            weapon=weapon,
            limit=limit,
            drank=game.has_drunk(),
            gain=0.0,
        )
        if self._judges_by_health_alone and self._best_moves:
            loss = float(health - self._best_health)
        else:
            loss = health + self._weapon_worth(weapon, limit) - self._best_worth
        if loss > self._bearable_loss and not game.refusal(AVOID):
            return [AVOID]
        return self._best_moves or [max(game.legal_moves(), key=game.health_after)]

    def _limit_after(self, monster_value: int) -> int:
        """Return a weapon's limit once it has slain a monster of this value."""
        return monster_value - 1 if self._game.is_strict else monster_value

    def _weapon_worth(self, weapon: int, limit: int) -> float:
        return self._weapon_point * weapon * (1 - self._wear * (_ACE - limit) / _ACE)

    def _search(
        self,
        step: int,
        played_slots: int,
        health: int,
        weapon: int,
        limit: int,
        drank: bool,
        gain: float,
    ) -> None:
        """Try every way to finish the room alive, and keep the best in the `_best_` attributes.

        `step` cards have been played so far, and `played_slots` has a bit for each. `weapon` is the
        weapon's value, `drank` says whether the room's one potion is used, and `gain` is the worth
        of having the played cards out of the game.
        """
        moves = self._moves
        if step == len(moves):
            error = self._noise * (self._rng.random() - 1)
            worth = health + self._weapon_worth(weapon, limit) + gain + error
            if worth > self._best_worth:
                self._best_worth, self._best_health, self._best_moves = worth, health, moves[:]
            return
        for slot in range(len(self._room)):
            if played_slots & (1 << slot):
                continue
            card = self._room[slot]
            new_slots = played_slots | (1 << slot)
            value = rank_of(card)
            if suit_of(card) == DIAMONDS:
                moves[step] = make_move(card, TAKE)
                new_gain = gain - self._weapon_costs[value]
                self._search(step + 1, new_slots, health, value, _ACE, drank, new_gain)
            elif suit_of(card) == HEARTS:
                moves[step] = make_move(card, TAKE)
                healed = health if drank else min(health + value, self._game.most_health)
                new_gain = gain - self._potion_costs[value]
                self._search(step + 1, new_slots, healed, weapon, limit, True, new_gain)
            else:
                new_gain = gain + self._monster_gains[value]
                health_left = health - max(0, value - weapon)
                if value <= limit and health_left > 0:
                    moves[step] = make_move(card, WEAPON)
                    new_limit = self._limit_after(value)
                    self._search(
                        step + 1, new_slots, health_left, weapon, new_limit, drank, new_gain
                    )
                if value < health:
                    moves[step] = make_move(card, BARE)
                    self._search(
                        step + 1, new_slots, health - value, weapon, limit, drank, new_gain
                    )
