"""`install --remove`."""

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
from sim.install import backups, install, manifest
from sim.install.volume import is_in_our_folders
from tests.sim.drives import AFTER_AN_ERASE, contents, copy, make_drive, with_sidecars
from tests.sim.test_install import OLD_LINE, OLDER, extras, zipped

RELEASES = ("2503d3b", "b79874a")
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
    def remove():
        capsys.readouterr()
        assert cli.main(["install", str(drive), "--remove"]) == 0
        return capsys.readouterr().out

    return remove


def everything(drive):
    return contents(drive), sorted(drive.rglob("*"))


@pytest.mark.parametrize("installs", [[False], [True], [False, True, False]], ids=str)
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
    copy(owners, drive)
    before = everything(drive)
    for wants_source in installs:
        install.install(drive, wants_source)
    assert "Kept your saves" in remove()
    assert everything(drive) == before
    assert "is not on" in remove()
    assert everything(drive) == before


@pytest.mark.parametrize("way", ["zip", "hand", "a Mac", "a later version"])
def test_any_copy_comes_off(drive, remove, tmp_path, way):
    before = everything(drive)
    later = OLDER | {"lib/patience/golf/table.mpy": b"C"}
    later[manifest.PATH] = manifest.write(later)
    from_a_mac = with_sidecars({**copied_by_hand(), "engine/.DS_Store": b"icons"})
    del from_a_mac["._lib"]  # The folder lib is the firmware's.
    ways = {"zip": zipped(tmp_path), "hand": copied_by_hand(), "a Mac": from_a_mac}
    copy(ways.get(way, later), drive)
    make_drive(drive, "8.2.10", "pyportal")  # it need not be able to run there
    remove()
    make_drive(drive)
    assert everything(drive) == before


@pytest.fixture(scope="module", params=RELEASES)
def release(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    try:
        command = ["git", "archive", request.param]
        archive = subprocess.run(command, cwd=DRIVE, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs the repository's history")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        copy({it.name: tar.extractfile(it).read() for it in tar if it.isfile()}, folder)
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
    unrecorded = {path: it for path, it in installed.items() if path != backups.RECORD}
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
    ways = {
        "from the zip": from_zip,
        "without its list": {path: it for path, it in from_zip.items() if path != manifest.PATH},
        "by hand": by_hand,
        "under a new zip": from_zip | zipped(tmp_path),
        "under a new copy by hand": by_hand | from_zip | copied_by_hand(),
    }
    for way, files in ways.items():
        copy(files, drive := make_drive(tmp_path / way))
        install.install(drive)
        assert extras(drive) == set(), way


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
