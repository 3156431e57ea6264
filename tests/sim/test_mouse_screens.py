"""Tests the pointer on every screen but the tables, through the window's controls.

Points are in the badge's pixels. A toast is the badge's message. A button's name is text such as
"Ⓑ Back", which presses that button when it is clicked.
"""

import re

import pytest

from patience.hardware import events
from patience.play.round import DEAL_CHOICES, EASY
from sim.build.program import source_files
from sim.window.lettering import NORMAL
from tests.cases import slow
from tests.handheld.test_learning import DATA
from tests.player import DEATH, winning_line
from tests.sim.hand import DUNGEON, Hand, centre

MIDDLE = (80, 60)
NAMES_A_BUTTON = re.compile("Ⓐ|Ⓑ|←→|↕|START|SELECT|[Pp]ress")


def menu(*labels):
    return lambda player: player.from_menu(*labels)


def choose(*labels):
    return lambda player: player.choose(*labels)


def die(player):
    player.play(*DEATH)


def keep(player):
    player.press("select")


def nearly_win(player):
    """Leave Scorpion's deal 5 a few moves from its end, from where the coach can finish it."""
    for move in winning_line("scorpion", 5)[:-3]:
        game = player.table.game
        player.table.referee.play({game.move_name(it): it for it in game.legal_moves()}[move])
    player.open("scorpion")


def stop_at(screen, *labels):
    """Return a step that chooses its way to a screen, and then stops that screen's own work."""

    def step(player):
        def hold_still():
            if player.badge.app and player.screen == screen:
                player.badge.app.screen.think = lambda: False

        player.badge.on_sleep = hold_still
        (player.from_menu if player.screen == "table" else player.choose)(*labels)

    return step


# Each way to a screen is a game and a deal to open, or None for the title, and then its steps.
WAYS = {
    "title": (None, None),
    "confirm": (None, None, choose("Scorpion")),
    "lesson": (None, None, choose("Scoundrel", "Teach")),
    "how-to": (None, None, choose("How to")),
    "help": (None, None, choose("How to", "Scoundrel Rules")),
    "journeys": (None, None, choose("Journey")),
    "journey": (None, None, choose("Journey", "Scoundrel")),
    "descent": (None, None, choose("Journey", "The Descent")),
    "run-number": (None, None, choose("Journey", "The Descent", "Enter a run")),
    "times": (None, None, choose("Records", "Times")),
    "settings": (None, None, choose("Settings")),
    "records": (None, None, choose("Records")),
    "statistics": (None, None, choose("Records", "Statistics")),
    "achievements": (None, None, choose("Records", "Achievements")),
    "table": ("scorpion", 5),
    "tracker": ("scoundrel", 1, menu("Tracker")),
    "menu": ("scoundrel", 1, lambda player: player.press("start")),
    "more": ("scoundrel", 1, menu("More")),
    "coach": ("scoundrel", 5, menu("Coach")),
    "rules": ("scoundrel", 1, menu("Rules")),
    "number": ("scoundrel", 1, menu("Enter a deal")),
    "self-test": ("scoundrel", 1, menu("Self-test")),
    "solving": ("scoundrel", 5, stop_at("solving", "Watch")),
    "watch": ("scoundrel", 5, stop_at("watch", "Watch")),
    "finish": ("scorpion", 5, nearly_win, stop_at("finish", "Finish")),
    "won": ("scorpion", 5, nearly_win, menu("Finish")),
    "lost": ("scoundrel", 1, die),
    "final-table": ("scoundrel", 1, die, choose("Look")),
    "recent": ("scoundrel", 1, die, menu("Records", "Recent")),
    "kept": ("scoundrel", 1, die, keep, menu("Records", "Kept")),
    "reviewing": ("scoundrel", 1, die, stop_at("reviewing", "What went")),
    "what-went-wrong": ("scoundrel", 1, die, choose("What went")),
    "turning-point": ("scoundrel", 1, die, choose("What went", "Show")),
}


