"""Short tunes, played by looping one period of a wave. Nothing waits for them."""

from __future__ import annotations

from array import array

import audiocore
import audioio
import board
import digitalio

from patience.clock import now, since
from patience.hardware import MODELS

# A tune is pairs of bytes: a pitch in tens of hertz, and a length in milliseconds.
TICK = bytes((131, 8))
MOVE = bytes((78, 30))
REFUSE = bytes((22, 60))
HURT = bytes((29, 40, 20, 70))
HEAL = bytes((66, 40, 88, 40, 105, 60))
CHIME = bytes((78, 60, 105, 60, 131, 110))
WIN = bytes((52, 110, 66, 110, 78, 110, 105, 200, 78, 90, 105, 250))
LOSE = bytes((39, 160, 33, 160, 26, 250))

_NOTE_SIZE = 2
_HERTZ = 10  # a step of pitch
_LATE_MS = 15  # how far a note may be let run over
_PERIOD = 16  # samples
_SILENCE = 32768
_QUIETEST = 1000


class Speaker:
    def __init__(self) -> None:
        self.works = True
        self._volume = 0
        self._tune = b""  # the notes to come
        self._length = self._since = 0  # of the note that sounds; no length if none does
        # The firmware sends a sample of one channel to the left ear only.
        self._channels = 2 if MODELS[board.board_id].has_headphones else 1
        self._wave = array("H", [_SILENCE] * (_PERIOD * self._channels))
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(False)
        self._out: audioio.AudioOut | None = None

    def warm_up(self) -> None:
        """Takes 33 ms the first time, which is why the constructor leaves it."""
        if self.works and not self._out:
            try:
                if self._channels == 2:
                    self._out = audioio.AudioOut(board.SPEAKER, right_channel=board.A1)
                else:
                    self._out = audioio.AudioOut(board.SPEAKER)
            except (RuntimeError, ValueError, OSError):
                self.works = False

    def set_volume(self, volume: int) -> None:
        """From 0, silent, to 5; each step doubles the swing."""
        self._volume = volume
        height, wave = (_QUIETEST << volume) // 2, self._wave
        for i in range(len(wave)):
            wave[i] = _SILENCE + (height if i < len(wave) // 2 else -height)

    def play(self, tune: bytes) -> None:
        """Its first note begins at the next `tick`."""
        if self._volume:
            self.warm_up()
            self._stop()
            self._tune = tune

    def end_note_before(self, busy_ms: int = 0) -> None:
        """End the note if it is over, or if it would overrun while the caller is this busy."""
        if self._length:
            left = self._length - since(self._since)
            if left <= 0 or busy_ms > left + _LATE_MS:
                self._stop()
                self._amplifier.value = bool(self._tune)

    def tick(self) -> bool:
        """Move on to the next note when it is due. Says whether a tune is playing."""
        if not (self._length or self._tune):  # This is nearly every turn, so it must be quick.
            return False
        self.end_note_before()
        if self._tune and not self._length:
            self._sound(self._tune[0], self._tune[1])
            self._tune = self._tune[_NOTE_SIZE:]
        if not self._length:
            self._amplifier.value = False
        return bool(self._length or self._tune)

    def _sound(self, pitch: int, length: int) -> None:
        if self._out and self.works:
            rate = pitch * _HERTZ * _PERIOD
            try:
                note = audiocore.RawSample(
                    self._wave, channel_count=self._channels, sample_rate=rate
                )
                self._amplifier.value = True
                self._out.play(note, loop=True)
                self._length, self._since = length, now()
            except (RuntimeError, ValueError, OSError, MemoryError):
                self.works = False

    def _stop(self) -> None:
        if self._out and self._length:
            self._out.stop()
            self._length = 0
