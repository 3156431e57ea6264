"""The mouse at the tables, in the real window."""

import pytest

from engine.notation import parse_move
from sim.window.notes import band
from tests.player import DEATH, winning_line
from tests.sim.desktop import RIGHT_BUTTON

RESERVE, HEADER = (146, 6), (100, 6)
WEAPON, WASTE, DUNGEON = (15, 81), (105, 81), (138, 81)
LEFT_ACTION, RIGHT_ACTION = (30, 122), (105, 122)
WASP = 1
ARMOURY = 28480  # Scoundrel's room of 5D 3S 6H 9C
TWO_KINGS = "5H:3 9H:3 JC:5 7D:3 9D:4 7H:5 QD:7 TC:5 2C:1".split()  # deal 5, with column 6 empty


def column(number):
    return 23 * number - 12, 90


def slot(desk, card):
    return 21 + 39 * desk.profile.position["room"].index(card), 40


def played(desk):
    history = desk.badge.table.round.history
    return history.game.move_name(history.last_move()) if history.moves_made() else None


def moves_made(desk):
    return desk.profile.saved.current_round().history.moves_made()


@pytest.mark.parametrize("model", ["pybadge", "pygamer"])
def test_scorpion_takes_clicks_drags_and_the_reserve(sit_down, model):
    desk = sit_down("scorpion", 5, model=model)
    desk.click(desk.card("JC"))
    assert played(desk) == "JC:5"
    desk.drag(desk.card("9H"), column(1))
    assert played(desk) == "9H:1"
    desk.click(RESERVE)
    assert played(desk) == "deal"
    desk.click(RESERVE)
    assert desk.note == "The reserve is already dealt."
    desk.click(column(4), RIGHT_BUTTON)
    assert played(desk) == "9H:1"
    desk.until(desk.shows_the_badges_screen)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_a_whole_game_is_won_by_clicks_and_drags_in_turn(sit_down, game):
    desk = sit_down(game, 5, scale=1)
    for index, move in enumerate(winning_line(game, 5)):
        first, _, second = move.partition(":")
        if not second:
            desk.click(RESERVE if move == "deal" else DUNGEON)
            continue
        if game == "scorpion":
            card, place = desk.card(first), column(int(second))
        else:
            is_gear = first == "weapon" or second.endswith("D")
            card, place = slot(desk, second), WEAPON if is_gear else WASTE
        if index % 2:
            desk.drag(card, place)
        else:
            desk.click(card)
            if desk.note:  # it asks
                desk.click(place)
    desk.rest(8000)
    assert desk.profile.screen == "won"
    assert desk.profile.statistics(game)[:3] == [1, 1, 1]
    desk.click(desk.row("New deal"))
    assert (desk.profile.screen, moves_made(desk)) == ("table", 0)


def test_a_card_that_cannot_go_says_why_and_stays(sit_down):
    desk = sit_down("scorpion", 5)
    desk.profile.play(*TWO_KINGS)
    before = desk.profile.position
    desk.drag(desk.card("8D"), column(2))
    assert desk.note == "The 8♦ goes on the 9♦, not on the 6♦."
    assert not desk.shows_the_badges_screen()
    desk.drag(desk.card("8D"), column(6))
    assert desk.note == "Only a King may fill a gap."
    desk.drag(desk.card("KS"), column(3))
    assert desk.note == "A King goes only in a gap."
    desk.click((11, 15))
    assert desk.note == "That card is face down."
    desk.click(desk.card("JH"))
    assert desk.profile.toast == "The Q♥ is not last in its column."
    assert desk.profile.position == before


def test_cards_follow_the_pointer_and_can_be_put_back(sit_down):
    desk = sit_down("scorpion", 5)
    start, scale = desk.card("5H"), desk.pane.scale
    box = desk.pane.screen_box
    corner = desk.badge.screenshot().crop((0, start[1] - 3, 22, start[1] + 7))
    desk.carry(start, (start[0] + 50, start[1] + 40))
    carried = box.move(50 * scale, (start[1] + 37) * scale)
    carried.size = 22 * scale, 10 * scale
    desk.until(lambda: desk.photograph(carried).resize((22, 10), 0).tobytes() == corner.tobytes())
    desk.send("mousedown", RIGHT_BUTTON, "mouseup", RIGHT_BUTTON, "mouseup", 1)
    desk.drag(start, (start[0], 90))
    desk.drag(start, (57, 150))
    assert (played(desk), desk.note, desk.profile.toast.count("undo")) == (None, "", 1)
    desk.until(desk.shows_the_badges_screen)


