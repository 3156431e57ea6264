"""Plays the simulated badge's tones through the desktop's sound device, if there is one."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from ..board.parts import Tone

_MIXER_RATE = 44100
# This is pygame's code for signed samples of 16 bits.
_SIGNED_16_BIT = -16
_BUFFER_SAMPLES = 256
# The badge's samples are unsigned, and this value is silence.
_SAMPLE_MIDPOINT = 32768
# A looped sound holds many periods, so that rounding its length does not bend the pitch.
_PERIODS_PER_LOOP = 50
_STDERR = 2


@contextmanager
def silenced_stderr() -> Iterator[None]:
    """Discard all that is written to standard error's file descriptor.

    SDL's drivers complain straight to it as they look for a device, without going through Python.
    """
    saved = os.dup(_STDERR)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), _STDERR)
    try:
        yield
    finally:
        os.dup2(saved, _STDERR)
        os.close(saved)


def _resample(tone: Tone) -> "array[int]":
    """Return a loop of signed samples at the mixer's rate, from a tone's single period."""
    period = len(tone.samples)
    step = tone.sample_rate / _MIXER_RATE
    length = round(_PERIODS_PER_LOOP * period / step)
    samples = (tone.samples[int(index * step) % period] for index in range(length))
    return array("h", (sample - _SAMPLE_MIDPOINT for sample in samples))


class Sound:
    """The desktop's speaker. It stays silent if no sound device can be opened."""

    def __init__(self) -> None:
        self._tone: Tone | None = None
        with silenced_stderr(), suppress(pygame.error):
            pygame.mixer.init(
                _MIXER_RATE, _SIGNED_16_BIT, channels=1, buffer=_BUFFER_SAMPLES, allowedchanges=0
            )

    def set_tone(self, tone: Tone | None) -> None:
        """Play a tone until a different one is set. None is silence."""
        if tone == self._tone or not pygame.mixer.get_init():
            return
        self._tone = tone
        pygame.mixer.stop()
        if tone:
            pygame.mixer.Sound(buffer=_resample(tone)).play(loops=-1)
