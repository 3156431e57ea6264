"""Tests the mouse on every screen but the tables, in the real window.

Points are in the badge's pixels. A toast is the badge's message. A button's name is text such as
"Ⓑ Back", which presses that button when it is clicked.
"""

from patience.play.round import EASY
from sim.window import lettering
from sim.window.window import pygame
from tests.player import DEATH
from tests.sim.desktop import MIDDLE_BUTTON, RIGHT_BUTTON

MIDDLE = (80, 60)
BOTTOM_RIGHT = (152, 122)


def test_menus_follow_the_pointer_and_the_wheel(open_window):
    desktop = open_window("scorpion", 5)
    desktop.click(MIDDLE, MIDDLE_BUTTON)
    desktop.hover(desktop.row("Switch game"))
    menu = desktop.screen
    assert desktop.player.labels[menu.cursor] == "Switch game"
    desktop.wheel((80, 5), -20)
    assert menu.cursor == 0
    desktop.wheel((80, 5), 2)
    assert menu.cursor == 2
    desktop.click(desktop.row("Redo"))
    assert desktop.player.toast == "No move has been undone."
    # This point is on the message, which covers "Ⓐ Choose".
    desktop.click((15, 122))
    assert (desktop.player.screen, desktop.player.toast) == ("menu", "")
    desktop.click(desktop.row("More"))
    desktop.click(desktop.row("Settings"))
    assert desktop.player.screen == "settings"
    # This point is on "Ⓑ Back" in the heading.
    desktop.click((145, 6))
    assert desktop.player.screen == "more"
    # This point is on "Ⓑ Back" in the footer.
    desktop.click((70, 122))
    assert desktop.player.screen == "menu"


def test_a_long_menu_turns_its_page(open_window):
    desktop = open_window("scorpion", 5)
    desktop.player.from_menu("How to play")
    desktop.screen.ROWS = 3
    desktop.player.fresh_picture()
    # This point is on "↓ more".
    desktop.click((145, 122))
    assert desktop.screen.cursor == 3
    desktop.click((60, desktop.screen.TOP + 27))
    assert desktop.badge.app.context.navigator.stack[-2].cursor == 5


def test_the_self_test_takes_the_wheel_buttons_names_and_the_right_button(open_window):
    desktop = open_window("scorpion", 5)
    desktop.player.from_menu("Self-test")
    desktop.wheel(MIDDLE, 1)
    desktop.wheel(MIDDLE, -1)
    desktop.click(MIDDLE)
    desktop.click(MIDDLE, RIGHT_BUTTON)
    # This point is on "ⒷⒷ Back".
    desktop.click((145, 122))
    lines = desktop.badge.serial.getvalue().splitlines()
    buttons = [line.removeprefix("button ") for line in lines if line.startswith("button ")]
    assert buttons == ["Down", "Up", "B"]
    assert desktop.player.screen == "more"


def test_help_turns_by_wheel_and_click_and_a_digit_by_its_arrows(open_window):
    desktop = open_window("scorpion", 5)
    desktop.player.from_menu("How to play", "Scorpion Rules")
    desktop.wheel(MIDDLE, -2)
    desktop.click(MIDDLE)
    desktop.wheel(MIDDLE, 1)
    assert (desktop.player.screen, desktop.screen.cursor) == ("help", 3)
    desktop.player.press("b", "start")
    desktop.player.from_menu("Enter a deal")
    # From 00005, raise the hundreds twice, lower the units once, and raise the tens three times.
    desktop.click((80, 36), times=2)
    desktop.click((120, 66))
    desktop.wheel((100, 50), -3)
    # This point is on "Ⓐ Deal".
    desktop.click((20, 122))
    assert desktop.player.position["deal"] == 234


def test_every_row_of_the_title_and_the_pause_menu_is_in_reach(open_window):
    desktop = open_window("scoundrel", 1)
    # This point is on the table's heading, which opens the pause menu.
    desktop.click((100, 6))
    for screen, rows, opened in (("menu", 10, "more"), ("title", 6, "settings")):
        assert (desktop.player.screen, len(desktop.player.labels)) == (screen, rows)
        for row, label in enumerate(desktop.player.labels):
            desktop.hover(desktop.row(label))
            assert desktop.screen.cursor == row
        # This point is on the menu's last row.
        desktop.click((60, 127 if screen == "title" else 123))
        assert desktop.player.screen == opened
        desktop.click(MIDDLE, RIGHT_BUTTON)
        desktop.click(desktop.row("Switch game" if screen == "menu" else "Scoundrel"))
    assert desktop.player.screen == "table"


