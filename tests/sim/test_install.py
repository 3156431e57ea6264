import os
import re
import shutil
import sys
import tomllib
import zipfile
from types import SimpleNamespace

import pytest

from patience import saves
from sim import cli
from sim.board.memory import Memory
from sim.errors import UserError
from sim.shipping import compiler, find_drive, install, manifest
from sim.shipping.program import compiled_files, source_files

OLDER = {
    "engine/__init__.py": b'"""Once."""\n',
    "engine/cards.py": b"raise SystemError\n",
    "engine/scorpion.py": b"# now a folder\n",
    "engine/notation/__init__.py": b"# now a module\n",
    "engine/notation/moves.py": b"pass\n",
    "lib/patience/__init__.py": b"VERSION = '0.9'\n",
    "lib/patience/gone/__init__.py": b"",
    "lib/patience/main.py": b"raise SystemError\n",
    "boot.py": b"pass\n",
    "code.py": b"import patience.main\n",
}
"""A release of source, with other modules than today's."""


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


def copy(files, drive):
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)


def zipped(folder, wants_source=False):
    install.write_zip(folder / "game.zip", wants_source)
    with zipfile.ZipFile(folder / "game.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def extras(drive, wants_source=False):
    """Checks that a whole install is there, and gives what else is, empty folders included."""
    found, fresh = contents(drive), install.new_drive(wants_source)
    assert [path for path in fresh if found.get(path) != fresh[path]] == []
    empty = {
        path.name + "/" for path in drive.rglob("*") if path.is_dir() and not [*path.iterdir()]
    }
    return found.keys() - fresh.keys() - {"boot_out.txt"} | empty


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)  # it would be most of the time taken
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def older_was_released(tmp_path, monkeypatch):
    (tmp_path / "released.txt").write_bytes(manifest.write(OLDER))
    monkeypatch.setattr(manifest, "RELEASED", tmp_path / "released.txt")


@pytest.fixture
def start(switch_on):
    def start(files, model="pybadge"):
        memory = Memory(program={path: it for path, it in files.items() if path != saves.PATH})
        if saves.PATH in files:
            memory.drive.files[saves.PATH] = bytearray(files[saves.PATH])
        return switch_on(model=model, memory=memory)

    return start


def plays(player):
    player.open("scoundrel", 1)
    player.play("bare:JS")
    return player.position["health"] == 9


@pytest.mark.parametrize("model", ["pybadge", "lc", "pygamer"])
def test_each_board_starts_from_exactly_the_installed_files(drive, start, capsys, model):
    make_drive(drive, "9.2.9", model.replace("lc", "pybadge"))
    install.install(drive)
    assert "eject" in capsys.readouterr().out
    assert compiled_files().items() <= contents(drive).items()
    assert {path for path in contents(drive) if path.endswith(".py")} == {"boot.py", "code.py"}
    player = start(contents(drive), model)
    player.choose("Scorpion", "Just play")
    assert player.screen == "table"
    assert "FAT" not in player.badge.memory.flash.erases


def test_source_is_installed_on_request_without_a_warning(drive, start, capsys):
    assert cli.main(["install", str(drive), "--source"]) == 0
    assert capsys.readouterr().err == ""
    assert source_files().items() <= contents(drive).items()
    assert not any(path.endswith(".mpy") for path in contents(drive))
    assert plays(start(contents(drive)))


def test_a_newer_firmware_gets_source_and_a_warning(drive, capsys):
    install.install(drive)
    install.install(make_drive(drive, "11.0.0-alpha.1"))
    assert "11.0.0-alpha.1 is newer" in capsys.readouterr().err
    assert extras(drive, wants_source=True) == set()


@pytest.mark.parametrize("fault", ["not installed", "program missing", "another version"])
def test_without_our_compiler_source_is_installed_and_the_simulator_works(
    drive, switch_on, monkeypatch, capsys, fault
):
    program = {"program missing": drive / "mpy-cross", "another version": sys.executable}.get(fault)
    monkeypatch.setitem(sys.modules, "mpy_cross", program and SimpleNamespace(mpy_cross=program))
    monkeypatch.setattr(compiler, "find", compiler.find.__wrapped__)
    monkeypatch.setattr(install, "compiled_files", compiled_files.__wrapped__)
    install.install(drive)
    assert capsys.readouterr().err.startswith("Warning: mpy-cross")
    assert extras(drive, wants_source=True) == set()
    assert switch_on().screen == "title"


@pytest.mark.parametrize("wants_source", [False, True])
def test_code_py_is_written_last_and_a_second_run_writes_nothing(drive, monkeypatch, wants_source):
    written, write = [], install._write
    monkeypatch.setattr(
        install, "_write", lambda path, data: (written.append(path), write(path, data))
    )
    install.install(drive, wants_source)
    assert written[-1] == drive / "code.py"
    written.clear()
    first = contents(drive)
    install.install(drive, wants_source)
    assert (written, contents(drive)) == ([], first)


def test_the_owners_files_are_kept(drive):
    owners = {"code.py": b"mine", "code.py.backup": b"older", "boot.py": b"mine too"}
    owners |= {"code.txt": b"runs first", "engine/cards.py": b"my own", "lib/led.py": b"on"}
    owners |= {"._code.py": b"\0", "saves/patience.sav": b"games"}
    copy(owners, drive)
    install.install(drive)
    after = contents(drive)
    assert set(owners.values()) <= set(after.values())
    assert (after["code.py.backup2"], after["saves/patience.sav"]) == (b"mine", b"games")
    assert not after.keys() & {"code.txt", "engine/cards.py"}


