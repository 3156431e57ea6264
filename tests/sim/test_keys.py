"""The keyboard, in the real window."""

import subprocess

import platformdirs
import pytest
from PIL import Image

from patience.play.round import HINTED
from sim.window import key_list, keyboard
from sim.window.window import pygame
from tests.player import DEATH
from tests.sim.desktop import xdotool

# X's numbers for keys, named by what a US keyboard prints on them.
KEY_A, KEY_B, KEY_H, KEY_Q, KEY_R = 38, 56, 43, 24, 27
KEY_1, KEY_6, KEY_7 = 10, 15, 16


@pytest.fixture
def layout(move_to_screen):
    def choose(name):
        subprocess.run(["setxkbmap", name], check=True)

    yield choose
    choose("us")


@pytest.mark.parametrize(("name", "a"), [("ru", KEY_A), ("gr", KEY_A), ("fr", KEY_Q)])
def test_letters_and_digits_work_under_any_layout(sit_down, layout, name, a):
    desk = sit_down("scoundrel", 1)
    layout(name)
    for key, health in ((a, 9), (KEY_B, 20), (KEY_R, 9), (KEY_B, 20)):
        desk.key(key)
        assert desk.profile.position["health"] == health
    assert desk.profile.saved.current_round().aided != HINTED
    desk.key(KEY_H)
    desk.until(lambda: desk.profile.saved.current_round().aided == HINTED, ms=100)
    desk.key(KEY_6, KEY_1, KEY_7)
    assert (desk.profile.screen, desk.screen.cursor) == ("number", 617)


def test_enter_opens_the_menu_and_chooses_in_it(sit_down):
    desk = sit_down("scorpion", 5)
    for keys, screen in (
        (["Return"], "menu"),
        (["Up", "Return"], "more"),
        (["Escape"], "table"),
        (["Escape", "Up", "Up", "KP_Enter", "Down", "Return", "Return"], "help"),
    ):
        desk.key(*keys)
        assert desk.profile.screen == screen
    assert desk.screen.cursor == 2


def test_a_deal_number_is_typed_corrected_and_checked(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.key(*"999999")
    assert (desk.screen.cursor, desk.note) == (99999, "A deal has at most 5 digits.")
    desk.key("Return")
    assert desk.profile.toast == "Deals run from 1 to 31999."
    desk.key(*["BackSpace"] * 5, *"618", "BackSpace", "KP_7", "Return")
    assert (desk.profile.screen, desk.profile.position["deal"]) == ("table", 617)


def test_a_number_may_be_typed_at_a_result_and_in_the_menu(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.profile.play(*DEATH)
    desk.rest(2000)
    desk.key("4", "2", "Return")
    assert desk.profile.position["deal"] == 42
    desk.key("Escape", "7", "Return")
    assert desk.profile.position["deal"] == 7


def test_undo_and_redo_take_the_usual_shortcuts(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.key("r")
    assert (desk.note, desk.profile.screen) == ("No move has been undone.", "table")
    for key, health in (
        ("ctrl+a", 20),
        ("alt+a", 20),
        ("space", 9),
        ("ctrl+z", 20),
        ("ctrl+shift+z", 9),
        ("BackSpace", 20),
        ("ctrl+y", 9),
    ):
        desk.key(key)
        assert (key, desk.profile.position["health"]) == (key, health)


def test_a_held_key_repeats_until_the_window_loses_the_keyboard(sit_down):
    desk = sit_down("scorpion", 5)
    desk.key("Escape")
    desk.send("keydown", "Down", rest=600)
    assert desk.screen.cursor > 1
    desk.lose_focus()
    xdotool("keyup", "Down")
    desk.rest(200)
    row = desk.screen.cursor
    desk.rest(400)
    assert desk.screen.cursor == row


def test_mute_silences_it_and_is_remembered(sit_down, tmp_path):
    def is_a_move_heard(desk):
        desk.badge.hold("a")
        desk.badge.run_until(desk.badge.parts.tone)
        desk.frame()
        return pygame.mixer.get_busy()

    sit_down("scoundrel", 1, folder=tmp_path).key("m")
    desk = sit_down("scoundrel", 1, folder=tmp_path)
    assert desk.pane.window.title == "Pocket Patience (muted)"
    assert not is_a_move_heard(desk)
    desk = sit_down("scoundrel", 1, folder=tmp_path)
    desk.key("m")
    assert is_a_move_heard(desk)


def test_a_screenshot_overwrites_nothing_and_says_why_it_fails(sit_down, tmp_path, monkeypatch):
    folder = tmp_path / "Pictures"
    monkeypatch.setattr(platformdirs, "user_pictures_path", lambda: folder)
    desk = sit_down("scorpion", 5)
    desk.key("F12", "s")
    assert desk.note.endswith("pocket-patience-2.png")
    with Image.open(folder / "pocket-patience-1.png") as saved:
        assert saved.tobytes() == desk.badge.screenshot().resize((640, 512), 0).tobytes()
    folder = folder / "pocket-patience-1.png"
    desk.key("F12")
    assert desk.note == "The screenshot was not saved: File exists."


def test_the_list_of_keys_shows_until_any_key_which_does_nothing_else(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.key("F1")
    desk.until(lambda: not desk.shows_the_badges_screen())
    desk.key("a")
    desk.until(desk.shows_the_badges_screen)
    assert desk.profile.position["health"] == 20


def test_the_list_names_every_key(move_to_screen):
    pygame.display.init()
    listed = {name.lower() for keys, _ in key_list.ROWS for name in keys.split(", ")}
    listed |= {"escape", "return", *"up down left right".split(), *"0123456789"}  # in other words
    names = {pygame.key.name(key) for key in keyboard._KEYS}
    assert {it for it in names if not it.startswith("[")} - listed == {"="}  # + without Shift
