"""Tests menus, questions, messages and endings: nothing shifts, and nothing is lost unasked.

A slip is a move that showed nothing new and was taken back at once. It does not count as aid.
"""

import pytest

from patience.play.settings import SETTINGS, SOUND, VOLUME
from sim import Game
from tests.player import DEATH, winning_line


def rescued(switch_on):
    """Return a player whose game was lost, tried again, and is under way."""
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.play(*DEATH)
    player.choose("Try it again")
    player.play(*winning_line("scoundrel", 1)[:5])
    return player


@pytest.mark.parametrize("labels", [["New deal"], ["Restart"], ["Rules", "Frail"]], ids=str)
def test_no_row_discards_moves_without_asking(switch_on, labels):
    player = rescued(switch_on)
    own = player.position
    player.press("start")
    player.choose(*labels)
    assert player.screen == "confirm"
    # The answer under the cursor goes back to the game.
    player.press("a")
    assert player.position == own


def test_a_restart_can_be_redone(switch_on):
    player = switch_on("scorpion", 5)
    player.play("5H:3")
    own = player.position
    player.from_menu("Restart")
    player.badge.switch_on()
    player.from_menu("Redo")
    assert player.position == own


@pytest.mark.parametrize("state", ["rescued", "over", "untouched"])
@pytest.mark.parametrize("is_finished", [True, False])
def test_a_lesson_changes_neither_the_round_nor_the_rule_set(switch_on, state, is_finished):
    player = switch_on("scorpion", 5, 1) if state == "untouched" else rescued(switch_on)
    while state == "over" and player.screen == "table":
        player.confirm()
    own, rules = player.position, player.profile.current_round().rule_set.name
    player.from_menu("How to play", f"{own['game'].title()} Guided")
    while player.screen == "lesson":
        player.press("select" if is_finished else "start")
        if player.screen == "lesson":
            player.press("a")
    assert (player.position, player.profile.current_round().rule_set.name) == (own, rules)


def test_b_leaves_the_title_after_backing_out_of_a_lessons_offer(switch_on):
    player = switch_on("scorpion", 5)
    player.press("start")
    player.choose("Title screen", "Scoundrel")
    player.press("b", "b", "b")
    assert (player.screen, player.position["game"]) == ("table", "scorpion")


def test_the_menu_is_one_page_whose_rows_never_move_and_are_never_dimmed(switch_on):
    player = switch_on("scorpion", 5387)
    rows = ["Coach", "New deal", "Rules", "Restart", "Title screen", "How to play", "More"]
    for keys in ("", "a", "b", "a a a a a a a a a a a a a a a a a a a a"):
        player.press(*keys.split(), "start")
        assert player.offered[1:] == player.labels[1:] == rows
        player.press("b")
    player.open("scoundrel", 1)
    player.press("start")
    assert "Tracker" in player.offered and len(player.labels) <= player.badge.app.screen.ROWS


@pytest.mark.parametrize("button", ["up", "down", "left", "right"])
def test_the_cursor_skips_dimmed_rows_which_say_why(switch_on, button):
    player = switch_on("scorpion", 5)
    player.from_menu("Coach")
    menu = player.badge.app.screen
    assert menu.items[player.labels.index("Redo")].value == "nothing undone"
    for label in ("Watch a solution", "Back"):
        player.press(button)
        assert player.labels[menu.cursor] == label


def test_the_cursor_does_not_return_to_a_row_that_has_been_dimmed(switch_on):
    player = switch_on()
    player.choose("Records")
    dimmed_row = player.labels.index("Recent games")
    player.choose("Statistics")
    player.badge.app.context.navigator.stack[-2].cursor = dimmed_row
    player.press("b")
    assert player.labels[player.badge.app.screen.cursor] == "Achievements"


