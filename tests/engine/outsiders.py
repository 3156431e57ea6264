"""Casual players who never peek, and share no code with the panel that grades the deals.

Each takes a game and a random generator, and plays until the game ends or it gives up.
"""

from itertools import permutations, product

from engine import scorpion, scoundrel
from engine.cards import DIAMONDS, HEARTS, rank_of, suit_of
from engine.catalogue import new_solver
from engine.game import PLAYING


def sorted_moves(game):
    """Joins, useful moves to a gap, the reserve, and other moves to a gap."""
    joins, useful, reserve, others = [], [], [], []
    for move in game.legal_moves():
        card = scorpion.moved_card(move)
        under = game.card_under(card)
        if move == scorpion.DEAL:
            reserve.append(move)
        elif game.last_card(scorpion.destination(move)):
            joins.append(move)
        elif under and not (game.is_face_up(under) and under == card + 4):
            is_useful = rank_of(card) == 13 or turns(game, move) or game.is_face_up(under - 4)
            (useful if is_useful else others).append(move)
    return joins, useful, reserve, others


def turns(game, move):
    under = game.card_under(scorpion.moved_card(move))
    return bool(under) and not game.is_face_up(under)


def scorpion_player(choose):
    def play(game, chance):
        while game.status() == PLAYING and any(kinds := sorted_moves(game)):
            game.play(choose(game, next(filter(None, kinds)), chance))

    return play


def any_join(game, moves, chance):
    return chance.choice(moves)


def turning_first(game, moves, chance):
    return chance.choice([move for move in moves if turns(game, move)] or moves)


def most_hidden_first(game, moves, chance):
    def hidden(move):
        return game.face_down(game.column_of(scorpion.moved_card(move)))

    return moves[0] if moves == [scorpion.DEAL] else max(moves, key=hidden)


def ways_through(game):
    """Each way to finish the room alive: its moves, health, weapon and the weapon's limit."""
    weapon_now, slain = rank_of(game.weapon()), game.slain()
    limit_now = rank_of(slain[-1]) - game.is_strict if slain else 14 * bool(weapon_now)
    ways = {}
    for cards in permutations(filter(None, game.room()), game.to_play()):
        fights = (scoundrel.WEAPON, scoundrel.BARE)
        choices = [fights if scoundrel.is_monster(it) else (scoundrel.TAKE,) for it in cards]
        for actions in product(*choices):
            health, weapon, limit, drank = game.health(), weapon_now, limit_now, False
            for index, card in enumerate(cards):
                value = rank_of(card)
                if suit_of(card) == DIAMONDS:
                    weapon, limit = value, 14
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
    def play(game, chance):
        while game.status() == PLAYING:
            best, highest = game.legal_moves()[:1], -1000
            for moves, *hero in ways_through(game):
                cards = map(scoundrel.played_card, moves)
                worth = hero_worth(*hero) + sum(map(card_worth, cards)) + chance.gauss(0, noise)
                if worth > highest:
                    best, highest = moves, worth
            limit = rank_of(game.slain()[-1]) if game.slain() else 14
            now = hero_worth(game.health(), rank_of(game.weapon()), limit)
            if highest < now - margin and not game.refusal(scoundrel.AVOID):
                best = [scoundrel.AVOID]
            for move in best:
                game.play(move)

    return play


def curved_hero(health, weapon, limit):
    return health - 0.016 * (health - 10) ** 2 + weapon * (limit * (0.09 + 0.004 * weapon) - 0.4)


def curved_card(card):
    value = rank_of(card)
    if scoundrel.is_monster(card):
        return 0.019 * value**2 + 0.23 * value - 0.7
    return -0.8 * value if suit_of(card) == HEARTS else -(0.1 * value + 0.2) * value


def straight_hero(health, weapon, limit):
    return health + weapon * limit / 12


def straight_card(card):
    return rank_of(card) * (0.4 if scoundrel.is_monster(card) else -0.75)


def absent_minded(game, chance, lapses=0.1):
    """Takes the hint's view of the room, but now and then plays any card at its least cost."""
    solver = new_solver("scoundrel")
    while game.status() == PLAYING:
        move = solver.guess(game)
        if chance.random() < lapses:
            card = chance.choice([card for card in game.room() if card])
            ways = [it for it in game.legal_moves() if scoundrel.played_card(it) == card]
            lapse = max(ways, key=game.health_after)
            move = lapse if game.health_after(lapse) else move
        game.play(move)


OUTSIDERS = {
    "scorpion": {
        "any join": scorpion_player(any_join),
        "turning first": scorpion_player(turning_first),
        "most hidden first": scorpion_player(most_hidden_first),
    },
    "scoundrel": {
        "curved, noisy": scoundrel_player(curved_hero, curved_card, 4, 1.5),
        "straight": scoundrel_player(straight_hero, straight_card, 4, 0.5),
        "absent-minded": absent_minded,
    },
}
