"""Tests the real window's size and face, and what it does when it is left alone.

The face is the drawing of the board around the screen. At a scale of 1 it measures 300 by 196, and
the screen alone 160 by 128, beside a bar 40 wide. In Scoundrel's deal 1, fighting the Jack
leaves a health of 9.
"""

import ast
import json

import pytest

from sim import DRIVE
from sim.board.models import MODELS
from sim.window import skins, window
from sim.window.picture import render_screen
from sim.window.window import Window, pygame
from tests.cases import slow
from tests.sim.desktop import close_window, xdotool


def control(name, model="pybadge"):
    """Return the middle of a control on the face, counted from the screen's corner."""
    x, y = skins.SKINS[MODELS[model]].controls[name].center
    return x - skins.SCREEN_ON_FACE.x, y - skins.SCREEN_ON_FACE.y


def expect_size(desktop, size):
    """Wait until the X server shows the window at a size, with the screen in whole pixels."""
    geometry = "Geometry: {}x{}".format(*size)
    desktop.run_until(lambda: geometry in xdotool("getwindowgeometry", desktop.window_id))
    desktop.run_until(
        lambda: desktop.viewport.window.size == size and desktop.shows_the_badges_screen()
    )


@pytest.mark.parametrize(
    ("screen", "size"),
    [("1366x768", (900, 588)), pytest.param("3200x1800", (2100, 1372), marks=pytest.mark.slow)],
)
def test_the_window_opens_at_a_size_that_suits_the_screen(
    open_window, move_to_screen, screen, size
):
    move_to_screen(screen)
    expect_size(open_window(scale=None), size)


def test_the_window_resizes_in_whole_pixels_and_remembers(open_window, open_at_jack, tmp_path):
    desktop = open_at_jack(scale=None, folder=tmp_path)
    xdotool("windowsize", desktop.window_id, 777, 555)
    expect_size(desktop, (777, 555))
    assert desktop.viewport.screen_box.size == (320, 256)
    desktop.click((21, 40))
    assert desktop.player.position["health"] == 9
    desktop = open_window(scale=None, folder=tmp_path)
    expect_size(desktop, (777, 555))
    for key, size in (("minus", (300, 196)), ("minus", (300, 196)), ("equal", (600, 392))):
        desktop.key(key)
        expect_size(desktop, size)
    # A scale that is asked for overrules the remembered size.
    expect_size(open_window(scale=3, folder=tmp_path), (900, 588))


def test_the_window_remembers_its_place_and_being_maximised(open_window, move_to_screen, tmp_path):
    def double_click_title_bar():
        x, y = desktop.viewport.window.position
        xdotool("mousemove", x + 300, y - 10, "click", "--repeat", 2, "--delay", 40, 1)

    def expect_maximised():
        desktop.run_until(lambda: 700 < desktop.viewport.window.size[1] < 768)
        desktop.run_for()
        assert desktop.viewport.screen_box.size == (800, 640)
        desktop.run_until(desktop.shows_the_badges_screen)

    def expect_as_placed():
        expect_size(desktop, (700, 450))
        desktop.run_until(lambda: desktop.viewport.window.position == place)
        desktop.run_for()
        assert desktop.viewport.shows_face

    move_to_screen("1366x768", has_manager=True)
    desktop = open_window(scale=None, folder=tmp_path)
    xdotool("windowsize", desktop.window_id, 700, 450, "windowmove", desktop.window_id, 50, 90)
    expect_size(desktop, (700, 450))
    desktop.run_until(lambda: desktop.viewport.window.position[0] < 60)
    desktop.run_for()
    place = desktop.viewport.window.position
    double_click_title_bar()
    expect_maximised()
    desktop = open_window(scale=None, folder=tmp_path)
    expect_maximised()
    desktop.key("F11", settle_ms=0)
    expect_size(desktop, (1366, 768))
    desktop.key("Escape", settle_ms=0)
    expect_maximised()
    double_click_title_bar()
    expect_as_placed()
    desktop = open_window(scale=None, folder=tmp_path)
    expect_as_placed()


@pytest.mark.parametrize(
    ("size", "scale"), [("1366x768", 6), slow("1024x768", 6), slow("1920x1080", 8)]
)
def test_full_screen_takes_the_largest_scale_that_fits(open_window, move_to_screen, size, scale):
    move_to_screen(size)
    desktop = open_window()
    desktop.key("F11")
    expect_size(desktop, tuple(map(int, size.split("x"))))
    assert desktop.viewport.screen_box.size == (160 * scale, 128 * scale)
    boxes = desktop.viewport.tool_boxes.values()
    assert all(desktop.window.surface.get_rect().contains(box) for box in boxes)
    assert desktop.viewport.screen_box.collidelist(list(boxes)) < 0


def test_a_dense_display_is_drawn_in_its_own_pixels(switch_on, monkeypatch):
    """This imitates a Retina display, which has two pixels to a point if the window asks."""

    class RetinaWindow(pygame.Window):
        def __init__(self, title, size, allow_high_dpi=False, **options):
            super().__init__(title, size, **options)
            self._pixels = pygame.Surface([side * (1 + allow_high_dpi) for side in size])

        def get_surface(self):
            super().get_surface()
            return self._pixels

    monkeypatch.setattr(pygame, "Window", RetinaWindow)
    player = switch_on("scoundrel", 1)
    opened = Window(MODELS["pybadge"], 2)
    assert opened.viewport.screen_box == (280, 128, 640, 512)
    # The first position, which is in points, is on the Jack, and the second on Undo.
    for position, health in (((182, 144), 9), ((160, 372), 20)):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=position))
        opened.frame(player.badge, 0)
        assert player.position["health"] == health
    close_window()


