"""Tests the installer on a mounted FAT image, which mtools and fsck then read back."""

import re
import shutil
from types import SimpleNamespace

import pytest

from patience import saves
from sim import cli
from sim.build.program import source_files
from sim.install import install, plan, set_aside
from tests.sim.drives import AFTER_AN_ERASE, contents, copy, make_drive
from tests.sim.fat import FatImage, run_in_user_mode_linux

OWNERS = {"Code.py": b"mine", "CODE.TXT": b"mine too", "LIB/led.py": b"on", "main.py": b"last"}
BLANK_SAVES = {saves.PATH: bytes(saves.FILE_SIZE)}


@pytest.fixture
def fat(tmp_path):
    return FatImage(tmp_path)


def run_install(*arguments):
    return cli.main(["install", *map(str, arguments)])


def in_lower_case(files):
    return {path.lower(): content for path, content in files.items()}


def fill(drive, leaving):
    """Write one file so large that only `leaving` bytes of the drive stay free."""
    with (drive / "music.wav").open("wb") as file:
        for _ in range((shutil.disk_usage(drive).free - leaving) // 1024):
            file.write(b"m" * 1024)


@pytest.mark.parametrize("owners", [AFTER_AN_ERASE, OWNERS], ids=["erased", "in other cases"])
def test_the_game_goes_on_is_upgraded_and_comes_off(fat, monkeypatch, owners):
    listed = SimpleNamespace(mountpoint=str(fat.mount_point), fstype="vfat", opts="rw")
    monkeypatch.setattr("psutil.disk_partitions", lambda **options: [listed])
    with fat.mounted() as drive:
        copy(owners, make_drive(drive))
    before = in_lower_case(fat.files())
    moved = {f"{path}.backup": before[path] for path in ("code.py", "code.txt") if path in before}
    for wants_source in (True, False):
        with fat.mounted():
            assert run_install(*["--source"] * wants_source) == 0
        found = in_lower_case(fat.files())
        del found[set_aside.LIST_PATH]
        kept = {path: content for path, content in before.items() if path != "code.txt"}
        assert found == kept | moved | install.new_drive(wants_source)
    with fat.mounted():
        assert run_install("--remove") == 0
    assert in_lower_case(fat.files()) == before | BLANK_SAVES


def test_a_folder_is_set_aside_and_put_back(fat):
    with fat.mounted() as drive:
        copy({"Boot.py/notes.txt": b"mine"}, make_drive(drive))
        before = contents(drive)
        assert run_install(drive) == 0
        assert contents(drive)["Boot.py.backup/notes.txt"] == b"mine"
        assert run_install(drive, "--remove") == 0
    assert fat.files() == before | BLANK_SAVES


@pytest.mark.parametrize("flags", [[], ["--remove"]], ids=["install", "remove"])
def test_a_read_only_drive_is_explained(fat, capsys, flags):
    with fat.mounted() as drive:
        copy({"boot.py": source_files()["boot.py"]}, make_drive(drive))
    with fat.mounted("ro") as drive:
        assert run_install(drive, *flags) == 2
    error = capsys.readouterr().err
    assert "is read-only" in error and "safe mode" in error and "Nothing was changed" in error


@pytest.mark.parametrize("cluster_size", [1024, 4096])
def test_the_room_that_the_installer_asks_for_is_enough_and_not_much_more(
    tmp_path, capsys, cluster_size
):
    fat = FatImage(tmp_path, cluster_size)
    with fat.mounted() as drive:
        copy(OWNERS, make_drive(drive))
        fill(drive, leaving=100 * 1024)
        before = contents(drive)
        assert run_install(drive) == 2
        assert contents(drive) == before
        needed = int(capsys.readouterr().err.partition("needs ")[2].split()[0]) * 1024
        (drive / "music.wav").unlink()
        fill(drive, leaving=needed)
        assert run_install(drive) == 0
        assert shutil.disk_usage(drive).free < 32 * 1024
    assert install.new_drive().items() <= in_lower_case(fat.files()).items()


def test_a_drive_that_fills_part_way_keeps_the_owners_program(fat, monkeypatch, capsys):
    with fat.mounted() as drive:
        copy(OWNERS, make_drive(drive))
        # Another program takes the room, just after the installer has checked it.
        with monkeypatch.context() as patch:
            patch.setattr(plan.Plan, "check", lambda *arguments: fill(drive, leaving=200 * 1024))
            assert run_install(drive) == 2
        assert "is full" in capsys.readouterr().err
        assert in_lower_case(OWNERS).items() <= in_lower_case(contents(drive)).items()
        (drive / "music.wav").unlink()
        assert run_install(drive) == 0
    found = in_lower_case(fat.files())
    assert install.new_drive().items() <= found.items()
    assert {path for path in found if ".backup" in path} == {"code.py.backup", "code.txt.backup"}


@pytest.mark.slow
def test_all_of_these_under_user_mode_linux(fat, tmp_path):
    if fat.can_be_mounted():
        pytest.skip("this kernel runs them itself")
    report = run_in_user_mode_linux(__file__, tmp_path)
    assert re.search(r"(?m)^\d+ passed, 1 deselected in ", report), report
