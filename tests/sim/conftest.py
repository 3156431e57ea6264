import pytest

from sim.window.window import pygame
from tests.sim.desktop import Desktop, x_screen


@pytest.fixture(scope="module")
def display():
    with x_screen("1280x800") as name:
        yield name


@pytest.fixture
def on_display(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")  # Xvfb's OpenGL is slow to start
    pygame.quit()
    yield
    pygame.quit()


@pytest.fixture
def sit_down(on_display, switch_on, monkeypatch):
    """Opens the real window on a badge, and closes the last."""

    def sit_down(*table, scale=3, folder=None, **options):
        pygame.quit()
        return Desktop(switch_on(*table, **options), monkeypatch, scale, folder)

    return sit_down
