"""Models the hardware on the badge's pins, and the CircuitPython modules that reach it.

A pin is represented by its name. Misuse, such as claiming a pin twice, raises as on a real board.
"""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

from .desktop import Desktop
from .display import Display, Panel
from .keys import Event, Keys
from .models import BUTTONS, Model

_PINS = "A1 A6 NEOPIXEL SPEAKER SPEAKER_ENABLE BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK".split()
# For each of the joystick's pins, these are the directions that give its lowest and highest value.
_STICK_DIRECTIONS = {"JOYSTICK_X": ("left", "right"), "JOYSTICK_Y": ("up", "down")}
_FULL_SCALE = 65535  # This is the highest analogue reading.
_FULL_SCALE_VOLTS = 6.6  # The battery's voltage is halved, and then measured against 3.3 V.


class Tone(NamedTuple):
    """One period of a wave, which is played in a loop.

    `samples` is the left channel, which also feeds the speaker. `right` is empty for mono sound.
    """

    samples: Sequence[int]
    sample_rate: int
    right: Sequence[int] = ()


def _raw_sample(wave: Sequence[int], *, channel_count: int = 1, sample_rate: int) -> Tone:
    """Stand in for `audiocore.RawSample`. A stereo wave alternates left and right samples."""
    right = tuple(wave[1::2]) if channel_count == 2 else ()
    return Tone(tuple(wave[::channel_count]), sample_rate, right)


class Parts:
    """One board's display, buttons, joystick, speaker, lights and battery.

    Attributes:
        held: The names of the buttons that are down. A direction also pushes the joystick.
        stick_centre: The reading of a joystick's axis when it is not pushed.
        is_audio_broken: Set by a test to make playing a sound fail.
        version: The version of CircuitPython whose behaviour is modelled.
        panel: The screen itself, which holds the pixels that `display` has sent.
        lights: The red, green and blue of each NeoPixel.
        keys: The program's key scanner, or None until it makes one.
        desktop: The program's link with the window, for the pointer and commands.
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        self.held: set[str] = set()
        self.battery_volts = 3.95
        self.stick_centre = _FULL_SCALE // 2
        self.is_audio_broken = False
        self.version: tuple[int, ...] = (10, 2, 1)
        self.switch_off()

    def switch_off(self) -> None:
        """Put the screen, the lights and the pins in their unpowered state."""
        self.panel = Panel()
        self.display = Display(self.panel)
        self.lights = [(0, 0, 0)] * self.model.neopixels
        self.release_pins()

    def release_pins(self) -> None:
        """Free every pin, as when a program ends. The backlight and NeoPixels stay as they are."""
        self.keys: Keys | None = None
        self.desktop = Desktop()
        self._tone: Tone | None = None
        self._outputs: dict[str, _Output] = {}
        self._claimed: set[str] = set()

    def tone(self) -> Tone | None:
        """Return the tone that the speaker is sounding, or None if it is silent."""
        return self._tone if self.is_amplifier_on() else None

    def is_amplifier_on(self) -> bool:
        amplifier = self._outputs.get("SPEAKER_ENABLE")
        return bool(amplifier and amplifier.value)

    def modules(self) -> dict[str, dict[str, Any]]:
        """Return the contents of each hardware module that the board can import, by its name."""
        pins = _PINS + (list(_STICK_DIRECTIONS) if self.model.keys < len(BUTTONS) else [])
        board = {"board_id": self.model.board_id, "DISPLAY": self.display}
        return {
            "board": board | {pin: pin for pin in pins},
            "analogio": {"AnalogIn": lambda pin: _Input(self, self._claim(pin))},
            "audiocore": {"RawSample": _raw_sample},
            "audioio": {"AudioOut": self._audio_out},
            "digitalio": {"DigitalInOut": self._output},
            "keypad": {"ShiftRegisterKeys": self._shift_register, "Event": Event},
            "neopixel_write": {"neopixel_write": self._write_neopixels},
        }

    def _claim(self, pin: str) -> str:
        if pin in self._claimed:
            raise ValueError(f"{pin} in use")
        self._claimed.add(pin)
        return pin

    def _output(self, pin: str) -> "_Output":
        return self._outputs.setdefault(self._claim(pin), _Output())

    def _analog(self, pin: str) -> int:
        """Return the reading of an analogue pin. Any pin but the joystick's reads the battery."""
        if pin not in _STICK_DIRECTIONS:
            return round(self.battery_volts / _FULL_SCALE_VOLTS * _FULL_SCALE)
        low, high = _STICK_DIRECTIONS[pin]
        if low in self.held:
            return 0
        return _FULL_SCALE if high in self.held else self.stick_centre

    def _shift_register(
        self, *, clock: str, data: str, latch: str, key_count: int, value_when_pressed: bool
    ) -> Keys:
        wiring = clock, data, latch, key_count, value_when_pressed
        if wiring != ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH", self.model.keys, True):
            raise ValueError(f"the buttons are not wired as {wiring}")
        self._claim(clock)
        self.keys = Keys(self.held, key_count, self.version)
        return self.keys

    def _audio_out(self, pin: str, *, right_channel: str | None = None) -> SimpleNamespace:
        def play(tone: Tone, *, loop: bool) -> None:
            if self.is_audio_broken:
                raise RuntimeError("No DMA channel found")
            self._tone = tone if right_channel == "A1" else tone._replace(right=())

        def stop() -> None:
            self._tone = None

        self._claim(pin)
        return SimpleNamespace(play=play, stop=stop)

    def _write_neopixels(self, output: "_Output", data: bytes) -> None:
        if output is not self._outputs.get("NEOPIXEL") or output.value is None:
            raise TypeError("this is not an output on NEOPIXEL")
        for i in range(min(len(data) // 3, len(self.lights))):
            green, red, blue = data[3 * i : 3 * i + 3]
            self.lights[i] = red, green, blue


class _Input:
    """Models `analogio.AnalogIn`."""

    def __init__(self, parts: Parts, pin: str) -> None:
        self._parts, self._pin = parts, pin

    @property
    def value(self) -> int:
        return self._parts._analog(self._pin)


class _Output:
    """Models `digitalio.DigitalInOut`. Its value is None until it is switched to an output."""

    def __init__(self) -> None:
        self._value: bool | None = None

    def switch_to_output(self, value: bool = False) -> None:
        self._value = value

    @property
    def value(self) -> bool | None:
        return self._value

    @value.setter
    def value(self, value: bool) -> None:
        if self._value is None:
            raise AttributeError("Cannot set value when direction is input.")
        self._value = value
