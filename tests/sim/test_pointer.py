"""Tests the pointer at both games' tables, through the window's controls but with no window.

Points are in the badge's pixels. A toast is the badge's message. Moves are in the engine's
notation, such as "JC:5" or "weapon:9C".
"""

import random

import pytest

from engine import scoundrel
from engine.notation import parse_move
from engine.scorpion import DEAL, destination, moved_card
from patience.hardware import events
from patience.play.round import HINTED
from sim.window.lettering import NORMAL, SMALL
from tests.cases import LONG_COLUMN, RULE_SETS, SCORPION_RULE_SETS, slow
from tests.player import DEATH, winning_line
from tests.sim.hand import (
    DUNGEON,
    FISTS,
    HEALTH,
    MIXED_ROOM,
    OFF_SCREEN,
    RESERVE,
    WEAPON,
    Hand,
    centre,
    column,
)

# This is the index of a Scorpion rule set in which any card may fill an empty column.
WASP = 1
# In Scorpion's deal 5, these moves empty column 6.
TWO_KINGS = "5H:3 9H:3 JC:5 7D:3 9D:4 7H:5 QD:7 TC:5 2C:1".split()
# These are the y of the foot of a card in Scoundrel, and of the button for fists under it.
FOOT_Y, FISTS_Y = 62, 67
WARNING = "That would kill you.\nDo it again if you mean it."


@pytest.fixture
def at_table(switch_on):
    """Give a function that opens a table, makes some moves, and returns a hand on its mouse."""

    def at_table(game, deal, moves=(), rule_set=None, **options):
        player = switch_on(game, deal, rule_set, **options)
        for move in moves:
            player.table.referee.play(parse_move(player.table.game, move))
        player.badge.app.context.notices = []
        player.open(game)
        return Hand(player)

    return at_table


def outlined(hand):
    return [target for target in hand.scene.targets if target.look == events.OUTLINED]


# One intention makes one move.


@pytest.mark.parametrize("gap_ms", [0, 460, 500])
def test_a_double_click_on_a_deadly_card_only_warns(at_table, gap_ms):
    hand = at_table("scoundrel", 1, DEATH[:1])
    point = hand.slot("9S")
    for _ in range(3):
        hand.click(point, gap_ms)
    assert (hand.player.toast, hand.last_move) == (WARNING, DEATH[0])
    hand.wait(600)
    hand.click(point, 0)
    assert hand.player.position["status"] == "lost"


def test_a_warning_lasts_only_until_the_next_click_and_for_its_own_move(at_table):
    hand = at_table("scoundrel", 1, DEATH[:1])
    for point in (hand.slot("9S"), (80, 105)) * 2:
        hand.click(point)
    hand.drag(hand.slot("9S"), FISTS)
    assert (hand.player.toast, hand.last_move) == (WARNING, DEATH[0])
    hand.hover(OFF_SCREEN)
    hand.drag(hand.slot("9S"), FISTS, 0)
    assert hand.player.position["status"] == "lost"


def test_a_double_click_plays_no_card_that_its_first_half_dealt(at_table):
    hand = at_table("scoundrel", MIXED_ROOM, ["take:5D", "weapon:3S"])
    point = hand.slot("6H")
    hand.click(point, 460)
    hand.click((point[0] + 3, point[1] - 3))
    assert hand.moves_made == 3


def test_a_double_click_does_not_answer_the_question_that_it_opened(at_table):
    hand = at_table("scoundrel", MIXED_ROOM, ["take:5D"])
    hand.do(events.MENU)
    point = 20, hand.row("Restart")[1] - 4
    hand.click(point, 460)
    assert hand.scene.target_at(point).name.startswith("Yes")
    hand.click(point)
    assert (hand.player.screen, hand.moves_made) == ("confirm", 1)


