"""Tests Scorpion's table: fitting long columns, looking at cards, the cursor, and redoing.

A column is drawn as rows, each packed into an integer that `fitting` describes. Cards are the
numbers 4 to 55, and one rank is 4 more than the rank below.
"""

import random
from collections import namedtuple

import pytest

from engine.cards import card_name
from engine.catalogue import new_game, new_solver
from engine.variants import rule_sets_of
from patience.games.scorpion import fitting
from patience.games.scorpion.cursor import Cursor
from patience.play import deals
from tests.cases import LONG_COLUMN, slow
from tests.player import winning_line

Row = namedtuple("Row", "kind first second y height")
RULE_SETS = rule_sets_of("scorpion")
WASP = [rule_set.title for rule_set in RULE_SETS].index("Wasp")


def card(name):
    """Return the number of the card with a name such as "5H"."""
    return next(number for number in range(4, 56) if card_name(number) == name)


def pile_of(names):
    return bytearray(map(card, names.split()))


def unpack(rows):
    return [
        Row(
            (row >> fitting.KIND_SHIFT) & fitting.KIND_MASK,
            row & fitting.CARD_MASK,
            (row >> fitting.SECOND_CARD_SHIFT) & fitting.CARD_MASK,
            (row >> fitting.Y_SHIFT) & fitting.Y_MASK,
            (row >> fitting.HEIGHT_SHIFT) & fitting.HEIGHT_MASK,
        )
        for row in rows
    ]


def cards_read(rows):
    """Return the cards that a player reads from these rows, in order."""
    cards = []
    for row in unpack(rows):
        if row.kind == fitting.RUN:
            cards += range(row.first, row.second - 1, -4)
        elif row.kind <= fitting.PAIR:
            cards += filter(None, (row.first, row.second))
    return cards


def shapes(player):
    return [unpack(column.rows) for column in player.table.columns]


def gather_all_cards_in_one_column(player):
    for move in LONG_COLUMN["moves"]:
        if 52 not in map(len, player.position["columns"]):
            player.play(move)


def scrolls(game):
    """Return whether any column scrolls, and check that all the others show every card."""
    is_scrolled = False
    for column in range(7):
        pile, face_down = game.column(column), game.face_down(column)
        packed = fitting.fit_column(pile, face_down, 0)
        rows = unpack(packed)
        assert rows[-1].y + rows[-1].height <= fitting.BOTTOM
        assert all(row.height >= 8 for row in rows if row.kind <= fitting.PAIR)
        if any(row.kind == fitting.MORE_ABOVE for row in rows):
            is_scrolled = True
        else:
            assert cards_read(packed) == list(pile[face_down:])
    return is_scrolled


@pytest.mark.parametrize(
    ("index", "wins"), [(0, 40), *(slow(index, 200) for index in range(len(RULE_SETS)))]
)
def test_along_the_solvers_wins_at_most_one_position_in_200_scrolls(index, wins):
    solver, scrolled = new_solver("scorpion"), []
    winnable = (deal for deal in range(1, 10_000) if deals.first_winnable(RULE_SETS[index], [deal]))
    while wins:
        game = new_game("scorpion", next(winnable), index)
        if solver.solve(game, 3_000) == "won":
            wins -= 1
            for move in solver.line():
                game.play(move)
                scrolled.append(scrolls(game))
    assert sum(scrolled) <= len(scrolled) / 200


def test_a_column_fills_its_room_then_folds_its_runs_and_then_pairs_no_more_than_it_must():
    run, loose = "9S 8S 7S 6S ", "2H 9D 4C QH 6D 8C TH 3D 5C JD "

    def kinds(names):
        rows = unpack(fitting.fit_column(pile_of(names), 0, 0))
        return [row.kind for row in rows if row.kind <= fitting.PAIR]

    assert kinds(run + loose) == [fitting.ONE_CARD] * 14
    assert kinds(run + loose + "KC") == [fitting.RUN] + [fitting.ONE_CARD] * 11
    assert (
        kinds(run + loose + "KC AH 7C 2D") == [fitting.RUN, fitting.PAIR] + [fitting.ONE_CARD] * 12
    )


