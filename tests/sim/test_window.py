"""The real window's size and face, and what it does when left alone."""

import json

import pytest

from sim.board.models import MODELS
from sim.window import looks, window
from sim.window.picture import picture
from sim.window.window import Window, pygame
from tests.sim.desktop import close_window, xdotool


def control(name, model="pybadge"):
    """Its middle, counted from the screen's corner."""
    x, y = looks.LOOKS[MODELS[model]].controls[name].center
    return x - looks.SCREEN.x, y - looks.SCREEN.y


def becomes(desk, size):
    """As the X server has it, with the screen in whole pixels."""
    geometry = "Geometry: {}x{}".format(*size)
    desk.until(lambda: geometry in xdotool("getwindowgeometry", desk.id))
    desk.until(lambda: desk.pane.window.size == size and desk.shows_the_badges_screen())


@pytest.mark.parametrize(
    ("screen", "size"), [("3200x1800", (2100, 1372)), ("1366x768", (900, 588))]
)
def test_it_opens_at_a_size_that_suits_the_screen(sit_down, move_to_screen, screen, size):
    move_to_screen(screen)
    becomes(sit_down(scale=None), size)


def test_it_resizes_in_whole_pixels_and_remembers(sit_down, tmp_path):
    desk = sit_down("scoundrel", 1, scale=None, folder=tmp_path)
    xdotool("windowsize", desk.id, 777, 555)
    becomes(desk, (777, 555))
    assert desk.pane.screen_box.size == (320, 256)
    desk.click((21, 40))
    assert desk.profile.position["health"] == 9
    desk = sit_down(scale=None, folder=tmp_path)
    becomes(desk, (777, 555))
    for key, size in (("minus", (300, 196)), ("minus", (300, 196)), ("equal", (600, 392))):
        desk.key(key)
        becomes(desk, size)
    becomes(sit_down(scale=3, folder=tmp_path), (900, 588))  # --scale overrules it


def test_it_grows_no_taller_than_leaves_room_for_its_frame(sit_down):
    desk = sit_down(scale=2)
    desk.key("equal", "equal")  # 1200 by 784 would put its foot off the screen
    becomes(desk, (900, 588))


@pytest.mark.parametrize("has_manager", [False, True])
def test_full_screen_and_the_screen_alone_are_remembered(
    sit_down, move_to_screen, tmp_path, has_manager
):
    move_to_screen("1280x800", has_manager)
    desk = sit_down(scale=None, folder=tmp_path)
    desk.key("v")
    becomes(desk, (640, 512))
    assert desk.pane.screen_box == (0, 0, 640, 512)
    desk.key("F11")
    becomes(desk, (1280, 800))
    desk = sit_down(scale=None, folder=tmp_path)
    becomes(desk, (1280, 800))
    assert desk.pane.screen_box == (160, 16, 960, 768)
    desk.click(desk.row("Settings"))
    assert desk.profile.screen == "settings"
    desk.key("F11")
    becomes(desk, (640, 512))
    desk.key("v")
    becomes(desk, (900, 588))


@pytest.mark.parametrize(
    "kept", [b"\xff{", b"[]", json.dumps({"face_size": [9000, 5000], "muted": "no"}).encode()]
)
def test_preferences_that_are_damaged_or_too_large_are_passed_over(sit_down, tmp_path, kept):
    (tmp_path / "window.json").write_bytes(kept)
    shown = sit_down(scale=None, folder=tmp_path).pane.window
    assert (shown.size, shown.title) == ((900, 588), "Pocket Patience")


def test_each_board_has_its_own_face_whose_buttons_work(sit_down):
    faces = set()
    for model in MODELS:
        desk = sit_down("scoundrel", 1, model=model)
        for name in ("right", "a"):
            desk.click(control(name, model))
        assert desk.profile.position["health"] == 12
        desk.click(control("start", model))
        desk.until(desk.shows_the_badges_screen)
        assert desk.profile.screen == "menu"
        below_its_name = pygame.Rect(0, 60, 600, 332)
        faces.add(desk.photograph(below_its_name).tobytes())
    assert len(faces) == len(MODELS)


def test_the_power_switch_cuts_and_resumes(sit_down):
    desk = sit_down("scoundrel", 1)
    desk.key("space")
    before = desk.profile.position
    desk.click(control(looks.POWER))
    desk.click((60, 40))
    desk.wheel((60, 40), 1)
    desk.key("a", "Return", "r", "5", "BackSpace")
    desk.until(lambda: not desk.photograph(desk.pane.screen_box).getbbox())
    desk.key("p")
    assert desk.profile.position == before


@pytest.fixture
def work(monkeypatch):
    """Makes a list that gains a word whenever the window draws, or runs the badge."""

    def watch(desk):
        done, run_for = [], desk.badge.run_for
        monkeypatch.setattr(window, "picture", lambda *it: done.append("draw") or picture(*it))
        monkeypatch.setattr(desk.badge, "run_for", lambda ms: done.append("run") or run_for(ms))
        return done

    return watch


def test_idle_it_draws_nothing_and_seldom_runs_the_badge(sit_down, work):
    desk = sit_down("scorpion", 5)
    desk.rest(2000)
    done, began = work(desk), desk.badge.ms
    desk.rest(10_000)
    assert "draw" not in done
    assert len(done) <= 20
    assert desk.badge.ms - began > 9000  # the game's clock keeps time
    assert desk.window._pause_ms(desk.badge) >= 40
    desk.key("Right")
    assert "draw" in done
    assert pygame.display.get_allow_screensaver()


def test_hidden_it_does_nothing_even_while_a_solution_plays(sit_down, work):
    desk = sit_down("scoundrel", 5)
    desk.begin_watching()
    xdotool("windowunmap", desk.id)
    desk.until(lambda: desk.window.is_hidden)
    done = work(desk)
    desk.rest(5000)
    assert (done, pygame.mixer.get_busy()) == ([], False)
    xdotool("windowmap", desk.id)
    desk.until(lambda: "draw" in done and "run" in done, ms=40)


def test_it_runs_without_a_sound_device(switch_on, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    player = switch_on("scoundrel", 1)
    opened = Window(MODELS["pybadge"], 2)
    player.badge.hold("a")
    player.badge.run_until(player.badge.parts.tone)
    assert opened.frame(player.badge, 0)
    assert not pygame.mixer.get_init()
    close_window()


def test_closing_the_window_keeps_a_move_in_flight(switch_on):
    player = switch_on("scoundrel", 1)
    opened = Window(MODELS["pybadge"], 2)
    player.badge.hold("a")
    pygame.event.post(pygame.Event(pygame.QUIT))
    opened.run(player.badge)
    player.badge.switch_on()
    assert player.position["health"] == 9
