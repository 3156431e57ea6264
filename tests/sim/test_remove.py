"""Tests `install --remove`, and upgrades from the real releases in the repository's history."""

import io
import subprocess
import sys
import tarfile
import zipfile
from itertools import product

import pytest

from patience import saves
from sim import DRIVE, cli
from sim.build.program import ENTRY_FILES, copied_by_hand
from sim.install import install, manifest, set_aside
from sim.install.volume import is_in_our_folders
from tests.sim.drives import (
    AFTER_AN_ERASE,
    contents,
    copy,
    files_and_folders,
    make_drive,
    with_sidecars,
)
from tests.sim.test_install import OLD_LINE, OLD_RELEASE, extra_paths, zipped

RELEASE_COMMITS = ("2503d3b", "b79874a")
SAVED = {saves.PATH: b"games"}
OWNERS = {
    "code.py": b"import patience\n",
    "patience.py": b"mine",
    "boot.py": b"import usb_cdc\n",
    "code.txt": b"runs first",
    "main.py": b"runs last",
    "settings.toml": b'\xef\xbb\xbfWIFI = "home"\r\n',
    "engine/__init__.py": b"",
    "engine/piston.py": b"up",
    "lib/led.py": b"on",
}


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    drive = make_drive(tmp_path / "CIRCUITPY")
    copy(SAVED, drive)
    (drive / "lib").mkdir()
    return drive


@pytest.fixture
def remove(drive, capsys):
    """Return a function that runs `install --remove`, and returns what that printed."""

    def remove():
        capsys.readouterr()
        assert cli.main(["install", str(drive), "--remove"]) == 0
        return capsys.readouterr().out

    return remove


