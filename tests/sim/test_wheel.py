import json
import os
import subprocess
import sys
import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from sim import DRIVE
from sim.shipping.program import compiled_files
from tests.sim.test_install import make_drive


@pytest.mark.slow
def test_the_wheel_adds_one_name_and_plays_and_installs_outside_the_checkout(tmp_path):
    site = tmp_path / "site"
    with zipfile.ZipFile(next(WheelBuilder(str(DRIVE)).build(directory=str(tmp_path)))) as wheel:
        wheel.extractall(site)
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == [
        "pocket_patience"
    ]

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, "-W", "error", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.stderr == ""
        return done.stdout

    played = python(*"-m pocket_patience play scoundrel --deal 1 --keys a --json".split())
    assert json.loads(played)["health"] == 9
    python(*"-m pocket_patience install --zip game.zip".split())
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert all(archive.read(name) == data for name, data in compiled_files().items())
    assert "is now on" in python("-m", "pocket_patience", "install", make_drive(tmp_path / "drive"))
    released = "shipping/released.txt"
    assert (site / "pocket_patience" / released).read_text() == (
        DRIVE / "sim" / released
    ).read_text()
    where = python(
        "-c", "import pocket_patience, code, engine; print(code.__file__, engine.__file__)"
    )
    assert [str(site) in path for path in where.split()] == [False, True]
