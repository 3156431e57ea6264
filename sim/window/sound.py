"""Plays the badge's speaker on the desktop's, if it has one."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from ..board.parts import Tone

_RATE = 44100
_SILENCE = 32768
_PERIODS = 50  # in one loop, so that rounding its length does not bend the pitch


@contextmanager
def hushed() -> Iterator[None]:
    """SDL's drivers complain straight to standard error as they look for a device."""
    saved = os.dup(2)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


class Sound:
    def __init__(self) -> None:
        self._tone: Tone | None = None
        with hushed(), suppress(pygame.error):
            pygame.mixer.init(_RATE, -16, 1, 256, allowedchanges=0)

    def follow(self, tone: Tone | None) -> None:
        if tone == self._tone or not pygame.mixer.get_init():
            return
        self._tone = tone
        pygame.mixer.stop()
        if tone:
            period, step = len(tone.samples), tone.sample_rate / _RATE
            places = (int(i * step) % period for i in range(round(_PERIODS * period / step)))
            wave = array("h", (tone.samples[place] - _SILENCE for place in places))
            pygame.mixer.Sound(buffer=wave).play(-1)
