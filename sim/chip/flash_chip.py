"""Models the GD25Q16C flash chip that holds the CIRCUITPY drive. Times are in processor cycles.

Erasing and programming change the memory at once, and the chip then reports that it is busy for as
long as the real one would.
"""

from .cpu import MS

DRIVE_SIZE = 2 * 1024 * 1024
# The chip erases a sector at a time, and the FAT file system reads a block at a time.
SECTOR_SIZE = 4096
BLOCK_SIZE = 512

# These are the chip's instructions. The three reads use one, two and four data lines.
READS = 0x03, 0x3B, 0x6B
PAGE_PROGRAM, _SECTOR_ERASE = 0x02, 0x20
# Each of these pairs is an instruction that asks about the chip, and a part of its reply.
_READ_STATUS, _BUSY = 0x05, 1 << 0
_READ_STATUS_2, _QUAD_ENABLED = 0x35, 1 << 1
_READ_JEDEC_ID, _JEDEC_ID = 0x9F, b"\xc8\x40\x15"
# These times are typical ones.
_ERASE_TIME, _PROGRAM_TIME = 45 * MS, 6 * MS // 10


class FlashChip:
    def __init__(self, memory: bytearray) -> None:
        self.memory = memory
        # Each erase is noted as its time and its sector's number.
        self.erases: list[tuple[int, int]] = []
        # For each block, this is when a read first began within it.
        self.first_reads: dict[int, int] = {}
        self.pages_programmed = 0
        self.busy_until = 0

    def read(self, address: int, size: int, now: int) -> bytearray:
        self.first_reads.setdefault(address // BLOCK_SIZE, now)
        return self.memory[address : address + size]

    def answer(self, instruction: int, now: int) -> bytes:
        """Return the reply to an instruction that asks about the chip, or no bytes for another."""
        replies = {
            _READ_JEDEC_ID: _JEDEC_ID,
            _READ_STATUS: bytes([_BUSY if now < self.busy_until else 0]),
            _READ_STATUS_2: bytes([_QUAD_ENABLED]),
        }
        return replies.get(instruction, b"")

    def program(self, address: int, data: bytes) -> None:
        """Write data as flash does: bits can be cleared, but only an erase sets them again."""
        for offset, byte in enumerate(data):
            self.memory[address + offset] &= byte

    def deselect(self, instruction: int, address: int, now: int) -> None:
        """End an instruction. An erase happens here, and it or a write makes the chip busy."""
        if instruction == _SECTOR_ERASE:
            sector = address // SECTOR_SIZE
            self.memory[sector * SECTOR_SIZE : (sector + 1) * SECTOR_SIZE] = b"\xff" * SECTOR_SIZE
            self.erases.append((now, sector))
            self.busy_until = now + _ERASE_TIME
        elif instruction == PAGE_PROGRAM:
            self.pages_programmed += 1
            self.busy_until = now + _PROGRAM_TIME
