"""Flash memory, which erases a whole sector before it programs it, and a power switch."""

import random
from collections import Counter
from collections.abc import Hashable

ERASED = 0xFF
SECTOR = 4096
_PAGE = 256


class PowerCut(BaseException):
    """The switch was thrown. Nothing on the board can catch it."""


class Flash:
    """Rewrites sectors step by step, and counts the erases."""

    def __init__(self) -> None:
        self.erases: Counter[Hashable] = Counter()
        self.steps_until_cut: int | None = None
        self._chance = random.Random(0)

    def rewrite(self, sector: Hashable, cells: bytearray, start: int, content: bytes) -> None:
        """Erase `cells` from `start`, and program them with `content`."""
        self.erases[sector] += 1
        end = start + len(content)
        if self.steps_until_cut is None:
            cells[start:end] = content
            return
        self._step(cells, start, bytes(cells[start:end]), partly=True)  # half erased
        self._step(cells, start, bytes((ERASED,)) * len(content))
        for offset in range(0, len(content), _PAGE):
            page = content[offset : offset + _PAGE]
            self._step(cells, start + offset, page, partly=True)
            self._step(cells, start + offset, page)

    def _step(self, cells: bytearray, start: int, content: bytes, partly: bool = False) -> None:
        assert self.steps_until_cut is not None
        if partly:  # some of the bits that should be 0 are 1: half of them, or only a few
            wrong = -1
            for _ in range(self._chance.choice((1, 6, 11))):
                wrong &= self._chance.getrandbits(8 * len(content))
            content = (int.from_bytes(content) | wrong).to_bytes(len(content))
        cells[start : start + len(content)] = content
        if not self.steps_until_cut:
            self.steps_until_cut = None
            raise PowerCut
        self.steps_until_cut -= 1


class Nvm:
    """`microcontroller.nvm`: one erase block, rewritten whole by every assignment."""

    SIZE = 8192

    def __init__(self, flash: Flash) -> None:
        self.cells = bytearray((ERASED,)) * self.SIZE
        self.is_worn_out = False
        self._flash = flash

    def __len__(self) -> int:
        return self.SIZE

    def __getitem__(self, span: slice) -> bytearray:
        return self.cells[span]

    def __setitem__(self, span: slice, content: bytes | bytearray) -> None:
        if not isinstance(content, bytes | bytearray):
            raise ValueError("Array values should be single bytes.")
        if len(content) != len(self.cells[span]):
            raise ValueError("Slice and value different lengths.")
        if self.is_worn_out:
            raise RuntimeError("Unable to write to nvm.")
        block = self.cells.copy()
        block[span] = content
        self._flash.rewrite("nvm", self.cells, 0, bytes(block))