def test_wasp_1357_is_readable_whole_after_14_presses(switch_on):
    player = switch_on("scorpion", 1357, WASP)
    player.turn_off_animations()
    player.press(*["a"] * 14)
    game = player.table.game
    assert max(len(game.column(column)) for column in range(7)) > 20
    for index, column in enumerate(player.table.columns):
        assert cards_read(column.drawn) == list(game.column(index))[game.face_down(index) :]


@pytest.mark.parametrize("deal", [10315, slow(717)])
def test_neither_the_cursor_nor_a_message_changes_a_columns_shape(switch_on, deal):
    player = switch_on("scorpion", deal)
    player.turn_off_animations()
    for move in LONG_COLUMN["moves"][:30] if deal == 717 else "9S:5 8S:5 QS:5 3H:5".split():
        player.play(move)
        before = shapes(player)
        for button in ["right"] * len(player.table.move_cursor.targets) + ["select"]:
            player.press(button)
            assert shapes(player) == before
        assert player.toast


@pytest.mark.parametrize(("deal", "rules"), [(5387, 0), (1357, WASP), slow(717, 0), slow(5, 1)])
def test_after_random_presses_the_table_equals_a_fresh_drawing(switch_on, deal, rules):
    player = switch_on("scorpion", deal, rules)
    player.turn_off_animations()
    buttons = "a a a a a b b left right up down select".split()
    for button in random.Random(deal).choices(buttons, k=120):
        player.press(button if player.screen == "table" else "b")
        if player.screen == "table":
            assert player.badge.screenshot() == player.fresh_picture()


def test_undoing_out_of_a_dead_end_leaves_no_trace_of_its_warning(switch_on):
    player = switch_on("scorpion", 5387)
    player.turn_off_animations()
    while "Dead end" not in player.toast:
        player.press("a")
    while player.table.referee.coach.verdict == "lost":
        player.press("b")
    assert player.badge.screenshot() == player.fresh_picture()


def test_looking_reaches_every_card_of_a_52_card_column_and_moves_nothing(switch_on):
    player = switch_on("scorpion", 717)
    player.turn_off_animations()
    gather_all_cards_in_one_column(player)
    before, seen = player.position, set()
    for _ in range(53):
        player.press("up")
        seen.add(player.table.looked_at)
        rows = [row for column in player.table.columns for row in unpack(column.drawn)]
        named = [row[1:3] for row in rows if row.kind in (fitting.ONE_CARD, fitting.PAIR)]
        assert any(player.table.looked_at in cards for cards in named)
    assert seen == {number for number in range(4, 56) if player.table.game.is_face_up(number)}
    player.press("b")
    assert (player.table.looked_at, player.position) == (0, before)


def test_looking_scrolls_to_every_card_of_a_column_that_does_not_fit(switch_on):
    player = switch_on("scorpion", 2, WASP)
    player.turn_off_animations()
    line = iter(winning_line("scorpion", 2, WASP))
    while not scrolls(player.game):
        player.play(next(line))
    game = player.game
    index = max(range(7), key=lambda column: len(game.column(column)))
    face_up = list(game.column(index))[game.face_down(index) :]
    look_at(player, card_name(face_up[0]))
    for number in face_up:
        assert player.table.looked_at == number
        assert number in cards_read(player.table.columns[index].drawn)
        assert player.badge.screenshot() == player.fresh_picture()
        player.press("down")


def look_at(player, name):
    """Move the inspection cursor to the card with this name."""
    player.press("down")
    column_of = player.table.game.column_of
    while column_of(player.table.looked_at) != column_of(card(name)):
        player.press("right")
    while player.table.looked_at != card(name):
        player.press("down")


