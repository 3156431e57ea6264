"""The mouse on every screen but the tables, in the real window."""

from patience.play.round import EASY
from sim.window import lettering
from sim.window.window import pygame
from tests.player import DEATH
from tests.sim.desktop import MIDDLE_BUTTON, RIGHT_BUTTON

BODY, CORNER = (80, 60), (152, 122)


def test_menus_follow_the_pointer_and_the_wheel(sit_down):
    desk = sit_down("scorpion", 5)
    desk.click(BODY, MIDDLE_BUTTON)
    desk.hover(desk.row("Switch game"))
    menu = desk.screen
    assert desk.profile.labels[menu.cursor] == "Switch game"
    desk.wheel((80, 5), -20)
    assert menu.cursor == 0
    desk.wheel((80, 5), 2)
    assert menu.cursor == 2
    desk.click(desk.row("Redo"))
    assert desk.profile.toast == "No move has been undone."
    desk.click((15, 122))  # the message, which covers "Ⓐ Choose"
    assert (desk.profile.screen, desk.profile.toast) == ("menu", "")
    desk.click(desk.row("More"))
    desk.click(desk.row("Settings"))
    assert desk.profile.screen == "settings"
    desk.click((145, 6))  # "Ⓑ Back", in the heading
    assert desk.profile.screen == "more"
    desk.click((70, 122))  # and in the footer
    assert desk.profile.screen == "menu"


def test_a_long_menu_turns_its_page(sit_down, monkeypatch):
    desk = sit_down("scorpion", 5)
    desk.profile.from_menu("How to play")
    desk.screen.ROWS = 3
    desk.profile.fresh_picture()
    desk.click((145, 122))  # "↓ more"
    assert desk.screen.cursor == 3
    desk.click((60, desk.screen.TOP + 27))
    assert desk.badge.app.context.navigator.stack[-2].cursor == 5


def test_the_self_test_takes_the_wheel_its_names_and_the_right_button(sit_down):
    desk = sit_down("scorpion", 5)
    desk.profile.from_menu("Self-test")
    desk.wheel(BODY, 1)
    desk.wheel(BODY, -1)
    desk.click(BODY)
    desk.click(BODY, RIGHT_BUTTON)
    desk.click((145, 122))  # "ⒷⒷ Back"
    lines = desk.badge.serial.getvalue().splitlines()
    assert [it[7:] for it in lines if it.startswith("button ")] == ["Down", "Up", "B"]
    assert desk.profile.screen == "more"


def test_help_turns_by_wheel_and_click_and_a_digit_by_its_arrows(sit_down):
    desk = sit_down("scorpion", 5)
    desk.profile.from_menu("How to play", "Scorpion Rules")
    desk.wheel(BODY, -2)
    desk.click(BODY)
    desk.wheel(BODY, 1)
    assert (desk.profile.screen, desk.screen.cursor) == ("help", 3)
    desk.profile.press("b", "start")
    desk.profile.from_menu("Enter a deal")
    desk.click((80, 36), times=2)
    desk.click((120, 66))
    desk.wheel((100, 50), -3)
    desk.click((20, 122))  # "Ⓐ Deal"
    assert desk.profile.position["deal"] == 234


