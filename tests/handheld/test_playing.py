"""Plays whole games by pressing the buttons of a simulated badge."""

import random

import pytest

from engine import scorpion
from engine.scoundrel import AVOID
from sim import DRIVE
from sim.board.models import BUTTONS
from tests.cases import WINS, rule_set_of, slow
from tests.player import DEATH, winning_line


def test_a_newcomer_reaches_each_table_from_the_title(switch_on):
    player = switch_on()
    assert player.screen == "title"
    assert [item.value for item in player.badge.app.screen.items[:2]] == ["New game", "New game"]
    player.choose("Scoundrel", "Just play")
    assert (player.screen, player.position["game"]) == ("table", "scoundrel")
    player.from_menu("Title screen", "Scorpion", "Just play")
    assert (player.screen, player.position["game"]) == ("table", "scorpion")
    player.from_menu("Title screen", "Scoundrel Resume")
    assert player.position["game"] == "scoundrel"


@pytest.mark.parametrize("most_games", [3, slow(None)])
def test_reference_wins_take_at_most_1_8_presses_a_move(switch_on, most_games):
    player = switch_on("scorpion", 1)
    player.turn_off_animations()
    player.presses = moves = 0
    classic_wins = [case for case in WINS if rule_set_of(case) == 0]
    for case in classic_wins[:most_games]:
        player.open("scorpion", case["deal"], 0)
        player.play(*case["moves"])
        assert (player.screen, player.position["score"]) == ("won", 100)
        moves += len(case["moves"])
    assert player.presses / moves <= 1.8


@pytest.mark.parametrize("rule_set", [1, 2, 3])
def test_the_other_rule_sets_can_be_won(switch_on, rule_set):
    case = next(case for case in WINS if rule_set_of(case) == rule_set)
    player = switch_on("scorpion", case["deal"], rule_set)
    player.turn_off_animations()
    player.play(*case["moves"])
    assert player.screen == "won"


def test_every_legal_move_can_be_reached(switch_on):
    player = switch_on("scorpion", 1, 1)
    player.turn_off_animations()
    for move in winning_line("scorpion", 1, 1):
        before = player.position
        if [] in before["columns"]:
            break
        player.play(move)
    assert len(before["legal"]) > 30
    for move in before["legal"]:
        player.play(move)
        history = player.table.referee.history
        player.press("b")
        assert player.table.game.move_name(history.next_move()) == move
        assert player.position == before


def test_scorpion_ends_when_no_move_can_advance_it(switch_on):
    player = switch_on("scorpion", 1)
    while player.screen == "table":
        player.press("a")
    assert (player.screen, player.position["status"]) == ("lost", "lost")
    player.press("b")
    assert (player.screen, player.position["status"]) == ("table", "playing")


def test_b_leaves_the_choice_of_a_card_before_it_undoes(switch_on):
    player = switch_on("scorpion", 5387)
    player.play("9D:3", "3D:3")
    before = player.position
    while player.table.move_cursor.move():
        player.press("right")
    player.press("a", "right", "b")
    assert player.position == before
    assert not player.table.move_cursor.is_choosing


def test_scoundrel_is_won(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*winning_line("scoundrel", 1))
    assert player.screen == "won"
    assert player.position["score"] == player.position["health"] > 0


