"""Models flash memory, and power cuts in the middle of writing to it.

Flash is rewritten by erasing a whole sector, which sets every bit to 1, and then programming it a
page at a time, which clears the bits that should be 0.
"""

import random
from collections import Counter
from collections.abc import Hashable

ERASED = 0xFF
SECTOR = 4096
_PAGE = 256


class PowerCut(BaseException):
    """Ends the board's code when the power goes. Its `except Exception` cannot catch this."""


class Flash:
    """Rewrites sectors, counts the erases, and can cut the power part-way through a rewrite.

    Attributes:
        erases: How many times each sector has been erased, by the name that the caller gave it.
        erase_count: How many erases there have been in all.
        steps_until_cut: None for no power cut. Otherwise this many steps of erasing or programming
            pass safely, and the power is cut just after the next.
    """

    def __init__(self) -> None:
        self.erases: Counter[Hashable] = Counter()
        self.erase_count = 0
        self.steps_until_cut: int | None = None
        self._random = random.Random(0)

    def rewrite(self, sector: Hashable, cells: bytearray, start: int, content: bytes) -> None:
        """Replace the bytes of `cells` from `start` with `content`, and count a `sector` erase.

        If a power cut is due, go by steps, so that it can fall in or after the erase or any page.
        """
        self.erases[sector] += 1
        self.erase_count += 1
        end = start + len(content)
        if self.steps_until_cut is None:
            cells[start:end] = content
            return
        self._step(cells, start, bytes(cells[start:end]), is_partial=True)
        self._step(cells, start, bytes((ERASED,)) * len(content))
        for offset in range(0, len(content), _PAGE):
            page = content[offset : offset + _PAGE]
            self._step(cells, start + offset, page, is_partial=True)
            self._step(cells, start + offset, page)

    def _step(self, cells: bytearray, start: int, content: bytes, is_partial: bool = False) -> None:
        """Store `content` at `start`, and then raise PowerCut if the cut is due.

        A partial step is an unfinished erase or write: some bits that should be 0 are 1.
        """
        assert self.steps_until_cut is not None
        if is_partial:
            # Each random mask halves the stuck bits, leaving 1 in 2, 1 in 64 or 1 in 2,048.
            stuck_bits = -1
            for _ in range(self._random.choice((1, 6, 11))):
                stuck_bits &= self._random.getrandbits(8 * len(content))
            content = (int.from_bytes(content) | stuck_bits).to_bytes(len(content))
        cells[start : start + len(content)] = content
        if not self.steps_until_cut:
            self.steps_until_cut = None
            raise PowerCut
        self.steps_until_cut -= 1


class Nvm:
    """Models `microcontroller.nvm`, the non-volatile memory inside the microcontroller.

    It is one erase block, so every assignment rewrites all of it. A test sets `is_worn_out` to make
    writes fail. They fail in silence, because the firmware never checks what it has written.
    """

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
            return
        block = self.cells.copy()
        block[span] = content
        self._flash.rewrite("nvm", self.cells, 0, bytes(block))
