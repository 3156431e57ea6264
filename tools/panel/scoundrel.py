"""A casual Scoundrel player, who thinks one room ahead and remembers no cards."""

from __future__ import annotations

from random import Random

from engine.cards import DIAMONDS, HEARTS, rank_of, suit_of
from engine.game import PLAYING
from engine.scoundrel import AVOID, BARE, TAKE, WEAPON, Scoundrel, make_move

_ACE = 14
_MIDDLING = 8
_NO_WAY = float("-inf")


def _scale(point: float, curve: float) -> list[float]:
    """A worth for each value. A middling card has `point` for each of its points."""
    return [point * value * (1 + curve * (value / _MIDDLING - 1)) for value in range(_ACE + 1)]


class ScoundrelPlayer:
    """Weighs each way through the room by rules of thumb, and misjudges every one a little.

    All worth is in points of health.
    """

    def __init__(self, seed: int) -> None:
        """The seed decides the player's rules of thumb."""
        chance = Random(seed)
        between = chance.uniform
        self._weapon_point = between(0.9, 1.7)  # for each point of an unused weapon
        self._wear = between(0.9, 1.5)  # the share of that lost as its limit falls to nothing
        # What playing a card costs or gains, by its value. A curve makes high cards count more.
        self._weapon_costs = _scale(between(0.5, 0.95) * self._weapon_point, between(0.2, 1))
        self._potion_costs = _scale(between(0.5, 1), between(0, 0.3))
        self._monster_gains = _scale(between(0.2, 0.55), between(0, 1))
        self._has_simple_fear = chance.random() < 0.3  # counts only health before avoiding
        self._bearable_loss = between(5, 10) if self._has_simple_fear else between(2, 7)
        self._noise = between(0, 3)

    def play(self, game: Scoundrel, chance: Random) -> int:
        """Play until the game ends. Returns the number of moves."""
        self._game, self._chance = game, chance
        made = 0
        while game.status() == PLAYING:
            for move in self._choose():
                game.play(move)
                made += 1
        return made

    def _choose(self) -> list[int]:
        """The moves for the room on the table."""
        game = self._game
        health, weapon, slain = game.health(), rank_of(game.weapon()), game.slain()
        limit = rank_of(slain[-1]) - game.is_strict if slain else _ACE if weapon else 0
        self._room = [card for card in game.room() if card]
        self._way = [0] * game.to_play()
        self._best_way: list[int] = []
        self._best_worth, self._best_health = _NO_WAY, 0
        self._try(0, 0, health, weapon, limit, game.has_drunk(), 0.0)
        if self._has_simple_fear and self._best_way:
            loss = float(health - self._best_health)
        else:
            loss = health + self._arms_worth(weapon, limit) - self._best_worth
        if loss > self._bearable_loss and not game.refusal(AVOID):
            return [AVOID]
        return self._best_way or [max(game.legal_moves(), key=game.health_after)]

    def _arms_worth(self, weapon: int, limit: int) -> float:
        return self._weapon_point * weapon * (1 - self._wear * (_ACE - limit) / _ACE)

    def _try(
        self, step: int, used: int, health: int, weapon: int, limit: int, drank: bool, gain: float
    ) -> None:
        """Note the best way to go on alive. `used` has a bit for each card already played."""
        way = self._way
        if step == len(way):
            error = self._noise * (self._chance.random() - 1)
            worth = health + self._arms_worth(weapon, limit) + gain + error
            if worth > self._best_worth:
                self._best_worth, self._best_health, self._best_way = worth, health, way[:]
            return
        for slot in range(len(self._room)):
            if used & (1 << slot):
                continue
            card, now_used = self._room[slot], used | (1 << slot)
            value = rank_of(card)
            if suit_of(card) == DIAMONDS:
                way[step] = make_move(card, TAKE)
                after = gain - self._weapon_costs[value]
                self._try(step + 1, now_used, health, value, _ACE, drank, after)
            elif suit_of(card) == HEARTS:
                way[step] = make_move(card, TAKE)
                healed = health if drank else min(health + value, self._game.most_health)
                after = gain - self._potion_costs[value]
                self._try(step + 1, now_used, healed, weapon, limit, True, after)
            else:
                after = gain + self._monster_gains[value]
                left = health - max(0, value - weapon)
                if value <= limit and left > 0:
                    way[step] = make_move(card, WEAPON)
                    worn = value - self._game.is_strict
                    self._try(step + 1, now_used, left, weapon, worn, drank, after)
                if value < health:
                    way[step] = make_move(card, BARE)
                    self._try(step + 1, now_used, health - value, weapon, limit, drank, after)
