"""Records the simulator's screen as an animated GIF."""

from itertools import pairwise
from pathlib import Path

from PIL import Image

from .board.simulator import Simulator

_SCALE = 2
_COLOURS = 16
_SHORTEST_FRAME_MS = 20  # Browsers slow down any frame that is shorter.
_LONGEST_FRAME_MS = 2000


class Recorder:
    """Captures a frame whenever the board's code sleeps after sending pixels to the display."""

    def __init__(self, badge: Simulator) -> None:
        self._badge = badge
        # Each frame is paired with the time of its capture, in ms on the simulator's clock.
        self._frames: list[tuple[float, Image.Image]] = []
        self._pixels_sent = -1  # No count equals this, so the first frame is always captured.
        badge.on_sleep = self._capture_if_drawn
        self._capture_if_drawn()

    def save(self, path: Path) -> None:
        """Write the frames as a looping GIF, which pauses on the last of them."""
        times = [ms for ms, _ in self._frames]
        waits = [round(end - start) for start, end in pairwise(times)] + [_LONGEST_FRAME_MS]
        durations = [max(_SHORTEST_FRAME_MS, min(_LONGEST_FRAME_MS, wait)) for wait in waits]
        first, *rest = (
            image.resize((image.width * _SCALE, image.height * _SCALE), Image.Resampling.NEAREST)
            for _, image in self._frames
        )
        first.save(path, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)

    def _capture_if_drawn(self) -> None:
        sent = self._badge.parts.panel.pixels_sent
        if sent != self._pixels_sent:
            self._pixels_sent = sent
            self._frames.append((self._badge.ms, self._badge.screenshot().quantize(_COLOURS)))
