"""Tests that Scoundrel's table shows each move's cost, and guards against dying by accident."""

import random

import pytest

from engine.cards import card_name
from engine.catalogue import new_game
from engine.game import NO_MOVE
from engine.scoundrel import AVOID
from patience.games.scoundrel import outlook
from patience.games.scoundrel.layout import ROOM_X, ROOM_Y, SLOT_PITCH
from patience.play.round import HINTED
from patience.ui.art import LIME
from tests.cases import slow
from tests.player import DEATH, winning_line

NO_WAY = "☠ No way through this room"


def bands(player):
    """Return the text, ink colour and paper colour of the label on each card in the room."""
    band, game = player.badge.module("patience.games.scoundrel.room").band, player.table.game
    return [band(game, move) for move in player.table._moves if move]


def footer(player):
    """Return the note, the left action and the right action, as they were last drawn."""
    left, right, note = (strip._state[0] for strip in player.table._footer._strips)
    return note, left, right


def selected(player):
    return player.game.move_name(player.table.move_under_cursor())


def can_finish_room(game):
    """Return whether any moves leave the room alive, by trying them all in the engine."""
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        if move == AVOID or (after.health() and (game.to_play() == 1 or can_finish_room(after))):
            return True
    return False


def test_each_card_shows_what_it_would_do_now(switch_on):
    player = switch_on("scoundrel", 16678)
    assert [text for text, _, _ in bands(player)] == ["Cuts 7", "Wasted", "-10", "-4"]
    player.play("take:7D")
    assert [text for text, _, _ in bands(player)] == ["Wasted", "⚔ -3", "⚔ 0"]
    player.play("bare:TC", "weapon:4S")
    assert [text for text, _, _ in bands(player)] == ["-12 ☠", "♥ +8", "-8", "-13 ☠"]


def test_a_potion_says_what_would_be_wasted(switch_on):
    player = switch_on("scoundrel", 1)
    assert footer(player) == ("Your health is full", "Ⓐ Waste it", "")
    player.play("bare:8S")
    assert footer(player) == ("", "Ⓐ Drink +8, waste 2", "")
    player.press("b")
    player.play("bare:JS")
    player.press("right")
    assert footer(player) == ("", "Ⓐ Drink +10", "")


def test_a_rooms_second_potion_is_wasted(switch_on):
    player = switch_on("scoundrel", 4)
    player.turn_off_animations()
    while not (player.game.has_drunk() and "Wasted" in [text for text, _, _ in bands(player)]):
        player.follow_hints(1)
    for _ in range(4):
        if "Waste" not in footer(player)[1]:
            player.press("right")
    assert footer(player) == ("One potion per room", "Ⓐ Waste it", "")


def test_both_costs_show_together_and_a_fatal_one_is_marked(switch_on):
    player = switch_on("scoundrel", 16678)
    player.play("take:7D", "bare:TC", "bare:4S")
    game = player.table.game
    [move] = [move for move in game.legal_moves() if game.move_name(move) == "weapon:KS"]
    player.aim(move)
    assert footer(player)[1:] == ("Ⓐ Weapon -6☠", "↕ Fists -13☠")


@pytest.mark.parametrize("deals", [4, slow(15)])
def test_the_cursor_never_kills_and_opens_a_room_on_the_least_cost(switch_on, deals):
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
            least_harm = min(game.health(), max(map(game.health_after, safe)))
            assert player.table.move_under_cursor() in safe
            if all(game.room()):
                assert game.health_after(player.table.move_under_cursor()) >= least_harm
            turns_with_a_deadly_move += len(safe) < len(game.legal_moves())
            player.play(game.move_name(chance.choice(safe)))
    assert turns_with_a_deadly_move > deals


