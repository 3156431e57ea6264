"""Game controllers, whether or not SDL knows their layout."""

from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

_MAPPED = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
# Plain pads have Select and Start as their last pair of four buttons, of eight, or of ten.
_UNMAPPED = {0: "a", 1: "b"} | {
    first + index: name for first in (2, 6, 8) for index, name in enumerate(("select", "start"))
}
_FULL_TILT = 32768
_PUSH, _LET_GO = 0.55, 0.35  # apart, so that a wobble is not a second push


def _direction(x: float, y: float, before: str | None = None) -> str | None:
    """Only one, so that a slanting push does not also go up or down."""
    tilts = {"left": -x, "right": x, "up": -y, "down": y}
    if before and tilts[before] > _LET_GO:
        return before
    most = max(tilts, key=lambda name: tilts[name])
    return most if tilts[most] > _PUSH else None


@dataclass
class _Pad:
    device: object  # it stays open while it is held
    is_mapped: bool
    tilt: list[float] = field(default_factory=lambda: [0.0, 0.0])
    pressing: dict[object, str | None] = field(default_factory=dict)  # by the part of the pad

    def lean(self, axis: int, tilt: float) -> None:
        if axis < len(self.tilt):
            self.tilt[axis] = tilt
            x, y = self.tilt
            self.pressing["stick"] = _direction(x, y, self.pressing.get("stick"))


class Pads:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._pads: dict[int, _Pad] = {}

    def held(self) -> set[str]:
        """The badge's buttons that they hold down."""
        return {name for pad in self._pads.values() for name in pad.pressing.values() if name}

    def take(self, event: pygame.Event) -> None:
        """SDL reports a mapped pad twice over, the second time as a plain joystick."""
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif not pad:
            return
        elif event.type == pygame.JOYDEVICEREMOVED:
            del self._pads[event.instance_id]
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            pad.pressing[event.button] = _MAPPED.get(event.button)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            pad.pressing[event.button] = None
        elif event.type == pygame.CONTROLLERAXISMOTION:
            pad.lean(event.axis, event.value / _FULL_TILT)
        elif pad.is_mapped:
            return
        elif event.type == pygame.JOYBUTTONDOWN:
            pad.pressing[event.button] = _UNMAPPED.get(event.button)
        elif event.type == pygame.JOYBUTTONUP:
            pad.pressing[event.button] = None
        elif event.type == pygame.JOYAXISMOTION:
            pad.lean(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            pad.pressing["hat"] = _direction(
                event.value[0], -event.value[1], pad.pressing.get("hat")
            )

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # unplugged already, or not ours to read
            joystick = pygame.joystick.Joystick(index)
            is_mapped = controller.is_controller(index)
            device = (joystick, controller.Controller(index) if is_mapped else None)
            if joystick.get_numbuttons():  # a laptop's tilt sensor has none
                self._pads[joystick.get_instance_id()] = _Pad(device, is_mapped)
