"""`install --remove`."""

import io
import subprocess
import sys
import tarfile

import pytest

from patience import saves
from sim import DRIVE, cli
from sim.shipping import install, manifest
from sim.shipping.program import source_files
from tests.sim.drives import AFTER_AN_ERASE, contents, copy, make_drive
from tests.sim.test_install import OLDER, extras, zipped

RELEASE_1_0 = "2503d3b"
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


@pytest.mark.parametrize("way", ["zip", "hand", "a later version"])
def test_any_copy_comes_off(drive, remove, tmp_path, way):
    before = everything(drive)
    later = OLDER | {"lib/patience/golf/table.mpy": b"C"}
    later[manifest.PATH] = manifest.write(later)
    copy({"zip": zipped(tmp_path), "hand": source_files(), "a later version": later}[way], drive)
    make_drive(drive, "8.2.10", "pyportal")  # it need not be able to run there
    remove()
    make_drive(drive)
    assert everything(drive) == before


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    try:
        command = ["git", "archive", RELEASE_1_0]
        archive = subprocess.run(command, cwd=DRIVE, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs the repository's history")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        copy({it.name: tar.extractfile(it).read() for it in tar if it.isfile()}, folder)
    return folder


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_what_the_released_installer_did_is_undone(drive, remove, release, is_upgraded):
    copy({"code.py": b"now", "code.py.backup": b"then", "boot.py": b"mine"}, drive)
    before = everything(drive)
    command = [sys.executable, "-m", "sim", "install", drive]
    assert b"1.0" in subprocess.run(command, cwd=release, capture_output=True, check=True).stdout
    if is_upgraded:
        (drive / saves.PATH).write_bytes(bytes(saves.FILE_SIZE))
        install.install(drive)
        assert extras(drive) == {"boot.py.backup", "code.py.backup", "code.py.backup2"}
        copy(SAVED, drive)
    remove()
    assert everything(drive) == before


def test_files_that_the_owner_changed_or_added_stay(drive, remove):
    before = contents(drive)
    install.install(drive)  # for its settings.toml
    install.install(drive, wants_source=True)
    paths = ("boot.py", "settings.toml", "engine/cards.py")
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
    copy(source_files(), tmp_path)
    assert cli.main(["install", "--remove", str(tmp_path)]) == 2
    assert "no boot_out.txt" in capsys.readouterr().err
    assert contents(tmp_path) == source_files()
