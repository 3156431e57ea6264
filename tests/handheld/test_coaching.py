"""Tests the help that the solver gives: winnable deals, hints, dead ends and solutions.

A line is a list of moves that wins, and to stray is to make a move that is not the line's next.
"""

import io
import random

import pytest

from engine.cards import LAST_DEAL
from engine.catalogue import new_game, new_solver
from engine.coach import Coach
from engine.notation import parse_move
from engine.variants import rule_sets_of
from patience.assets import PACK
from patience.play import deals
from sim.build import assets
from sim.build.program import text_files
from sim.commands.solve import follow_hints, search_deal
from tests.cases import RULE_SETS, slow
from tests.player import DEATH, winning_line

# A table must mark this many deals as winnable, or 3200 if its rule set is not listed.
FEWEST_WINNABLE = {("scorpion", 0): 3200, ("scorpion", 1): 24000, ("scoundrel", 0): 30000}


@pytest.fixture(autouse=True)
def on_a_drive(monkeypatch):
    """Give the source's `deals` module the pack of assets, which only a build has."""
    monkeypatch.setattr(deals, "open_pack", lambda: io.BytesIO(text_files()[PACK]))


def is_winnable(name, rule_set, deal):
    """Return whether the badge's table of deals lists this deal as winnable."""
    return bool(deals.first_winnable(rule_sets_of(name)[rule_set], [deal]))


@pytest.mark.parametrize(("name", "rule_set"), RULE_SETS)
@pytest.mark.parametrize("samples", [10, slow(150)])
def test_the_tables_agree_with_the_solver(name, rule_set, samples):
    table = (assets.FOLDER / f"{rule_sets_of(name)[rule_set].name}.deals").read_bytes()
    assert int.from_bytes(table).bit_count() >= FEWEST_WINNABLE.get((name, rule_set), 3200)
    for deal in [1, LAST_DEAL, *random.Random(rule_set).sample(range(1, LAST_DEAL), samples)]:
        is_won = search_deal(name, rule_set, 0, deal)["verdict"] == "won"
        assert is_winnable(name, rule_set, deal) == is_won
        if is_won and name == "scorpion":
            assert follow_hints(name, rule_set, deal)["verdict"] == "won"


@pytest.mark.parametrize(("last_deal", "fewest_wins"), [(100, 75), slow(1000, 750)])
def test_scoundrel_hints_win_three_games_in_four(last_deal, fewest_wins):
    verdicts = [follow_hints("scoundrel", 0, deal)["verdict"] for deal in range(1, last_deal + 1)]
    assert verdicts.count("won") >= fewest_wins


def test_deals_are_winnable_unless_the_player_wants_any(switch_on):
    player = switch_on("scorpion")
    player.turn_off_animations()

    def winnable_of_ten():
        dealt = []
        for _ in range(10):
            player.from_menu("New deal")
            dealt.append(player.position["deal"])
        return sum(is_winnable("scorpion", 0, deal) for deal in dealt)

    def choose_next_kind():
        player.press("start")
        player.point_at("New deal")
        player.press("right", "start")

    for choice in ("Hard", "Winnable"):
        choose_next_kind()
        assert winnable_of_ten() == 10, choice
    choose_next_kind()
    assert winnable_of_ten() < 5


def test_hints_win_an_offered_deal_across_menus_and_power_cuts(switch_on):
    player = switch_on("scorpion")
    player.follow_hints(10)
    player.press("start", "b", "b", "b")
    player.badge.switch_on()
    assert player.table.round.plan, "the line is saved, because a new search could miss it"
    player.follow_hints()
    assert player.screen == "won"
    assert player.statistics("scorpion")[:3] == [1, 1, 0]


def test_the_handheld_gives_the_engines_hints(switch_on):
    player = switch_on("scoundrel", 2)
    player.turn_off_animations()
    for move in follow_hints("scoundrel", 0, 2)["moves"]:
        player.press("select")
        assert player.table.game.move_name(player.table.move_under_cursor()) == move
        assert player.toast
        player.press("a")


