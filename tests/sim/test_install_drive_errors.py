"""Whatever stops an install or a removal, the cause is named and a second run finishes it."""

import errno
import os
import shutil
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from patience import saves
from sim import cli, files_in_use
from sim.errors import UserError
from sim.install import install, manifest, remove, volume
from sim.install.volume import TEMPORARY_FILE
from tests.sim.drives import contents, copy, files_and_folders, make_drive, with_sidecars
from tests.sim.test_install import OLD_LINE, OLD_RELEASE

NEW_RELEASE = {
    "engine/cards.mpy": b"C cards",
    "engine/notation.mpy": b"C notation",
    "engine/scorpion/__init__.mpy": b"C scorpion",
    "lib/patience/main.mpy": b"C main",
    "boot.py": b"from patience.saves.prepare import prepare\n",
    "code.py": b"from patience.main import run\n",
}
"""This stands for the game. It is small, so that an install can be stopped at every step."""

OWNERS = {
    "code.py": b"my program",
    "code.py.backup": b"my own backup",
    "boot.py": b"my boot",
    "code.txt": b"my first program",
    "engine/cards.mpy": b"my cards",
    "settings.toml": b"",
}
DRIVES = {
    "the owner's": OWNERS,
    "a release": OLD_RELEASE
    | {manifest.PATH: "\n".join(OLD_RELEASE).encode(), "code.py.backup": b"my program"}
    | {"boot.py": b"my boot", "settings.toml": b"my settings", saves.PATH: b"my games"},
    "a release from a Mac": with_sidecars(OLD_RELEASE)
    | {"code.py.backup": b"my program", "settings.toml": OLD_LINE + b"\nA = 1\n"},
    "one old file": {
        "lib/patience/main.py": OLD_RELEASE["lib/patience/main.py"],
        "code.py.backup": b"my program",
        "settings.toml": OLD_LINE + b"\nA = 1\n",
    },
    "the owner's, with our line": {"code.py": b"my program", "settings.toml": OLD_LINE + b"\n"},
}
"""These are the drives to start from. Whatever begins with "my " is the owner's."""


def drives_with_quick(*quick):
    """Return the names in DRIVES as parameters, all marked slow but those given."""
    return [
        name if name in quick else pytest.param(name, marks=pytest.mark.slow) for name in DRIVES
    ]


class Unplugged(BaseException):
    """Stands for pulling the cable. The installer does not catch it, so nothing is tidied up."""


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    monkeypatch.setattr(install, "compiled_files", lambda: NEW_RELEASE)
    monkeypatch.setattr(manifest, "source_files", dict)
    monkeypatch.setattr(manifest, "RELEASED", tmp_path / "released.txt")
    manifest.RELEASED.write_bytes(manifest.text_of(OLD_RELEASE))
    drive = make_drive(tmp_path / "CIRCUITPY")
    (drive / "lib").mkdir()
    return drive


def is_stopped(action, drive, step, error=Unplugged):
    """Run `action(drive)`, with each change to the drive from number `step` on raising `error`.

    Return True if it was stopped by Unplugged, and False if it finished in fewer steps.
    """
    steps = count()
    open_file = Path.open

    def failing(change):
        def fail_or_change(*arguments, **options):
            if next(steps) >= step:
                raise error
            return change(*arguments, **options)

        return fail_or_change

    def half_written(path, mode="r", *arguments, **options):
        if "w" not in mode:
            return open_file(path, mode, *arguments, **options)
        with failing(open_file)(path, mode) as file:
            if path.name == Path(TEMPORARY_FILE).name:
                file.write(b"half")
        return failing(open_file)(path, mode)

    with pytest.MonkeyPatch.context() as patch:
        for name in ("mkdir", "rmdir", "unlink", "rename", "replace"):
            patch.setattr(Path, name, failing(getattr(Path, name)))
        patch.setattr(Path, "open", half_written)
        try:
            action(drive)
        except Unplugged:
            return True
    return False


def stopped_at_each_step(action, drive):
    """Yield a copy of the drive for each step at which `action` can be stopped.

    Assert that none of the owner's files is lost in any copy.
    """
    owners = {content for content in contents(drive).values() if content.startswith(b"my ")}
    for step in count():
        stopped = shutil.copytree(drive, drive.with_name(f"stopped at {step}"))
        if not is_stopped(action, stopped, step):
            assert step > 5
            return
        assert owners <= set(contents(stopped).values())
        yield stopped


def result_of(drive, *actions):
    """Return the files and folders that the actions leave on a copy of the drive."""
    done = drive.with_name("not stopped")
    shutil.copytree(drive, done)
    for action in actions:
        action(done)
    return files_and_folders(done)


@pytest.mark.parametrize(
    "start", drives_with_quick("a release", "one old file", "the owner's, with our line")
)
def test_an_install_stopped_at_any_step_is_finished_by_the_next(drive, start):
    copy(DRIVES[start], drive)
    expected = result_of(drive, install.install)
    for stopped in stopped_at_each_step(install.install, drive):
        found = contents(stopped)
        # Half a game must never start, so its code.py is there only with all its other files.
        for program in (OLD_RELEASE, NEW_RELEASE):
            if found.get("code.py") == program["code.py"]:
                assert all(path in found for path in program)
        install.install(stopped)
        assert files_and_folders(stopped) == expected


@pytest.mark.parametrize("start", drives_with_quick("the owner's"))
def test_a_stopped_install_is_finished_by_another_version(drive, monkeypatch, start):
    copy(DRIVES[start], drive)
    other = {path: content + b" again" for path, content in NEW_RELEASE.items()}
    monkeypatch.setattr(install, "text_files", lambda: other)
    expected = result_of(drive, lambda drive: install.install(drive, wants_source=True))
    for stopped in stopped_at_each_step(install.install, drive):
        install.install(stopped, wants_source=True)
        assert files_and_folders(stopped) == expected