def test_the_arrows_of_new_deal_change_its_kind_and_never_deal(open_window):
    desktop = open_window("scoundrel", 1)
    desktop.player.play(*DEATH)
    desktop.run_for(2000)
    y = desktop.row("New deal")[1]
    kinds = ["Winnable", "Any", "Easy", "Medium", "Hard"]

    def after_a_click(x):
        """Click in the row, check that nothing was dealt, and return the kind that it shows."""
        desktop.click((x, y))
        assert desktop.player.screen == "lost"
        return desktop.screen.items[desktop.screen.cursor].value.strip("←→ ")

    # The right arrow is always at an x of 151.
    assert [after_a_click(151) for _ in kinds] == kinds[4:] + kinds[:4]
    # The left arrow moves as the word changes, and works wherever it is.
    for _ in kinds:
        shown = desktop.screen.items[desktop.screen.cursor].value
        before = kinds.index(shown.strip("←→ "))
        assert after_a_click(158 - lettering.text_width(shown)) == kinds[before - 1]
    # It also works where it stands only beside the longest word.
    assert [after_a_click(100) for _ in range(2)] == ["Easy", "Any"]
    assert after_a_click(151) == "Easy"
    desktop.click((30, y))
    assert (desktop.player.screen, desktop.badge.table.round.grade) == ("table", EASY)


def test_the_titles_arrows_change_the_kind_and_the_rest_of_the_row_deals(open_window):
    desktop = open_window()
    y = desktop.row("Scorpion")[1]
    for x, kind in ((139, "Hard"), (110, "Medium"), (98, "Easy")):
        desktop.click((x, y))
        assert (desktop.player.screen, desktop.screen.items[0].deal_kind_text()) == (
            "title",
            f"← {kind} →",
        )
    # These are the x of the row's Ⓐ and of its label.
    for x in (151, 30):
        desktop = open_window()
        desktop.click((x, y))
        assert desktop.player.screen == "confirm"


def test_a_click_steps_a_setting_on_and_the_arrow_turns_the_page(open_window):
    desktop = open_window()
    desktop.click(desktop.row("Settings"))
    desktop.click(desktop.row("Volume"), times=2)
    assert desktop.screen.items[desktop.screen.cursor].value == "4"
    # This point is on "↓".
    desktop.click((154, 122))
    desktop.click(desktop.row("Table"))
    assert desktop.player.toast.startswith("The others are locked")
    desktop.click((80, 120))
    assert (desktop.player.toast, desktop.player.labels[desktop.screen.cursor]) == ("", "Table")


def level_point(desktop, level):
    """Return the middle of a level's box on the journey's map."""
    return pygame.Rect(
        desktop.badge.module("patience.screens.journey.level_map").box_of(level)
    ).center


def test_the_journey_map_follows_the_pointer_and_plays_the_level_clicked(open_window):
    desktop = open_window("scoundrel", 1)
    desktop.player.give_stars(b"\1" * 21)
    desktop.player.from_menu("Switch", "Journey", "Scoundrel")
    for level in (40, 21, 27, 35, 26):
        desktop.hover(level_point(desktop, level))
        assert desktop.screen.cursor == level
    desktop.click(level_point(desktop, 26))
    assert desktop.player.toast.startswith("Locked")
    # This point is on the message, which covers "Ⓐ Play".
    desktop.click((20, 122))
    assert (desktop.player.screen, desktop.player.toast, desktop.screen.cursor) == (
        "journey",
        "",
        26,
    )
    for notches, first in ((3, 41), (-1, 21), (-2, 1)):
        desktop.wheel((80, 6), notches)
        assert desktop.screen.page_levels()[0] == first
    desktop.click(level_point(desktop, 7), times=2)
    assert (desktop.player.screen, desktop.badge.table.round.level) == ("table", 7)


