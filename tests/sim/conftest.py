"""Fixtures that open the simulator's real window on a virtual X screen."""

from contextlib import ExitStack

import pytest

from engine.notation import parse_move
from tests.sim.desktop import Desktop, close_window, x_screen


@pytest.fixture(scope="session")
def display():
    """Give the name of the X display that the tests share."""
    with x_screen("1280x800") as name:
        yield name


@pytest.fixture
def move_to_screen(display, monkeypatch):
    """Make windows open on the shared X screen, and give a function that starts a private one.

    The function takes the arguments of `x_screen`. Later windows of the test open on that screen.
    """
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    # Xvfb's OpenGL is slow to start.
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    close_window()
    with ExitStack() as screens:

        def move_to_screen(size, has_manager=False):
            monkeypatch.setenv("DISPLAY", screens.enter_context(x_screen(size, has_manager)))

        yield move_to_screen
        close_window()


@pytest.fixture
def open_window(move_to_screen, switch_on, monkeypatch):
    """Give a function that closes any window, opens one on a new badge, and returns its Desktop.

    `scale` and `folder` go to the window. The other arguments go to `switch_on`: a game, a deal
    and a rule set start the badge at that table, and without them it starts at the title screen.
    """

    def open_window(*table, scale=2, folder=None, **options):
        close_window()
        return Desktop(switch_on(*table, **options), monkeypatch, scale, folder)

    return open_window


@pytest.fixture
def open_at_jack(open_window):
    """Give a function that opens a window on Scoundrel's deal 1, with the cursor on its Jack.

    The first press of A then takes the health from 20 to 9. The arguments go to `open_window`.
    """

    def open_at_jack(**options):
        desktop = open_window("scoundrel", 1, **options)
        desktop.player.aim(parse_move(desktop.player.game, "bare:JS"))
        return desktop

    return open_at_jack