def test_looking_lights_the_next_cards_or_says_that_they_are_unseen(switch_on):
    player = switch_on("scorpion", 5)
    look_at(player, "4H")
    rows = [row for column in player.table.columns for row in column.drawn]
    marked = cards_read([row for row in rows if row >> fitting.ROW_BITS])
    assert set(map(card_name, marked)) == {"5H", "4H", "3H"}
    describe = player.badge.module("patience.games.scorpion.looking").describe
    assert describe(player.table.game, card("4H")) == "Goes on 5♥ / Takes 3♥"
    assert describe(player.table.game, card("JH")) == "Goes on Q♥ / Takes 10♥"
    assert describe(player.table.game, card("JS")) == "Q♠ unseen / 10♠ unseen"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("4H", "5♥ is not last"),
        ("KH", "needs an empty"),
        ("JS", "Q♠ is still unseen"),
        ("2H", "same column"),
    ],
)
def test_a_says_why_the_card_looked_at_has_no_move(switch_on, name, reason):
    player = switch_on("scorpion", 5)
    look_at(player, name)
    player.press("a")
    assert reason in player.toast
    assert player.table.looked_at == card(name)


def test_a_aims_at_the_move_of_the_card_looked_at(switch_on):
    player = switch_on("scorpion", 5)
    look_at(player, "5H")
    player.press("a")
    assert player.table.game.move_name(player.table.move_under_cursor()) == "5H:3"
    assert not player.table.round.has_moves


def test_a_alone_never_slides_a_king_for_ever(switch_on):
    player = switch_on("scorpion", 13375)
    player.turn_off_animations()
    for _ in range(120):
        if player.screen == "table":
            player.press("a")
    assert player.screen in ("won", "lost")


def test_back_to_winnable_does_not_aim_at_the_move_that_lost(switch_on):
    player = switch_on("scorpion", 5387)
    player.turn_off_animations()
    while "Dead end" not in player.toast:
        player.press("a")
    player.from_menu("Back to winnable")
    table = player.table
    if not table.move_under_cursor():
        player.press("a")
    assert table.move_under_cursor() != table.referee.history.next_move()


def test_a_finished_suit_is_marked(switch_on):
    player = switch_on("scorpion", 5)
    player.turn_off_animations()
    player.play(*winning_line("scorpion", 5)[:-1])
    kinds = [unpack(column.drawn)[-1].kind for column in player.table.columns]
    assert [kind == fitting.FINISHED for kind in kinds] == list(
        map(player.game.is_finished, range(7))
    )
    assert fitting.FINISHED in kinds


def test_the_whole_stack_travels(switch_on):
    player = switch_on("scorpion", 5)
    player.press("right", "left")
    column = player.table.columns[5]
    height = column.bottom - column.lit_y
    player.badge.tap("a")
    canvas = player.badge.app.context.canvas
    player.badge.run_until(lambda: canvas.sprite)
    assert canvas.sprite.bitmap.height == height + 2 > 60


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_a_new_game_is_dealt_out_and_a_resumed_one_is_not(switch_on, game):
    player = switch_on(game, 5)
    badge, counts = player.badge, []
    badge.on_sleep = lambda: counts.append(badge.parts.panel.pixels_sent)
    badge.switch_on()
    assert len(set(counts)) == 1
    player.open(game, 5)
    assert len(set(counts)) > 4


def test_after_undoing_a_king_up_and_down_pick_another(switch_on):
    player = switch_on("scorpion", 637)
    player.play("8S:1", "3C:3", "4C:7", "KS:6")
    undone = player.table.referee.history.last_move()
    player.press("b")
    assert player.table.move_under_cursor() == undone
    player.press("down", "a")
    assert player.table.referee.history.last_move() not in (undone, 0)
    assert player.position["columns"][5][0][0] == "K"


