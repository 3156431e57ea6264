"""The badge as the screens use it: buttons, sound, lights, backlight and battery."""

from __future__ import annotations

import analogio
import board
import digitalio
import neopixel_write

from patience.clock import now, since
from patience.hardware.buttons import Buttons
from patience.hardware.keys import NONE
from patience.hardware.speaker import Speaker

LIGHT_COUNT = 5
LOW_BATTERY = 10  # per cent

# Dim colours for the NeoPixels, in their own order: green, red, blue.
OFF = b"\x00\x00\x00"
RED_LIGHT = b"\x00\x06\x00"
AMBER_LIGHT = b"\x03\x05\x00"
GREEN_LIGHT = b"\x05\x00\x00"

_LEVELS = 5
_DIM_MS = 60_000
_DARK_MS = 180_000
_AWAKE, _DIM, _DARK = range(3)
_REST_SECONDS = (0.003, 0.02, 0.1)  # in each of those

_CHECK_MS = 30_000
_SCALE_MILLIVOLTS = 6600  # the pin sees half, against 3.3 V
_FULL_SCALE = 65536
_RECHARGED = 25  # per cent
_EMPTY_MILLIVOLTS = 3400
_FULL_MILLIVOLTS = 4100


class Badge:
    def __init__(self) -> None:
        self.speaker = Speaker()
        self.buttons = Buttons()
        self._battery = analogio.AnalogIn(board.A6)
        self._neopixels = digitalio.DigitalInOut(board.NEOPIXEL)
        self._neopixels.switch_to_output()
        self._lights = b""
        self._since = self._checked_at = now()
        self._has_warned = False
        self._state = _AWAKE
        self._brightness, self._lights_on = 1.0, False

    def adjust(self, brightness: int, volume: int, lights_on: bool) -> None:
        """The brightness runs from 1 to _LEVELS, and the volume from 0."""
        self._brightness, self._lights_on = brightness / _LEVELS, lights_on
        self.speaker.set_volume(volume)
        self._set_state(_AWAKE)

    def leave(self) -> None:
        """The firmware keeps the backlight and the lights as a program leaves them."""
        self.adjust(_LEVELS, 0, False)

    def rest_seconds(self) -> float:
        """How long to sleep when there is nothing to do. A press may have to wait that long."""
        return _REST_SECONDS[self._state]

    def read_button(self) -> int:
        """The next press, or NONE. The press that wakes a dark screen is kept back."""
        button = self.buttons.read()
        if button != NONE:
            self._since = now()
            if self._state == _DARK:
                self.buttons.stop_repeating()
                button = NONE
            if self._state:
                self._set_state(_AWAKE)
        elif self._state < _DARK and since(self._since) > (_DARK_MS if self._state else _DIM_MS):
            self._set_state(self._state + 1)
        return button

    def is_dark(self) -> bool:
        return self._state == _DARK

    def stay_awake(self) -> None:
        self._since = now()

    def set_lights(self, lights: bytes) -> None:
        """Colours for the first NeoPixels; the rest go off."""
        if lights != self._lights:
            self._lights = lights
            self._write_lights()

    def millivolts(self) -> int:
        return self._battery.value * _SCALE_MILLIVOLTS // _FULL_SCALE

    def charge(self) -> int:
        """Roughly what is left of the battery, in per cent."""
        level = self.millivolts() - _EMPTY_MILLIVOLTS
        return max(0, min(100, 100 * level // (_FULL_MILLIVOLTS - _EMPTY_MILLIVOLTS)))

    def has_run_low(self) -> bool:
        """True once for each time that the battery runs low."""
        if since(self._checked_at) < _CHECK_MS:
            return False
        self._checked_at, before = now(), self._has_warned
        self._has_warned = self.charge() <= (_RECHARGED if before else LOW_BATTERY)
        return self._has_warned and not before

    def _set_state(self, state: int) -> None:
        self._state = state
        board.DISPLAY.brightness = (self._brightness, self._brightness / 4, 0.0)[state]
        self._write_lights()

    def _write_lights(self) -> None:
        lights = self._lights if self._lights_on and self._state != _DARK else b""
        neopixel_write.neopixel_write(self._neopixels, lights + (OFF * LIGHT_COUNT)[len(lights) :])
