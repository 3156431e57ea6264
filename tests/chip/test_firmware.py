"""Tests reading firmware files, and refusing the wrong ones."""

import pytest

from sim.errors import UserError
from tests.chip.images import CODE, START, X86, elf, image, uf2

pytest.importorskip("elftools")
from sim.chip.firmware import Firmware

GOOD_IMAGE = image(b"\x01\x02\x03\x04")
SAMD51, RP2040 = 0x55114460, 0xE48BFF56


@pytest.fixture
def read_firmware(tmp_path):
    def read_firmware(data):
        (tmp_path / "file").write_bytes(data)
        return Firmware(tmp_path / "file")

    return read_firmware


@pytest.mark.parametrize(
    "data",
    [uf2(GOOD_IMAGE), uf2(GOOD_IMAGE, family=SAMD51), elf(GOOD_IMAGE)],
    ids=["uf2", "family", "elf"],
)
def test_the_image_lands_after_the_bootloader(read_firmware, data):
    firmware = read_firmware(data)
    assert firmware.image[START - 1 : START + len(GOOD_IMAGE)] == b"\xff" + GOOD_IMAGE
    assert (len(firmware.image), firmware.version) == (512 * 1024, "10.2.1")


def test_an_elf_names_its_functions(read_firmware):
    functions = {"main.part.0": CODE + 16, "main": CODE, "draw.lto_priv.0": CODE + 8}
    firmware = read_firmware(elf(GOOD_IMAGE, functions))
    assert (firmware.symbols["main"], firmware.symbols["draw"]) == (CODE, CODE + 8)
    found = [firmware.function_at(CODE + offset) for offset in (-2, 0, 6, 8, 16)]
    assert found == ["?", "main", "main", "draw", "main"]
    assert read_firmware(uf2(GOOD_IMAGE)).symbols == {}


REFUSED = {
    "empty": (b"", "is empty"),
    "text": (b"<html>Not found</html>", "neither a .uf2 nor an .elf"),
    "zip": (b"PK\x05\x06" + bytes(18), "neither a .uf2 nor an .elf"),
    "x86": (elf(GOOD_IMAGE, machine=X86), "a program for x86"),
    "elf cut in its header": (elf(GOOD_IMAGE)[:20], "truncated .elf"),
    "elf cut in its code": (elf(GOOD_IMAGE)[:400], "truncated .elf"),
    "elf cut in its symbols": (elf(GOOD_IMAGE)[:-60], "truncated .elf"),
    "uf2 cut within a block": (uf2(GOOD_IMAGE)[:-100], "truncated .uf2"),
    "uf2 cut between blocks": (uf2(GOOD_IMAGE)[:-512], "truncated .uf2"),
    "uf2 ending in zeros": (uf2(GOOD_IMAGE)[:-512] + bytes(512), "damaged .uf2"),
    "other family": (uf2(GOOD_IMAGE, 0x10000000, RP2040), "another family of chips"),
    "too much for the flash": (uf2(GOOD_IMAGE, 0x7FF00), "does not fit"),
    "other board": (uf2(image(board="Adafruit PyGamer with samd51j19")), "the Adafruit PyGamer,"),
    "longer name": (uf2(image(board="Adafruit Pybadge AirLift with samd51j20")), "AirLift,"),
    "other program": (uf2(GOOD_IMAGE[:300] + b"PyBadge bootloader"), "not CircuitPython"),
    "no vectors": (uf2(GOOD_IMAGE, START + 256), "no code to start from"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_wrong_file_is_refused_in_one_line(read_firmware, tmp_path, case):
    data, cause = REFUSED[case]
    with pytest.raises(UserError) as caught:
        read_firmware(data)
    [line] = str(caught.value).splitlines()
    assert cause in line.removeprefix(str(tmp_path)) and line.startswith(str(tmp_path / "file"))


def test_what_is_not_a_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="does not exist"):
        Firmware(tmp_path / "absent.uf2")
    with pytest.raises(UserError, match="is a folder"):
        Firmware(tmp_path)


def test_a_huge_file_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(100 * 2**20)
    monkeypatch.setattr("pathlib.Path.read_bytes", None)
    with pytest.raises(UserError, match="too big to be firmware: 100 MiB"):
        Firmware(tmp_path / "film")
