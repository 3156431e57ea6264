"""Reads CircuitPython for the PyBadge from a .uf2 or an .elf. Only an .elf has symbols."""

import bisect
import io
import re
import struct
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from ..errors import UserError
from .addresses import FLASH_SIZE, RAM, RAM_SIZE, START

_LARGEST_FILE = 64 * 2**20  # an .elf is mostly debugging data
_BOARD = "Adafruit Pybadge"
_BANNER = re.compile(rb"Adafruit CircuitPython (\S+) on [\d-]+; ([ -~]+?) with ")

_ELF_MAGIC = b"\x7fELF"
_UF2_MAGIC, _UF2_END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
# The magic, flags, address, size, number of blocks, family, data and the closing magic.
_UF2_BLOCK = struct.Struct("<8sIII4xII476s4s")
_NOT_MAIN_FLASH, _HAS_FAMILY = 1 << 0, 1 << 13
_SAMD51_FAMILY = 0x55114460


class Firmware:
    """Raises a UserError for any file that is not CircuitPython for the PyBadge."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.image = bytearray(b"\xff" * FLASH_SIZE)
        self.symbols: dict[str, int] = {}
        self._functions: list[tuple[int, str]] = [(0, "?")]
        data = self._read_file()
        if data.startswith(_ELF_MAGIC):
            try:
                self._read_elf(ELFFile(io.BytesIO(data)))
            except (ELFError, OverflowError, ValueError):
                raise self._refusal("is a damaged or truncated .elf") from None
        elif data.startswith(_UF2_MAGIC):
            self._read_uf2(data)
        else:
            raise self._refusal("is not firmware: it is neither a .uf2 nor an .elf")
        self.version = self._identify()

    def function_at(self, address: int) -> str:
        index = bisect.bisect(self._functions, address, key=lambda function: function[0])
        return self._functions[index - 1][1]

    def _refusal(self, cause: str) -> UserError:
        return UserError(f"{self.path} {cause}")

    def _read_file(self) -> bytes:
        try:
            if self.path.is_dir():
                raise self._refusal("is a folder, not a firmware file")
            size = self.path.stat().st_size
            if not size:
                raise self._refusal("is empty")
            if size > _LARGEST_FILE:
                raise self._refusal(f"is too big to be firmware: {size // 2**20} MiB")
            return self.path.read_bytes()
        except FileNotFoundError:
            raise self._refusal("does not exist") from None
        except OSError as error:
            raise self._refusal(f"cannot be read: {error.strerror}") from None

    def _read_uf2(self, data: bytes) -> None:
        if len(data) % _UF2_BLOCK.size:
            raise self._refusal("is a truncated .uf2; download it again")
        for magic, flags, address, size, blocks, family, body, end in _UF2_BLOCK.iter_unpack(data):
            if (magic, end) != (_UF2_MAGIC, _UF2_END) or size > len(body):
                raise self._refusal("is a damaged .uf2; download it again")
            if flags & _HAS_FAMILY and family != _SAMD51_FAMILY:
                raise self._refusal("is for another family of chips, not the PyBadge's SAMD51")
            if blocks * _UF2_BLOCK.size > len(data):
                raise self._refusal("is a truncated .uf2; download it again")
            if not flags & _NOT_MAIN_FLASH:
                self._place(address, body[:size])

    def _read_elf(self, elf: ELFFile) -> None:
        if elf["e_machine"] != "EM_ARM":
            raise self._refusal(f"is a program for {elf.get_machine_arch()}, not PyBadge firmware")
        for segment in elf.iter_segments("PT_LOAD"):
            data = segment.data()
            if len(data) < segment["p_filesz"]:
                raise ELFError("a segment runs past the end of the file")
            if data:
                self._place(segment["p_paddr"], data)
        for section in elf.iter_sections():
            if isinstance(section, SymbolTableSection):
                self._read_symbols(section)
        self._functions.sort()

    def _read_symbols(self, table: SymbolTableSection) -> None:
        for symbol in table.iter_symbols():
            # The compiler adds endings such as .lto_priv.0; a plain name wins over those.
            name, address = symbol.name.split(".")[0], symbol["st_value"]
            if symbol["st_info"]["type"] == "STT_FUNC":
                address &= ~1  # the Thumb bit
                self._functions.append((address, name))
            if name not in self.symbols or name == symbol.name:
                self.symbols[name] = address

    def _place(self, address: int, data: bytes) -> None:
        if address + len(data) > FLASH_SIZE:
            raise self._refusal("is for another board: it does not fit the PyBadge's flash")
        self.image[address : address + len(data)] = data

    def _identify(self) -> str:
        """CircuitPython's version, from the line that it prints at power-on."""
        banner = _BANNER.search(self.image)
        if not banner:
            raise self._refusal("is firmware, but not CircuitPython")
        version, board = (text.decode(errors="replace") for text in banner.groups())
        if board != _BOARD:
            raise self._refusal(f"is CircuitPython for the {board}, not the PyBadge")
        stack, entry = struct.unpack_from("<II", self.image, START)
        if not (RAM < stack <= RAM + RAM_SIZE and START < entry < FLASH_SIZE):
            raise self._refusal("is damaged: it has no code to start from")
        return version
