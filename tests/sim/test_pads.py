"""Game controllers. They are SDL's own virtual ones, so the events are those that SDL makes."""

import ctypes

import pytest

from sim.window.window import pygame

UNKNOWN, MAPPED = 0, 1  # SDL's types of joystick
FULL, HAT_DOWN = 32767, 4


class Pad:
    def __init__(self, desk, kind, buttons=15):
        self.context, self.sdl = desk, ctypes.CDLL(pygame.joystick.__file__)
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, 2, buttons, 1)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        desk.rest(80)

    def set(self, part, number, value):
        assert getattr(self.sdl, "SDL_JoystickSetVirtual" + part)(self._handle, number, value) == 0
        self.context.rest(80)

    def press(self, button):
        self.set("Button", button, 1)
        self.set("Button", button, 0)
        self.context.rest()


@pytest.mark.parametrize(("kind", "start"), [(MAPPED, 6), (UNKNOWN, 9)])
def test_buttons_play_and_the_stick_steers(sit_down, kind, start):
    desk = sit_down("scoundrel", 1)
    pad = Pad(desk, kind)
    assert bool(pad.sdl.SDL_IsGameController(pad.index)) == (kind == MAPPED)
    for button, health in ((0, 9), (1, 20)):
        pad.press(button)
        assert desk.profile.position["health"] == health
    pad.press(start)
    for tilt in (0.2, 0.9, 0.45, 0, 0.9, 0):  # a drift, a push that wobbles, and another
        pad.set("Axis", 1, int(FULL * tilt))
    assert (desk.profile.screen, desk.screen.cursor) == ("menu", 2)
    if kind == MAPPED:
        pad.press(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    else:
        pad.set("Hat", 0, HAT_DOWN)
    assert desk.screen.cursor == 3


def test_unplugging_lets_go(sit_down):
    desk = sit_down("scorpion", 5)
    pad = Pad(desk, MAPPED)
    pad.set("Axis", 0, FULL)
    assert desk.badge.parts.held == {"right"}
    pad.sdl.SDL_JoystickDetachVirtual(pad.index)
    desk.rest(80)
    assert not desk.badge.parts.held


def test_one_that_fails_to_open_and_a_tilt_sensor_are_harmless(sit_down):
    desk = sit_down("scoundrel", 1)
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=7))  # gone already
    Pad(desk, UNKNOWN, buttons=0).set("Axis", 0, FULL)
    assert not desk.badge.parts.held
    Pad(desk, UNKNOWN).press(0)
    assert desk.profile.position["health"] == 9


def test_it_plays_nothing_while_another_program_has_the_keyboard(sit_down):
    desk = sit_down("scoundrel", 1)
    pad = Pad(desk, MAPPED)
    pad.press(0)
    desk.lose_focus()
    pad.press(1)
    assert desk.profile.position["health"] == 9
