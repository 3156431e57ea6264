"""Provides the emulator's fixtures, which skip a test when what it needs is absent."""

import os
from pathlib import Path

import pytest

from sim.chip import needs
from sim.errors import UserError


@pytest.fixture(scope="session")
def firmware():
    """Return the real firmware that the environment variable FIRMWARE names."""
    if not os.environ.get("FIRMWARE"):
        pytest.skip("set FIRMWARE to a PyBadge .uf2 or .elf")
    needs.check()
    from sim.chip.firmware import Firmware

    return Firmware(Path(os.environ["FIRMWARE"]))


@pytest.fixture
def emulator_installed():
    try:
        needs.check()
    except UserError as error:
        pytest.skip(str(error))


@pytest.fixture
def make_board(emulator_installed, tmp_path):
    """Return a function that makes a board whose whole firmware is the given Thumb halfwords."""
    from tests.chip.rig import TinyBoard

    return lambda *code, **options: TinyBoard(tmp_path, *code, **options)
