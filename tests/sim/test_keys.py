"""Tests the keyboard, in the real window.

Many tests use Scoundrel's deal 1, where A on the Jack takes the health from 20 to 9. A
banner is the window's own message, and a toast is the badge's.
"""

import subprocess

import platformdirs
import pytest
from PIL import Image

from patience.play.round import HINTED
from sim.window import key_list, keyboard
from sim.window.window import pygame
from tests.player import DEATH
from tests.sim.desktop import xdotool

# These are X's numbers for keys, named by what a US keyboard prints on them.
KEY_A, KEY_B, KEY_H, KEY_Q, KEY_R = 38, 56, 43, 24, 27
KEY_1, KEY_6, KEY_7 = 10, 15, 16


@pytest.fixture
def set_layout(move_to_screen):
    """Give a function that sets the X server's keyboard layout for the rest of the test."""

    def choose(name):
        subprocess.run(["setxkbmap", name], check=True)

    yield choose
    choose("us")


@pytest.mark.parametrize(
    ("layout", "a_key"),
    [("ru", KEY_A), ("fr", KEY_Q), pytest.param("gr", KEY_A, marks=pytest.mark.slow)],
)
def test_letters_and_digits_work_under_any_layout(open_at_jack, set_layout, layout, a_key):
    desktop = open_at_jack()
    set_layout(layout)
    for key, health in ((a_key, 9), (KEY_B, 20), (KEY_R, 9), (KEY_B, 20)):
        desktop.key(key)
        assert desktop.player.position["health"] == health
    assert desktop.player.profile.current_round().help_level != HINTED
    desktop.key(KEY_H)
    desktop.run_until(lambda: desktop.player.profile.current_round().help_level == HINTED, ms=100)
    desktop.key(KEY_6, KEY_1, KEY_7)
    assert (desktop.player.screen, desktop.screen.cursor) == ("number", 617)


def test_enter_opens_the_menu_and_chooses_in_it(open_window):
    desktop = open_window("scorpion", 5)
    for keys, screen in (
        (["Return"], "menu"),
        (["Up", "Return"], "more"),
        (["Escape"], "table"),
        (["Escape", "Up", "Up", "KP_Enter", "Down", "Down", "Return", "Return"], "help"),
    ):
        desktop.key(*keys)
        assert desktop.player.screen == screen
    assert desktop.screen.cursor == 2


def test_a_deal_number_is_typed_corrected_and_checked(open_at_jack):
    desktop = open_at_jack()
    desktop.key(*"999999")
    assert (desktop.screen.cursor, desktop.player.toast) == (
        99999,
        "A number has at most 5 digits.",
    )
    desktop.key("Return")
    assert desktop.player.toast == "Numbers go from 1 to 31999."
    desktop.key(*["BackSpace"] * 5, *"618", "BackSpace", "KP_7", "Return")
    assert (desktop.player.screen, desktop.player.position["deal"]) == ("table", 617)


def test_a_number_may_be_typed_at_a_result_and_in_the_menu(open_window):
    desktop = open_window("scoundrel", 1)
    desktop.player.play(*DEATH)
    desktop.run_for(2000)
    desktop.key("4", "2", "Return")
    assert desktop.player.position["deal"] == 42
    desktop.key("Escape", "7", "Return")
    assert desktop.player.position["deal"] == 7


def test_undo_and_redo_take_the_usual_shortcuts(open_at_jack):
    desktop = open_at_jack()
    desktop.key("r")
    assert desktop.player.toast == "There is no move to redo here."
    for key, health in (
        ("ctrl+a", 20),
        ("alt+a", 20),
        ("space", 9),
        ("ctrl+z", 20),
        ("ctrl+shift+z", 9),
        ("BackSpace", 20),
        ("ctrl+y", 9),
        ("u", 20),
    ):
        desktop.key(key)
        assert (key, desktop.player.position["health"]) == (key, health)


def test_a_held_key_repeats_until_the_window_loses_the_keyboard(open_window):
    desktop = open_window("scorpion", 5)
    desktop.key("Escape")
    desktop.send("keydown", "Down", settle_ms=600)
    assert desktop.screen.cursor > 1
    desktop.lose_focus()
    xdotool("keyup", "Down")
    desktop.run_for(200)
    row = desktop.screen.cursor
    desktop.run_for(400)
    assert desktop.screen.cursor == row


def test_mute_silences_the_badge_and_is_remembered(open_at_jack, tmp_path):
    def is_a_move_heard(desktop):
        desktop.badge.hold("a")
        desktop.badge.run_until(desktop.badge.parts.tone)
        desktop.frame()
        return pygame.mixer.get_busy()

    open_at_jack(folder=tmp_path).key("m")
    desktop = open_at_jack(folder=tmp_path)
    assert desktop.viewport.window.title == "Pocket Patience (muted)"
    assert not is_a_move_heard(desktop)
    desktop = open_at_jack(folder=tmp_path)
    desktop.key("m")
    assert is_a_move_heard(desktop)


def test_a_screenshot_overwrites_nothing_and_says_why_it_fails(open_window, tmp_path, monkeypatch):
    folder = tmp_path / "Pictures"
    monkeypatch.setattr(platformdirs, "user_pictures_path", lambda: folder)
    desktop = open_window("scorpion", 5)
    desktop.key("F12", "s")
    assert desktop.banner.endswith("pocket-patience-2.png")
    with Image.open(folder / "pocket-patience-1.png") as saved:
        assert (
            saved.tobytes()
            == desktop.badge.screenshot().resize((640, 512), Image.Resampling.NEAREST).tobytes()
        )
    # A file stands where the pictures folder should be.
    folder = folder / "pocket-patience-1.png"
    desktop.key("F12")
    assert desktop.banner == "The screenshot was not saved: File exists."


def test_the_list_of_keys_shows_until_any_key_which_does_nothing_else(open_at_jack):
    desktop = open_at_jack()
    desktop.key("F1")
    desktop.run_until(lambda: not desktop.shows_the_badges_screen())
    desktop.key("a")
    desktop.run_until(desktop.shows_the_badges_screen)
    assert desktop.player.position["health"] == 20


def test_the_list_names_every_key(move_to_screen):
    pygame.display.init()
    listed = {name.lower() for keys, _ in key_list.ROWS for name in keys.split(", ")}
    # The list has these keys too, but not under pygame's names for them.
    listed |= {"escape", "return", *"up down left right".split(), *"0123456789"}
    names = {pygame.key.name(key) for key in keyboard._ACTIONS_BY_KEY}
    # The keypad's names are in brackets, and it only repeats other keys.
    names = {name for name in names if not name.startswith("[")}
    # The "=" key is the listed "+" without Shift.
    assert names - listed == {"="}
