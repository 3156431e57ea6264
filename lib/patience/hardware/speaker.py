"""Plays short tunes without making the program wait for them.

A note is one period of a square wave, which the hardware loops until it is stopped. So the main
loop must call `tick` often, and code that is about to be slow must call `end_note_before` first.
"""

from __future__ import annotations

from array import array

import audiocore
import audioio
import board
import digitalio

from patience.clock import now, since
from patience.hardware import MODELS

# A tune has two bytes for each note: its pitch in tens of hertz, and its length in milliseconds.
TICK = bytes((131, 8))
MOVE = bytes((78, 30))
REFUSE = bytes((22, 60))
HURT = bytes((29, 40, 20, 70))
HEAL = bytes((66, 40, 88, 40, 105, 60))
CHIME = bytes((78, 60, 105, 60, 131, 110))
WIN = bytes((52, 110, 66, 110, 78, 110, 105, 200, 78, 90, 105, 250))
LOSE = bytes((39, 160, 33, 160, 26, 250))

_NOTE_SIZE = 2
_HERTZ_PER_PITCH_UNIT = 10
_ALLOWED_OVERRUN_MS = 15  # A note may sound this much too long, rather than be cut short.
_SAMPLES_PER_PERIOD = 16
_SILENCE = 32768  # Samples are unsigned 16-bit numbers, so this is their middle.
_BASE_SWING = 1000  # The wave's height from trough to peak is this, doubled for each volume step.


class Speaker:
    """Plays one tune at a time. After any audio error it clears `is_working` and stays silent."""

    def __init__(self) -> None:
        self.is_working = True
        self._volume = 0
        self._notes_left = b""
        # These describe the note that is sounding. `_note_ms` is its length, or 0 if there is none.
        self._note_ms = self._note_started_at = 0
        # Headphones need two channels, because the firmware sends a mono sample to the left ear.
        self._channels = 2 if MODELS[board.board_id].has_headphones else 1
        self._wave = array("H", [_SILENCE] * (_SAMPLES_PER_PERIOD * self._channels))
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(False)
        self._output: audioio.AudioOut | None = None

    def warm_up(self) -> None:
        """Open the audio output if need be. That takes 33 ms, so the constructor leaves it."""
        if self.is_working and not self._output:
            try:
                if self._channels == 2:
                    self._output = audioio.AudioOut(board.SPEAKER, right_channel=board.A1)
                else:
                    self._output = audioio.AudioOut(board.SPEAKER)
            except (RuntimeError, ValueError, OSError):
                self.is_working = False

    def set_volume(self, volume: int) -> None:
        """Set the volume, from 0 (no tunes are played) to 5. Each step doubles the amplitude."""
        self._volume = volume
        amplitude = (_BASE_SWING << volume) // 2
        wave = self._wave
        for i in range(len(wave)):
            wave[i] = _SILENCE + (amplitude if i < len(wave) // 2 else -amplitude)

    def play(self, tune: bytes) -> None:
        """Replace any tune that is playing. The first note begins at the next `tick`."""
        if self._volume:
            self.warm_up()
            self._stop_note()
            self._notes_left = tune

    def end_note_before(self, busy_ms: int = 0) -> None:
        """End the note if its time is up, or if it would drag on during `busy_ms` of other work."""
        if self._note_ms:
            remaining_ms = self._note_ms - since(self._note_started_at)
            if remaining_ms <= 0 or busy_ms > remaining_ms + _ALLOWED_OVERRUN_MS:
                self._stop_note()
                self._amplifier.value = bool(self._notes_left)

    def tick(self) -> bool:
        """Move on to the next note if it is due. Return whether a tune is still playing."""
        # Nearly every call finds silence, so that case must be quick.
        if not (self._note_ms or self._notes_left):
            return False
        self.end_note_before()
        if self._notes_left and not self._note_ms:
            self._start_note(self._notes_left[0], self._notes_left[1])
            self._notes_left = self._notes_left[_NOTE_SIZE:]
        if not self._note_ms:
            self._amplifier.value = False
        return bool(self._note_ms or self._notes_left)

    def _start_note(self, pitch: int, length_ms: int) -> None:
        """Start looping the wave. The wave is the same for every pitch; the sample rate differs."""
        if self._output and self.is_working:
            rate = pitch * _HERTZ_PER_PITCH_UNIT * _SAMPLES_PER_PERIOD
            try:
                note = audiocore.RawSample(
                    self._wave, channel_count=self._channels, sample_rate=rate
                )
                self._amplifier.value = True
                self._output.play(note, loop=True)
                self._note_ms = length_ms
                self._note_started_at = now()
            except (RuntimeError, ValueError, OSError, MemoryError):
                self.is_working = False

    def _stop_note(self) -> None:
        if self._output and self._note_ms:
            self._output.stop()
            self._note_ms = 0