def test_every_row_of_the_title_and_the_pause_menu_is_in_reach(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.click((100, 6))  # the table's heading
    for screen, rows, opened in (("menu", 10, "more"), ("title", 6, "settings")):
        assert (desk.profile.screen, len(desk.profile.labels)) == (screen, rows)
        for row, label in enumerate(desk.profile.labels):
            desk.hover(desk.row(label))
            assert desk.screen.cursor == row
        desk.click((60, 127 if screen == "title" else 123))
        assert desk.profile.screen == opened
        desk.click(BODY, RIGHT_BUTTON)
        desk.click(desk.row("Switch game" if screen == "menu" else "Scoundrel"))
    assert desk.profile.screen == "table"


def test_the_arrows_of_new_deal_change_its_kind_and_never_deal(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.profile.play(*DEATH)
    desk.rest(2000)
    y, kinds = desk.row("New deal")[1], ["Winnable", "Any", "Easy", "Medium", "Hard"]

    def after_a_click(x):
        desk.click((x, y))
        assert desk.profile.screen == "lost"
        return desk.screen.items[desk.screen.cursor].value.strip("←→ ")

    assert [after_a_click(151) for _ in kinds] == kinds[4:] + kinds[:4]
    for _ in kinds:  # wherever the arrow has got to
        shown = desk.screen.items[desk.screen.cursor].value
        before = kinds.index(shown.strip("←→ "))
        assert after_a_click(158 - len(lettering.columns(shown))) == kinds[before - 1]
    assert [after_a_click(100) for _ in range(2)] == ["Easy", "Any"]  # and where it has been
    assert after_a_click(151) == "Easy"
    desk.click((30, y))
    assert (desk.profile.screen, desk.badge.table.round.grade) == ("table", EASY)


def test_the_titles_arrows_change_the_kind_and_the_rest_of_the_row_deals(sit_down):
    desk = sit_down()
    y = desk.row("Scorpion")[1]
    for x, kind in ((139, "Hard"), (110, "Medium"), (98, "Easy")):
        desk.click((x, y))
        assert (desk.profile.screen, desk.screen.items[0].choice()) == ("title", f"← {kind} →")
    for x in (151, 30):  # its Ⓐ, and its name
        desk = sit_down()
        desk.click((x, y))
        assert desk.profile.screen == "confirm"


def test_a_click_steps_a_setting_on_and_the_arrow_turns_the_page(sit_down):
    desk = sit_down()
    desk.click(desk.row("Settings"))
    desk.click(desk.row("Volume"), times=2)
    assert desk.screen.items[desk.screen.cursor].value == "4"
    desk.click((154, 122))
    desk.click(desk.row("Table"))
    assert desk.profile.toast.startswith("The others are locked")
    desk.click((80, 120))
    assert (desk.profile.toast, desk.profile.labels[desk.screen.cursor]) == ("", "Table")


def stop(desk, level):
    return pygame.Rect(desk.badge.module("patience.screens.journey.level_map").box_of(level)).center


def test_the_journey_map_follows_the_pointer_and_plays_the_level_clicked(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.profile.give_stars(b"\1" * 21)
    desk.profile.from_menu("Switch", "Journey", "Scoundrel")
    for level in (40, 21, 27, 35, 26):
        desk.hover(stop(desk, level))
        assert desk.screen.cursor == level
    desk.click(stop(desk, 26))
    assert desk.profile.toast.startswith("Locked")
    desk.click((20, 122))  # the message, over "Ⓐ Play"
    assert (desk.profile.screen, desk.profile.toast, desk.screen.cursor) == ("journey", "", 26)
    for notches, first in ((3, 41), (-1, 21), (-2, 1)):
        desk.wheel((80, 6), notches)
        assert desk.screen.shown()[0] == first
    desk.click(stop(desk, 7), times=2)
    assert (desk.profile.screen, desk.badge.table.round.level) == ("table", 7)


def test_the_records_are_read_by_mouse_and_a_recent_game_dealt_again(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.profile.play(*DEATH)
    desk.profile.press("up")
    desk.profile.enter_deal(9)
    desk.profile.from_menu("Rules", "Frail")  # for more pages of statistics
    desk.profile.from_menu("Records")
    desk.click(desk.row("Statistics"))
    pages = len(desk.screen._pages)
    desk.wheel(BODY, pages)
    assert desk.screen.cursor == pages - 1
    desk.click(BODY)
    desk.click(CORNER)  # "→"
    desk.click(CORNER)
    assert desk.screen.cursor == 2
    desk.click((160 - len(lettering.columns(f"← 3/{pages} →")), 122))
    assert desk.screen.cursor == 1
    desk.click((20, 122))  # "Ⓑ Back"
    desk.click(desk.row("Achievements"))
    desk.click((154, 122))  # "↓"
    desk.hover((60, 32))
    assert desk.screen.cursor == desk.screen.ROWS + 1
    desk.click((145, 6))  # "Ⓑ Back"
    desk.click(desk.row("Recent games"))
    desk.click(desk.row("Scoundrel #1"))
    assert (desk.profile.screen, desk.profile.position["deal"]) == ("table", 1)


def test_what_went_wrong_is_paged_through_and_only_its_name_plays_on(sit_down):
    desk = sit_down("scorpion", 5)
    desk.profile.play_badly()
    desk.rest(2000)
    made = desk.profile.saved.current_round().open().moves_made()
    desk.click(desk.row("What went wrong"), rest=0)
    desk.until(lambda: desk.profile.screen == "what-went-wrong", ms=200)
    desk.rest()
    desk.click(desk.row("Show me"))
    for page in (1, 2, 2):
        desk.click(BODY)
        assert (desk.profile.screen, desk.screen.cursor) == ("turning-point", page)
    desk.wheel(BODY, -4)
    assert desk.screen.cursor == 0
    desk.click((135, 122))  # "Ⓑ Back"
    desk.click(desk.row("Show me"))
    desk.wheel(BODY, 4)
    desk.click((50, 122))  # "Ⓐ Play on from here"
    assert desk.profile.screen == "table"
    assert desk.profile.saved.current_round().open().moves_made() < made


def test_a_search_is_left_only_by_its_name(sit_down):
    desk = sit_down("scorpion", 5)
    desk.badge.on_sleep = lambda: setattr(desk.screen, "think", lambda: False)  # it never ends
    desk.profile.from_menu("Watch")
    desk.click(BODY)
    desk.wheel(BODY, 1)
    desk.key("Return")
    assert desk.profile.screen == "solving"
    desk.click((20, 122))
    assert desk.profile.screen == "more"


def test_a_solution_pauses_at_a_click_and_steps_by_the_wheel(sit_down):
    desk = sit_down("scoundrel", 5)
    desk.begin_watching()
    desk.rest(400)
    desk.click((80, 40))
    history = desk.badge.table.referee.history
    before = history.moves_made()
    desk.wheel(BODY, 3)
    desk.wheel(BODY, -1)
    desk.rest(3000)
    assert history.moves_made() == before + 2
    desk.click((145, 110))  # "Ⓑ End"
    assert desk.profile.screen == "table"


def test_a_rule_set_is_chosen_and_the_tracker_left_by_a_click(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.profile.from_menu("Rules")
    desk.click(desk.row("No retreat"))
    desk.rest(1000)
    desk.click((138, 81))  # the dungeon
    assert desk.profile.toast == "These rules allow no retreat."
    desk.click((105, 122))  # "↕ Tracker"
    assert desk.profile.screen == "tracker"
    desk.click(BODY)
    assert desk.profile.screen == "table"
