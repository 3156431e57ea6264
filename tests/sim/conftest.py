from contextlib import ExitStack

import pytest

from tests.sim.desktop import Desktop, close_window, x_screen


@pytest.fixture(scope="session")
def display():
    with x_screen("1280x800") as name:
        yield name


@pytest.fixture
def move_to_screen(display, monkeypatch):
    """Windows open on the shared X screen, until this is called for one of the test's own."""
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")  # Xvfb's OpenGL is slow to start
    close_window()
    with ExitStack() as screens:
        yield lambda *screen: monkeypatch.setenv(
            "DISPLAY", screens.enter_context(x_screen(*screen))
        )
        close_window()


@pytest.fixture
def sit_down(move_to_screen, switch_on, monkeypatch):
    """Opens the real window on a badge, and closes the last."""

    def sit_down(*table, scale=2, folder=None, **options):
        close_window()
        return Desktop(switch_on(*table, **options), monkeypatch, scale, folder)

    return sit_down