@pytest.mark.parametrize("card", ["3S", "9C"])
@pytest.mark.parametrize("slip", [(0, 5), (5, 5), (-5, 5), (0, 9)])
def test_a_press_that_slips_is_never_a_choice_of_fists(at_table, card, slip):
    hand = at_table("scoundrel", MIXED_ROOM, ["take:5D"])
    x, y = hand.slot(card, FOOT_Y)
    hand.drag((x, y), (x + slip[0], y + slip[1]))
    assert hand.last_move == ("weapon:" + card if slip[1] == 5 else "take:5D")


def test_clicking_a_card_and_then_its_place_is_one_move(at_table):
    lesson = "8S:1 3C:3 4C:7 KS:6 TS:6 9S:6 JC:1".split()
    hand = at_table("scorpion", 637, lesson)
    queen = hand.card("QH")
    for place in (queen, (queen[0], queen[1] + 15)):
        hand.click(hand.card("JH"), 800)
        hand.click(place, 0)
        assert (hand.moves_made, hand.player.toast) == (len(lesson) + 1, "")
        hand.do(events.UNDO)
    hand.click(hand.card("JH"))
    hand.click(hand.card("QH"))
    assert hand.last_move.startswith("QH")


def test_only_a_card_that_has_just_moved_takes_a_click_in_its_column(at_table):
    hand = at_table("scorpion", 5)
    hand.click(hand.card("9H"), 600)
    assert hand.last_move == "9H:1"
    hand.click(hand.card("5H"), 100)
    assert hand.last_move == "9H:1"
    hand.click(hand.card("JD"), 0)
    # This click was taken, for the card says why it cannot move.
    assert "Q♦" in hand.player.toast


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_the_right_button_goes_back_and_never_undoes(at_table, game):
    hand = at_table(game, 5, winning_line(game, 5)[:1])
    hand.do(events.MENU)
    for _ in range(3):
        hand.right_click(200)
    assert (hand.player.screen, hand.moves_made) == ("table", 1)
    assert not hand.player.profile.current_round().help_level


def test_the_right_button_does_not_undo_a_loss_but_undo_does(at_table):
    hand = at_table("scoundrel", 1)
    hand.player.play(*DEATH)
    hand.wait(1000)
    hand.right_click()
    assert hand.player.screen == "lost"
    hand.do(events.UNDO)
    assert (hand.player.screen, hand.moves_made) == ("table", 1)


def test_clicks_that_run_on_after_the_last_move_choose_nothing(at_table):
    hand = at_table("scoundrel", 1, DEATH[:1])
    hand.click(hand.slot("9S"))
    hand.click(hand.slot("9S"), 0)
    for x in (20, 60, 100):
        hand.click((x, 78), 0)
    hand.wait(2000)
    assert hand.player.screen == "lost"


def test_a_click_during_an_animation_plays_only_what_was_showing(at_table):
    hand = at_table("scoundrel", MIXED_ROOM)
    five, three, six = (hand.slot(card) for card in ("5D", "3S", "6H"))
    for point in (three, five, six):
        hand.click(point, 0)
    assert hand.badge.app.context.animation
    # This slot still looks empty, though the next room has been dealt.
    hand.click(three)
    assert (hand.last_move, hand.moves_made) == ("take:6H", 3)


@pytest.mark.parametrize("key", ["a", "right"])
def test_a_key_first_shows_the_cursor_that_the_mouse_hid(at_table, key):
    hand = at_table("scorpion", 5)
    with_cursor = hand.badge.screenshot()
    hand.hover((80, 120))
    assert hand.badge.screenshot() != with_cursor
    hand.do(key)
    assert (hand.badge.screenshot(), hand.last_move) == (with_cursor, None)
    hand.do("a")
    assert hand.last_move


def test_a_click_is_saved_before_its_animation(at_table):
    hand = at_table("scorpion", 5)
    hand.click(hand.card("JC"), 0)
    assert hand.badge.app.context.animation
    hand.badge.switch_on()
    assert hand.last_move == "JC:5"


# Scorpion