@pytest.mark.parametrize("label", ["Coach", "Rules"])
def test_an_a_that_runs_on_into_a_menu_only_comes_back(switch_on, label):
    player = switch_on("scoundrel", 7)
    player.from_menu(label)
    player.press("a")
    game_round = player.profile.current_round()
    assert (player.screen, game_round.deal, game_round.help_level) == ("menu", 7, 0)


def test_an_a_that_runs_on_from_the_menu_to_a_loss_only_looks(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.press("start", "a", "a")
    assert player.screen == "final-table"


def test_b_undoes_a_loss_but_not_a_win_which_offers_other_rules(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.play(*DEATH)
    player.press("b", "b")
    player.play(*winning_line("scoundrel", 1))
    player.press("b")
    assert (player.screen, player.labels[:2]) == ("won", ["New deal", "Rules"])
    player.choose("Rules", "Frail")
    assert (player.screen, player.table.round.rule_set.name) == ("table", "frail")


def test_the_coach_redoes_every_undone_move_in_one_step(switch_on):
    player = switch_on("scoundrel", 1)
    player.turn_off_animations()
    player.play(*winning_line("scoundrel", 1)[:5])
    own = player.position
    player.press("b", "b", "b")
    player.from_menu("Redo 3 moves")
    assert player.position == own


def test_one_row_sets_both_sound_and_volume(switch_on):
    player, found = switch_on(), []
    player.choose("Settings")
    assert not {"Deals", "Volume", ""} & set(player.labels)
    player.point_at("Sound")
    for button in ("left", "left", "left", "right", "right"):
        player.press(button)
        menu, setting = player.badge.app.screen, player.profile.setting
        found.append((menu.items[menu.cursor].value, setting(SOUND), setting(VOLUME)))
    assert found == [("1", 1, 0), ("Off", 0, 0), ("5", 1, 4), ("Off", 0, 4), ("1", 1, 0)]


def test_a_message_keeps_clear_of_the_cursor_in_a_menu(switch_on):
    player = switch_on("scoundrel", 1)
    player.press("start", "up", "select")
    assert player.toast and player.badge.app.screen.message_bottom < 30


def test_each_setting_explains_itself_and_statistics_are_on_the_title(switch_on):
    player = switch_on()
    player.choose("Records", "Statistics")
    assert player.screen == "statistics"
    player.press("b", "b")
    player.choose("Settings")
    lines, captions = set(), [row[-1] for row in SETTINGS if row[1]]
    for _ in captions:
        lines.add(player.badge.screenshot().crop((0, 118, 160, 128)).tobytes())
        player.press("down")
    assert len(lines) == len(set(captions)) >= len(captions) - 1


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_a_first_table_names_its_buttons_once(switch_on, game):
    player = switch_on(game, 5)
    assert "↕" in player.toast and "undo" in player.toast
    player.press("right")
    player.badge.switch_on()
    player.open(game, 33)
    assert not player.toast


@pytest.mark.parametrize("gap", [100, 300, 600])
def test_presses_under_way_never_dismiss_a_result(switch_on, gap):
    player = switch_on("scorpion", 1)
    for _ in range(45):
        player.badge.tap("a")
        player.badge.run_for(gap)
    assert (player.screen, player.position["deal"]) == ("lost", 1)
    player.badge.settle()
    player.press("a")
    assert player.screen == "what-went-wrong"


def test_the_final_table_can_be_looked_at(switch_on):
    player = switch_on("scorpion", 1)
    player.follow_hints()
    lost = player.position
    player.choose("Look at the table")
    player.press("down", "right")
    assert (player.screen, bool(player.table.looked_at)) == ("final-table", True)
    player.press("b", "b")
    assert player.position == lost


def test_a_death_names_the_killer_and_explains_the_score(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    context, ending = (
        player.badge.app.context,
        player.badge.module("patience.games.scoundrel.ending"),
    )
    words = " ".join(ending.draw(context.canvas, 60, context.referee())[1])
    assert words == "The Skeleton hit you for 9. Score -188: the strength of the 24 monsters left."


def test_a_solution_can_be_paused_stepped_both_ways_and_hurried(switch_on):
    player = switch_on("scoundrel", 5)
    badge = player.badge

    def made_after(button, ms=4000):
        badge.tap(button)
        badge.run_for(ms)
        return player.table.referee.history.moves_made()

    player.from_menu("Coach")
    player.choose("Watch")
    player.point_at("Yes")
    badge.tap("a")
    badge.run_until(lambda: player.screen == "watch")
    badge.run_for(4000)
    paused = made_after("a", 0)
    assert 1 < paused < 5
    assert [made_after(button) for button in ("left", "left", "right")] == [
        paused - 1,
        paused - 2,
        paused - 1,
    ]
    assert made_after("up") > paused + 4
    badge.settle()
    assert player.position["status"] == "won"
    end = player.table.referee.history.moves_made()
    assert [made_after(button) for button in ("left", "right")] == [end - 1, end]


@pytest.mark.parametrize(
    ("game", "deal", "moves", "undos", "is_aided"),
    [
        ("scorpion", 5, "9H:1", 1, False),
        ("scorpion", 5, "9H:1 5D:2", 2, True),
        ("scorpion", 5, "5H:3", 1, True),  # This turns up a card.
        ("scorpion", 5, "deal", 1, True),
        ("scoundrel", 1, "bare:8S", 1, False),
        ("scoundrel", 1, "avoid", 1, True),
        ("scoundrel", 1, "bare:8S take:TH bare:9S", 1, True),  # This draws a new room.
        ("scoundrel", 1, "bare:JS bare:9S", 1, True),  # This is a death.
    ],
)
def test_taking_back_a_slip_at_once_is_no_aid(switch_on, game, deal, moves, undos, is_aided):
    player = switch_on(game, deal)
    player.change("Dead-end")
    for move in moves.split():
        player.play(move if move in player.position["legal"] else player.position["legal"][0])
    player.press(*["b"] * undos)
    assert player.table.round.help_level == is_aided


def test_a_move_that_brought_a_dead_end_notice_is_no_slip(switch_on):
    deal, move = next(
        (deal, move)
        for deal in range(1, 2000)
        if Game("scorpion", deal).solve(300).verdict == "won"
        for move in Game("scorpion", deal).legal_moves()
        if loses_quietly(deal, move)
    )
    for is_told in (True, False):
        player = switch_on("scorpion", deal)
        if not is_told:
            player.change("Dead-end")
        player.play(move)
        player.press("b")
        assert player.table.round.help_level == is_told


def loses_quietly(deal, move):
    """Return whether this first move loses a Scorpion deal without showing a new card."""
    game = Game("scorpion", deal)
    game.play(move)
    shows_nothing = move != "deal" and sum(game.position()["face_down"]) == 12
    return shows_nothing and game.solve(300).verdict == "lost"


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_holding_b_keeps_undoing_but_not_out_of_a_menu(switch_on, game):
    player = switch_on(game, 5)
    player.follow_hints(6)
    player.press("start")
    for left in (6, 0):
        player.badge.hold("b")
        player.badge.run_for(3000)
        player.badge.release("b")
        assert player.table.referee.history.moves_made() == left


def test_running_out_of_memory_is_a_crash_like_any_other_and_loses_no_saved_move(switch_on):
    player = switch_on("scoundrel", 1)
    player.play("bare:8S", "bare:9S")
    badge, position, canvas = player.badge, player.position, player.badge.app.context.canvas
    clear = canvas.clear

    def fail_once(colour):
        canvas.clear = clear
        raise MemoryError

    canvas.clear = fail_once
    badge.press("start")
    assert isinstance(badge.errors.pop(), MemoryError)
    player.press("a")
    player.choose("Scoundrel Resume")
    assert (player.screen, player.position) == ("table", position)
