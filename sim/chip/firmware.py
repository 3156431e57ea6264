"""Reads CircuitPython for the PyBadge from a .uf2 or an .elf file."""

import bisect
import io
import re
import struct
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from ..errors import UserError
from .addresses import FIRMWARE_START, FLASH_SIZE, RAM, RAM_SIZE

# The limit is far above the size of the flash, because an .elf is mostly debugging data.
_LARGEST_FILE = 64 * 2**20
_BOARD = "Adafruit Pybadge"
_BANNER = re.compile(rb"Adafruit CircuitPython (\S+) on [\d-]+; ([ -~]+?) with ")

_ELF_MAGIC = b"\x7fELF"
_UF2_MAGIC, _UF2_END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
# A block holds the magic number, flags, an address, the data's size, the file's number of blocks,
# the family of chips, the data, and a closing magic number.
_UF2_BLOCK = struct.Struct("<8sIII4xII476s4s")
_NOT_MAIN_FLASH, _HAS_FAMILY = 1 << 0, 1 << 13
_SAMD51_FAMILY = 0x55114460


class Firmware:
    """Holds a firmware's `image` of the whole flash, its `version`, and its `symbols`.

    The symbols are the addresses of functions and variables by name; only an .elf has any. Making
    one raises UserError for any file that is not CircuitPython for the PyBadge.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.image = bytearray(b"\xff" * FLASH_SIZE)
        self.symbols: dict[str, int] = {}
        # These are each function's address and name, sorted by address.
        self._functions: list[tuple[int, str]] = [(0, "?")]
        data = self._read_file()
        if data.startswith(_ELF_MAGIC):
            try:
                self._read_elf(ELFFile(io.BytesIO(data)))
            except (ELFError, OverflowError, ValueError):
                raise self._error("is a damaged or truncated .elf") from None
        elif data.startswith(_UF2_MAGIC):
            self._read_uf2(data)
        else:
            raise self._error("is not firmware: it is neither a .uf2 nor an .elf")
        self.version = self._checked_version()

    def function_at(self, address: int) -> str:
        """Return the name of the last function that starts at or before an address, or "?"."""
        index = bisect.bisect(self._functions, address, key=lambda function: function[0])
        return self._functions[index - 1][1]

    def _error(self, cause: str) -> UserError:
        return UserError(f"{self.path} {cause}")

    def _read_file(self) -> bytes:
        try:
            if self.path.is_dir():
                raise self._error("is a folder, not a firmware file")
            size = self.path.stat().st_size
            if not size:
                raise self._error("is empty")
            if size > _LARGEST_FILE:
                raise self._error(f"is too big to be firmware: {size // 2**20} MiB")
            return self.path.read_bytes()
        except FileNotFoundError:
            raise self._error("does not exist") from None
        except OSError as error:
            raise self._error(f"cannot be read: {error.strerror}") from None

    def _read_uf2(self, data: bytes) -> None:
        if len(data) % _UF2_BLOCK.size:
            raise self._error("is a truncated .uf2; download it again")
        for magic, flags, address, size, blocks, family, body, end in _UF2_BLOCK.iter_unpack(data):
            if (magic, end) != (_UF2_MAGIC, _UF2_END) or size > len(body):
                raise self._error("is a damaged .uf2; download it again")
            if flags & _HAS_FAMILY and family != _SAMD51_FAMILY:
                raise self._error("is for another family of chips, not the PyBadge's SAMD51")
            if blocks * _UF2_BLOCK.size > len(data):
                raise self._error("is a truncated .uf2; download it again")
            if not flags & _NOT_MAIN_FLASH:
                self._copy_to_flash(address, body[:size])

    def _read_elf(self, elf: ELFFile) -> None:
        if elf["e_machine"] != "EM_ARM":
            raise self._error(f"is a program for {elf.get_machine_arch()}, not PyBadge firmware")
        for segment in elf.iter_segments("PT_LOAD"):
            data = segment.data()
            if len(data) < segment["p_filesz"]:
                raise ELFError("a segment runs past the end of the file")
            if data:
                self._copy_to_flash(segment["p_paddr"], data)
        for section in elf.iter_sections():
            if isinstance(section, SymbolTableSection):
                self._read_symbols(section)
        self._functions.sort()

    def _read_symbols(self, table: SymbolTableSection) -> None:
        for symbol in table.iter_symbols():
            # The compiler adds endings such as .lto_priv.0; a plain name wins over those.
            name, address = symbol.name.split(".")[0], symbol["st_value"]
            if symbol["st_info"]["type"] == "STT_FUNC":
                # The lowest bit marks Thumb code, and is no part of the address.
                address &= ~1
                self._functions.append((address, name))
            if name not in self.symbols or name == symbol.name:
                self.symbols[name] = address

    def _copy_to_flash(self, address: int, data: bytes) -> None:
        if address + len(data) > FLASH_SIZE:
            raise self._error("is for another board: it does not fit the PyBadge's flash")
        self.image[address : address + len(data)] = data

    def _checked_version(self) -> str:
        """Check that the image is CircuitPython for the PyBadge, and return its version.

        Both facts come from the banner, the line that the firmware prints at power-on.
        """
        banner = _BANNER.search(self.image)
        if not banner:
            raise self._error("is firmware, but not CircuitPython")
        version, board = (text.decode(errors="replace") for text in banner.groups())
        if board != _BOARD:
            raise self._error(f"is CircuitPython for the {board}, not the PyBadge")
        stack, entry = struct.unpack_from("<II", self.image, FIRMWARE_START)
        if not (RAM < stack <= RAM + RAM_SIZE and FIRMWARE_START < entry < FLASH_SIZE):
            raise self._error("is damaged: it has no code to start from")
        return version
