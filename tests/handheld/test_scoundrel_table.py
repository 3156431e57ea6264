"""Tests that Scoundrel's table shows each move's cost, and guards against dying by accident."""

import random

import pytest

from tests.cases import slow
from tests.player import DEATH


def bands(player):
    """Return the text, ink colour and paper colour of the label on each card in the room."""
    band, game = player.badge.module("patience.games.scoundrel.room").band, player.table.game
    return [band(game, card) for card in game.room() if card]


def test_each_card_shows_what_it_would_do_now(switch_on):
    player = switch_on("scoundrel", 16678)
    assert [text for text, _, _ in bands(player)] == ["Cuts 7", "Full", "-10", "-4"]
    player.play("take:7D")
    assert [text for text, _, _ in bands(player)] == ["Full", "⚔ -3", "⚔ 0"]
    player.play("bare:TC", "weapon:4S")
    assert [text for text, _, _ in bands(player)] == ["-12 ☠", "♥ +8", "-8", "-13 ☠"]


def test_a_full_potion_a_spent_one_and_a_deadly_monster_all_look_different(switch_on):
    player, papers = switch_on("scoundrel", 4), {}
    player.turn_off_animations()
    for _ in range(44):
        for text, _, paper in bands(player) if player.screen == "table" else ():
            papers[text[-1] if "☠" in text else text] = paper
        player.follow_hints(1)
    player.open("scoundrel", 1)
    papers["Full"] = bands(player)[2][2]
    player.play(DEATH[0])
    papers["☠"] = bands(player)[-1][2]
    assert len({papers["Full"], papers["No use"], papers["☠"]}) == 3


def test_both_costs_show_together_and_a_fatal_one_is_marked(switch_on):
    player = switch_on("scoundrel", 16678)
    player.play("take:7D", "bare:TC", "bare:4S")
    game = player.table.game
    [move] = [move for move in game.legal_moves() if game.move_name(move) == "weapon:KS"]
    words = player.badge.module("patience.games.scoundrel.words").describe_actions(game, move)
    assert words[1:3] == ("Ⓐ Weapon -6☠", "↕ Fists -13☠")


@pytest.mark.parametrize("deals", [4, slow(15)])
def test_the_cursor_never_starts_on_a_deadly_move_while_a_safe_one_exists(switch_on, deals):
    player, chance = switch_on("scoundrel", 1), random.Random(1)
    turns_with_a_deadly_move = 0
    player.turn_off_animations()
    for deal in range(1, deals + 1):
        player.open("scoundrel", deal)
        while True:
            game = player.game
            safe = [move for move in game.legal_moves() if game.health_after(move)]
            if not safe:
                break
            assert player.table.move_under_cursor() in safe
            turns_with_a_deadly_move += len(safe) < len(game.legal_moves())
            player.play(game.move_name(chance.choice(safe)))
    assert turns_with_a_deadly_move > deals


def test_a_deadly_move_takes_a_second_press_in_a_row(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(DEATH[0])
    player.press("left", "left", "a")
    assert (player.position["health"], player.toast[:19]) == (9, "That would kill you")
    for interruption in (["b"], ["left", "right"]):
        player.press(*interruption, "a")
        assert player.position["health"] == 9
    player.press("a")
    assert player.screen == "lost"
    player.press("b")
    assert player.game.health_after(player.table.move_under_cursor())


def test_damage_shows_in_the_header_and_always_clears(switch_on):
    player = switch_on("scoundrel", 16678)
    player.play("take:7D")
    player.press("right")
    canvas = player.badge.app.context.canvas
    for ending in ([], ["left"]):
        player.badge.tap("a")
        player.badge.run_for(500)
        assert canvas.sprite._grid.y == 0 and canvas.sprite.bitmap.height <= 14
        if ending:
            player.press(*ending)
        else:
            player.badge.settle()
        assert not canvas.sprite
        assert player.badge.screenshot() == player.fresh_picture()
        player.press("b")
