"""Tests the mouse at both games' tables, in the real window.

Points are in the badge's pixels. A banner is the window's own message or question, and a toast is
the badge's. Moves are in the engine's notation, such as "JC:5" or "weapon:9C".
"""

import pytest
from PIL import Image

from engine.notation import parse_move
from sim.window.overlay import message_box
from tests.player import DEATH, winning_line
from tests.sim.desktop import LEFT_BUTTON, RIGHT_BUTTON

# These are points on the tables. The last two are the actions on Scoundrel's bottom line.
RESERVE, HEADER = (146, 6), (100, 6)
WEAPON, USED_PILE, DUNGEON = (15, 81), (105, 81), (138, 81)
LEFT_ACTION, RIGHT_ACTION = (30, 122), (105, 122)
HEALTH = (10, 6)

# This is the index of a Scorpion rule set in which any card may fill an empty column.
WASP = 1
# This Scoundrel deal's first room is 5D 3S 6H 9C.
MIXED_ROOM = 28480
# In Scorpion's deal 5, these moves empty column 6.
TWO_KINGS = "5H:3 9H:3 JC:5 7D:3 9D:4 7H:5 QD:7 TC:5 2C:1".split()


def column(number):
    """Return a point in one of Scorpion's columns, which are numbered from 1."""
    return 23 * number - 12, 90


def slot(desktop, card):
    """Return a point on a card in Scoundrel's room."""
    return 21 + 39 * desktop.player.position["room"].index(card), 40


def last_move(desktop):
    """Return the name of the last move made, or None."""
    history = desktop.badge.table.round.history
    return history.game.move_name(history.last_move()) if history.moves_made() else None


def skip_to(desktop, moves):
    """Make moves through the badge's referee, without steering or drawing, and reopen the table."""
    table = desktop.badge.table
    for move in moves:
        table.referee.play(parse_move(table.game, move))
    desktop.player.open(table.round.rule_set.game)


def moves_made(desktop):
    return desktop.player.profile.current_round().history.moves_made()


@pytest.mark.parametrize("model", ["pybadge", "pygamer"])
def test_scorpion_takes_clicks_drags_and_the_reserve(open_window, model):
    desktop = open_window("scorpion", 5, model=model)
    desktop.click(desktop.card("JC"))
    assert last_move(desktop) == "JC:5"
    desktop.drag(desktop.card("9H"), column(1))
    assert last_move(desktop) == "9H:1"
    desktop.click(RESERVE)
    assert last_move(desktop) == "deal"
    desktop.click(RESERVE)
    assert desktop.banner == "The reserve is already dealt."
    desktop.click(column(4), RIGHT_BUTTON)
    assert last_move(desktop) == "9H:1"
    desktop.run_until(desktop.shows_the_badges_screen)


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
@pytest.mark.parametrize(
    "mouse_moves", [2, pytest.param(None, marks=pytest.mark.slow, id="every move")]
)
def test_a_game_is_won_by_clicks_and_drags_in_turn(open_window, game, mouse_moves):
    """The mouse makes the last `mouse_moves` moves of a solution, or all of them."""
    desktop = open_window(game, 5, scale=1)
    line = winning_line(game, 5)
    if mouse_moves:
        skip_to(desktop, line[:-mouse_moves])
        line = line[-mouse_moves:]
    for index, move in enumerate(line):
        first, _, second = move.partition(":")
        if not second:
            desktop.click(RESERVE if move == "deal" else DUNGEON)
            continue
        if game == "scorpion":
            card, target = desktop.card(first), column(int(second))
        else:
            goes_to_weapon = first == "weapon" or second.endswith("D")
            card, target = slot(desktop, second), WEAPON if goes_to_weapon else USED_PILE
        if index % 2:
            desktop.drag(card, target)
        else:
            desktop.click(card)
            # If the click could mean two moves, the window asks which.
            if desktop.banner:
                desktop.click(target)
    desktop.run_for(8000)
    assert desktop.player.screen == "won"
    assert desktop.player.statistics(game)[:3] == [1, 1, 1]
    desktop.click(desktop.row("New deal"))
    assert (desktop.player.screen, moves_made(desktop)) == ("table", 0)


