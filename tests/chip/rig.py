"""A board with a few instructions for firmware, whose registers a test works by hand.

Addresses in the tests are the data sheet's, and on purpose not imported from the emulator.
"""

import struct

from sim.chip.board import Board, Storage
from sim.chip.firmware import Firmware
from tests.chip import images

WFI, LOOP = 0xBF30, 0xE7FE
RAM = 0x20000000


class Rig(Board):
    def __init__(self, folder, *code, functions=None, handler=0, storage=None, seed=1):
        halfwords = struct.pack(f"<{len(code)}H", *code)
        path = folder / "tiny.elf"
        path.write_bytes(images.elf(images.image(halfwords, handler=handler), functions))
        super().__init__(Firmware(path), storage or Storage(), seed)
        self.cpu.meter.deadline = 2**60

    def peek(self, address, size=4):
        return int.from_bytes(self.cpu.read(address, size), "little")

    def poke(self, address, value, size=4):
        self.cpu.uc.mem_write(address, value.to_bytes(size, "little"))

    def start_dma(self, channel, data, destination, beat=1):
        descriptors, source = RAM, RAM + 0x1000
        self.cpu.uc.mem_write(source, data)
        descriptor = struct.pack("<HHIII", 1, len(data) // beat, source + len(data), destination, 0)
        self.cpu.uc.mem_write(descriptors + 16 * channel, descriptor)
        self.poke(0x4100A034, descriptors)
        self.poke(0x4100A040 + 16 * channel, 2)
