"""The badge as the screens use it: buttons, sound, lights, backlight and battery."""

from __future__ import annotations

import analogio
import board
import digitalio
import neopixel_write
from micropython import const

from patience import settings
from patience.clock import now, since
from patience.hardware.buttons import NONE, Buttons
from patience.hardware.speaker import Speaker

LIGHT_COUNT = 5
LOW_BATTERY = 10  # per cent

# Dim colours for the NeoPixels, in their own order: green, red, blue.
OFF = b"\x00\x00\x00"
RED_LIGHT = b"\x00\x06\x00"
AMBER_LIGHT = b"\x03\x05\x00"
GREEN_LIGHT = b"\x05\x00\x00"

_DIM_MS = const(60_000)
_DARK_MS = const(180_000)
_AWAKE = const(0)
_DIM = const(1)
_DARK = const(2)

_EMPTY_MILLIVOLTS = const(3400)
_FULL_MILLIVOLTS = const(4100)


class Badge:
    def __init__(self) -> None:
        self.speaker = Speaker()
        self._buttons = Buttons()
        self._battery = analogio.AnalogIn(board.A6)
        self._neopixels = digitalio.DigitalInOut(board.NEOPIXEL)
        self._neopixels.switch_to_output()
        self._lights = b""
        self._pressed_at = now()
        self._doze = _AWAKE
        self.apply(settings.DEFAULTS)

    def apply(self, chosen: bytes | bytearray) -> None:
        """Take up the player's settings."""
        self._brightness = (chosen[settings.BRIGHTNESS] + 1) / 5
        self._lights_on = chosen[settings.LIGHTS]
        self.speaker.set_volume(chosen[settings.SOUND] * (chosen[settings.VOLUME] + 1))
        self._set_doze(_AWAKE)

    def read_button(self) -> int:
        """The next press, or NONE. The press that wakes a dark screen is kept back."""
        button = self._buttons.read()
        if button != NONE:
            self._pressed_at = now()
            if self._doze == _DARK:
                self._buttons.stop_repeating()
                button = NONE
            if self._doze:
                self._set_doze(_AWAKE)
        elif self._doze < _DARK and since(self._pressed_at) > (_DARK_MS if self._doze else _DIM_MS):
            self._set_doze(self._doze + 1)
        return button

    def stay_awake(self) -> None:
        self._pressed_at = now()

    def set_lights(self, lights: bytes) -> None:
        """Colours for the first NeoPixels; the rest go off."""
        if lights != self._lights:
            self._lights = lights
            self._write_lights()

    def millivolts(self) -> int:
        return self._battery.value * 6600 >> 16  # the pin sees half, against 3.3 V

    def charge(self) -> int:
        """Roughly what is left of the battery, in per cent."""
        above = self.millivolts() - _EMPTY_MILLIVOLTS
        return max(0, min(100, 100 * above // (_FULL_MILLIVOLTS - _EMPTY_MILLIVOLTS)))

    def _set_doze(self, doze: int) -> None:
        self._doze = doze
        board.DISPLAY.brightness = (self._brightness, self._brightness / 4, 0.0)[doze]
        self._write_lights()

    def _write_lights(self) -> None:
        lights = self._lights if self._lights_on and self._doze != _DARK else b""
        neopixel_write.neopixel_write(self._neopixels, lights + (OFF * LIGHT_COUNT)[len(lights) :])