def test_a_death_stands_whatever_is_pressed_next(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    dead = player.position
    player.press("select", "down", "up", "start", "b")
    assert player.position == dead
    assert (dead["screen"], dead["health"], dead["legal"]) == ("lost", 0, [])
    player.from_menu("Title screen")
    assert player.badge.app.screen.items[1].value == "New game"


@pytest.mark.parametrize(
    ("game", "move", "keys", "reason"),
    [
        ("scorpion", "deal", "b", "no move to undo"),
        ("scoundrel", "bare:JS", "down", "no weapon"),
        ("scoundrel", "take:TH", "up", "on a monster"),
    ],
)
def test_a_press_that_can_do_nothing_says_why(switch_on, game, move, keys, reason):
    player = switch_on(game, 1)
    player.aim_at(move)
    player.press(*keys.split())
    assert reason in player.toast


@pytest.mark.parametrize("move", ["avoid", "take:8D"])
def test_the_cursor_passes_over_a_room_that_cannot_be_avoided(switch_on, move):
    player = switch_on("scoundrel", 1)
    player.play(*dict.fromkeys(["avoid", move]))
    stops = set()
    for _ in range(5):
        player.press("right")
        stops.add(player.table.move_under_cursor())
    assert AVOID not in stops and len(stops) == sum(map(bool, player.table.game.room()))


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_after_a_restart_a_redoes_as_after_an_undo(switch_on, game):
    player = switch_on(game, 5)
    player.press("select", "a", "select", "a")
    position = player.position
    player.from_menu("Restart")
    player.press("a", "a", "a")
    assert player.position == position


def test_restart_redo_and_deal_numbers(switch_on):
    player = switch_on("scorpion", 5)
    start = player.position
    player.press("a")
    after = player.position
    player.press("b")
    player.from_menu("Redo")
    assert player.position == after
    player.from_menu("Restart")
    assert player.position == start
    player.enter_deal(31999)
    assert player.position["deal"] == 31999
    player.from_menu("Enter a deal")
    player.press("right", "up", "a")
    assert (player.screen, player.toast) == ("number", "Numbers go from 1 to 31999.")


def test_redo_can_win(switch_on):
    player = switch_on("scorpion", 5)
    player.play(*winning_line("scorpion", 5))
    player.from_menu("Restart")
    player.from_menu("Redo")
    assert player.screen == "won"


def test_the_cursor_is_where_it_was_after_a_menu(switch_on):
    player = switch_on("scorpion", 5)
    player.press("left")
    picture = player.badge.screenshot()
    player.press("start", "b")
    assert player.table.move_under_cursor() == scorpion.DEAL
    assert player.badge.screenshot() == picture


@pytest.mark.parametrize(("presses", "seed"), [(150, 1), *(slow(700, seed) for seed in (1, 2, 3))])
def test_random_presses_never_crash_or_stick_and_redraws_are_exact(switch_on, presses, seed):
    chance, screens = random.Random(seed), set()
    player = switch_on()
    badge = player.badge
    for i in range(presses):
        badge.tap(chance.choices(BUTTONS, (3, 8, 1.5, 1, 3, 3, 2, 2))[0])
        badge.run_for(chance.choice((0, 0, 30, 100, 400)))
        assert not badge.errors
        screens.add(player.screen)
        if i % 4 == 0 and player.screen not in ("solving", "watch", "finish"):
            badge.settle()
            assert badge.screenshot() == player.fresh_picture()
    for _ in range(5):
        if player.screen in ("self-test", "final-table"):
            player.press("b", "b")
        elif player.screen not in ("table", "won", "lost"):
            player.press("start")
    assert player.screen in ("table", "won", "lost")
    assert len(screens) > (5 if presses > 150 else 3)


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
@pytest.mark.parametrize("step_ms", [180, slow(45)])
def test_a_press_at_any_frame_skips_the_animation_and_counts(switch_on, game, step_ms):
    calm = switch_on(game, 5)
    calm.press("a", "right", "a")
    for ms in range(0, 500, step_ms):
        hasty = switch_on(game, 5)
        for button in ("a", "right", "a"):
            hasty.badge.tap(button)
            hasty.badge.run_for(ms)
        hasty.badge.settle()
        assert hasty.position == calm.position
        if not hasty.toast and not calm.toast:
            assert hasty.badge.screenshot() == calm.badge.screenshot()


def test_a_cursor_step_sends_a_fraction_of_the_screen(switch_on):
    for game in ("scorpion", "scoundrel"):
        player = switch_on(game, 5)
        # The first press takes the opening message away.
        player.press("right")
        panel = player.badge.parts.panel
        sent = panel.pixels_sent
        player.press("right")
        assert 0 < panel.pixels_sent - sent < 160 * 128 / 3
        sent = panel.pixels_sent
        player.badge.run_for(5000)
        assert panel.pixels_sent == sent


def test_an_exception_shows_a_screen_with_a_way_on(switch_on):
    player = switch_on("scorpion", 5)
    player.press("a")
    saved = player.position
    player.expects_errors = True
    player.table.move_cursor = "Wrecked " * 40
    player.press("a")
    assert player.badge.app is None
    report = player.badge.serial.getvalue()
    path, line = report.splitlines()[-1].strip().split(", line ")
    assert "Traceback" in report and path.startswith("lib/patience/games/scorpion/")
    assert "self.move_cursor" in (DRIVE / path).read_text().splitlines()[int(line) - 1]
    assert isinstance(player.badge.errors.pop(), AttributeError)
    player.press("a")
    assert player.screen == "title"
    player.choose("Scorpion Resume")
    assert player.position == saved