def test_hovering_shows_what_would_move_and_nothing_is_lit_unasked(at_table):
    hand = at_table("scorpion", 5)

    def lit_columns():
        return [index for index, it in enumerate(hand.screen.columns) if it.lit_y < 128]

    for point, columns in ((hand.card("JC"), [2]), (hand.card("JH"), []), (hand.card("5H"), [0])):
        hand.hover(point)
        assert lit_columns() == columns
        assert hand.badge.screenshot() == hand.player.fresh_picture()
    hand.hover(OFF_SCREEN)
    assert (lit_columns(), hand.last_move) == ([], None)


def test_the_heading_deals_the_reserve_and_plays_nothing_else(at_table):
    hand = at_table("scorpion", 5)
    for x in range(5, 130, 20):
        hand.click((x, 6))
    assert (hand.player.screen, hand.last_move) == ("table", None)
    # Looking at a card is no mode that the next click must end.
    hand.click(hand.card("JH"))
    hand.click(RESERVE)
    assert hand.last_move == "deal"
    hand.click(RESERVE)
    assert hand.player.toast == "The reserve is already dealt."


@pytest.mark.parametrize(("y", "move"), [(134, "5H:3"), (-6, "5H:3"), (170, None)])
def test_a_drop_just_off_the_screen_counts(at_table, y, move):
    hand = at_table("scorpion", 5)
    hand.drag(hand.card("5H"), (column(3)[0], y))
    assert hand.last_move == move


def test_a_card_that_cannot_go_says_why_and_stays(at_table):
    hand = at_table("scorpion", 5, TWO_KINGS)
    for card, number, why in (
        ("8D", 2, "The 8♦ goes on the 9♦,\nnot on the 6♦."),
        ("8D", 6, "Only a King may fill a gap."),
        ("KS", 3, "A King goes only in a gap."),
    ):
        hand.drag(hand.card(card), column(number))
        assert hand.player.toast == why
        hand.right_click()
    hand.click((11, 15))
    assert hand.player.toast == "That card is face down."
    hand.click(hand.card("JH"))
    assert (hand.player.toast, hand.last_move) == ("The Q♥ is not last in its column.", "2C:1")


def test_a_card_with_two_places_asks_which(at_table):
    hand = at_table("scorpion", 5, TWO_KINGS[:-1], WASP)
    other_card = hand.card("8D")
    for withdraw in (lambda: hand.click(other_card), hand.right_click):
        hand.click(hand.card("2C"))
        assert (hand.player.toast, len(outlined(hand))) == ("Where shall the 2♣ go?", 2)
        withdraw()
        assert (hand.player.toast, outlined(hand), hand.last_move) == ("", [], "TC:5")
    for index, move in enumerate(("2C:1", "2C:6")):
        hand.click(hand.card("2C"))
        hand.click(centre(outlined(hand)[index]))
        assert hand.last_move == move
        hand.do(events.UNDO)


def test_a_gap_asks_for_its_card_and_a_last_card_offers_what_it_takes(at_table):
    hand = at_table("scorpion", 5, TWO_KINGS)
    king = hand.card("KC")
    hand.click((126, 24))
    assert hand.player.toast == "Which card for the gap?"
    hand.click(king)
    assert hand.last_move == "KC:6"
    hand = at_table("scorpion", 5)
    six = hand.card("6H")
    hand.click(six)
    assert (hand.player.toast, hand.last_move) == ("Click again: 5♥ on 6♥", None)
    hand.click(six)
    assert hand.last_move == "5H:3"


def bring_into_sight(hand, card):
    """Turn the wheel over a card's column until the card can be clicked, and return its point."""
    point = column(hand.badge.table.game.column_of(card) + 1)
    for notches in [0, -52] + [1] * 52:
        if target := hand.scene.target_named(f"card {card}"):
            return centre(target)
        hand.wheel((point[0], 50), notches)
    raise AssertionError("the card never showed")


