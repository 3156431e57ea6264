"""Tests the wheel that pip would build from this project."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from email import message_from_bytes

import pytest
from hatchling.builders.wheel import WheelBuilder

from sim import DRIVE
from sim.build.program import BUILD_FOLDER, compiled_files
from tests.sim.drives import contents, copy, make_drive


@pytest.fixture
def site(tmp_path):
    """Build the wheel, and return a folder in which it is unpacked as pip would install it."""
    with zipfile.ZipFile(next(WheelBuilder(str(DRIVE)).build(directory=str(tmp_path)))) as wheel:
        wheel.extractall(tmp_path / "site")
    return tmp_path / "site"


def test_the_wheel_holds_the_build_and_its_assets_and_requires_no_compiler(site):
    package = site / "pocket_patience"
    assert contents(package / "drive" / BUILD_FOLDER) == contents(DRIVE / BUILD_FOLDER) != {}
    assert contents(package / "assets") == contents(DRIVE / "sim/assets") != {}
    metadata = message_from_bytes(next(site.glob("*.dist-info/METADATA")).read_bytes())
    requirements = metadata.get_all("Requires-Dist")
    compilers = [line for line in requirements if line.startswith("mpy-cross")]
    assert compilers and all("; extra == " in line for line in compilers)


def test_the_wheel_adds_one_name_and_holds_the_list_of_released_files(site):
    names = [path.name for path in site.iterdir() if path.suffix != ".dist-info"]
    assert names == ["pocket_patience"]
    released = site / "pocket_patience/install/released.txt"
    assert released.read_text() == (DRIVE / "sim/install/released.txt").read_text()


@pytest.mark.slow
def test_the_wheel_plays_and_installs_without_a_compiler(site, tmp_path):
    # The committed build may be stale between commits, so a fresh one takes its place.
    shutil.rmtree(site / "pocket_patience/drive" / BUILD_FOLDER)
    copy(compiled_files(), site / "pocket_patience/drive")
    (site / "mpy_cross.py").write_text("raise ImportError")

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, "-W", "error", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.stderr == ""
        return done.stdout

    played = python(
        *"-m pocket_patience play scoundrel --deal 1 --json --keys".split(), "left left a"
    )
    assert json.loads(played)["health"] == 9
    python(*"-m pocket_patience install --zip game.zip".split())
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert all(archive.read(name) == data for name, data in compiled_files().items())
    assert "is now on" in python("-m", "pocket_patience", "install", make_drive(tmp_path / "drive"))
    # The game's code.py must not hide the standard library's module `code`.
    where = python(
        "-c", "import pocket_patience, code, engine; print(code.__file__, engine.__file__)"
    )
    assert [str(site) in path for path in where.split()] == [False, True]