def test_a_hint_without_a_line_says_that_it_is_guessing(switch_on):
    player = switch_on("scorpion", 1)
    toasts = []
    while player.screen == "table":
        player.press("select")
        toasts.append(player.toast)
        player.press("a")
    assert all(toast.startswith(("Only a guess", "Only the reserve")) for toast in toasts)
    assert any(toast.startswith("Only the reserve is left") for toast in toasts)


def test_no_press_waits_for_the_solver(switch_on):
    undecided = next(
        deal
        for deal in range(1, 200)
        if search_deal("scorpion", 1, 0, deal)["verdict"] == "unknown"
    )
    player = switch_on("scorpion", undecided, 1)
    player.from_menu("Title screen", "Scoundrel", "Just play")
    player.press("start")
    player.choose("Title screen")
    player.badge.tap("a")
    player.badge.tap("down")
    player.badge.run_for(50)
    assert player.table.looked_at
    assert player.table.referee.coach.verdict == "searching"
    player.badge.tap("select")
    shown = []
    player.badge.on_sleep = lambda: shown.append(player.toast)
    player.badge.settle()
    progress = [
        int(text.split()[1].rstrip("%")) for text in shown if text.startswith("Thinking... ")
    ]
    assert progress == sorted(progress) and len(set(progress)) > 10
    assert "Only a guess" in player.toast


def test_after_a_stray_the_old_line_is_tried_first():
    """Most strays only change the order, so most hints after one need no search."""
    slices = []
    for deal in [deal for deal in range(1, 400) if is_winnable("scorpion", 0, deal)]:
        game = new_game("scorpion", deal)
        coach = Coach(game, new_solver("scorpion"))
        while not coach.hint():
            coach.think()
        move = next(move for move in game.legal_moves() if move != coach.hint())
        game.play(move)
        coach.played(move)
        slices.append(0)
        while coach.verdict == "searching":
            coach.think()
            slices[-1] += 1
        for move in reversed(coach.plan):
            game.play(move)
        assert (game.status() == "won") == (coach.verdict == "won")
    assert slices.count(1) > 0.7 * len(slices)


def stray_into_a_dead_end(player):
    """Play until the game cannot be won, and return the last position that could be."""
    while True:
        before = player.position
        if player.table.move_cursor.card:
            player.press("left")
        player.press("a")
        if player.table.referee.coach.verdict == "lost":
            return before
        assert player.table.referee.coach.verdict == "won"


def test_a_dead_end_is_told_and_can_be_left(switch_on):
    player = switch_on("scorpion", 5)
    winnable = stray_into_a_dead_end(player)
    assert player.toast.startswith("Dead end")
    player.press("a")
    assert not player.toast, "it is told once"
    player.from_menu("Back to winnable")
    assert player.position == winnable
    player.follow_hints()
    assert player.screen == "won"


def test_the_dead_end_warning_can_be_turned_off(switch_on):
    player = switch_on("scorpion", 5)
    player.change("Dead-end")
    stray_into_a_dead_end(player)
    assert not player.toast
    player.from_menu("Coach")
    assert "Back to winnable" not in player.offered


