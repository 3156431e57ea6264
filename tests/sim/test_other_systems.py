"""Tests the simulator and the command line where Windows differs, by imitating it."""

import ctypes
import errno
import os
import shutil
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from sim import cli, errors, files_in_use
from sim.board import storage
from sim.board.storage import BoardStorage
from sim.build import compiler
from sim.chip import meter
from tests.sim.test_install_drive_errors import windows_error


@pytest.fixture
def waits(monkeypatch):
    """Pass for Windows, and give the list of the waits between tries, which take no time."""
    waits = []
    for module in (errors, files_in_use):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(files_in_use, "time", SimpleNamespace(sleep=waits.append))
    return waits


def raising(error):
    def refuse(*arguments, **options):
        raise error

    return refuse


@pytest.mark.parametrize("code", [5, 32])
def test_refused_renames_lose_no_move(switch_on, tmp_path, monkeypatch, waits, capsys, code):
    monkeypatch.setattr(Path, "replace", raising(windows_error(code)))
    player = switch_on("scoundrel", 1, storage=BoardStorage(tmp_path))
    player.play("bare:JS")
    assert switch_on(storage=BoardStorage(tmp_path)).position == player.position
    assert (waits, capsys.readouterr().err, list(tmp_path.rglob("*.new"))) == ([], "", [])


def test_a_locked_file_is_told_once_and_written_when_it_is_free(
    switch_on, tmp_path, monkeypatch, waits, capsys
):
    player = switch_on("scoundrel", 1, storage=BoardStorage(tmp_path))
    open_file, refuse = Path.open, raising(PermissionError(errno.EACCES, "Permission denied"))
    with monkeypatch.context() as patch:
        patch.setattr(
            Path,
            "open",
            lambda path, *a, **k: (refuse if tmp_path in path.parents else open_file)(
                path, *a, **k
            ),
        )
        player.play("bare:JS", "bare:8S")
    assert capsys.readouterr().err.count("Close the program") == 1
    assert 1 < sum(waits) < 3
    player.badge.run_for(1)
    assert switch_on(storage=BoardStorage(tmp_path)).position == player.position


def test_quitting_waits_for_a_locked_file(switch_on, tmp_path, monkeypatch, waits):
    player = switch_on("scoundrel", 1, storage=BoardStorage(tmp_path))
    write, refuse = storage._write, raising(windows_error(32))
    monkeypatch.setattr(storage, "_write", refuse)
    player.play("bare:JS")
    waits.clear()
    monkeypatch.setattr(storage, "_write", lambda *a: (write if waits else refuse)(*a))
    player.badge.storage.write_before_exit()
    assert switch_on(storage=BoardStorage(tmp_path)).position == player.position


def test_quitting_says_if_moves_are_lost_to_a_locked_file(tmp_path, monkeypatch, waits, capsys):
    monkeypatch.setattr(storage, "_write", raising(windows_error(32)))
    assert cli.main(["play", "scoundrel", "--keys", "a", "--data-dir", str(tmp_path)]) == 2
    assert "latest moves were not saved" in capsys.readouterr().err


def test_a_full_disk_is_still_an_error(switch_on, tmp_path, monkeypatch, waits):
    monkeypatch.setattr(Path, "replace", raising(OSError(errno.ENOSPC, "No space left")))
    with pytest.raises(OSError, match="No space"):
        switch_on(storage=BoardStorage(tmp_path))


@pytest.mark.parametrize(("name", "status"), [(None, 0), ("what?.png", 2)])
def test_a_closed_pipe_is_no_error_but_a_bad_name_is(monkeypatch, waits, capsys, name, status):
    monkeypatch.setattr(sys.stdout, "write", raising(OSError(errno.EINVAL, "Invalid", name)))
    assert cli.main(["replay", "scorpion", "--deal", "1"]) == status


def test_the_compiler_is_found_in_a_folder_with_brackets(tmp_path, monkeypatch):
    installed, package = Path(compiler.find()), tmp_path / "site [1]/mpy_cross"
    shutil.copytree(installed.parent, package, ignore=shutil.ignore_patterns("archive"))
    monkeypatch.delitem(sys.modules, "mpy_cross", raising=False)
    monkeypatch.syspath_prepend(package.parent)
    assert compiler.find.__wrapped__() == str(package / installed.name)


def test_the_cycle_counter_loads_although_it_cannot_be_deleted(tmp_path, monkeypatch):
    def cc(command, **options):
        Path(command[command.index("-o") + 1]).touch()
        return SimpleNamespace(returncode=0)

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(meter, "subprocess", SimpleNamespace(run=cc))
    monkeypatch.setattr(ctypes, "CDLL", lambda path: "loaded")
    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", raising(windows_error(5)))
        assert meter.load_library.__wrapped__() == "loaded"