def test_a_deadly_move_takes_a_second_press_in_a_row(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(DEATH[0])
    player.press("right", "right", "a")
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
    player.aim_at("weapon:TC")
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


def test_the_cursor_opens_a_room_safely_and_then_goes_to_the_right(switch_on):
    player = switch_on("scoundrel", 16678)
    choices = []
    for _ in range(3):
        choices.append(selected(player))
        player.press("a")
    assert choices == ["take:7D", "take:8H", "weapon:TC"]
    player.open("scoundrel", 8)
    assert selected(player) == "avoid"


@pytest.mark.parametrize("deals", [2, slow(12)])
def test_a_winning_line_takes_under_two_presses_a_move(switch_on, deals):
    player, moves = switch_on("scoundrel", 1), 0
    player.turn_off_animations()
    for deal in range(1, deals + 1):
        line = winning_line("scoundrel", deal)
        player.open("scoundrel", deal)
        player.play(*line)
        moves += len(line)
    assert player.presses / moves < 2


def test_after_an_undo_a_is_named_redo_only_on_the_undone_move(switch_on):
    player = switch_on("scoundrel", 16678)
    player.play("take:7D", "weapon:TC", "bare:4S")
    player.press("b")
    assert footer(player)[2] == "Ⓐ Redo: Fists -4"
    player.press("b")
    assert footer(player)[1] == "Ⓐ Redo: ⚔ -3"
    player.press("down")
    assert footer(player)[1:] == ("↕ Weapon -3", "Ⓐ Fists -10")
    player.press("down", "a")
    assert footer(player)[2] == "Ⓐ Redo: Fists -4"


def test_a_levels_stars_fall_as_soon_as_help_is_taken(switch_on):
    player = switch_on("scoundrel", 1)
    player.table.round.level = 1
    corner = (120, 0, 160, 14)
    before = player.fresh_picture().crop(corner)
    player.press("select")
    assert before != player.badge.screenshot().crop(corner) == player.fresh_picture().crop(corner)


def test_avoided_cards_wait_in_order_and_are_always_drawn_exactly(switch_on):
    player, counts = switch_on("scoundrel", 1), set()
    player.turn_off_animations()
    first_room = player.game.room()
    player.play("avoid")
    assert player.table._piles._avoided == first_room
    while player.screen == "table":
        counts.add(len(player.table._piles._avoided))
        assert player.badge.screenshot() == player.fresh_picture()
        player.follow_hints(1)
    assert {4, 8} < counts


@pytest.mark.parametrize(("rule_set", "limit"), [(0, "10"), (1, "9")])
def test_the_weapons_limit_is_the_highest_value_that_it_slays(switch_on, rule_set, limit):
    player = switch_on("scoundrel", 16678, rule_set)
    player.play("take:7D")
    assert player.table._piles._limit._text == b"14"
    player.play("weapon:TC")
    assert player.table._piles._limit._text == limit.encode()


@pytest.mark.parametrize("rule_set", range(4))
@pytest.mark.parametrize("deals", [150, slow(3000)])
def test_a_room_is_called_lost_exactly_when_no_moves_get_through(rule_set, deals):
    chance, losses = random.Random(rule_set), 0
    for deal in range(1, deals + 1):
        game = new_game("scoundrel", deal, rule_set)
        while moves := game.legal_moves():
            is_lost = outlook.is_room_fatal(game) and bool(game.refusal(AVOID))
            assert is_lost != can_finish_room(game)
            losses += is_lost
            game.play(max(chance.choices(moves, k=3), key=game.health_after))
        assert not outlook.is_room_fatal(game)
    assert losses > deals


def test_a_lost_room_is_named_for_as_long_as_it_is_lost(switch_on):
    player = switch_on("scoundrel", 1)
    player.play("bare:JS")
    assert footer(player)[0] != NO_WAY and not player.table.may_reveal_loss()
    player.open("scoundrel", 1, 2)
    player.play("take:TH")
    assert footer(player)[0] == NO_WAY and player.table.may_reveal_loss()
    for presses in (["a"], ["b"], ["right"], ["start", "b"], ["select"]):
        player.press(*presses)
        assert footer(player)[0] == NO_WAY
    assert player.toast == "No move gets you through alive."
    player.press("b")
    assert footer(player)[0] != NO_WAY


def test_a_room_that_must_be_avoided_says_so_and_opens_on_avoid(switch_on):
    player = switch_on("scoundrel", 19044)
    assert footer(player)[0] == "☠ No way through: avoid it"
    assert player.table.move_under_cursor() == AVOID and not player.table.may_reveal_loss()


@pytest.mark.parametrize("deals", [40, slow(400)])
def test_the_cursor_spoils_no_weapon_while_a_potion_or_a_retreat_is_there(deals):
    spoilers = 0
    for deal in range(1, deals + 1):
        game = new_game("scoundrel", deal)
        while moves := game.legal_moves():
            cheapest = outlook.cheapest_moves(game)
            safest = outlook.starting_move(game, cheapest, None, False, NO_MOVE)
            after = game.copy()
            after.play(safest)
            limit = outlook.weapon_limit(game)
            if after.weapon() < game.weapon() and after.weapon() // 4 < limit:
                spoilers += 1
                assert AVOID not in moves
                assert not any(card_name(card)[1] == "H" for card in game.room() if card)
            game = after
    assert spoilers


def test_asking_for_a_hint_in_a_lost_room_is_not_help(switch_on):
    player = switch_on("scoundrel", 1, 2)
    player.play("take:TH")
    player.press("select")
    assert "No move" in player.toast and player.table.round.help_level < HINTED


def test_a_death_that_cannot_be_escaped_takes_one_press(switch_on):
    player = switch_on("scoundrel", 1, 2)
    player.play("take:TH", "bare:8S")
    player.press("left", "a")
    assert player.screen == "lost"
    player.press("b")
    assert footer(player)[2].startswith("Ⓐ Redo")


@pytest.mark.parametrize(
    ("moves", "new_cards"), [(["avoid"], 4), (["take:7D", "take:8H", "weapon:TC"], 3)]
)
def test_a_new_rooms_cards_are_copied_from_those_prepared_before_the_press(
    switch_on, moves, new_cards
):
    player = switch_on("scoundrel", 16678)
    player.turn_off_animations()
    player.play(*moves[:-1])
    player.aim_at(moves[-1])
    for design in player.table._room._designs:
        design.bitmap.fill(LIME)
    player.press("a")
    bitmap = player.badge.app.context.canvas.bitmap
    corners = [bitmap[ROOM_X + SLOT_PITCH * slot + 2, ROOM_Y + 1] for slot in range(4)]
    assert corners.count(LIME) == new_cards


def test_no_part_of_a_cards_name_stays_on_the_chip_that_covers_it(switch_on):
    player = switch_on("scoundrel", 1)
    draw_chip = player.badge.module("patience.games.scoundrel.view").draw_chip
    canvas, cards = player.badge.app.context.canvas, player.game.room() + player.game.dungeon()

    def chip_at(x):
        return [canvas.bitmap[x + across, down] for across in range(19) for down in range(9)]

    draw_chip(canvas, 0, 0, cards[-1])
    for card in cards:
        draw_chip(canvas, 0, 0, card, True)
        draw_chip(canvas, 40, 0, card)
        assert chip_at(0) == chip_at(40)


def test_the_short_font_clips_none_of_the_words_that_use_it(switch_on):
    style = switch_on("scoundrel", 1).badge.app.context.canvas.style
    for text in ("0123456789 AJQK ♣♦♥♠ ⚔☠+-", "Cuts Wasted Can't avoid"):
        width = style.render_line(text.encode(), 1, style.normal)
        clipped_rows = range(style.short.height, style.normal.height)
        assert not any(style.line_buffer[x, y] for x in range(width) for y in clipped_rows)


def test_a_warning_that_a_refusal_has_replaced_is_given_again(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(DEATH[0])
    player.aim_at(DEATH[1])
    player.press("a", "up")
    assert player.toast == "You have no weapon."
    player.press("a")
    assert player.toast.startswith("That would kill") and player.game.health()


def test_a_warning_that_the_wait_for_a_hint_has_replaced_is_given_again(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(DEATH[0])
    player.aim_at(DEATH[1])
    player.press("a")
    player.table.referee.hint = lambda: NO_MOVE
    player.press("select", "a")
    assert player.toast.startswith("That would kill") and player.game.health()


def test_a_lesson_turns_down_a_deadly_move_as_it_does_any_other(switch_on):
    player = switch_on("scoundrel", 1)
    player.from_menu("How to play", "Scoundrel Guided game")
    player.play("take:5D", "weapon:9C", "bare:3S")
    game = player.game
    deadly = next(move for move in game.legal_moves() if not game.health_after(move))
    player.table.point_at(deadly)
    player.press("a")
    assert player.toast.startswith("Not that one yet")


def test_presses_that_run_on_do_not_confirm_a_deadly_move(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(DEATH[0])
    player.aim_at(DEATH[1])
    for _ in range(5):
        player.badge.tap("a")
        player.badge.run_for(250)
    assert player.toast.startswith("That would kill") and player.game.health()
    player.badge.run_for(400)
    player.press("a")
    assert player.screen == "lost"
