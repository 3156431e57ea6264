"""Checks every rule set, and its solver, against the simple implementation in plain.py."""

import copy
from itertools import islice
from random import Random

import pytest

from engine.catalogue import deal_game, new_solver
from engine.game import LOST, PLAYING, WON
from engine.notation import parse_move, position
from engine.variants import RULE_SETS, rule_sets_of
from tests.cases import random_moves, slow
from tests.engine.plain import PLAIN


def under_each(rule_sets):
    return pytest.mark.parametrize("rule_set", rule_sets, ids=lambda rule_set: rule_set.name)


def play_both(game, plain, moves):
    """Play the moves in both implementations, and check that they agree at every position."""

    def compare():
        found = position(game)
        found["legal"].sort()
        assert found == plain.position()

    compare()
    for move in moves:
        plain.play(game.move_name(move))
        game.play(move)
        compare()


def solved_deals(rule_set):
    """Yield (deal, winning moves) for each deal that the solver wins on a small budget."""
    solver = new_solver(rule_set.game)
    for deal in range(1, 1000):
        if solver.solve(deal_game(rule_set, deal), 200) == WON:
            yield deal, solver.line()


def can_be_won(plain, seen):
    """Return whether any moves win a plain Scoundrel game. `seen` collects the positions tried."""
    if plain.status() != PLAYING:
        return plain.status() == WON
    for move in plain.legal():
        after = copy.copy(plain)
        after.room, after.dungeon = plain.room[:], plain.dungeon[:]
        after.play(move)
        if (key := repr(vars(after))) not in seen:
            seen.add(key)
            if can_be_won(after, seen):
                return True
    return False


@under_each(RULE_SETS)
def test_random_games_agree(rule_set):
    for deal in Random(rule_set.id).sample(range(1, 32000), 30):
        # Playing on a copy checks that copies keep their rules.
        game = deal_game(rule_set, deal).copy()
        play_both(game, PLAIN[rule_set.name](deal), random_moves(game, deal, 40))


@under_each(RULE_SETS)
def test_the_solvers_lines_win_under_both(rule_set):
    found = list(islice(solved_deals(rule_set), 6))
    assert len(found) == 6
    for deal, line in found:
        plain = PLAIN[rule_set.name](deal)
        play_both(deal_game(rule_set, deal), plain, line)
        assert plain.status() == WON


@pytest.mark.parametrize(
    ("rule_set", "deals"),
    [
        (rule_sets_of("scoundrel")[0], 20),
        *(slow(it, 30, id=it.name) for it in rule_sets_of("scoundrel")),
    ],
)
def test_scoundrels_verdicts_near_the_end_are_those_of_trying_everything(rule_set, deals):
    solver, verdicts = new_solver("scoundrel"), []
    for deal, line in islice(solved_deals(rule_set), deals):
        game, plain = deal_game(rule_set, deal), PLAIN[rule_set.name](deal)
        play_both(game, plain, line[:-14])
        for move in random_moves(game, deal, 6):
            if solver.solve(game) in (WON, LOST):
                assert can_be_won(plain, set()) == (solver.verdict == WON), deal
                verdicts.append(solver.verdict)
            play_both(game, plain, [move])
    assert verdicts.count(WON) >= 3 and verdicts.count(LOST) >= 3


@pytest.mark.parametrize(
    ("rule_set", "reason"),
    [
        (rules, "no retreat" if rules.name == "no-retreat" else "")
        for rules in rule_sets_of("scoundrel")
    ],
    ids=repr,
)
def test_only_no_retreat_refuses_to_avoid_the_first_room(rule_set, reason):
    game = deal_game(rule_set, 1)
    refusal = game.refusal(parse_move(game, "avoid"))
    assert reason in refusal and bool(reason) == bool(refusal)


@under_each(rule_sets_of("scoundrel"))
def test_a_scoundrel_game_tells_its_rules(rule_set):
    game, plain = deal_game(rule_set, 1), PLAIN[rule_set.name](1)
    told = game.most_health, game.is_strict, game.may_retreat
    assert told == (plain.full_health, plain.lower_only, plain.retreat)


@under_each(rule_sets_of("scorpion"))
def test_a_packed_scorpion_position_comes_back_with_its_score(rule_set):
    for deal in range(1, 10):
        game = deal_game(rule_set, deal)
        for move in random_moves(game, deal, 30):
            game.play(move)
        unpacked = deal_game(rule_set, deal)
        unpacked._unpack(game._pack())
        assert position(unpacked) == position(game)