@pytest.mark.parametrize(
    ("rule_set", "drags"), [(WASP, 8), *(slow(rule_set, 25) for rule_set in SCORPION_RULE_SETS)]
)
def test_a_drag_makes_just_its_move_wherever_the_cursor_was(at_table, rule_set, drags):
    hand, chance = at_table("scorpion", 5, (), rule_set), random.Random(rule_set)
    while hand.player.screen == "table" and (made := hand.moves_made) < drags:
        hand.do(*chance.choices(["up", "down", "left", "right"], k=chance.randrange(4)), ms=0)
        hand.click((80, 5))  # This takes any message off the cards.
        move = chance.choice(hand.player.game.legal_moves())
        if move == DEAL:
            hand.click(RESERVE)
        else:
            hand.drag(bring_into_sight(hand, moved_card(move)), column(destination(move) + 1))
        history = hand.player.profile.current_round().open()
        assert (history.moves_made(), history.last_move()) == (made + 1, move)


def test_every_card_of_a_column_that_scrolls_can_be_taken(at_table):
    played = LONG_COLUMN["moves"][:28]
    hand = at_table("scorpion", 717, played)
    game = hand.player.game

    def cards_in_reach():
        return {target.name for target in hand.scene.targets if target.carried}

    hand.click((80, 5))
    at_first = cards_in_reach()
    hand.click(centre(next(it for it in hand.scene.targets if it.takes_double_clicks)))
    assert cards_in_reach() - at_first
    hand.wheel((column(3)[0], 60), -52)
    taken = set()
    for _ in range(52):
        taken |= cards_in_reach()
        hand.mouse.scroll(1)
    assert {f"card {card}" for card in game.column(2)[game.face_down(2) :]} <= taken
    assert hand.moves_made == len(played)


# Scoundrel


def test_a_monster_takes_one_click_either_way_and_hovering_shows_the_cost(at_table):
    hand = at_table("scoundrel", MIXED_ROOM, ["take:5D"])
    hand.hover((80, 5))
    unharmed = hand.badge.screenshot().crop((0, 0, 160, 14))
    headers = {unharmed.tobytes()}
    for y, move, health in ((40, "weapon:9C", 16), (FISTS_Y, "bare:9C", 11)):
        hand.hover(hand.slot("9C", y))
        assert hand.screen.move_under_cursor() == parse_move(hand.player.game, move)
        headers.add(hand.badge.screenshot().crop((0, 0, 160, 14)).tobytes())
        hand.click(hand.slot("9C", y))
        assert (hand.last_move, hand.player.position["health"]) == (move, health)
        hand.do(events.UNDO)
    assert len(headers) == 3
    assert [it.label for it in hand.scene.targets if it.label] == [
        "FISTS -3",
        "FISTS -9",
        "TRACKER",
    ]


def test_a_carried_monster_names_and_previews_each_way_to_fight(at_table):
    hand = at_table("scoundrel", MIXED_ROOM, ["take:5D"])
    hand.mouse.press(hand.slot("9C"))
    assert [drop.label for drop in hand.mouse.gesture.target.drops] == ["Weapon -4", "Fists -9"]
    for point, move in ((FISTS, "bare:9C"), (WEAPON, "weapon:9C")):
        hand.hover(point)
        assert hand.screen.move_under_cursor() == parse_move(hand.player.game, move)
    hand.right_click()
    hand.mouse.release(WEAPON)
    assert hand.last_move == "take:5D"


def test_scoundrel_says_why_it_refuses_and_takes_a_potion_on_the_health(at_table):
    hand = at_table("scoundrel", MIXED_ROOM)
    hand.drag(hand.slot("9C"), HEALTH)
    hand.drag(hand.slot("9C"), WEAPON)
    assert (hand.player.toast, hand.last_move) == ("You have no weapon.", None)
    hand.drag(hand.slot("6H"), HEALTH)
    hand.click(DUNGEON)
    assert (hand.player.toast, hand.last_move) == ("You have begun this room.", "take:6H")
    hand.click(hand.named("tracker"))
    assert hand.player.screen == "tracker"