@pytest.mark.parametrize(
    "installs",
    [
        [False],
        pytest.param([True], marks=pytest.mark.slow),
        pytest.param([False, True, False], marks=pytest.mark.slow),
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "owners",
    [
        {},
        AFTER_AN_ERASE,
        OWNERS,
        {"code.py": b"now", "code.py.backup": b"then", "code.py.backup3": b"once"},
        {"main.py": b"now", "code.py.backup": b"their own backup"},
        {"settings.toml": b"CIRCUITPY_PYSTACK_SIZE = 4096\n"},
    ],
    ids=["bare", "erased", "busy", "with backups", "with only a backup", "with settings like ours"],
)
def test_the_drive_is_left_as_it_was_found(drive, remove, owners, installs):
    """`installs` has an entry for each install before the removal: True for `--source`."""
    copy(owners, drive)
    before = files_and_folders(drive)
    for wants_source in installs:
        install.install(drive, wants_source)
    assert "Kept your saves" in remove()
    assert files_and_folders(drive) == before
    assert "is not on" in remove()
    assert files_and_folders(drive) == before


def test_the_drive_is_left_as_it_was_found_after_a_change_of_form(drive, remove):
    copy(OWNERS, drive)
    before = files_and_folders(drive)
    for wants_source in (False, True):
        install.install(drive, wants_source)
    remove()
    assert files_and_folders(drive) == before


@pytest.mark.parametrize("origin", ["zip", "hand", "a Mac", "a later version"])
def test_any_copy_comes_off(drive, remove, tmp_path, origin):
    before = files_and_folders(drive)
    later = OLD_RELEASE | {"lib/patience/golf/table.mpy": b"C"}
    later[manifest.PATH] = manifest.text_of(later)
    from_a_mac = with_sidecars({**copied_by_hand(), "engine/.DS_Store": b"icons"})
    # The firmware made the folder lib, so it has no sidecar.
    del from_a_mac["._lib"]
    copies = {"zip": zipped(tmp_path), "hand": copied_by_hand(), "a Mac": from_a_mac}
    copy(copies.get(origin, later), drive)
    # Removal works even on a board that could not run the game.
    make_drive(drive, "8.2.10", "pyportal")
    remove()
    make_drive(drive)
    assert files_and_folders(drive) == before


@pytest.fixture(scope="module", params=RELEASE_COMMITS)
def release(request, tmp_path_factory):
    """Return a folder that holds one released commit, or skip if git cannot supply it."""
    folder = tmp_path_factory.mktemp("release")
    try:
        command = ["git", "archive", request.param]
        archive = subprocess.run(command, cwd=DRIVE, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs the repository's history")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        copy({file.name: tar.extractfile(file).read() for file in tar if file.isfile()}, folder)
    return folder


def run_installer_of(release, *arguments):
    command = [sys.executable, "-B", "-m", "sim", "install", *arguments]
    subprocess.run(command, cwd=release, capture_output=True, check=True)


@pytest.mark.slow
def test_what_a_released_installer_did_is_undone(drive, release):
    copy({"code.py": b"now", "code.py.backup": b"then", "boot.py": b"mine"}, drive)
    copy({"patience.py": b"my own", "lib/array.py": b"my array"}, drive)
    before = contents(drive)
    run_installer_of(release, drive)
    assert (drive / "settings.toml").read_bytes() == OLD_LINE + b"\n"
    installed = contents(drive)
    unrecorded = {
        path: content for path, content in installed.items() if path != set_aside.LIST_PATH
    }
    for number, (files, is_upgraded) in enumerate(product((installed, unrecorded), (False, True))):
        copy(files, again := drive.with_name(f"copy {number}"))
        if is_upgraded:
            install.install(again)
        assert cli.main(["install", str(again), "--remove"]) == 0
        assert contents(again) == before


@pytest.mark.slow
def test_an_upgrade_leaves_nothing_of_a_release_however_it_came(release, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    run_installer_of(release, "--zip", tmp_path / "old.zip")
    with zipfile.ZipFile(tmp_path / "old.zip") as archive:
        from_zip = {name: archive.read(name) for name in archive.namelist()}
    by_hand = {
        path: content
        for path, content in contents(release).items()
        if path in ENTRY_FILES or is_in_our_folders(path)
    }
    copies = {
        "from the zip": from_zip,
        "without its list": {
            path: content for path, content in from_zip.items() if path != manifest.PATH
        },
        "by hand": by_hand,
        "under a new zip": from_zip | zipped(tmp_path),
        "under a new copy by hand": by_hand | from_zip | copied_by_hand(),
    }
    for origin, files in copies.items():
        copy(files, drive := make_drive(tmp_path / origin))
        install.install(drive)
        assert extra_paths(drive) == set(), origin


def test_taking_the_old_line_out_leaves_no_folder_of_ours_behind(drive, remove):
    copy({"settings.toml": b"A = 1\n"}, drive)
    before = files_and_folders(drive)
    copy({"code.py": copied_by_hand()["code.py"], "settings.toml": OLD_LINE + b"\nA = 1\n"}, drive)
    remove()
    assert files_and_folders(drive) == before


def test_files_that_the_owner_changed_or_added_stay(drive, remove):
    before = contents(drive)
    install.install(drive, wants_source=True)
    paths = ("boot.py", "engine/cards.py")
    owners = {path: (drive / path).read_bytes() + b"# mine\n" for path in paths}
    owners["lib/patience/notes.txt"] = b"mine"
    copy(owners, drive)
    said = remove()
    assert contents(drive) == before | owners
    assert "Kept boot.py, as you have changed it" in said and "folder lib/patience" in said


@pytest.mark.parametrize("is_installed_again", [False, True])
def test_the_owners_program_comes_back_rather_than_their_edit_of_ours(
    drive, remove, is_installed_again
):
    copy({"code.py": b"mine"}, drive)
    before = contents(drive)
    install.install(drive)
    edited = (drive / "code.py").read_bytes() + b"# mine\n"
    copy({"code.py": edited}, drive)
    if is_installed_again:
        install.install(drive)
    assert "Kept code.py.backup2, which is the game's code.py with your changes" in remove()
    assert contents(drive) == before | {"code.py.backup2": edited}


@pytest.mark.parametrize("is_installed_again", [False, True])
def test_the_owners_latest_program_is_the_one_that_runs(drive, remove, is_installed_again):
    copy({"code.py": b"first"}, drive)
    before = contents(drive)
    install.install(drive)
    copy({"code.py": b"second"}, drive)
    if is_installed_again:
        install.install(drive)
    assert "Kept your code.py.backup under that name" in remove()
    assert contents(drive) == before | {"code.py": b"second", "code.py.backup": b"first"}


def test_a_clone_of_the_source_is_not_taken_for_a_drive(tmp_path, capsys):
    copy(copied_by_hand(), tmp_path)
    assert cli.main(["install", "--remove", str(tmp_path)]) == 2
    assert "no boot_out.txt" in capsys.readouterr().err
    assert contents(tmp_path) == copied_by_hand()
