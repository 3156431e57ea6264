"""Tests finding the badge, in lists of mounts that the tests make up."""

import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from sim import cli
from sim.errors import UserError
from sim.install import find_drive
from tests.sim.drives import AFTER_AN_ERASE, contents, copy, make_drive


@pytest.fixture
def mount(tmp_path, monkeypatch):
    """Return a function that makes a folder, lists it as a mount, and returns its path.

    A system disk and a memory stick are mounted from the start.
    """
    mounts = []

    def disk_partitions(**options):
        hidden = () if options.get("all") else ("9p", "drvfs", "fuse.fusefat")
        return [mount for mount in mounts if mount.fstype not in hidden]

    def mount(path, fstype="vfat", opts="rw"):
        (tmp_path / path).mkdir(parents=True, exist_ok=True)
        mounts.append(SimpleNamespace(mountpoint=str(tmp_path / path), fstype=fstype, opts=opts))
        return tmp_path / path

    monkeypatch.setattr("psutil.disk_partitions", disk_partitions)
    copy({"lib/libc.so": b""}, mount("system", "ext4"))
    copy({".fseventsd/no_log": b"", ".metadata_never_index": b"", "a.jpg": b""}, mount("PHOTOS"))
    return mount


@pytest.fixture
def refuse(monkeypatch):
    """Return a function that makes listing a folder fail with an error number.

    The function returns a list, to which every folder is added as the program tries to list it.
    """
    failures = {}
    listed = []
    listdir = os.listdir

    def failing(path):
        listed.append(Path(path))
        if number := failures.get(Path(path)):
            raise OSError(number, os.strerror(number), path)
        return listdir(path)

    def refuse(path, number):
        failures[path] = number
        return listed

    monkeypatch.setattr("os.listdir", failing)
    return refuse


def error_from_find():
    with pytest.raises(UserError) as caught:
        find_drive.find()
    return str(caught.value)


@pytest.mark.parametrize(
    ("path", "fstype"),
    [
        ("Volumes/CIRCUITPY", "msdos"),
        ("Volumes/NO NAME", "msdos"),
        ("run/media/ann/MY BADGE", "vfat"),
        ("mnt/d", "9p"),
        ("mnt/e", "drvfs"),
        ("home/ann/badge", "fuse.fusefat"),
        ("F", "FAT"),
    ],
)
def test_the_badge_is_found_by_what_is_on_it(mount, path, fstype):
    copy({"a.jpg": b""}, mount("media/CIRCUITPY1"))
    drive = make_drive(mount(path, fstype))
    assert find_drive.find() == drive


@pytest.mark.parametrize("mounted", ["mnt/chromeos", "mnt/chromeos/removable"])
def test_on_chromeos_the_badge_is_a_folder_of_one_mount(mount, tmp_path, mounted):
    mount(mounted, "9p")
    assert "Share with Linux" in error_from_find()
    drive = make_drive(tmp_path / "mnt/chromeos/removable/GAMES")
    assert find_drive.find() == drive


def test_wsl_is_told_how_to_mount_the_drive(mount):
    mount("mnt/c", "9p", "rw,aname=drvfs;path=C:\\")
    assert "mount -t drvfs D: /mnt/d" in error_from_find()


def test_with_no_badge_the_advice_covers_a_drive_that_is_not_mounted(mount):
    assert "open it there to mount it, or give its path" in error_from_find()


def test_install_and_remove_find_the_badge(mount, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    drive = make_drive(mount("mnt/d", "9p"))
    assert cli.main(["install", "--source"]) == 0 and "code.py" in contents(drive)
    assert cli.main(["install", "--remove"]) == 0 and "code.py" not in contents(drive)


def test_another_board_is_passed_over_but_two_badges_need_a_choice(mount, capsys):
    make_drive(mount("CIRCUITPY"), board="raspberry_pi_pico")
    assert cli.main(["install"]) == 2
    assert "belongs to a raspberry_pi_pico" in capsys.readouterr().err
    first = make_drive(mount("CIRCUITPY1"))
    assert find_drive.find() == first
    second = make_drive(mount("CIRCUITPY2"), board="pygamer")
    assert (
        f"name one: {first} (pybadge, CircuitPython 10.2.1), {second} (pygamer" in error_from_find()
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_drive_that_is_mounted_twice_is_one_badge(mount, tmp_path):
    drive = make_drive(mount("CIRCUITPY"))
    (tmp_path / "again").symlink_to(drive)
    mount("again")
    assert find_drive.find() == drive


@pytest.mark.parametrize("label", ["CIRCUITPY", "d"])
def test_an_erased_drive_needs_a_reset(mount, capsys, label):
    drive = mount(label)
    copy(AFTER_AN_ERASE, drive)
    (drive / "lib").mkdir()
    for arguments in (["install"], ["install", str(drive)]):
        assert cli.main(arguments) == 2
        error = capsys.readouterr().err
        assert f"{drive} has no boot_out.txt, as after an erase" in error and "reset" in error
    assert contents(drive) == AFTER_AN_ERASE


def test_the_bootloader_needs_circuitpython(mount):
    copy({"INFO_UF2.TXT": b"UF2 Bootloader v3.16.0"}, mount("PYBADGEBOOT"))
    assert "PYBADGEBOOT is the bootloader's drive: copy CircuitPython's .uf2" in error_from_find()


def test_boot_out_is_read_in_any_letter_case_and_may_be_blank(mount):
    drive = make_drive(mount("d"))
    (drive / "boot_out.txt").rename(drive / "BOOT_OUT.TXT")
    assert find_drive.find() == drive
    (drive / "BOOT_OUT.TXT").write_bytes(b"")
    assert (
        "names no board or version: eject the drive, press the badge's reset" in error_from_find()
    )


@pytest.mark.parametrize(
    ("number", "cause"),
    [(errno.EACCES, "no permission"), (errno.EPERM, "removable drives"), (errno.EIO, "no longer")],
)
def test_an_unreadable_mount_is_named_unless_the_badge_is_elsewhere(mount, refuse, number, cause):
    refuse(mount("root only", "tmpfs"), errno.EACCES)
    refuse(drive := make_drive(mount("media/root/BADGE")), number)
    error = error_from_find()
    assert f"cannot read {drive}" in error and cause in error
    assert not any(word in error for word in ("root only", "cable", "Errno"))
    readable = make_drive(mount("CIRCUITPY"))
    assert find_drive.find() == readable


def test_empty_drives_and_networks_are_never_touched(mount, refuse):
    others = [mount("E", "", "removable"), mount("R", "UDF", "ro,cdrom")]
    others += [mount("Z", "NTFS", "rw,remote"), mount("nas", "nfs4"), mount("far", "fuse.sshfs")]
    listed = refuse(others[0], errno.EIO)
    drive = make_drive(mount("F", "FAT", "rw,removable"))
    assert find_drive.find() == drive
    assert drive in listed and not set(others) & set(listed)


def test_windows_is_asked_for_no_dialogs_while_drives_are_looked_at(mount, refuse, monkeypatch):
    drive = make_drive(mount("F", "FAT"))
    events = refuse(None, 0)
    kernel32 = SimpleNamespace(SetErrorMode=lambda mode: events.append(mode) or 0x8000)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(find_drive, "sys", SimpleNamespace(platform="win32"))
    assert find_drive.find() == drive
    assert (events[0], events[-2:]) == (1, [drive, 0x8000])
