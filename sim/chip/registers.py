"""Routes the firmware's reads and writes of registers to the parts that model the peripherals.

A register that no part claims simply holds what was written. A bridge is one of the ranges of
addresses in which the registers lie. Sizes are in bytes.
"""

from collections.abc import Callable

from .addresses import BRIDGE_SIZE, BRIDGES, PERIPHERAL_SIZE
from .cpu import Cpu

_WORD_SIZE = 4


def _low_bytes(value: int, size: int) -> int:
    return value & ((1 << (8 * size)) - 1)


class Registers:
    def __init__(self, cpu: Cpu) -> None:
        # A part that models a register puts a function here, which answers reads of that address.
        self.readers: dict[int, Callable[[], int]] = {}
        # A function here is called with the value after each write to its address.
        self.writers: dict[int, Callable[[int], None]] = {}
        self._stored = {bridge: bytearray(BRIDGE_SIZE) for bridge in BRIDGES}
        for bridge in BRIDGES:
            cpu.uc.mmio_map(bridge, BRIDGE_SIZE, self._on_read, bridge, self._on_write, bridge)

    def get(self, address: int, size: int = _WORD_SIZE) -> int:
        """Return the value stored in a register, without calling its reader."""
        offset = address % BRIDGE_SIZE
        return int.from_bytes(self._stored[address - offset][offset : offset + size], "little")

    def put(self, address: int, value: int, size: int = _WORD_SIZE) -> None:
        """Store a value in a register, without calling its writer."""
        offset = address % BRIDGE_SIZE
        self._stored[address - offset][offset : offset + size] = value.to_bytes(size, "little")

    def clear(self, peripheral: int) -> None:
        """Zero the stored registers of the peripheral that starts at this address."""
        self.put(peripheral, 0, PERIPHERAL_SIZE)

    def _on_read(self, _: object, offset: int, size: int, bridge: int) -> int:
        address = bridge + offset
        if reader := self.readers.get(address):
            return _low_bytes(reader(), size)
        # The firmware may read only the upper bytes of a register that a part models.
        byte_in_word = address % _WORD_SIZE
        if byte_in_word and (reader := self.readers.get(address - byte_in_word)):
            return _low_bytes(reader() >> (8 * byte_in_word), size)
        return self.get(address, size)

    def _on_write(self, _: object, offset: int, size: int, value: int, bridge: int) -> None:
        address = bridge + offset
        self.put(address, _low_bytes(value, size), size)
        if writer := self.writers.get(address):
            writer(value)