@pytest.mark.parametrize(
    "rule_set", [0, *(slow(index) for game, index in RULE_SETS if game == "scoundrel" and index)]
)
def test_scoundrel_is_played_to_its_end_by_drags_under_every_rule_set(at_table, rule_set):
    hand, chance = at_table("scoundrel", 5, (), rule_set), random.Random(rule_set)
    while hand.player.screen == "table":
        game, made = hand.player.game, hand.moves_made
        move = chance.choice(game.legal_moves())
        name = game.move_name(move)
        # A deadly move may have to be made twice, since the first try only brings a warning.
        for _ in range(2):
            if hand.moves_made == made and move == scoundrel.AVOID:
                hand.click(DUNGEON)
            elif hand.moves_made == made:
                hand.drag(hand.slot(name[-2:]), WEAPON if name.startswith("weapon") else FISTS)
        history = hand.player.profile.current_round().open()
        assert (history.moves_made(), history.last_move()) == (made + 1, move)


# Both games


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
@pytest.mark.parametrize("clicks", [4, slow(None)])
def test_a_game_is_won_with_one_click_a_move(at_table, game, clicks):
    line = winning_line(game, 5)
    start = len(line) - clicks if clicks else 0
    hand = at_table(game, 5, line[:start])
    for move in line[start:]:
        first, _, second = move.partition(":")
        if not second:
            hand.click(RESERVE if move == "deal" else DUNGEON)
        elif game == "scoundrel":
            has_two_ways = "weapon:" + second in hand.player.position["legal"]
            hand.click(hand.slot(second, FISTS_Y if first == "bare" and has_two_ways else 40))
        else:
            if hand.player.toast:
                hand.click(hand.named("message"))
            hand.click(hand.card(first))
            for answer in outlined(hand) if hand.player.screen == "table" else ():
                if answer.covers((column(int(second))[0], answer.box[1])):
                    hand.click(centre(answer))
    hand.wait(8000)
    assert hand.player.screen == "won"
    assert hand.player.statistics(game)[:3] == [1, 1, 1]


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_undo_redo_hint_new_deal_and_menu_are_commands(at_table, game):
    hand = at_table(game, 5, winning_line(game, 5)[:3])
    assert events.REDO not in hand.scene.commands
    hand.do("down", events.UNDO, events.UNDO)
    assert hand.moves_made == 1
    hand.do(events.REDO, events.REDO, events.REDO)
    assert (hand.moves_made, hand.player.toast) == (3, "There is no move to redo here.")
    hand.hover((80, 5))
    hand.do(events.HINT, ms=60_000)
    assert hand.player.profile.current_round().help_level == HINTED
    hinted, (target,) = hand.screen.move_under_cursor(), outlined(hand)
    # The hint stays while the pointer crosses the other cards.
    for x in range(5, 160, 20):
        hand.hover((x, 40))
    hand.click(centre(target))
    assert hand.badge.table.referee.history.last_move() == hinted
    hand.do(events.NEW_DEAL)
    hand.choose("Yes")
    assert hand.moves_made == 0
    for screen in ("menu", "table"):
        hand.do(events.MENU)
        assert hand.player.screen == screen


def test_after_a_jump_back_its_names_and_the_cards_all_take_a_click(at_table):
    hand = at_table("scorpion", 5, TWO_KINGS[:3])
    for point_of, name, moves in ((hand.named, "Ⓑ", 3), (hand.card, "5H", 1), (hand.named, "Ⓐ", 0)):
        hand.do(events.MENU)
        hand.choose("Restart", "Yes")
        hand.click(point_of(name))
        assert hand.moves_made == moves


def test_a_held_undo_repeats_until_there_is_nothing_to_undo(at_table):
    hand = at_table("scorpion", 5, TWO_KINGS[:3])
    hand.controls.press("key", events.UNDO)
    hand.wait(400)
    assert hand.moves_made == 2
    for _ in range(4):
        hand.wait(200)
    assert (hand.moves_made, hand.player.toast) == (0, "")