@pytest.mark.parametrize("size", [0, 5, saves.FILE_SIZE, saves.FILE_SIZE + 1])
def test_a_save_file_of_any_size_is_not_touched(drive, size):
    copy({saves.PATH: b"s" * size}, drive)
    os.utime(drive / saves.PATH, (1e9, 1e9))
    install.install(drive)
    assert (contents(drive)[saves.PATH], (drive / saves.PATH).stat().st_mtime) == (b"s" * size, 1e9)


def test_a_missing_save_file_is_made_even_if_the_game_is_there(drive):
    install.install(drive)
    shutil.rmtree(drive / saves.FOLDER)
    install.install(drive)
    assert contents(drive / saves.FOLDER) == {"patience.sav": bytes(saves.FILE_SIZE)}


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
    """They are known by the list on the drive alone."""
    with monkeypatch.context() as patch:
        patch.setattr(install, "compiled_files", lambda: OLDER | {"engine/old.mpy": b"C"})
        install.install(drive)
    (drive / "engine/notes.txt").write_text("mine")
    install.install(drive)
    assert extras(drive) == {"engine/notes.txt"}


@pytest.mark.parametrize(
    "files",
    [
        OLDER | {manifest.PATH: "\n".join(OLDER).encode()},  # its list had no digests
        OLDER,
        {path: content.replace(b"\n", b"\r\n") for path, content in OLDER.items()},
    ],
    ids=["by its installer or zip", "by hand", "by hand from Windows"],
)
@pytest.mark.parametrize("wants_source", [False, True])
def test_an_upgrade_leaves_nothing_of_a_release(drive, older_was_released, files, wants_source):
    copy(files, drive)
    install.install(drive, wants_source)
    assert extras(drive, wants_source) == set()


@pytest.mark.parametrize(
    ("path", "backup"),
    [
        ("code.py", "code.py.backup"),
        ("engine/cards.py", "engine/cards.py.backup"),
        ("engine/__init__.py", "engine/__init__.py.backup"),
        ("engine/notation/moves.py", "engine/notation.backup/moves.py.backup"),
        ("engine/notation/.DS_Store", "engine/notation.backup/.DS_Store"),
    ],
)
def test_an_upgrade_moves_what_the_owner_changed_out_of_the_way(
    drive, older_was_released, path, backup
):
    copy(OLDER | {path: b"# mine"}, drive)
    install.install(drive)
    assert extras(drive) == {backup}
    assert (drive / backup).read_bytes() == b"# mine"


def test_source_and_compiled_replace_each_other(drive):
    copy(source_files(), drive)
    for wants_source in (False, True, False):
        install.install(drive, wants_source)
        assert extras(drive, wants_source) == set()


def test_a_damaged_list_removes_nothing_of_the_owners(drive):
    owners = {"lib/led.py": b"on", "engine/../notes.txt": b"mine"}
    copy(owners | {manifest.PATH: manifest.write(owners) + b"\xff\0 \n\n"}, drive)
    install.install(drive)
    assert extras(drive) == {"lib/led.py", "notes.txt"}


def test_the_list_of_released_files_is_a_manifest():
    lines = manifest.RELEASED.read_text().splitlines()
    assert all(re.fullmatch(r"[0-9a-f]{16} \S+", line) for line in lines)
    assert {line.split()[1] for line in lines} <= set(manifest.Ours(b"").paths())
    assert "engine/scorpion.py" in manifest.Ours(b"").paths()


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


@pytest.mark.parametrize("wants_source", [False, True])
def test_the_zip_holds_the_same_files_but_no_save_file(drive, tmp_path, wants_source):
    install.install(drive, wants_source)
    files, installed = zipped(tmp_path, wants_source), contents(drive)
    del installed["boot_out.txt"], installed[saves.PATH]
    assert files == installed
    assert list(files)[-1] == "code.py"


@pytest.mark.parametrize("older", [OLDER, source_files()], ids=["a release", "today's source"])
def test_the_zip_over_source_names_the_folders_to_delete(tmp_path, start, older):
    files = zipped(tmp_path)
    player = start(older | files)
    player.badge.errors.clear()  # boot.py may have failed among the old files
    assert player.badge.app is None
    folders = tuple(re.findall(r"(?m)^  (\S+)$", player.badge.serial.getvalue()))
    assert folders == ("engine", "lib/patience")
    for folder in folders:
        half = {path: it for path, it in older.items() if not path.startswith(folder)}
        player = start(half | files)
        player.badge.errors.clear()
        assert "Delete these" in player.badge.serial.getvalue()
    rest = {path: it for path, it in older.items() if not path.startswith(folders)}
    assert plays(start(rest | files))


def test_the_repository_copied_by_hand_over_a_compiled_install_plays(start):
    assert plays(start({**install.new_drive(), **source_files()}))


def test_the_repository_copied_by_hand_over_the_releases_plays(start):
    """Every file that a release had is there, and fails if it is used."""
    released = [line.split()[1] for line in manifest.RELEASED.read_text().splitlines()]
    player = start(dict.fromkeys(released, b"raise SystemError") | dict(source_files()))
    player.open("scorpion", 5)
    player.from_menu("Settings")
    assert plays(player)