def test_the_records_are_read_by_mouse_and_a_recent_game_dealt_again(open_window):
    desktop = open_window("scoundrel", 1)
    desktop.player.play(*DEATH)
    desktop.player.press("up")
    desktop.player.enter_deal(9)
    # Playing under other rules adds a page of statistics.
    desktop.player.from_menu("Rules", "Frail")
    desktop.player.from_menu("Records")
    desktop.click(desktop.row("Statistics"))
    pages = len(desktop.screen._pages)
    desktop.wheel(MIDDLE, pages)
    assert desktop.screen.cursor == pages - 1
    desktop.click(MIDDLE)
    # This point is on "→".
    desktop.click(BOTTOM_RIGHT)
    desktop.click(BOTTOM_RIGHT)
    assert desktop.screen.cursor == 2
    # This point is on the left arrow.
    desktop.click((160 - lettering.text_width(f"← 3/{pages} →"), 122))
    assert desktop.screen.cursor == 1
    # This point is on "Ⓑ Back".
    desktop.click((20, 122))
    desktop.click(desktop.row("Achievements"))
    # This point is on "↓".
    desktop.click((154, 122))
    desktop.hover((60, 32))
    assert desktop.screen.cursor == desktop.screen.ROWS + 1
    # This point is on "Ⓑ Back".
    desktop.click((145, 6))
    desktop.click(desktop.row("Recent games"))
    desktop.click(desktop.row("Scoundrel #1"))
    assert (desktop.player.screen, desktop.player.position["deal"]) == ("table", 1)


def test_what_went_wrong_is_paged_through_and_only_a_buttons_name_plays_on(open_window):
    desktop = open_window("scorpion", 5)
    desktop.player.play_badly()
    desktop.run_for(2000)
    made = desktop.player.profile.current_round().open().moves_made()
    desktop.click(desktop.row("What went wrong"), settle_ms=0)
    desktop.run_until(lambda: desktop.player.screen == "what-went-wrong", ms=200)
    desktop.run_for()
    desktop.click(desktop.row("Show me"))
    for page in (1, 2, 2):
        desktop.click(MIDDLE)
        assert (desktop.player.screen, desktop.screen.cursor) == ("turning-point", page)
    desktop.wheel(MIDDLE, -4)
    assert desktop.screen.cursor == 0
    # This point is on "Ⓑ Back".
    desktop.click((135, 122))
    desktop.click(desktop.row("Show me"))
    desktop.wheel(MIDDLE, 4)
    # This point is on "Ⓐ Play on from here".
    desktop.click((50, 122))
    assert desktop.player.screen == "table"
    assert desktop.player.profile.current_round().open().moves_made() < made


def test_a_search_is_left_only_by_a_buttons_name(open_window):
    desktop = open_window("scorpion", 5)
    # Make the search go on for ever.
    desktop.badge.on_sleep = lambda: setattr(desktop.screen, "think", lambda: False)
    desktop.player.from_menu("Watch")
    desktop.click(MIDDLE)
    desktop.wheel(MIDDLE, 1)
    desktop.key("Return")
    assert desktop.player.screen == "solving"
    # This point is on the name of the B button.
    desktop.click((20, 122))
    assert desktop.player.screen == "more"


def test_a_solution_pauses_at_a_click_and_steps_by_the_wheel(open_window):
    desktop = open_window("scoundrel", 5)
    desktop.watch_solution()
    desktop.run_for(400)
    desktop.click((80, 40))
    history = desktop.badge.table.referee.history
    before = history.moves_made()
    desktop.wheel(MIDDLE, 3)
    desktop.wheel(MIDDLE, -1)
    desktop.run_for(3000)
    assert history.moves_made() == before + 2
    # This point is on "Ⓑ End".
    desktop.click((145, 110))
    assert desktop.player.screen == "table"


def test_a_rule_set_is_chosen_and_the_tracker_left_by_a_click(open_window):
    desktop = open_window("scoundrel", 1)
    desktop.player.from_menu("Rules")
    desktop.click(desktop.row("No retreat"))
    desktop.run_for(1000)
    # This point is on the dungeon.
    desktop.click((138, 81))
    assert desktop.player.toast == "These rules allow no retreat."
    # This point is on "↕ Tracker".
    desktop.click((105, 122))
    assert desktop.player.screen == "tracker"
    desktop.click(MIDDLE)
    assert desktop.player.screen == "table"
