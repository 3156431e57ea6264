"""Gives the screens one object for the buttons, sound, lights, backlight and battery.

"Badge" means the handheld board, whichever model it is. To save the battery, the backlight dims and
then goes dark when no button is pressed for a while.
"""

from __future__ import annotations

import analogio
import board
import digitalio
import neopixel_write

from patience import POINTER
from patience.clock import now, since
from patience.hardware.buttons import Buttons
from patience.hardware.keys import NONE
from patience.hardware.speaker import Speaker

if POINTER:
    import desktop  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.hardware.events import Event, SceneData

LIGHT_COUNT = 5
LOW_BATTERY = 10  # The battery is low at or below this percentage.

# These are dim colours for the NeoPixel lights, whose bytes are in the order green, red, blue.
OFF = b"\x00\x00\x00"
RED_LIGHT = b"\x00\x06\x00"
AMBER_LIGHT = b"\x03\x05\x00"
GREEN_LIGHT = b"\x05\x00\x00"

_FULL_BRIGHTNESS = 5
_DIMMING_DIVISOR = 4

# The backlight passes through these states in order, timed from the last press.
_AWAKE, _DIM, _DARK = range(3)
_DIM_AFTER_MS = 60_000
_DARK_AFTER_MS = 180_000
_SLEEP_SECONDS_BY_STATE = (0.003, 0.02, 0.1)

_BATTERY_CHECK_MS = 30_000
# The pin sees half of the battery's voltage, and its reading is at full scale at 3.3 V.
_FULL_SCALE_MILLIVOLTS = 6600
_FULL_SCALE_READING = 65536
_EMPTY_MILLIVOLTS = 3400
_FULL_MILLIVOLTS = 4100
_RECHARGED_PERCENT = 25  # The charge must rise above this before the player is warned again.


class Badge:
    """Owns the board's hardware, apart from the display's pixels and the drive."""

    def __init__(self) -> None:
        self.speaker = Speaker()
        self.buttons = Buttons()
        self._battery = analogio.AnalogIn(board.A6)
        self._neopixels = digitalio.DigitalInOut(board.NEOPIXEL)
        self._neopixels.switch_to_output()
        self._light_colours = b""
        self._active_at = self._battery_checked_at = now()
        self._is_battery_low = False
        self._state = _AWAKE
        self._brightness = 1.0
        self._are_lights_enabled = False

    def apply_settings(self, brightness: int, volume: int, lights_on: bool) -> None:
        """Apply the settings, and wake the screen. Brightness is 1 to 5, and volume 0 to 5."""
        self._brightness = brightness / _FULL_BRIGHTNESS
        self._are_lights_enabled = lights_on
        self.speaker.set_volume(volume)
        self._set_state(_AWAKE)

    def restore_defaults(self) -> None:
        """Turn the backlight fully on and the lights off. The firmware leaves both as they are."""
        self.apply_settings(_FULL_BRIGHTNESS, 0, False)

    def sleep_seconds(self) -> float:
        """Return how long to sleep when there is nothing to do. A press may wait that long."""
        return _SLEEP_SECONDS_BY_STATE[self._state]

    def read_button(self) -> int:
        """Return the next button pressed, or NONE, and wake or dim the screen accordingly.

        A press that wakes a dark screen is not returned, since the player could not see its effect.
        """
        button = self.buttons.read()
        if button != NONE:
            self._active_at = now()
            if self._state == _DARK:
                self.buttons.stop_repeating()
                button = NONE
            if self._state != _AWAKE:
                self._set_state(_AWAKE)
        elif self._state != _DARK:
            timeout_ms = _DIM_AFTER_MS if self._state == _AWAKE else _DARK_AFTER_MS
            if since(self._active_at) > timeout_ms:
                self._set_state(self._state + 1)
        return button

    def is_dark(self) -> bool:
        """Return whether the backlight has gone off for lack of presses."""
        return self._state == _DARK

    def stay_awake(self) -> None:
        """Restart the wait before dimming. A screen that is already dim stays dim."""
        self._active_at = now()

    def set_lights(self, colours: bytes) -> None:
        """Set the first NeoPixels to these colours, of three bytes each, and turn the rest off."""
        if colours != self._light_colours:
            self._light_colours = colours
            self._write_lights()

    def millivolts(self) -> int:
        """Return the battery's voltage."""
        return self._battery.value * _FULL_SCALE_MILLIVOLTS // _FULL_SCALE_READING

    def battery_percent(self) -> int:
        """Return roughly how much of the battery is left, from 0 to 100."""
        above_empty = self.millivolts() - _EMPTY_MILLIVOLTS
        percent = 100 * above_empty // (_FULL_MILLIVOLTS - _EMPTY_MILLIVOLTS)
        return max(0, min(100, percent))

    def has_run_low(self) -> bool:
        """Return True once each time the battery runs low. Most calls skip the measurement."""
        if since(self._battery_checked_at) < _BATTERY_CHECK_MS:
            return False
        self._battery_checked_at = now()
        was_low = self._is_battery_low
        self._is_battery_low = self.battery_percent() <= (
            _RECHARGED_PERCENT if was_low else LOW_BATTERY
        )
        return self._is_battery_low and not was_low

    def _set_state(self, state: int) -> None:
        """Become awake, dim or dark, and set the backlight and the lights to match."""
        self._state = state
        brightness_by_state = (self._brightness, self._brightness / _DIMMING_DIVISOR, 0.0)
        board.DISPLAY.brightness = brightness_by_state[state]
        self._write_lights()

    def _write_lights(self) -> None:
        is_lit = self._are_lights_enabled and self._state != _DARK
        colours = self._light_colours if is_lit else b""
        padding = (OFF * LIGHT_COUNT)[len(colours) :]
        neopixel_write.neopixel_write(self._neopixels, colours + padding)

    if POINTER:

        def show_scene(self, describe: Callable[[], SceneData]) -> None:
            """Give the window the function that says what can be clicked."""
            desktop.connect(describe)

        def read_event(self) -> Event | None:
            """Return the window's next event, or None. Like a press, it wakes the screen.

            An event that wakes a dark screen is not returned.
            """
            event: Event | None = desktop.next_event()
            was_dark = self.is_dark()
            if event:
                self._active_at = now()
                if self._state != _AWAKE:
                    self._set_state(_AWAKE)
            return None if was_dark else event