def test_every_blit_has_a_destination_as_older_pygames_need():
    for path in (DRIVE / "sim/window").glob("*.py"):
        calls = [it for it in ast.walk(ast.parse(path.read_bytes())) if isinstance(it, ast.Call)]
        assert all(len(it.args) > 1 for it in calls if getattr(it.func, "attr", "") == "blit"), path


def test_the_window_grows_no_taller_than_leaves_room_for_its_frame(open_window):
    desktop = open_window(scale=2)
    # The second step, to 1200 by 784, would leave no room for a title bar in a height of 800.
    desktop.key("equal", "equal")
    expect_size(desktop, (900, 588))


@pytest.mark.parametrize("has_manager", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_full_screen_and_the_screen_alone_are_remembered(
    open_window, move_to_screen, tmp_path, has_manager
):
    move_to_screen("1280x800", has_manager)
    desktop = open_window(scale=None, folder=tmp_path)
    desktop.key("v")
    expect_size(desktop, (800, 512))
    assert desktop.viewport.screen_box == (0, 0, 640, 512)
    desktop.key("F11")
    expect_size(desktop, (1280, 800))
    desktop = open_window(scale=None, folder=tmp_path)
    expect_size(desktop, (1280, 800))
    assert desktop.viewport.screen_box == (40, 16, 960, 768)
    desktop.click(desktop.row("Settings"))
    assert desktop.player.screen == "settings"
    desktop.key("Escape")
    assert desktop.player.screen == "settings"
    expect_size(desktop, (800, 512))
    desktop.key("v")
    expect_size(desktop, (900, 588))


@pytest.mark.parametrize(
    "saved",
    [
        b"\xff{",
        b"[]",
        json.dumps({"face_size": [9000, 5000], "muted": "no", "desktops": 7}).encode(),
        json.dumps({"position": [5000, 20], "desktops": [[1280, 800]]}).encode(),
        json.dumps({"position": [10**30, 20], "desktops": [[1280, 800]]}).encode(),
    ],
)
def test_preferences_that_are_damaged_or_too_large_are_ignored(open_window, tmp_path, saved):
    (tmp_path / "window.json").write_bytes(saved)
    shown = open_window(scale=None, folder=tmp_path).viewport.window
    assert (shown.size, shown.title) == ((900, 588), "Pocket Patience")
    assert shown.position[0] < 1280


@pytest.mark.parametrize(
    "models", [("lc", "pygamer"), pytest.param(tuple(MODELS), marks=pytest.mark.slow)]
)
def test_each_board_has_its_own_face_whose_buttons_work(open_at_jack, models):
    faces = set()
    for model in models:
        desktop = open_at_jack(model=model)
        for name in ("right", "a"):
            desktop.click(control(name, model))
        assert desktop.player.position["health"] == 12
        desktop.click(control("start", model))
        desktop.run_until(desktop.shows_the_badges_screen)
        assert desktop.player.screen == "menu"
        below_its_name = pygame.Rect(0, 60, 600, 332)
        faces.add(desktop.photograph(below_its_name).tobytes())
    assert len(faces) == len(models)


def test_the_power_switch_cuts_and_resumes(open_at_jack):
    desktop = open_at_jack()
    desktop.key("space")
    before = desktop.player.position
    desktop.click(control(skins.POWER))
    desktop.click((60, 40))
    desktop.wheel((60, 40), 1)
    desktop.key("a", "Return", "r", "5", "BackSpace")
    desktop.run_until(lambda: not desktop.photograph(desktop.viewport.screen_box).getbbox())
    desktop.key("p")
    assert desktop.player.position == before


@pytest.fixture
def log_work(monkeypatch):
    """Give a function that returns a log, to which a desktop's window adds "draw" and "run"."""

    def log_work(desktop):
        log = []
        run_for = desktop.badge.run_for

        def log_and_render(*arguments):
            log.append("draw")
            return render_screen(*arguments)

        def log_and_run(ms):
            log.append("run")
            run_for(ms)

        monkeypatch.setattr(window, "render_screen", log_and_render)
        monkeypatch.setattr(desktop.badge, "run_for", log_and_run)
        return log

    return log_work


def test_an_idle_window_draws_nothing_and_seldom_runs_the_badge(open_window, log_work):
    desktop = open_window("scorpion", 5)
    desktop.run_for(2000)
    log = log_work(desktop)
    began = desktop.badge.ms
    desktop.run_for(10_000)
    assert "draw" not in log
    assert len(log) <= 20
    # The badge's clock still keeps time.
    assert desktop.badge.ms - began > 9000
    assert desktop.window._frame_interval_ms(desktop.badge) >= 40
    desktop.key("Right")
    assert "draw" in log
    assert pygame.display.get_allow_screensaver()


def test_a_hidden_window_does_nothing_even_while_a_solution_plays(open_window, log_work):
    desktop = open_window("scoundrel", 5)
    desktop.watch_solution()
    xdotool("windowunmap", desktop.window_id)
    desktop.run_until(lambda: desktop.window.is_hidden)
    log = log_work(desktop)
    desktop.run_for(5000)
    assert (log, pygame.mixer.get_busy()) == ([], False)
    xdotool("windowmap", desktop.window_id)
    desktop.run_until(lambda: "draw" in log and "run" in log, ms=40)


def test_the_window_runs_without_a_sound_device(switch_on, monkeypatch):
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
    assert player.profile.current_round().has_moves
