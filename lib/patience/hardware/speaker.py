"""Short tunes, played by looping one period of a wave. Nothing waits for them."""

from __future__ import annotations

from array import array

import audiocore
import audioio
import board
import digitalio
from micropython import const

from patience.clock import now, since

# A tune is pairs of bytes: a pitch in tens of hertz, and a length in milliseconds.
TICK = bytes((131, 8))
MOVE = bytes((78, 30))
REFUSE = bytes((22, 60))
HURT = bytes((29, 40, 20, 70))
HEAL = bytes((66, 40, 88, 40, 105, 60))
CHIME = bytes((78, 60, 105, 60, 131, 110))
WIN = bytes((52, 110, 66, 110, 78, 110, 105, 200, 78, 90, 105, 250))
LOSE = bytes((39, 160, 33, 160, 26, 250))

_PERIOD = const(16)  # samples
_SILENCE = const(32768)
_QUIETEST = const(1000)


class Speaker:
    def __init__(self) -> None:
        self.works = True
        self._volume = 0
        self._tune = b""
        self._next = self._since = 0
        self._wave = array("H", [_SILENCE] * _PERIOD)
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(False)
        try:
            self._out = audioio.AudioOut(board.SPEAKER)
        except (RuntimeError, ValueError, OSError):
            self.works = False

    def set_volume(self, volume: int) -> None:
        """From 0, silent, to 5; each step doubles the swing."""
        self._volume = volume
        self._amplifier.value = volume > 0
        height = _QUIETEST << volume >> 1
        for i in range(_PERIOD):
            self._wave[i] = _SILENCE + (height if i < _PERIOD // 2 else -height)

    def play(self, tune: bytes) -> None:
        if self._volume and self.works:
            self._tune, self._next = tune, 0

    def tick(self) -> bool:
        """Move on to the next note when it is due. Says whether a tune is playing."""
        tune, index = self._tune, self._next
        if tune and (not index or since(self._since) >= tune[index - 1]):
            self._next, self._since = index + 2, now()
            try:
                self._out.stop()
                if index < len(tune):
                    note = audiocore.RawSample(self._wave, sample_rate=tune[index] * 10 * _PERIOD)
                    self._out.play(note, loop=True)
            except (RuntimeError, ValueError, OSError, MemoryError):
                self.works = False
            if index >= len(tune) or not self.works:
                self._tune = b""
        return bool(self._tune)
