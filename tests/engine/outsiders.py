"""Programmed casual players, the "outsiders", who give an independent check of the grades.

They share no code with the players in tools/panel that grade the deals, and never look at hidden
cards. Each is a function that takes a game and a random generator, and plays until the game ends or
it gives up.

In Scorpion, a "join" puts a card on the next higher of its suit, and a "gap" is an empty column. In
Scoundrel, a "hero" is the health, the weapon's value and its limit, which is the highest monster
that it may fight. "Worth" is an estimate in points of health.
"""

from itertools import permutations, product

from engine import scorpion, scoundrel
from engine.cards import DIAMONDS, HEARTS, NEXT_RANK, rank_of, suit_of
from engine.catalogue import new_solver
from engine.game import PLAYING

KING = 13
ACE = 14


def moves_by_kind(game):
    """Return four lists of moves: joins, useful moves to a gap, the deal, other moves to a gap.

    Moves that split a run of one suit or slide a whole column are left out.
    """
    joins, useful, reserve, others = [], [], [], []
    for move in game.legal_moves():
        card = scorpion.moved_card(move)
        under = game.card_under(card)
        if move == scorpion.DEAL:
            reserve.append(move)
        elif game.last_card(scorpion.destination(move)):
            joins.append(move)
        elif under and not (game.is_face_up(under) and under == card + NEXT_RANK):
            frees_a_join = game.is_face_up(under - NEXT_RANK)
            is_useful = rank_of(card) == KING or turns_a_card(game, move) or frees_a_join
            (useful if is_useful else others).append(move)
    return joins, useful, reserve, others


def turns_a_card(game, move):
    under = game.card_under(scorpion.moved_card(move))
    return bool(under) and not game.is_face_up(under)


def scorpion_player(choose):
    """Return a player who lets `choose(game, moves, rng)` pick among the best kind of move."""

    def play(game, rng):
        while game.status() == PLAYING and any(kinds := moves_by_kind(game)):
            game.play(choose(game, next(filter(None, kinds)), rng))

    return play


def any_join(game, moves, rng):
    return rng.choice(moves)


def turning_first(game, moves, rng):
    return rng.choice([move for move in moves if turns_a_card(game, move)] or moves)


def most_hidden_first(game, moves, rng):
    def hidden(move):
        return game.face_down(game.column_of(scorpion.moved_card(move)))

    return moves[0] if moves == [scorpion.DEAL] else max(moves, key=hidden)


def ways_through(game):
    """List the ways to finish a Scoundrel room alive, as (moves, health, weapon, limit)."""
    weapon_now, slain = rank_of(game.weapon()), game.slain()
    limit_now = rank_of(slain[-1]) - game.is_strict if slain else ACE * bool(weapon_now)
    ways = {}
    for cards in permutations(filter(None, game.room()), game.to_play()):
        fights = (scoundrel.WEAPON, scoundrel.BARE)
        choices = [fights if scoundrel.is_monster(card) else (scoundrel.TAKE,) for card in cards]
        for actions in product(*choices):
            health, weapon, limit, drank = game.health(), weapon_now, limit_now, False
            for index, card in enumerate(cards):
                value = rank_of(card)
                if suit_of(card) == DIAMONDS:
                    weapon, limit = value, ACE
                elif suit_of(card) == HEARTS:
                    health, drank = min(game.most_health, health + value * (not drank)), True
                elif actions[index] == scoundrel.BARE:
                    health -= value
                else:
                    health -= max(0, value - weapon) if value <= limit else health
                    limit = value - game.is_strict
                if health <= 0:
                    break
            else:
                moves = list(map(scoundrel.make_move, cards, actions))
                ways[sum(cards), health, weapon, limit] = moves, health, weapon, limit
    return list(ways.values())


def scoundrel_player(hero_worth, card_worth, margin, noise):
    """Return a player who takes the way through each room that seems to have the most worth.

    `noise` is the standard deviation of the error in each estimate. The player avoids a room that
    would lose more worth than `margin`.
    """

    def play(game, rng):
        while game.status() == PLAYING:
            best_moves, best_worth = game.legal_moves()[:1], -1000
            for moves, *hero in ways_through(game):
                cards = map(scoundrel.played_card, moves)
                worth = hero_worth(*hero) + sum(map(card_worth, cards)) + rng.gauss(0, noise)
                if worth > best_worth:
                    best_moves, best_worth = moves, worth
            limit = rank_of(game.slain()[-1]) if game.slain() else ACE
            current_worth = hero_worth(game.health(), rank_of(game.weapon()), limit)
            if best_worth < current_worth - margin and not game.refusal(scoundrel.AVOID):
                best_moves = [scoundrel.AVOID]
            for move in best_moves:
                game.play(move)

    return play


def curved_hero_worth(health, weapon, limit):
    return health - 0.016 * (health - 10) ** 2 + weapon * (limit * (0.09 + 0.004 * weapon) - 0.4)


def curved_card_worth(card):
    value = rank_of(card)
    if scoundrel.is_monster(card):
        return 0.019 * value**2 + 0.23 * value - 0.7
    return -0.8 * value if suit_of(card) == HEARTS else -(0.1 * value + 0.2) * value


def linear_hero_worth(health, weapon, limit):
    return health + weapon * limit / 12


def linear_card_worth(card):
    return rank_of(card) * (0.4 if scoundrel.is_monster(card) else -0.75)


def absent_minded(game, rng, lapse_chance=0.1):
    """Play the solver's guesses, but now and then play a random card, unless that is fatal."""
    solver = new_solver("scoundrel")
    while game.status() == PLAYING:
        move = solver.guess(game)
        if rng.random() < lapse_chance:
            card = rng.choice([card for card in game.room() if card])
            card_moves = [
                legal for legal in game.legal_moves() if scoundrel.played_card(legal) == card
            ]
            lapse = max(card_moves, key=game.health_after)
            move = lapse if game.health_after(lapse) else move
        game.play(move)


OUTSIDERS = {
    "scorpion": {
        "any join": scorpion_player(any_join),
        "turning first": scorpion_player(turning_first),
        "most hidden first": scorpion_player(most_hidden_first),
    },
    "scoundrel": {
        "curved, noisy": scoundrel_player(curved_hero_worth, curved_card_worth, 4, 1.5),
        "straight": scoundrel_player(linear_hero_worth, linear_card_worth, 4, 0.5),
        "absent-minded": absent_minded,
    },
}