def test_a_held_redo_stops_at_a_warning_and_a_fresh_one_answers_it(at_table):
    hand = at_table("scoundrel", 1)
    hand.player.play(*DEATH)
    hand.wait(2000)
    hand.do(events.UNDO, events.UNDO)
    hand.controls.press("key", events.REDO)
    for _ in range(12):
        hand.wait(200)
    assert hand.moves_made == 1 and hand.player.toast.startswith("That would kill you")
    assert not hand.controls.may_repeat(events.REDO)
    hand.do(events.REDO)
    assert hand.player.position["status"] == "lost"


def test_a_refused_move_is_no_warning(at_table):
    hand = at_table("scoundrel", MIXED_ROOM, ["take:5D"])
    hand.click(DUNGEON)
    assert hand.player.toast and events.CONFIRM not in hand.scene.commands


def test_after_a_jump_back_a_stray_click_keeps_the_redos_and_redo_returns(at_table):
    hand = at_table("scorpion", 5, TWO_KINGS[:3])
    hand.do(events.MENU)
    hand.choose("Restart", "Yes")
    hand.do(events.REDO)
    assert hand.moves_made == 3
    hand.do(events.MENU)
    hand.choose("Restart", "Yes")
    hand.click(hand.card("JC"))
    assert (hand.moves_made, hand.player.toast) == (0, "")
    assert events.REDO in hand.scene.commands
    hand.click(hand.card("JC"))
    assert hand.last_move == "JC:5"


def test_the_pointer_keeps_the_screen_lit_and_a_click_only_wakes_a_dark_one(at_table):
    hand = at_table("scoundrel", MIXED_ROOM)
    display = hand.badge.parts.display
    usual = display.brightness
    for x in range(6):
        hand.wait(40_000)
        hand.badge.run_for(50)
        assert display.brightness == usual
        hand.hover((-20 - x, 60))
    hand.wait(200_000)
    hand.badge.run_for(200)
    assert not display.brightness
    hand.mouse.press(hand.slot("5D"))
    hand.mouse.release(hand.slot("5D"))
    assert (display.brightness, hand.last_move) == (usual, None)


@pytest.mark.parametrize(
    ("game", "rule_set", "actions"),
    [
        ("scorpion", WASP, 60),
        ("scoundrel", 0, 60),
        *(slow(*rules, 250) for rules in RULE_SETS[::3]),
    ],
)
def test_random_input_harms_nothing_and_leaves_no_stale_pixel(at_table, game, rule_set, actions):
    chance = random.Random(rule_set)
    hand = at_table(game, 5, (), rule_set, model=chance.choice(["pybadge", "pygamer"]))
    keys = ["a", "b", "down", "right", "4", events.BACK, events.UNDO, events.REDO, events.MENU]
    keys += [events.ENTER, events.ERASE]

    def anywhere():
        return chance.randrange(-4, 164), chance.randrange(-4, 132)

    for _ in range(actions):
        # In ten actions there are two drags, four clicks, a hover, the wheel and two keys.
        kind, ms = chance.randrange(10), chance.choice((0, 60, 600))
        start = anywhere()
        if kind < 6:
            hand.drag(start, anywhere() if kind < 2 else start, ms)
        elif kind < 8:
            hand.wheel(start, chance.choice((-2, 1)) if kind == 7 else 0)
        else:
            hand.do(chance.choice(keys), ms=ms)
        assert not hand.badge.errors
        for line in hand.player.toast.splitlines():
            assert NORMAL.width(line) <= 160, line
        for target in hand.scene.targets:
            assert SMALL.width(target.label) <= target.box[2] + 1, target
        if hand.player.screen == "table" and not hand.badge.app.context.animation:
            hand.badge.catch_up()
            assert hand.badge.screenshot() == hand.player.fresh_picture()
