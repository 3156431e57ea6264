import shutil
import sys
import tomllib
import zipfile
from types import SimpleNamespace

import pytest

from sim.board.memory import Memory
from sim.errors import UserError
from sim.shipping import find_drive, install
from sim.shipping.program import source_files


def make_drive(path, version="10.2.1", board="pybadge"):
    path.mkdir(parents=True, exist_ok=True)
    (path / "boot_out.txt").write_bytes(
        f"Adafruit CircuitPython {version} on 2026-05-01; Adafruit Pybadge with samd51j19\r\n"
        f"Board ID:{board}\r\nUID:00\r\n".encode()
    )
    return path


def contents(drive):
    files = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def drive(tmp_path):
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.mark.parametrize("model", ["pybadge", "lc", "pygamer"])
def test_each_board_starts_from_exactly_the_installed_files(tmp_path, switch_on, capsys, model):
    drive = make_drive(tmp_path, "9.2.9", model.replace("lc", "pybadge"))
    install.install(drive)
    assert "eject" in capsys.readouterr().out
    assert source_files().items() <= contents(drive).items()
    player = switch_on(model=model, memory=Memory(program=contents(drive)))
    player.choose("Scorpion", "Just play")
    assert player.screen == "table"


def test_code_py_is_written_last_and_a_second_run_writes_nothing(drive, monkeypatch):
    written, write = [], install._write
    monkeypatch.setattr(
        install, "_write", lambda path, data: (written.append(path), write(path, data))
    )
    install.install(drive)
    assert written[-1] == drive / "code.py"
    written.clear()
    first = contents(drive)
    install.install(drive)
    assert (written, contents(drive)) == ([], first)


def test_the_owners_files_are_kept(drive):
    owners = {"code.py": b"mine", "code.py.backup": b"older", "boot.py": b"mine too"}
    owners |= {"code.txt": b"runs first", "engine/cards.py": b"my own", "lib/led.py": b"on"}
    owners |= {"._code.py": b"\0", "saves/patience.sav": b"games"}
    for name, content in owners.items():
        (drive / name).parent.mkdir(exist_ok=True)
        (drive / name).write_bytes(content)
    install.install(drive)
    after = contents(drive)
    assert set(owners.values()) <= set(after.values())
    assert (after["code.py.backup2"], after["saves/patience.sav"]) == (b"mine", b"games")
    assert "code.txt" not in after


@pytest.mark.parametrize(
    ("owners", "stack"),
    [
        (b'WIFI = "caf\xc3\xa9"', 4096),
        (b"A = 1\r\n[table]\r\nCIRCUITPY_PYSTACK_SIZE = 9\r\n", 4096),
        (b"A = 1\n  CIRCUITPY_PYSTACK_SIZE=2048 # small\nB = 2\n", 4096),
        (b"CIRCUITPY_PYSTACK_SIZE = 0x2000\n", 8192),
    ],
)
def test_the_owners_settings_are_kept(drive, owners, stack):
    (drive / "settings.toml").write_bytes(owners)
    install.install(drive)
    install.install(drive)
    after = (drive / "settings.toml").read_bytes()
    expected = tomllib.loads(owners.decode()) | {"CIRCUITPY_PYSTACK_SIZE": stack}
    assert tomllib.loads(after.decode()) == expected
    assert all(line.strip() in after for line in owners.splitlines())


def test_an_upgrade_removes_only_our_stale_files(drive, monkeypatch):
    older = source_files() | {"engine/old.py": b"", "engine/cards.py": b"was"}
    older["code.py"] += b"# then"
    with monkeypatch.context() as patch:
        patch.setattr(install, "source_files", lambda: older)
        install.install(drive)
    (drive / "engine/notes.txt").write_text("mine")
    install.install(drive)
    extra = set(contents(drive)) - set(install._files())
    assert extra == {"boot_out.txt", "engine/notes.txt"}


@pytest.mark.parametrize(
    ("version", "board", "cause"),
    [
        ("8.2.10", "pybadge", "8.2.10"),
        ("10.2.1", "pyportal", "pyportal"),
        ("", "", "names no board"),
    ],
)
def test_a_wrong_board_is_left_alone(tmp_path, version, board, cause):
    with pytest.raises(UserError, match=cause):
        install.install(make_drive(tmp_path, version, board))
    assert list(contents(tmp_path)) == ["boot_out.txt"]


def test_the_bootloaders_drive_is_recognised(tmp_path):
    (tmp_path / "INFO_UF2.TXT").touch()
    with pytest.raises(UserError, match="bootloader"):
        install.install(tmp_path)


def test_a_full_drive_is_left_alone(drive, monkeypatch):
    (drive / "code.py").write_text("mine")
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=300_000))
    with pytest.raises(UserError, match="292 KB free"):
        install.install(drive)
    assert set(contents(drive)) == {"boot_out.txt", "code.py"}


def test_a_bad_copy_is_noticed(drive, monkeypatch):
    write = install._write
    monkeypatch.setattr(install, "_write", lambda path, data: write(path, data[:5000]))
    with pytest.raises(UserError, match="did not read back"):
        install.install(drive)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has letters, not mount points")
@pytest.mark.parametrize("mount", ["Volumes", "media/ann", "run/media/ann"])
def test_the_drive_is_found(tmp_path, mount):
    assert find_drive.candidates(tmp_path) == []
    drive = make_drive(tmp_path / mount / "CIRCUITPY")
    assert find_drive.candidates(tmp_path) == [drive]


def test_on_windows_the_drive_is_found_by_its_letter(monkeypatch):
    monkeypatch.setattr(find_drive, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("os.path.isfile", lambda path: str(path).startswith("F:"))
    assert find_drive.find().as_posix().rstrip("/") == "F:"


def test_the_zip_holds_the_same_files(drive, tmp_path):
    install.install(drive)
    install.write_zip(tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped | {"boot_out.txt": (drive / "boot_out.txt").read_bytes()} == contents(drive)
