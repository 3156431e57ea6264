"""Provides a board with a few instructions for firmware, whose registers a test works by hand.

Addresses in the tests are the data sheet's, and on purpose not imported from the emulator.
"""

import struct

from sim.chip.board import Board, Storage
from sim.chip.firmware import Firmware
from tests.chip import images

# These instructions sleep until an interrupt, and branch to themselves for ever.
WFI, LOOP = 0xBF30, 0xE7FE
RAM = 0x20000000
DMA_BASEADDR, DMA_CHCTRLA, DMA_ENABLE = 0x4100A034, 0x4100A040, 2


class TinyBoard(Board):
    """Runs `code`, a list of Thumb halfwords. `functions` gives addresses by name, as symbols.

    `handler` is the address of the handler for the real-time counter's interrupt.
    """

    def __init__(self, folder, *code, functions=None, handler=0, storage=None, seed=1):
        halfwords = struct.pack(f"<{len(code)}H", *code)
        path = folder / "tiny.elf"
        path.write_bytes(images.elf(images.image(halfwords, handler=handler), functions))
        super().__init__(Firmware(path), storage or Storage(), seed)
        # No interrupt is ever due, so a wait for a peripheral runs to its end.
        self.cpu.meter.deadline = 2**60

    def peek(self, address, size=4):
        return int.from_bytes(self.cpu.read(address, size), "little")

    def poke(self, address, value, size=4):
        self.cpu.uc.mem_write(address, value.to_bytes(size, "little"))

    def start_dma(self, channel, data, destination, beat=1):
        """Have a DMA channel send data to a register, `beat` bytes at a time."""
        descriptors, source = RAM, RAM + 0x1000
        self.cpu.uc.mem_write(source, data)
        descriptor = struct.pack("<HHIII", 1, len(data) // beat, source + len(data), destination, 0)
        self.cpu.uc.mem_write(descriptors + 16 * channel, descriptor)
        self.poke(DMA_BASEADDR, descriptors)
        self.poke(DMA_CHCTRLA + 16 * channel, DMA_ENABLE)