def test_after_undoing_a_king_right_picks_the_king_to_the_right_and_deals_nothing(switch_on):
    player = switch_on("scorpion", 637)
    player.play("8S:1", "3C:3", "4C:7", "KS:6")
    player.press("b")
    table = player.table
    columns = sorted({table.game.column_of(king) for king in table.move_cursor.candidates})
    start = columns.index(table.game.column_of(table.move_cursor.card))
    assert len(columns) > 1
    for step in range(1, len(columns) + 1):
        player.press("right")
        expected = columns[(start + step) % len(columns)]
        assert table.game.column_of(table.move_cursor.card) == expected
    player.press("right", "a")
    assert table.game.reserve()


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_each_press_of_a_redoes_one_move_and_keeps_the_later_ones(switch_on, game):
    player = switch_on(game, 5)
    player.turn_off_animations()
    positions = []
    for move in winning_line(game, 5)[:8]:
        player.play(move)
        positions.append(player.position)
    player.press(*["b"] * 8)
    for position in positions:
        assert player.table.is_on_redo()
        player.press("a")
        assert player.position == position
    assert not player.table.is_on_redo()


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
@pytest.mark.parametrize(("undone", "moves_made"), [(0, 7), (4, 6)])
def test_held_a_repeats_redos_and_nothing_else(switch_on, game, undone, moves_made):
    player = switch_on(game, 5)
    line = winning_line(game, 5)
    player.play(*line[:6])
    player.press(*["b"] * undone)
    if not undone:
        player.aim_at(line[6])
    player.badge.hold("a")
    player.badge.run_for(6000)
    player.badge.release("a")
    player.badge.settle()
    assert player.table.referee.history.moves_made() == moves_made


def test_a_jump_back_says_how_far_and_b_returns_from_it(switch_on):
    player = switch_on("scorpion", 5)
    player.turn_off_animations()
    player.play(*winning_line("scorpion", 5)[:9])
    before = player.position
    player.from_menu("Restart")
    assert "Undid 9 moves" in player.toast
    player.press("b")
    assert player.position == before


def test_one_a_too_many_after_a_jump_keeps_the_undone_moves(switch_on):
    player = switch_on("scorpion", 5)
    player.press("a", "a", "a")
    player.from_menu("Restart")
    history = player.table.referee.history
    first_move = history.next_move()
    player.press("a")
    assert (history.moves_made(), history.next_move(), player.toast) == (0, first_move, "")


def test_a_dead_end_does_not_take_the_place_of_a_jumps_message(switch_on):
    player = switch_on("scorpion", 2)
    player.press("a", "a")
    player.from_menu("Restart")
    assert player.table.referee.coach.verdict == "lost"
    assert "Undid 2 moves" in player.toast


def test_the_choice_for_a_gap_does_not_open_inside_a_run():
    choices = 0
    game = new_game("scorpion", 1381, WASP)
    for name in winning_line("scorpion", 1381, WASP)[:-20]:
        game.play(next(move for move in game.legal_moves() if game.move_name(move) == name))
        cursor = Cursor(game, 0, 0)
        if cursor.candidates:
            cursor.begin_choice()
            choices += 1
            assert game.card_under(cursor.card) != cursor.card + 4
    assert choices


def test_b_on_a_won_table_does_not_undo_the_win(switch_on):
    player = switch_on("scorpion", 5)
    player.turn_off_animations()
    player.play(*winning_line("scorpion", 5))
    player.press("b", "b", "b")
    assert player.profile.current_round().is_over


def test_the_columns_marked_at_their_foot_are_those_where_the_cursor_stops(switch_on):
    player = switch_on("scorpion", 637)
    player.turn_off_animations()
    most = 0
    for _ in range(20):
        player.press("a")
        picture, columns = player.badge.screenshot(), player.table.columns
        felt = picture.getpixel((0, 13))
        marked = [
            index
            for index, column in enumerate(columns)
            if picture.getpixel((column.x + 11, min(column.bottom + 1, 126))) != felt
        ]
        if not player.toast:
            assert marked == [it for it in player.table.move_cursor.targets if it < len(columns)]
            most = max(most, len(marked))
    assert most > 1