@pytest.fixture
def hand_at(switch_on):
    """Give a function that goes to a screen on a new badge, and returns a hand on its mouse."""

    def hand_at(screen):
        game, deal, *steps = WAYS[screen]
        player = switch_on()
        player.turn_off_animations()
        if game:
            player.open(game, deal)
        for step in steps:
            step(player)
        assert player.screen == screen
        player.badge.app.context.notices = []  # A notice would cover the footer.
        hand = Hand(player)
        hand.hover((0, 0))
        return hand

    return hand_at


def test_there_is_a_way_to_every_screen():
    code = b"".join(it for path, it in source_files().items() if path.endswith(".py")).decode()
    names = set(re.findall(r'\(\s*"([\w-]+)",\s+"patience\.', code))
    assert len(names) > 20
    assert names - WAYS.keys() == set()


@pytest.mark.parametrize("screen", WAYS)
@pytest.mark.parametrize("starts_afresh", [False, slow(True)])
def test_every_target_of_every_screen_takes_a_click(hand_at, screen, starts_afresh):
    """Each target that invites a click must be in reach, and must do something that shows.

    The quick form goes on from each click that it can come back from, and stops at the first other.
    """
    hand = hand_at(screen)
    inviting = [it.name for it in hand.scene.targets if it.look != events.PLAIN]
    assert len(hand.scene.targets) > 1
    for name in [target.name for target in hand.scene.targets]:
        if starts_afresh:
            hand = hand_at(screen)
        elif hand.player.screen != screen:
            hand.right_click()
        target = hand.scene.target_named(name)
        if hand.player.screen != screen or not target:
            continue
        x, y, width, height = target.box
        scene = hand.scene
        points = [
            (x + width // 2, row) for row in (y + height // 2, *range(y, min(y + height, 128)))
        ]
        in_reach = [it for it in points if scene.target_at(it) and scene.target_at(it).name == name]
        message = scene.target_named("message")
        is_under_message = message and message.covers(points[0])
        assert in_reach or name not in inviting or is_under_message, name
        if in_reach:
            before = scene, hand.badge.screenshot()
            hand.click(in_reach[0])
            is_changed = (hand.scene, hand.badge.screenshot()) != before
            is_idle_arrow = screen in ("statistics", "self-test")
            assert is_changed or name not in inviting or is_idle_arrow, name


@pytest.mark.parametrize("screen", WAYS)
def test_the_mouse_alone_can_leave_every_screen(hand_at, screen):
    hand = hand_at(screen)
    if screen == "title":
        hand.right_click()
        assert not hand.player.toast
    else:
        hand.do(events.MENU if events.MENU in hand.scene.commands else events.BACK)
        assert hand.player.screen != screen


def test_a_buttons_name_is_clicked_just_where_it_is_drawn(hand_at):
    hand = hand_at("more")
    back = hand.target("Ⓑ Back")
    assert back.box == (3 + NORMAL.width("Ⓐ Choose   "), 117, NORMAL.width("Ⓑ Back"), 13)
    hand.choose("Settings")
    assert sum(hand.target("Ⓑ Back").box[::2]) == 158
    hand.click(hand.named("Ⓑ Back"))
    hand.click(centre(back))
    hand.choose("Rules")
    hand.click(hand.named("Ⓑ Back"))
    assert hand.player.screen == "menu"


@pytest.mark.parametrize("has_hovered", [False, True])
@pytest.mark.parametrize("x", range(105, 160, 9))
def test_a_click_on_new_game_starts_one_and_changes_no_grade(switch_on, has_hovered, x):
    hand = Hand(switch_on())
    before = hand.player.profile.deal_choice("scorpion")
    point = x, hand.row("Scorpion")[1]
    if has_hovered:
        hand.hover(point)
    hand.mouse.press(point)
    hand.mouse.release(point)
    assert (hand.player.screen, hand.player.profile.deal_choice("scorpion")) == ("confirm", before)


def test_the_arrows_of_new_deal_change_its_kind_and_never_deal(hand_at):
    hand = hand_at("lost")
    y, profile = hand.row("New deal")[1], hand.player.profile
    for step in (1, -1):
        for _ in DEAL_CHOICES:
            before = profile.deal_choice("scoundrel")
            left_arrow = 158 - NORMAL.width(f"← {DEAL_CHOICES[before]} →")
            hand.click((151 if step > 0 else left_arrow, y), 100)
            assert profile.deal_choice("scoundrel") == (before + step) % len(DEAL_CHOICES)
        hand.wait(1000)
    while DEAL_CHOICES[profile.deal_choice("scoundrel")] != "Easy":
        hand.click((100, y))
    hand.click((30, y))
    assert (hand.player.screen, hand.badge.table.round.grade) == ("table", EASY)


def test_a_menu_follows_the_pointer_but_not_to_a_dimmed_row(hand_at):
    hand = hand_at("coach")
    for label in ("Watch", "What went"):
        hand.hover(hand.row(label))
        assert hand.player.labels[hand.screen.cursor] == "Watch a solution"
    hand.click(hand.row("What went"))
    assert hand.player.screen == "coach"
    hand.hover(hand.row("Back"))
    assert hand.screen.caption().startswith("For a hint, click Hint")


def test_a_long_menu_turns_its_page_by_the_wheel_or_its_arrow(hand_at):
    hand = hand_at("achievements")
    rows = hand.screen.ROWS
    for notches, page in ((-1, 0), (1, 1), (-3, 0)):
        hand.wheel((80, 5), notches)
        assert hand.screen.cursor == page * rows
    hand.click((154, 122))
    hand.hover((60, 32))
    assert hand.screen.cursor == rows + 1


def test_rapid_clicks_all_count_on_a_setting_and_on_a_digit(hand_at):
    hand = hand_at("settings")
    row = hand.player.labels.index("Sound")
    before = int(hand.screen.items[row].value)
    for _ in range(2):
        hand.click(hand.row("Sound"), 100)
    assert hand.screen.items[row].value == str(before + 2)
    hand = hand_at("number")
    # From 00001, raise the hundreds twice, lower the units twice, and raise the tens three times.
    for point in [(80, 36)] * 2 + [(120, 66)] * 2:
        hand.click(point, 100)
    hand.wheel((100, 50), -3)
    hand.click(hand.named("Ⓐ Deal"))
    assert hand.player.position["deal"] == 239


def test_the_journeys_map_follows_the_pointer_and_turns_its_pages(switch_on):
    player = switch_on("scoundrel", 1)
    player.give_stars(b"\1" * 21)
    player.from_menu("Title", "Journey", "Scoundrel")
    hand = Hand(player)
    hand.hover(hand.named("level 26"))
    assert hand.screen.cursor == 26
    hand.click(hand.named("level 26"))
    assert player.toast.startswith("Locked")
    hand.wheel((80, 6), 3)
    assert hand.screen.page_levels()[0] == 41
    for _ in range(2):
        hand.click(hand.named("↑"), 100)
    hand.click(hand.named("level 7"))
    assert (player.screen, player.table.round.level) == ("table", 7)
    assert events.NEW_DEAL not in hand.scene.commands


def test_the_second_road_turns_its_own_pages(switch_on):
    hand = Hand(switch_on("scorpion", 5))
    hand.player.from_menu("Title", "Journey")
    hand.choose("Scorpion 61-120")
    for notches, first in ((-1, 61), (5, 101), (-5, 61)):
        hand.wheel((80, 6), notches)
        assert hand.screen.page_levels()[0] == first
    hand.click(hand.named("level 61"))
    assert hand.badge.table.round.level == 61


def test_a_run_is_begun_by_its_number_and_goes_down_at_a_click(hand_at):
    hand = hand_at("descent")
    hand.choose("Enter a run")
    hand.do("4", "2", ms=100)
    hand.click(hand.named("Ⓐ Begin"))
    assert events.NEW_DEAL not in hand.scene.commands
    hand.do("right")  # This brings back the buttons' cursor, with which the dungeon is won.
    hand.player.win()
    assert events.NEW_DEAL not in hand.scene.commands
    hand.choose("Go down")
    assert (hand.badge.table.round.run, hand.badge.table.round.depth) == (42, 2)


def test_a_deal_is_kept_dropped_and_dealt_again_by_clicks(hand_at):
    hand = hand_at("lost")
    kept = hand.player.profile.kept
    hand.click(hand.named("SELECT Keep"))
    assert kept.data
    hand.do(events.MENU)
    hand.choose("More", "Records", "Kept")
    bookmark = 155, hand.row("Scoundrel #1")[1]
    for is_kept in (False, True):
        hand.click(bookmark)
        assert (hand.player.screen, bool(kept.data)) == ("kept", is_kept)
    hand.choose("Scoundrel #1")
    assert (hand.player.screen, hand.moves_made) == ("table", 0)


def test_the_best_times_turn_to_the_other_game_by_an_arrow_or_the_wheel(hand_at):
    hand = hand_at("times")
    hand.click(hand.named("→"))
    assert "Frail" in hand.player.texts
    hand.wheel(MIDDLE, -2)
    assert "Wasp" in hand.player.texts


def test_only_a_buttons_name_plays_on_from_the_turning_point(hand_at):
    hand = hand_at("turning-point")
    for _ in range(4):
        hand.click(MIDDLE)
    assert (hand.player.screen, hand.moves_made) == ("turning-point", 2)
    hand.click(hand.named("Ⓐ Play on"))
    assert hand.player.screen == "table"
    assert hand.moves_made < 2


def outlined(hand):
    return [target for target in hand.scene.targets if target.look == events.OUTLINED]


@pytest.mark.parametrize("first_click", [None, "Ⓐ", "Ⓑ"])
def test_the_better_move_is_outlined_until_the_position_changes(hand_at, first_click):
    hand = hand_at("turning-point")
    for _ in range(4):
        hand.click(MIDDLE)
    hand.click(hand.named("Ⓐ Play on"))
    assert hand.player.toast.endswith("The better move is outlined.")
    better = hand.player.profile.current_round().plan[-1]
    if first_click:
        hand.click(hand.named(first_click))
    if first_click != "Ⓑ":
        (target,) = outlined(hand)
        hand.click(centre(target))
        assert hand.badge.table.referee.history.last_move() == better
    assert not outlined(hand)


def test_a_solution_pauses_at_a_click_and_steps_by_the_wheel(hand_at):
    hand = hand_at("watch")
    hand.click((80, 40))
    assert hand.player.toast.startswith("Ⓐ Play")
    hand.wheel(MIDDLE, 3)
    hand.wheel(MIDDLE, -1)
    assert hand.badge.table.referee.history.moves_made() == 2
    hand.click(hand.named("Ⓑ End"))
    assert hand.player.screen == "table"


@pytest.mark.parametrize("game", ["Scorpion", "Scoundrel"])
def test_a_lesson_speaks_of_the_mouse_and_outlines_each_move(switch_on, game):
    hand = Hand(switch_on())
    hand.choose(game, "Teach")
    hand.wait(3000)
    instruction = hand.player.toast
    hand.click(hand.named("message"))
    assert hand.player.toast == instruction
    hand.click(hand.card("3C") if game == "Scorpion" else DUNGEON)
    assert hand.player.toast.startswith("Not that yet")
    for _ in range(7):
        assert not NAMES_A_BUTTON.search(hand.player.toast)
        hand.click(centre(next(it for it in hand.scene.targets if it.look == events.OUTLINED)))
    assert (hand.player.screen, hand.moves_made) == ("table", 7)
    assert not NAMES_A_BUTTON.search(hand.player.toast)


def before_the_last_move(switch_on, game, is_replayed):
    """Return a hand at a lesson's last move. A lesson is replayed by a player who has a round."""
    hand = Hand(switch_on(game, 5) if is_replayed else switch_on())
    if is_replayed:
        menu("How to")(hand.player)
        hand.choose(f"{game.title()} Guided")
    else:
        hand.choose(game.title(), "Teach")
    hand.hover((80, 5))
    hand.wait(3000)
    for _ in range(6):
        hand.click(centre(outlined(hand)[0]))
    return hand


@pytest.mark.parametrize("is_replayed", [False, True])
def test_a_click_on_the_last_cards_place_leaves_the_last_instruction(switch_on, is_replayed):
    hand = before_the_last_move(switch_on, "scorpion", is_replayed)
    queen = hand.card("QC")
    hand.click(hand.card("JC"), 700)
    screen = hand.player.screen
    hand.click(queen)
    assert hand.player.screen == screen and hand.player.toast.startswith("When stuck")
    hand.click(queen)
    assert not hand.player.toast.startswith("When stuck")


def test_undo_steps_back_from_a_replayed_lessons_last_step(switch_on):
    hand = before_the_last_move(switch_on, "scoundrel", is_replayed=True)
    instruction = hand.player.toast
    hand.click(centre(outlined(hand)[0]))
    assert "In play, Undo and Hint" in hand.player.toast
    hand.do(events.UNDO)
    assert (hand.player.toast, hand.last_move) == (instruction, "take:4H")


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_a_lesson_has_two_lines_that_fit_for_the_mouse_at_each_step(game):
    steps, for_mouse = (
        (DATA / f"{prefix}{game}_lesson.txt").read_text(encoding="utf-8").splitlines()
        for prefix in ("", "mouse_")
    )
    assert len(for_mouse) == len(steps[1:])
    for step in for_mouse:
        first, second = step.split("|")
        assert max(NORMAL.width(first), NORMAL.width(second)) <= 160


def test_the_coachs_menu_says_to_click_hint(switch_on):
    hand = Hand(switch_on("scorpion", 5))
    hand.do(events.MENU)
    hand.choose("Coach")
    hand.hover(hand.row("Back"))
    assert hand.screen.caption() == "For a hint, click Hint\nat the table."


@pytest.mark.parametrize(
    ("condition", "words"),
    [("_is_dead_end", "\nClick Menu, then "), ("can_finish", "Menu, then Coach, can")],
)
def test_scorpions_verdicts_speak_of_the_mouse(switch_on, condition, words):
    hand = Hand(switch_on("scorpion", 5))
    hand.hover((80, 5))
    setattr(hand.screen, condition, lambda: True)
    hand.screen.announce_verdict()
    hand.wait(100)
    assert words in hand.player.toast and not NAMES_A_BUTTON.search(hand.player.toast)


@pytest.mark.parametrize("game", ["scorpion", "scoundrel"])
def test_the_first_tables_banner_suits_whatever_the_player_is_using(switch_on, game):
    hand = Hand(switch_on(game, 5))
    assert hand.player.toast == hand.screen.BUTTON_HELP
    hand.hover((80, 5))
    assert hand.player.toast == hand.screen.MOUSE_HELP
    hand.do("right")
    assert hand.player.toast == hand.screen.BUTTON_HELP


@pytest.mark.parametrize("game", ["Scorpion", "Scoundrel"])
def test_help_speaks_of_the_mouse_only_to_someone_using_it(switch_on, game):
    hand = Hand(switch_on())
    hand.choose("How to", game + " Controls")
    for_mouse = list(hand.screen._lines())
    hand.wheel(MIDDLE, 9)
    assert hand.screen.cursor == hand.screen._page_count
    hand.do("b", "down", "up", "a")
    for_buttons = list(hand.screen._lines())
    assert NAMES_A_BUTTON.search(" ".join(for_buttons))
    assert not NAMES_A_BUTTON.search(" ".join(for_mouse))
    titles = [[line for line in it if line.startswith("=")] for it in (for_mouse, for_buttons)]
    assert titles[0] == titles[1]


def test_the_crash_screen_takes_a_click(switch_on):
    player = switch_on("scoundrel", 1)
    player.expects_errors = True
    player.badge.app.screen.think = lambda: 1 / 0
    player.badge.run_for(50)
    assert not player.badge.app
    Hand(player).click((40, 117))
    assert player.screen == "title"
    assert [type(error) for error in player.badge.errors] == [ZeroDivisionError]
    player.badge.errors.clear()