def test_a_card_that_cannot_go_says_why_and_stays(open_window):
    desktop = open_window("scorpion", 5)
    desktop.player.play(*TWO_KINGS)
    before = desktop.player.position
    desktop.drag(desktop.card("8D"), column(2))
    assert desktop.banner == "The 8♦ goes on the 9♦, not on the 6♦."
    assert not desktop.shows_the_badges_screen()
    desktop.drag(desktop.card("8D"), column(6))
    assert desktop.banner == "Only a King may fill a gap."
    desktop.drag(desktop.card("KS"), column(3))
    assert desktop.banner == "A King goes only in a gap."
    # This point is on the first column's top card.
    desktop.click((11, 15))
    assert desktop.banner == "That card is face down."
    desktop.click(desktop.card("JH"))
    assert desktop.player.toast == "The Q♥ is not last in its column."
    assert desktop.player.position == before


def test_cards_follow_the_pointer_and_can_be_put_back(open_window):
    desktop = open_window("scorpion", 5)
    start, scale = desktop.card("5H"), desktop.viewport.scale
    box = desktop.viewport.screen_box
    corner = desktop.badge.screenshot().crop((0, start[1] - 3, 22, start[1] + 7))
    desktop.begin_drag(start, (start[0] + 50, start[1] + 40))
    carried = box.move(50 * scale, (start[1] + 37) * scale)
    carried.size = 22 * scale, 10 * scale

    def shows_the_corner_moved():
        shown = desktop.photograph(carried).resize(corner.size, Image.Resampling.NEAREST)
        return shown.tobytes() == corner.tobytes()

    desktop.run_until(shows_the_corner_moved)
    # The right button cancels the drag. So does a drop on the same column, or off the screen.
    desktop.send("mousedown", RIGHT_BUTTON, "mouseup", RIGHT_BUTTON, "mouseup", LEFT_BUTTON)
    desktop.drag(start, (start[0], 90))
    desktop.drag(start, (57, 150))
    assert (last_move(desktop), desktop.banner, desktop.player.toast.count("undo")) == (None, "", 1)
    desktop.run_until(desktop.shows_the_badges_screen)


def test_a_card_with_two_columns_asks_which(open_window):
    desktop = open_window("scorpion", 5, WASP)
    desktop.player.play(*TWO_KINGS[:-1])
    desktop.click(desktop.card("2C"))
    assert (desktop.banner, last_move(desktop)) == ("Which column for the 2♣?", "TC:5")
    # This card is not an answer, so the click only withdraws the question.
    desktop.click(desktop.card("8D"))
    assert (desktop.banner, last_move(desktop)) == ("", "TC:5")
    desktop.click(desktop.card("2C"))
    # The right button withdraws the question, and undoes nothing.
    desktop.click(column(1), RIGHT_BUTTON)
    assert (desktop.banner, last_move(desktop)) == ("", "TC:5")
    for number in (6, 1):
        desktop.click(desktop.card("2C"))
        desktop.click(column(number))
        assert last_move(desktop) == f"2C:{number}"
        desktop.key("b")


def test_a_gap_asks_for_its_card(open_window):
    desktop = open_window("scorpion", 5)
    desktop.player.play(*TWO_KINGS)
    # This point is on the empty sixth column.
    desktop.click((126, 24))
    assert desktop.banner == "Which card for the gap?"
    desktop.click(desktop.card("KC"))
    assert last_move(desktop) == "KC:6"


