"""Tiny firmware files, written by hand from the formats' specifications."""

import struct

START, CODE, STACK = 0x4000, 0x4100, 0x20030000
ARM, X86 = 40, 3


def image(code=b"", board="Adafruit Pybadge with samd51j19", handler=0):
    """What goes at START: the table of vectors, the code at CODE, and CircuitPython's banner."""
    vectors = struct.pack("<II100xI", STACK, CODE | 1, handler | 1).ljust(CODE - START, b"\0")
    banner = f"Adafruit CircuitPython 10.2.1 on 2026-01-01; {board}\0".encode()
    return vectors + code.ljust(512, b"\0") + banner


def uf2(data, address=START, family=None):
    pieces = [data[i : i + 256] for i in range(0, len(data), 256)]
    flags = 0x2000 if family else 0
    return b"".join(
        struct.pack("<5I", 0x0A324655, 0x9E5D5157, flags, address + 256 * i, 256)
        + struct.pack("<3I476sI", i, len(pieces), family or 0, piece, 0x0AB16F30)
        for i, piece in enumerate(pieces)
    )


def elf(data, functions=None, machine=ARM):
    """One segment at START, and a table of symbols."""
    names, symbols = b"\0", bytes(16)
    for name, address in (functions or {}).items():
        symbols += struct.pack("<IIIBBH", len(names), address | 1, 0, 0x12, 0, 0xFFF1)
        names += name.encode() + b"\0"
    data_at = 52 + 32
    symbols_at = data_at + len(data)
    names_at = symbols_at + len(symbols)
    sections_at = names_at + len(names)
    return b"".join(
        [
            b"\x7fELF\x01\x01\x01".ljust(16, b"\0"),
            struct.pack("<HH5I6H", 2, machine, 1, CODE, 52, sections_at, 0, 52, 32, 1, 40, 3, 2),
            struct.pack("<8I", 1, data_at, START, START, len(data), len(data), 5, 4),
            data + symbols + names + bytes(40),
            struct.pack("<10I", 0, 2, 0, 0, symbols_at, len(symbols), 2, 1, 4, 16),
            struct.pack("<10I", 0, 3, 0, 0, names_at, len(names), 0, 0, 1, 0),
        ]
    )
