"""The drive's flash chip, a GD25Q16C. Erasing and programming act at once; then it is busy."""

from .cpu import MS

DRIVE_SIZE, SECTOR, BLOCK = 2 * 1024 * 1024, 4096, 512  # it erases sectors; FAT reads blocks

READS = 0x03, 0x3B, 0x6B  # on one, two and four lines
PAGE_PROGRAM, _SECTOR_ERASE = 0x02, 0x20
_READ_STATUS, _BUSY = 0x05, 1 << 0
_READ_STATUS_2, _QUAD_ENABLED = 0x35, 1 << 1
_READ_JEDEC_ID, _JEDEC_ID = 0x9F, b"\xc8\x40\x15"
_ERASE_TIME, _PROGRAM_TIME = 45 * MS, 6 * MS // 10  # typical ones


class FlashChip:
    def __init__(self, memory: bytearray) -> None:
        self.memory = memory
        self.erases: list[tuple[int, int]] = []  # when, and which sector
        self.first_reads: dict[int, int] = {}  # when each block was first read
        self.pages_programmed = 0
        self.busy_until = 0

    def read(self, address: int, size: int, now: int) -> bytearray:
        self.first_reads.setdefault(address // BLOCK, now)
        return self.memory[address : address + size]

    def answer(self, instruction: int, now: int) -> bytes:
        """The reply to an instruction that asks about the chip itself."""
        replies = {
            _READ_JEDEC_ID: _JEDEC_ID,
            _READ_STATUS: bytes([_BUSY if now < self.busy_until else 0]),
            _READ_STATUS_2: bytes([_QUAD_ENABLED]),
        }
        return replies.get(instruction, b"")

    def program(self, address: int, data: bytes) -> None:
        for offset, byte in enumerate(data):
            self.memory[address + offset] &= byte

    def finish(self, instruction: int, address: int, now: int) -> None:
        """The chip is deselected, which starts an erase or a write."""
        if instruction == _SECTOR_ERASE:
            sector = address // SECTOR
            self.memory[sector * SECTOR : (sector + 1) * SECTOR] = b"\xff" * SECTOR
            self.erases.append((now, sector))
            self.busy_until = now + _ERASE_TIME
        elif instruction == PAGE_PROGRAM:
            self.pages_programmed += 1
            self.busy_until = now + _PROGRAM_TIME