def test_a_card_with_two_columns_asks_which(sit_down):
    desk = sit_down("scorpion", 5, WASP)
    desk.profile.play(*TWO_KINGS[:-1])
    desk.click(desk.card("2C"))
    assert (desk.note, played(desk)) == ("Which column for the 2♣?", "TC:5")
    desk.click(desk.card("8D"))  # no answer, and no move of its own
    assert (desk.note, played(desk)) == ("", "TC:5")
    desk.click(desk.card("2C"))
    desk.click(column(1), RIGHT_BUTTON)  # withdraws the question, and undoes nothing
    assert (desk.note, played(desk)) == ("", "TC:5")
    for number in (6, 1):
        desk.click(desk.card("2C"))
        desk.click(column(number))
        assert played(desk) == f"2C:{number}"
        desk.key("b")


def test_a_gap_asks_for_its_card(sit_down):
    desk = sit_down("scorpion", 5)
    desk.profile.play(*TWO_KINGS)
    desk.click((126, 24))
    assert desk.note == "Which card for the gap?"
    desk.click(desk.card("KC"))
    assert played(desk) == "KC:6"


def test_scoundrel_takes_clicks_and_asks_weapon_or_fists(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    desk.click(slot(desk, "5D"))
    assert played(desk) == "take:5D"
    answers = {LEFT_ACTION: "weapon", RIGHT_ACTION: "bare", WEAPON: "weapon", WASTE: "bare"}
    for place, way in answers.items():
        desk.click(slot(desk, "9C"))
        assert (desk.note, played(desk)) == ("Weapon or fists? Click one.", "take:5D")
        desk.click(place)
        assert played(desk) == way + ":9C"
        desk.click(place, RIGHT_BUTTON)
    desk.click(DUNGEON)
    assert desk.profile.toast == "You have begun this room."
    desk.key("b")
    desk.click(DUNGEON)
    assert played(desk) == "avoid"


def test_another_card_may_be_clicked_in_place_of_an_answer(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    for card in ("5D", "9C", "9C"):
        desk.click(slot(desk, card))
    assert (desk.note, played(desk)) == ("", "take:5D")
    for card in ("9C", "6H"):
        desk.click(slot(desk, card))
    assert (desk.note, played(desk)) == ("", "take:6H")


def test_a_potion_may_be_dropped_on_the_health(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    desk.drag(slot(desk, "9C"), (10, 6))
    assert played(desk) is None
    desk.drag(slot(desk, "6H"), (10, 6))
    assert played(desk) == "take:6H"


def test_a_click_on_a_destination_offers_the_card_that_it_takes(sit_down):
    desk = sit_down("scorpion", 5)
    desk.click(desk.card("6H"))
    assert (desk.note, played(desk)) == ("Click again: 5♥ on 6♥", None)
    desk.click(desk.card("6H"))
    assert played(desk) == "5H:3"


def test_a_question_leaves_a_lessons_words_and_its_choice_in_sight(sit_down):
    desk = sit_down()
    desk.profile.choose("Scoundrel", "Teach me")
    desk.profile.press(*["select", "a"] * 2, "select")
    aimed = desk.badge.table.move_under_cursor()
    desk.click((60, 40))
    note = desk.window.controls.notes.shown
    assert note.answers
    assert not note.box.colliderect(band(desk.badge.app.message, desk.screen.message_bottom))
    assert desk.badge.table.move_under_cursor() == aimed


def test_scoundrel_says_why_a_drop_is_wrong(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    for card, place, why in (
        ("9C", WEAPON, "You have no weapon."),
        ("6H", WEAPON, "A potion is no weapon"),
        ("5D", WASTE, "To equip a weapon"),
        ("3S", DUNGEON, "Only a whole room goes back"),
        ("3S", (80, 126), "Drop it on the weapon"),
    ):
        desk.drag(slot(desk, card), place)
        assert desk.note.startswith(why)
    desk.drag(slot(desk, "5D"), WEAPON)
    desk.drag(slot(desk, "3S"), WEAPON)
    desk.drag(slot(desk, "9C"), WEAPON)
    assert (desk.note, moves_made(desk)) == ("The weapon is too worn for it.", 2)


def test_a_deadly_move_takes_a_second_click_made_in_sight_of_the_warning(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.profile.play(DEATH[0])
    desk.click(slot(desk, "9S"), times=3)
    assert desk.profile.toast.startswith("That would kill")
    for x in range(10, 160, 20):  # "Press Ⓐ again", as if to click it away
        desk.click((x, 110))
    desk.key("Down")
    assert desk.profile.toast == "You have no weapon."
    desk.drag(slot(desk, "9S"), WASTE)
    assert desk.profile.toast.startswith("That would kill")
    assert desk.profile.position["health"] == 9
    desk.click(slot(desk, "9S"), rest=0)
    assert desk.profile.position["status"] == "lost"
    desk.click((60, 67))  # where New deal is about to show
    desk.rest(3000)
    assert desk.profile.screen == "lost"


def test_a_deadly_answer_is_taken_when_it_is_given_again(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    desk.profile.play("take:5D")
    game = desk.profile.game
    while not (deadly := [it for it in game.legal_moves() if not game.health_after(it)]):
        bare = [it for it in game.legal_moves() if "weapon" not in game.move_name(it)]
        desk.profile.play(game.move_name(min(bare, key=game.health_after)))
        game = desk.profile.game
    card = game.move_name(deadly[0])[-2:]
    for status in ("playing", "lost"):
        desk.click(slot(desk, card))
        assert desk.note == "Weapon or fists? Click one."
        desk.click(WASTE)
        assert desk.profile.position["status"] == status


def test_a_double_click_is_one_move_and_agrees_to_nothing(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    desk.profile.play("take:5D", "weapon:3S")
    desk.click(slot(desk, "6H"), times=2)  # another card is dealt under the pointer
    assert (moves_made(desk), desk.note) == (3, "")
    desk.click(HEADER)
    y = desk.row("New deal")[1] - 3
    desk.click((60, y), times=2)
    assert desk.profile.screen == "confirm"
    assert abs(desk.row("Yes")[1] - y) <= 5  # it does lie under the pointer
    desk.click(desk.row("Keep playing"))
    assert (desk.profile.screen, moves_made(desk)) == ("table", 3)


def test_a_click_during_a_motion_plays_only_what_was_showing(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    five, three, six = (slot(desk, card) for card in ("5D", "3S", "6H"))
    desk.click(three, rest=0)
    desk.click(five, rest=0)
    desk.click(six, rest=0)
    assert desk.badge.app.context.animation
    desk.click(three)  # still empty to the eye, though the next room is dealt
    assert (played(desk), moves_made(desk), desk.note) == ("take:6H", 3, "")


def test_a_lesson_is_played_by_mouse(sit_down):
    desk = sit_down()
    desk.click(desk.row("Scorpion"))
    desk.click(desk.row("Teach me"))
    desk.rest(3000)
    desk.click(desk.card("3C"))
    assert desk.profile.toast.startswith("Not that one yet")
    for card in ("8S", "3C", "4C", "KS", "TS", "9S", "JC"):
        desk.click(desk.card(card))
    assert (desk.profile.screen, played(desk)) == ("table", "JC:1")


def test_a_click_on_a_dark_screen_only_wakes_it(sit_down):
    desk = sit_down("scoundrel", ARMOURY)
    desk.badge.run_for(200_000)
    assert not desk.badge.parts.display.brightness
    desk.click(slot(desk, "5D"))
    assert desk.badge.parts.display.brightness
    assert played(desk) is None


def test_steering_takes_no_frames_and_makes_no_ticks(sit_down, monkeypatch):
    desk, heard = sit_down("scorpion", 5, WASP), []
    desk.profile.play(*TWO_KINGS)
    monkeypatch.setattr(desk.window._sound, "follow", heard.append)
    desk.drag(desk.card("JH"), column(6))
    assert desk.badge.table.round.history.last_move() == parse_move(desk.profile.game, "JH:6")
    assert {tone.sample_rate for tone in heard if tone} == {780 * 16}  # the move's own note
    desk.key("Escape")
    heard.clear()
    desk.hover(desk.row("New deal"))
    assert desk.badge.app.screen.cursor
    assert not any(heard)


def test_moving_the_pointer_over_a_table_does_not_hurry_the_badges_clock(sit_down):
    desk = sit_down("scorpion", 5)
    desk.hover((0, 0))
    desk.frame()
    began = desk.badge.ms
    desk.send(*(word for x in range(50) for word in desk.over((x, 60))), rest=0)
    assert desk.badge.ms == began
