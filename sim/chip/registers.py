"""The peripherals' registers. One that no part claims simply holds what was written."""

from collections.abc import Callable

from .addresses import BRIDGE_SIZE, BRIDGES, PERIPHERAL_SIZE
from .cpu import Cpu

_WORD = 4


class Registers:
    def __init__(self, cpu: Cpu) -> None:
        self.readers: dict[int, Callable[[], int]] = {}  # each answers in place of the held value
        self.writers: dict[int, Callable[[int], None]] = {}  # each is told after a write
        self._held = {bridge: bytearray(BRIDGE_SIZE) for bridge in BRIDGES}
        for bridge in BRIDGES:
            cpu.uc.mmio_map(bridge, BRIDGE_SIZE, self._on_read, bridge, self._on_write, bridge)

    def get(self, address: int, size: int = _WORD) -> int:
        """What a register holds, without asking its part."""
        offset = address % BRIDGE_SIZE
        return int.from_bytes(self._held[address - offset][offset : offset + size], "little")

    def put(self, address: int, value: int, size: int = _WORD) -> None:
        """Change what a register holds, without telling its part."""
        offset = address % BRIDGE_SIZE
        self._held[address - offset][offset : offset + size] = value.to_bytes(size, "little")

    def clear(self, peripheral: int) -> None:
        self.put(peripheral, 0, PERIPHERAL_SIZE)

    def _on_read(self, _: object, offset: int, size: int, bridge: int) -> int:
        address = bridge + offset
        if reader := self.readers.get(address):
            return reader() & (1 << 8 * size) - 1
        within = address % _WORD
        if within and (reader := self.readers.get(address - within)):
            return reader() >> 8 * within & (1 << 8 * size) - 1
        return self.get(address, size)

    def _on_write(self, _: object, offset: int, size: int, value: int, bridge: int) -> None:
        address = bridge + offset
        self.put(address, value & (1 << 8 * size) - 1, size)
        if writer := self.writers.get(address):
            writer(value)
