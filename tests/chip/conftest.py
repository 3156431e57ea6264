import os
from pathlib import Path

import pytest

from sim.chip import needs
from sim.errors import UserError


@pytest.fixture(scope="session")
def firmware():
    """The real firmware that the environment variable FIRMWARE names."""
    if not os.environ.get("FIRMWARE"):
        pytest.skip("set FIRMWARE to a PyBadge .uf2 or .elf")
    needs.check()
    from sim.chip.firmware import Firmware

    return Firmware(Path(os.environ["FIRMWARE"]))


@pytest.fixture
def tools():
    try:
        needs.check()
    except UserError as error:
        pytest.skip(str(error))


@pytest.fixture
def start(tools, tmp_path):
    """Makes a board whose whole firmware is the given Thumb code."""
    from tests.chip.rig import Rig

    return lambda *code, **options: Rig(tmp_path, *code, **options)
