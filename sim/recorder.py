"""Records the screen as a GIF."""

from pathlib import Path

from PIL import Image

from .board.simulator import Simulator

_SCALE = 2
_SHORTEST_MS = 20  # browsers slow down anything shorter
_LONGEST_MS = 2000


class Recorder:
    def __init__(self, badge: Simulator) -> None:
        self._badge = badge
        self._frames: list[tuple[float, Image.Image]] = []
        self._pixels_sent = -1
        badge.on_sleep = self._look
        self._look()

    def save(self, path: Path) -> None:
        times = [ms for ms, _ in self._frames]
        waits = [end - start for start, end in zip(times, [*times[1:], 1e12], strict=True)]
        first, *rest = (
            image.resize((image.width * _SCALE, image.height * _SCALE), Image.Resampling.NEAREST)
            for _, image in self._frames
        )
        durations = [max(_SHORTEST_MS, min(_LONGEST_MS, round(wait))) for wait in waits]
        first.save(path, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)

    def _look(self) -> None:
        sent = self._badge.parts.panel.pixels_sent
        if sent != self._pixels_sent:
            self._pixels_sent = sent
            self._frames.append((self._badge.ms, self._badge.screenshot().quantize(16)))