def test_scoundrel_takes_clicks_and_asks_weapon_or_fists(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    desktop.click(slot(desktop, "5D"))
    assert last_move(desktop) == "take:5D"
    answers = {LEFT_ACTION: "weapon", RIGHT_ACTION: "bare", WEAPON: "weapon", USED_PILE: "bare"}
    for target, how in answers.items():
        desktop.click(slot(desktop, "9C"))
        assert (desktop.banner, last_move(desktop)) == ("Weapon or fists? Click one.", "take:5D")
        desktop.click(target)
        assert last_move(desktop) == how + ":9C"
        desktop.click(target, RIGHT_BUTTON)
    desktop.click(DUNGEON)
    assert desktop.player.toast == "You have begun this room."
    desktop.key("b")
    desktop.click(DUNGEON)
    assert last_move(desktop) == "avoid"


def test_another_card_may_be_clicked_in_place_of_an_answer(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    for card in ("5D", "9C", "9C"):
        desktop.click(slot(desktop, card))
    assert (desktop.banner, last_move(desktop)) == ("", "take:5D")
    for card in ("9C", "6H"):
        desktop.click(slot(desktop, card))
    assert (desktop.banner, last_move(desktop)) == ("", "take:6H")


def test_a_potion_may_be_dropped_on_the_health(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    desktop.drag(slot(desktop, "9C"), HEALTH)
    assert last_move(desktop) is None
    desktop.drag(slot(desktop, "6H"), HEALTH)
    assert last_move(desktop) == "take:6H"


def test_a_click_on_a_destination_offers_the_card_that_it_takes(open_window):
    desktop = open_window("scorpion", 5)
    desktop.click(desktop.card("6H"))
    assert (desktop.banner, last_move(desktop)) == ("Click again: 5♥ on 6♥", None)
    desktop.click(desktop.card("6H"))
    assert last_move(desktop) == "5H:3"


def test_a_question_leaves_a_lessons_words_and_its_choice_in_sight(open_window):
    desktop = open_window()
    desktop.player.choose("Scoundrel", "Teach me")
    desktop.player.press(*["select", "a"] * 2, "select")
    aimed = desktop.badge.table.move_under_cursor()
    desktop.click((60, 40))
    banner = desktop.window.controls.overlay.banner
    assert banner.answers
    assert not banner.box.colliderect(
        message_box(desktop.badge.app.message, desktop.screen.message_bottom)
    )
    assert desktop.badge.table.move_under_cursor() == aimed


def test_scoundrel_says_why_a_drop_is_wrong(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    for card, target, why in (
        ("9C", WEAPON, "You have no weapon."),
        ("6H", WEAPON, "A potion is no weapon"),
        ("5D", USED_PILE, "To equip a weapon"),
        ("3S", DUNGEON, "Only a whole room goes back"),
        ("3S", (80, 126), "Drop it on the weapon"),
    ):
        desktop.drag(slot(desktop, card), target)
        assert desktop.banner.startswith(why)
    desktop.drag(slot(desktop, "5D"), WEAPON)
    desktop.drag(slot(desktop, "3S"), WEAPON)
    desktop.drag(slot(desktop, "9C"), WEAPON)
    assert (desktop.banner, moves_made(desktop)) == ("The weapon is too worn for it.", 2)


def test_a_deadly_move_takes_a_second_click_made_in_sight_of_the_warning(open_window):
    desktop = open_window("scoundrel", 1)
    desktop.player.play(DEATH[0])
    desktop.click(slot(desktop, "9S"), times=3)
    assert desktop.player.toast.startswith("That would kill")
    # Click all along "Press Ⓐ again", as if to dismiss the warning.
    for x in range(10, 160, 20):
        desktop.click((x, 110))
    desktop.key("Down")
    assert desktop.player.toast == "You have no weapon."
    desktop.drag(slot(desktop, "9S"), USED_PILE)
    assert desktop.player.toast.startswith("That would kill")
    assert desktop.player.position["health"] == 9
    desktop.click(slot(desktop, "9S"), settle_ms=0)
    assert desktop.player.position["status"] == "lost"
    # This point is where "New deal" is about to appear.
    desktop.click((60, 67))
    desktop.run_for(3000)
    assert desktop.player.screen == "lost"


def test_a_deadly_answer_is_taken_when_it_is_given_again(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    desktop.player.play("take:5D")
    game = desktop.player.game
    while not (deadly := [move for move in game.legal_moves() if not game.health_after(move)]):
        bare = [move for move in game.legal_moves() if "weapon" not in game.move_name(move)]
        desktop.player.play(game.move_name(min(bare, key=game.health_after)))
        game = desktop.player.game
    card = game.move_name(deadly[0])[-2:]
    for status in ("playing", "lost"):
        desktop.click(slot(desktop, card))
        assert desktop.banner == "Weapon or fists? Click one."
        desktop.click(USED_PILE)
        assert desktop.player.position["status"] == status


def test_a_double_click_is_one_move_and_agrees_to_nothing(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    desktop.player.play("take:5D", "weapon:3S")
    # The first click deals another card under the pointer.
    desktop.click(slot(desktop, "6H"), times=2)
    assert (moves_made(desktop), desktop.banner) == (3, "")
    desktop.click(HEADER)
    y = desktop.row("New deal")[1] - 3
    desktop.click((60, y), times=2)
    assert desktop.player.screen == "confirm"
    # "Yes" does lie where the second click fell.
    assert abs(desktop.row("Yes")[1] - y) <= 5
    desktop.click(desktop.row("Keep playing"))
    assert (desktop.player.screen, moves_made(desktop)) == ("table", 3)


def test_a_click_during_an_animation_plays_only_what_was_showing(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    five, three, six = (slot(desktop, card) for card in ("5D", "3S", "6H"))
    desktop.click(three, settle_ms=0)
    desktop.click(five, settle_ms=0)
    desktop.click(six, settle_ms=0)
    assert desktop.badge.app.context.animation
    # This slot still looks empty, though the next room has been dealt.
    desktop.click(three)
    assert (last_move(desktop), moves_made(desktop), desktop.banner) == ("take:6H", 3, "")


def test_a_lesson_is_played_by_mouse(open_window):
    desktop = open_window()
    desktop.click(desktop.row("Scorpion"))
    desktop.click(desktop.row("Teach me"))
    desktop.run_for(3000)
    desktop.click(desktop.card("3C"))
    assert desktop.player.toast.startswith("Not that one yet")
    for card in ("8S", "3C", "4C", "KS", "TS", "9S", "JC"):
        desktop.click(desktop.card(card))
    assert (desktop.player.screen, last_move(desktop)) == ("table", "JC:1")


def test_a_click_on_a_dark_screen_only_wakes_it(open_window):
    desktop = open_window("scoundrel", MIXED_ROOM)
    desktop.badge.run_for(200_000)
    assert not desktop.badge.parts.display.brightness
    desktop.click(slot(desktop, "5D"))
    assert desktop.badge.parts.display.brightness
    assert last_move(desktop) is None


def test_steering_takes_no_frames_and_makes_no_ticks(open_window, monkeypatch):
    desktop = open_window("scorpion", 5, WASP)
    heard = []
    desktop.player.play(*TWO_KINGS)
    monkeypatch.setattr(desktop.window._sound, "set_tone", heard.append)
    desktop.drag(desktop.card("JH"), column(6))
    assert desktop.badge.table.round.history.last_move() == parse_move(desktop.player.game, "JH:6")
    # Only the move's own tone is heard, which is 780 Hz with 16 samples to a period.
    assert {tone.sample_rate for tone in heard if tone} == {780 * 16}
    desktop.key("Escape")
    heard.clear()
    desktop.hover(desktop.row("New deal"))
    assert desktop.badge.app.screen.cursor
    assert not any(heard)


def test_moving_the_pointer_over_a_table_does_not_hurry_the_badges_clock(open_window):
    desktop = open_window("scorpion", 5)
    desktop.hover((0, 0))
    desktop.frame()
    began = desktop.badge.ms
    desktop.send(*(word for x in range(50) for word in desktop.move_command((x, 60))), settle_ms=0)
    assert desktop.badge.ms == began
