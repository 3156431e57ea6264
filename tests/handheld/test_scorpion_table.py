"""Tests Scorpion's table: fitting long columns, looking at cards, and where the cursor starts.

A column is drawn as rows, each packed into an integer. A row's kind is 0 for one card, the last
card for a run of one suit that is folded into one row, or one of `fitting`'s constants. Cards are
the numbers 4 to 55, and one rank is 4 more than the rank below.
"""

import pytest

from engine.cards import card_name
from patience.games.scorpion import fitting
from tests.cases import LONG_COLUMN, WINS, moves_of, opening, slow
from tests.player import winning_line


def card(name):
    """Return the number of the card with a name such as "5H"."""
    return next(number for number in range(4, 56) if card_name(number) == name)


def unpack(rows):
    """Return the card, the kind, the top and the height of each row."""
    return [
        (
            row & fitting.CARD_MASK,
            (row >> fitting.KIND_SHIFT) & fitting.KIND_MASK,
            (row >> fitting.Y_SHIFT) & fitting.Y_MASK,
            (row >> fitting.HEIGHT_SHIFT) & fitting.HEIGHT_MASK,
        )
        for row in rows
    ]


def cards_named(rows):
    """Return the cards whose rank is written: single cards, and the ends of folded runs."""
    found = [(first, kind) for first, kind, _, _ in unpack(rows) if kind < fitting.BACK]
    return {number for row in found for number in row if number}


def on_screen(player):
    """Return the cards whose rank is written anywhere on the table."""
    return {number for column in player.table.columns for number in cards_named(column.drawn)}


def gather_all_cards_in_one_column(player):
    for move in LONG_COLUMN["moves"]:
        if 52 not in map(len, player.position["columns"]):
            player.play(move)


def test_along_the_reference_wins_under_one_position_in_a_hundred_scrolls():
    positions = scrolled = small = 0
    for case in WINS:
        game = opening(case)
        for move in moves_of(case):
            game.play(move)
            found = []
            for column in range(7):
                pile, face_down = game.column(column), game.face_down(column)
                fitted = unpack(fitting.fit_column(pile, face_down, 108, b"", 0, 0))
                found += fitted
                assert fitted[-1][2] + fitted[-1][3] <= fitting.TOP + 108
                if fitted[0][1] != fitting.MORE_ABOVE and pile:
                    runs = [
                        range(first, (last or first) - 1, -4)
                        for first, last, _, _ in fitted
                        if last < fitting.BACK
                    ]
                    assert [number for run in runs for number in run] == list(pile[face_down:])
            positions += 1
            scrolled += any(kind == fitting.MORE_ABOVE for _, kind, _, _ in found)
            small += any(kind < fitting.BACK and height < 9 for _, kind, _, height in found)
            assert {height for _, kind, _, height in found if kind == fitting.BACK} <= {3}
    assert scrolled < positions / 100
    assert small < positions / 8


def test_nothing_folds_while_it_fits_and_then_the_longest_run_first():
    short, long = bytes(range(36, 24, -4)), bytes(range(53, 13, -4))
    assert len(fitting.fit_column(bytearray(long), 0, 108, b"", 0, 0)) == len(long)
    fitted = unpack(fitting.fit_column(bytearray(long + short), 0, 108, b"", 0, 0))
    assert [row[:2] for row in fitted] == [(53, 17), (36, 0), (32, 0), (28, 0)]


@pytest.mark.parametrize("deal", [10315, slow(717)])
def test_the_card_to_move_and_the_one_under_it_show_even_beside_a_message(switch_on, deal):
    player = switch_on("scorpion", deal)
    for move in LONG_COLUMN["moves"][:-1] if deal == 717 else "9S:5 8S:5 QS:5 3H:5".split():
        player.play(move)
        for button in ["right"] * len(player.table.move_cursor.targets) + ["select"]:
            player.press(button)
            table = player.table
            if moved := table.move_cursor.card:
                under = table.game.card_under(moved)
                assert {moved} | ({under} if table.game.is_face_up(under) else set()) <= on_screen(
                    player
                )
            banner = 11 * len(player.toast.splitlines())
            assert max(column.bottom for column in table.columns) + 6 <= 128 - banner


def test_looking_reaches_every_card_of_a_52_card_column_and_moves_nothing(switch_on):
    player = switch_on("scorpion", 717)
    player.turn_off_animations()
    gather_all_cards_in_one_column(player)
    before, seen = player.position, set()
    for _ in range(53):
        player.press("up")
        seen.add(player.table.looked_at)
        plain = {
            first
            for column in player.table.columns
            for first, kind, _, _ in unpack(column.drawn)
            if not kind
        }
        assert player.table.looked_at in plain
    assert seen == {number for number in range(4, 56) if player.table.game.is_face_up(number)}
    player.press("b")
    assert (player.table.looked_at, player.position) == (0, before)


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
    marked = cards_named([row for row in rows if row >> fitting.ROW_BITS])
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
    kinds = [unpack(column.drawn)[-1][1] for column in player.table.columns]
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
