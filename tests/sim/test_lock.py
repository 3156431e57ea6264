"""Tests that only one simulator at a time may use a data folder."""

import json
import subprocess
import sys

import pytest

from sim import DRIVE
from sim.cli import main
from tests.sim.desktop import running, wait_for, xdotool


def test_a_second_is_refused_until_the_first_has_crashed(move_to_screen, tmp_path, capsys):
    """The first is the whole command, in its own process and in real time."""

    def second():
        status = main(["play", "--data-dir", str(tmp_path), "--keys", "", "--json"])
        return status, *capsys.readouterr()

    def saves():
        return [path.read_bytes() for path in sorted(tmp_path.glob("CIRCUITPY/saves/*.sav"))]

    def windows():
        command = "xdotool", "search", "--onlyvisible", "--class", "pocket-patience"
        return subprocess.run(command, capture_output=True, text=True).stdout.split()

    folder = "--data-dir", str(tmp_path)
    assert main(["play", "scoundrel", "--deal", "1", *folder, "--keys", "left left a b"]) == 0
    command = sys.executable, "-m", "sim", "play", *folder
    with running(*command, cwd=DRIVE) as first:
        window = wait_for(windows)[0]
        status, _, complaint = second()
        assert status == 2
        assert f"another simulator is using the saves in {tmp_path}" in complaint
        before = saves()
        wait_for(lambda: saves() != before, lambda: xdotool("windowfocus", window, "key", "r"))
        first.kill()
        first.wait()
    status, position, _ = second()
    assert (status, json.loads(position)["health"]) == (0, 9)


@pytest.mark.parametrize("below", ["", "saves"])
def test_a_data_folder_that_is_a_file_is_named(tmp_path, capsys, below):
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / below
    assert main(["play", "--data-dir", str(folder), "--keys", "a"]) == 2
    assert f"cannot keep saves in {folder}: " in capsys.readouterr().err
