"""Tests game controllers, using SDL's own virtual ones so that the events are SDL's real ones.

In Scoundrel's deal 1, A on the Jack takes the health from 20 to 9, and B undoes that.
"""

import ctypes

import pytest

from sim.window.window import pygame

# These are SDL's types of joystick. It knows the layout of a mapped one.
UNKNOWN, MAPPED = 0, 1
FULL_TILT = 32767
HAT_DOWN = 4


class Pad:
    """A virtual controller with two axes and a hat, which is plugged in as it is made."""

    def __init__(self, desktop, kind, buttons=15):
        self.desktop = desktop
        self.sdl = ctypes.CDLL(pygame.joystick.__file__)
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, 2, buttons, 1)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        desktop.run_for(80)

    def set_input(self, part, number, value):
        """Set the value of a numbered "Button", "Axis" or "Hat", and let the window see it."""
        assert getattr(self.sdl, "SDL_JoystickSetVirtual" + part)(self._handle, number, value) == 0
        self.desktop.run_for(80)

    def press(self, button):
        self.set_input("Button", button, 1)
        self.set_input("Button", button, 0)
        self.desktop.run_for()


@pytest.mark.parametrize(("kind", "start_button"), [(MAPPED, 6), (UNKNOWN, 9)])
def test_buttons_play_and_the_stick_steers(open_at_jack, kind, start_button):
    desktop = open_at_jack()
    pad = Pad(desktop, kind)
    assert bool(pad.sdl.SDL_IsGameController(pad.index)) == (kind == MAPPED)
    for button, health in ((0, 9), (1, 20)):
        pad.press(button)
        assert desktop.player.position["health"] == health
    pad.press(start_button)
    # A slight drift counts for nothing, a wobbling push for one step, and a clean push for another.
    for tilt in (0.2, 0.9, 0.45, 0, 0.9, 0):
        pad.set_input("Axis", 1, int(FULL_TILT * tilt))
    assert (desktop.player.screen, desktop.screen.cursor) == ("menu", 2)
    if kind == MAPPED:
        pad.press(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    else:
        pad.set_input("Hat", 0, HAT_DOWN)
    assert desktop.screen.cursor == 3


def test_unplugging_a_pad_releases_its_buttons(open_window):
    desktop = open_window("scorpion", 5)
    pad = Pad(desktop, MAPPED)
    pad.set_input("Axis", 0, FULL_TILT)
    assert desktop.badge.parts.held == {"right"}
    pad.sdl.SDL_JoystickDetachVirtual(pad.index)
    desktop.run_for(80)
    assert not desktop.badge.parts.held


def test_a_pad_that_fails_to_open_and_a_tilt_sensor_are_harmless(open_at_jack):
    desktop = open_at_jack()
    # Announce a device that has already gone.
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=7))
    Pad(desktop, UNKNOWN, buttons=0).set_input("Axis", 0, FULL_TILT)
    assert not desktop.badge.parts.held
    Pad(desktop, UNKNOWN).press(0)
    assert desktop.player.position["health"] == 9


def test_a_pad_plays_nothing_while_another_program_has_the_keyboard(open_at_jack):
    desktop = open_at_jack()
    pad = Pad(desktop, MAPPED)
    pad.press(0)
    desktop.lose_focus()
    pad.press(1)
    assert desktop.player.position["health"] == 9
