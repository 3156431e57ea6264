"""Tracks game controllers (pads), and works out which of the badge's buttons they hold down.

A pad is mapped if SDL knows its layout, and so can name its buttons. An unmapped pad is a plain
joystick, whose buttons have only numbers.
"""

from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
# Plain pads have four, eight or ten buttons, of which Select and Start are the last two.
_UNMAPPED_BUTTONS = {
    0: "a",
    1: "b",
    2: "select",
    3: "start",
    6: "select",
    7: "start",
    8: "select",
    9: "start",
}
# A mapped pad's axis reads up to this. An unmapped pad's runs from -1 to 1.
_FULL_TILT = 32768
# A direction is pressed above one tilt and released at a lower one, so a wobble is one press.
_PRESS_TILT = 0.55
_RELEASE_TILT = 0.35


def _direction(x: float, y: float, previous: str | None = None) -> str | None:
    """Return the direction in which a stick is pushed, or None. Positive y is down.

    Only one direction counts, so that a slanting push does not move the cursor two ways. The
    `previous` direction is kept until it is released.
    """
    tilts = {"left": -x, "right": x, "up": -y, "down": y}
    if previous and tilts[previous] > _RELEASE_TILT:
        return previous
    strongest = max(tilts, key=lambda direction: tilts[direction])
    return strongest if tilts[strongest] > _PRESS_TILT else None


@dataclass
class _Pad:
    # The device stays open for as long as this refers to it.
    device: object
    is_mapped: bool
    # These are the x and y of the first stick, each from -1 to 1.
    tilt: list[float] = field(default_factory=lambda: [0.0, 0.0])
    # This gives the badge's button held by each part: a button's number, "stick" or "hat".
    held: dict[object, str | None] = field(default_factory=dict)

    def move_stick(self, axis: int, tilt: float) -> None:
        """Record the tilt of an axis. Any but the first stick's two is ignored."""
        if axis < len(self.tilt):
            self.tilt[axis] = tilt
            x, y = self.tilt
            self.held["stick"] = _direction(x, y, self.held.get("stick"))


class Pads:
    """All the pads that are plugged in. They may come and go at any time."""

    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._pads_by_id: dict[int, _Pad] = {}

    def held_buttons(self) -> set[str]:
        """Return the names of the badge's buttons that any pad holds down."""
        pads = self._pads_by_id.values()
        return {button for pad in pads for button in pad.held.values() if button}

    def handle_event(self, event: pygame.Event) -> None:
        """Update the pads from an event, which is ignored if it concerns none of them."""
        pad = self._pads_by_id.get(getattr(event, "instance_id", -1))
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif not pad:
            return
        elif event.type == pygame.JOYDEVICEREMOVED:
            del self._pads_by_id[event.instance_id]
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            pad.held[event.button] = _MAPPED_BUTTONS.get(event.button)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            pad.held[event.button] = None
        elif event.type == pygame.CONTROLLERAXISMOTION:
            pad.move_stick(event.axis, event.value / _FULL_TILT)
        elif pad.is_mapped:
            # SDL reports a mapped pad's input twice, the second time as a plain joystick's.
            return
        elif event.type == pygame.JOYBUTTONDOWN:
            pad.held[event.button] = _UNMAPPED_BUTTONS.get(event.button)
        elif event.type == pygame.JOYBUTTONUP:
            pad.held[event.button] = None
        elif event.type == pygame.JOYAXISMOTION:
            pad.move_stick(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            # The hat is the directional pad. Unlike a stick's, its positive y is up.
            x, y = event.value
            pad.held["hat"] = _direction(x, -y, pad.held.get("hat"))

    def _open(self, device_index: int) -> None:
        """Start to track a device, unless it is already unplugged or may not be read."""
        with suppress(pygame.error):
            joystick = pygame.joystick.Joystick(device_index)
            is_mapped = controller.is_controller(device_index)
            device = (joystick, controller.Controller(device_index) if is_mapped else None)
            # A laptop's tilt sensor also appears as a joystick, but has no buttons.
            if joystick.get_numbuttons():
                self._pads_by_id[joystick.get_instance_id()] = _Pad(device, is_mapped)
