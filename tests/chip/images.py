"""Builds tiny firmware files, from the formats' specifications and not from the emulator's code."""

import struct

# These are the addresses of the firmware, of its first instruction and of the top of its stack.
START, CODE, STACK = 0x4000, 0x4100, 0x20030000
# These are ELF's numbers for the two kinds of processor.
ARM, X86 = 40, 3


def image(code=b"", board="Adafruit Pybadge with samd51j19", handler=0):
    """Return the flash from START on: the vector table, the code, and CircuitPython's banner."""
    vectors = struct.pack("<II100xI", STACK, CODE | 1, handler | 1).ljust(CODE - START, b"\0")
    banner = f"Adafruit CircuitPython 10.2.1 on 2026-01-01; {board}\0".encode()
    return vectors + code.ljust(512, b"\0") + banner


def uf2(data, address=START, family=None):
    """Return a .uf2 file that puts the data at an address, 256 bytes to a block."""
    pieces = [data[i : i + 256] for i in range(0, len(data), 256)]
    flags = 0x2000 if family else 0
    return b"".join(
        struct.pack("<5I", 0x0A324655, 0x9E5D5157, flags, address + 256 * i, 256)
        + struct.pack("<3I476sI", i, len(pieces), family or 0, piece, 0x0AB16F30)
        for i, piece in enumerate(pieces)
    )


def elf(data, functions=None, machine=ARM):
    """Return an .elf file with the data at START, and a symbol for each of `functions`."""
    names, symbols = b"\0", bytes(16)
    for name, address in (functions or {}).items():
        symbols += struct.pack("<IIIBBH", len(names), address | 1, 0, 0x12, 0, 0xFFF1)
        names += name.encode() + b"\0"
    # The data follows the file's header and the segment's header.
    data_at = 52 + 32
    symbols_at = data_at + len(data)
    names_at = symbols_at + len(symbols)
    sections_at = names_at + len(names)
    return b"".join(
        [
            # These are the file's header, in two parts, and the segment's header.
            b"\x7fELF\x01\x01\x01".ljust(16, b"\0"),
            struct.pack("<HH5I6H", 2, machine, 1, CODE, 52, sections_at, 0, 52, 32, 1, 40, 3, 2),
            struct.pack("<8I", 1, data_at, START, START, len(data), len(data), 5, 4),
            # The zeros are the null section's header. The symbols' and the names' follow it.
            data + symbols + names + bytes(40),
            struct.pack("<10I", 0, 2, 0, 0, symbols_at, len(symbols), 2, 1, 4, 16),
            struct.pack("<10I", 0, 3, 0, 0, names_at, len(names), 0, 0, 1, 0),
        ]
    )