def test_a_stopped_install_is_undone_by_a_removal(drive):
    copy(OWNERS | {saves.PATH: b"my games"}, drive)
    expected = files_and_folders(drive)
    for stopped in stopped_at_each_step(install.install, drive):
        remove.remove(stopped)
        assert files_and_folders(stopped) == expected


@pytest.mark.parametrize(
    "start",
    [
        *drives_with_quick("the owner's", "one old file", "the owner's, with our line"),
        "a copy by hand",
    ],
)
def test_a_removal_stopped_at_any_step_is_finished_by_the_next(drive, start):
    copy(DRIVES.get(start, OLD_RELEASE | {"code.py.backup": b"my program"}), drive)
    if start.startswith("the owner's"):
        install.install(drive)
    expected = result_of(drive, remove.remove)
    assert expected[0]["code.py"] == b"my program"
    for stopped in stopped_at_each_step(remove.remove, drive):
        remove.remove(stopped)
        assert files_and_folders(stopped) == expected


def test_the_owners_program_runs_until_the_game_is_nearly_there(drive):
    copy(OWNERS, drive)
    for stopped in stopped_at_each_step(install.install, drive):
        found = contents(stopped)
        assert found.get("code.py") == OWNERS["code.py"] or "lib/patience/main.mpy" in found


def windows_error(number):
    error = OSError(errno.EACCES, "Denied")
    error.winerror = number
    return error


@pytest.mark.parametrize("action", [install.install, remove.remove])
@pytest.mark.parametrize(
    ("error", "cause", "cure"),
    [
        (OSError(errno.EROFS, "Read-only file system"), "is read-only", "safe mode"),
        (windows_error(19), "is read-only", "safe mode"),
        (OSError(errno.ENOSPC, "No space left on device"), "is full", "empty the trash"),
        (OSError(errno.EACCES, "Permission denied"), "no permission", "your own user"),
        (windows_error(32), "another program", "close it"),
        (OSError(errno.EIO, "Input/output error"), "input/output error", "disk check"),
    ],
)
def test_a_failure_gives_its_cause_and_cure(drive, monkeypatch, action, error, cause, cure):
    monkeypatch.setattr(files_in_use, "time", SimpleNamespace(sleep=lambda seconds: None))
    copy(OLD_RELEASE, drive)
    with pytest.raises(UserError, match=f"{cause}.*{cure}.*running this again finishes the job"):
        is_stopped(action, drive, 3, error)


@pytest.mark.parametrize("code", [5, 32])
def test_windows_may_refuse_every_change_once(drive, monkeypatch, code):
    copy(DRIVES["a release"], drive)
    expected = result_of(drive, install.install, remove.remove)
    tries = count()

    def refused_once(change):
        def refuse_or_change(path, *arguments, **options):
            if path.exists() and next(tries) % 2 == 0:
                raise windows_error(code)
            return change(path, *arguments, **options)

        return refuse_or_change

    monkeypatch.setattr(files_in_use, "time", SimpleNamespace(sleep=lambda seconds: None))
    for name in ("rmdir", "unlink", "rename", "replace"):
        monkeypatch.setattr(Path, name, refused_once(getattr(Path, name)))
    install.install(drive)
    remove.remove(drive)
    assert files_and_folders(drive) == expected


def test_a_drive_that_goes_away_is_named(drive, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: drive.rename(drive.with_name("gone")))
    with pytest.raises(UserError, match="no longer answers: plug the badge in again"):
        install.install(drive)


def test_ctrl_c_says_how_to_finish(drive, monkeypatch, capsys):
    def interrupt(file):
        raise KeyboardInterrupt

    monkeypatch.setattr("os.fsync", interrupt)
    assert cli.main(["install", str(drive)]) == 130
    assert "running this again finishes the job" in capsys.readouterr().out
    assert set(contents(drive)) == {"boot_out.txt"}


def test_a_closed_pipe_does_not_stop_an_install(drive, monkeypatch):
    def write(text):
        raise BrokenPipeError

    expected = result_of(drive, install.install)
    monkeypatch.setattr(sys.stdout, "write", write)
    install.install(drive)
    assert files_and_folders(drive) == expected


def test_a_bad_copy_never_gets_its_name(drive, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: os.ftruncate(file, 5))
    with pytest.raises(UserError, match="did not read back"):
        install.install(drive)
    assert set(contents(drive)) == {"boot_out.txt"}


def test_too_little_room_is_found_out_first(drive, monkeypatch):
    copy(OWNERS, drive)
    before = files_and_folders(drive)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100_000))
    with pytest.raises(UserError, match="97 KB of space free.*Nothing was changed"):
        install.install(drive)
    assert files_and_folders(drive) == before


@pytest.mark.parametrize("action", [install.install, remove.remove])
def test_a_folder_that_may_not_be_changed_is_found_out_first(drive, monkeypatch, action):
    copy(OLD_RELEASE, drive)
    before = files_and_folders(drive)
    monkeypatch.setattr("os.access", lambda path, mode: path.name != "notation")
    with pytest.raises(UserError, match="no permission to use .*notation.*Nothing was changed"):
        action(drive)
    assert files_and_folders(drive) == before


def test_a_drive_that_windows_lists_as_read_only_is_found_out_first(drive, monkeypatch):
    mount = SimpleNamespace(mountpoint=str(drive), opts="ro,readonly,removable")
    monkeypatch.setattr("psutil.disk_partitions", lambda **options: [mount])
    monkeypatch.setattr(volume, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(UserError, match="is read-only.*Nothing was changed"):
        install.install(drive)