def test_after_a_death_there_is_a_way_back_to_a_winnable_position(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(DEATH[0])
    player.from_menu("Coach")
    assert "Back to winnable" not in player.offered
    player.press("start")
    player.play(DEATH[1])
    player.choose("Back to winnable")
    game = player.game
    assert player.screen == "table"
    assert new_solver("scoundrel").solve(game) == "won"


def test_finish_for_me_needs_every_card_up_and_stops_at_a_press(switch_on):
    player = switch_on("scorpion", 5)
    for move in winning_line("scorpion", 5):
        if "can finish it" in player.toast:
            break
        assert not player.table.can_finish()
        player.play(move)
    assert not any(player.position["face_down"]) and not player.position["reserve"]
    player.press("start")
    player.choose("Coach can finish it")
    score = player.position["score"]
    player.point_at("Finish for me")
    player.press("a")
    assert player.screen == "confirm"
    player.point_at("Yes, finish")
    player.badge.tap("a")
    player.badge.run_for(1000)
    player.press("left")
    assert player.screen == "table"
    assert score < player.position["score"] < 100
    player.from_menu("Finish for me")
    assert (player.screen, player.toast) == ("won", "")
    assert player.statistics("scorpion")[:3] == [1, 1, 0]


def test_all_face_up_is_not_enough_to_finish(switch_on):
    def is_stuck_in_the_open(deal):
        game = new_game("scorpion", deal)
        moves = follow_hints("scorpion", 0, deal)["moves"]
        for text in moves[:-1]:
            game.play(parse_move(game, text))
        is_open = not any(map(game.face_down, range(7))) and not game.reserve()
        return is_open and search_deal("scorpion", 0, 0, deal)["verdict"] == "lost"

    deal = next(filter(is_stuck_in_the_open, range(1, 2000)))
    player = switch_on("scorpion", deal)
    player.play(*follow_hints("scorpion", 0, deal)["moves"][:-1])
    player.from_menu("Coach")
    assert "Finish for me" not in player.offered


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_watching_a_solution_leaves_the_game_as_it_was(switch_on, game):
    player = switch_on(game, 5)
    player.turn_off_animations()
    player.press("a")
    own = player.position
    player.from_menu("Watch a solution")
    assert (player.screen, player.position["status"]) == ("watch", "won")
    player.press("b")
    assert player.position == own
    assert player.statistics(game)[:2] == [0, 0]
    assert player.table.round.help_level


def test_a_lost_deal_has_no_solution_to_watch(switch_on):
    player = switch_on("scorpion", 1)
    player.from_menu("Coach")
    assert "Watch a solution" not in player.offered


def test_the_tracker_does_not_depend_on_the_unseen_order(switch_on):
    player, pictures = switch_on("scoundrel", 1), []
    for _ in range(2):
        player.from_menu("Tracker")
        pictures.append(player.badge.screenshot())
        piles = player.badge.app.context.referee().game._piles
        dungeon = player.profile.current_round().history.game.dungeon()
        piles[:] = piles.replace(dungeon, dungeon[::-1])
        player.press("b", "b")
        assert player.table.game.dungeon() == dungeon[::-1]
    assert pictures[0] == pictures[1]
    player.play("avoid")
    player.from_menu("Tracker")
    assert player.screen == "tracker"
    assert player.badge.screenshot() != pictures[0]


def test_watching_asks_first_only_while_it_has_a_cost(switch_on):
    player = switch_on("scoundrel", 5)
    player.turn_off_animations()
    player.from_menu("Coach")
    player.choose("Watch", "Keep playing")
    assert not player.profile.current_round().help_level
    player.press("select")
    player.from_menu("Coach")
    player.choose("Watch")
    assert player.screen == "watch"


@pytest.mark.parametrize(
    ("level", "moves", "undos", "cost"),
    [
        (0, (), 0, "aided"),
        (0, ("avoid",), 1, "achievements"),
        (0, DEATH, 0, "achievements"),
        (1, (), 0, "two stars"),
        (1, ("avoid",), 1, "a star"),
        (1, DEATH, 0, "a star"),
    ],
)
def test_the_caption_and_the_question_name_the_cost_of_watching(
    switch_on, level, moves, undos, cost
):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.table.round.level = level
    player.play(*moves)
    player.press(*["b"] * undos)
    player.from_menu("Coach")
    player.point_at("Watch")
    assert cost in player.badge.app.screen.caption()
    player.press("a")
    assert player.screen == "confirm" and cost in player.badge.app.visit.route.text


def test_watching_in_free_play_warns_if_a_level_under_way_has_the_same_deal(switch_on):
    player = switch_on("scoundrel", 1)
    player.table.round.level = 1
    player.open("scoundrel", 1)
    player.press("select")
    player.from_menu("Coach")
    player.choose("Watch")
    assert player.screen == "confirm" and "two stars" in player.badge.app.visit.route.text
