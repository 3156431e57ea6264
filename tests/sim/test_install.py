import os
import re
import shutil
import sys
import zipfile
from types import SimpleNamespace

import pytest

from patience import saves
from sim import cli
from sim.board.memory import Memory
from sim.errors import UserError
from sim.shipping import backups, compiler, install, manifest, search_order
from sim.shipping.program import compiled_files, simulated_files, source_files
from sim.shipping.volume import Volume
from tests.sim.drives import contents, copy, make_drive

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
    return found.keys() - fresh.keys() - {"boot_out.txt", backups.RECORD} | empty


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
    assert extras(drive, wants_source=True) == {"settings.toml"}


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
    written, write = [], Volume.write
    monkeypatch.setattr(Volume, "write", lambda *given: (written.append(given[1]), write(*given)))
    install.install(drive, wants_source)
    assert written == list(install.new_drive(wants_source)) and written[-1] == "code.py"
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
    ("owners", "advice"),
    [
        (b'WIFI = "caf\xc3\xa9"', "for a safe margin add: CIRCUITPY_PYSTACK_SIZE = 4096"),
        (b'\xef\xbb\xbfWIFI = "home"\r\n', "for a safe margin"),
        (b"A = 1\r\n[table]\r\nCIRCUITPY_PYSTACK_SIZE = 9\r\n", "for a safe margin"),
        (b"\n", "for a safe margin"),
        (b"A = 1\n  CIRCUITPY_PYSTACK_SIZE=512 # small\nB = 2\n", "512 bytes may be too small"),
        (b"CIRCUITPY_PYSTACK_SIZE = 4096\n\xef\xbb\xbfA = 1\n", "is not valid"),
        ("A = 1".encode("utf-16"), "is not valid"),
        (b"\xef\xbb\xbfCIRCUITPY_PYSTACK_SIZE = 0x2000\n", None),
    ],
)
def test_the_owners_settings_are_never_written(drive, capsys, owners, advice):
    (drive / "settings.toml").write_bytes(owners)
    os.utime(drive / "settings.toml", (1e9, 1e9))
    install.install(drive)
    assert (drive / "settings.toml").read_bytes() == owners
    assert (drive / "settings.toml").stat().st_mtime == 1e9
    said = capsys.readouterr().out
    assert advice in said if advice else "settings.toml" not in said


@pytest.mark.parametrize("before", [{}, {"settings.toml": b""}], ids=["missing", "empty"])
def test_missing_or_empty_settings_get_the_stack_size(drive, before):
    copy(before, drive)
    install.install(drive)
    assert (drive / "settings.toml").read_bytes() == b"CIRCUITPY_PYSTACK_SIZE = 4096\n"


def test_source_gets_no_larger_stack_and_is_warned_of_one(drive, capsys):
    install.install(drive, wants_source=True)
    assert not (drive / "settings.toml").exists()
    install.install(drive)
    assert "settings.toml" not in capsys.readouterr().out
    install.install(drive, wants_source=True)
    assert "delete its CIRCUITPY_PYSTACK_SIZE line" in capsys.readouterr().out


@pytest.mark.parametrize("wants_source", [False, True])
def test_a_line_added_to_any_of_our_files_is_kept(drive, capsys, wants_source):
    copy({"code.py": b"mine"}, drive)
    install.install(drive, wants_source)
    edited = {path: it + b"# mine\n" for path, it in contents(drive).items() if path != saves.PATH}
    copy(edited, drive)
    install.install(drive, wants_source)
    after = contents(drive)
    assert set(edited.values()) <= set(after.values())
    assert after["boot.py.backup"] == edited["boot.py"]
    assert "boot.py.backup. What you changed no longer runs" in capsys.readouterr().out
    assert (compiled_files() if not wants_source else source_files()).items() <= after.items()


@pytest.mark.parametrize(
    ("path", "moved"),
    [
        ("patience.py", "patience.py"),
        ("patience.mpy", "patience.mpy"),
        ("PATIENCE.PY", "PATIENCE.PY"),
        ("Patience/notes.txt", "Patience"),
        ("Code.txt", "Code.txt"),
        ("CODE.PY", "CODE.PY"),
        ("array.py", "array.py"),
        ("LIB/binascii.mpy", "LIB/binascii.mpy"),
        ("lib/array/__init__.py", "lib/array"),
        ("engine/__init__.py", "engine/__init__.py"),
        ("lib/patience/ui/__init__.mpy", "lib/patience/ui/__init__.mpy"),
        ("Engine/Cards.py", "Engine/Cards.py"),
        ("engine/cards/mine.txt", "engine/cards"),
        ("engine", "engine"),
        ("saves", "saves"),
        ("boot.py/mine.txt", "boot.py"),
    ],
)
def test_what_would_hide_or_block_the_game_is_set_aside_and_put_back(drive, capsys, path, moved):
    copy({path: b"raise SystemError"}, drive)
    install.install(drive)
    assert f"Kept your {moved} as {moved}.backup." in capsys.readouterr().out
    after, backup = contents(drive), path.replace(moved, moved + ".backup")
    assert after.pop(backup) == b"raise SystemError"
    expected = {*install.new_drive(), "boot_out.txt", backups.RECORD}
    assert sorted(map(str.lower, after)) == sorted(expected)
    assert len({it.lower() for it in os.listdir(drive)}) == len(os.listdir(drive))
    assert cli.main(["install", "--remove", str(drive)]) == 0
    assert contents(drive)[backup if path == "saves" else path] == b"raise SystemError"


@pytest.mark.parametrize(
    "path", ["main.py", "Main.TXT", "boot.txt", "engine.py", "lib/patience.mpy", "lib/engine.py"]
)
def test_the_owner_is_told_of_what_the_game_hides(drive, capsys, path):
    copy({path: b"mine"}, drive)
    install.install(drive)
    assert f"Your {path} is unchanged, but " in capsys.readouterr().out
    assert extras(drive) == {path}


def test_what_the_board_would_pass_over_anyway_is_left_in_peace(drive, capsys):
    owners = ["patience", "patience.txt", "code.txt/a", "time.py", "safemode.py", "engine/my.py"]
    copy(dict.fromkeys(owners, b"mine"), drive)
    install.install(drive)
    assert extras(drive) == set(owners)
    assert "our " not in capsys.readouterr().out


def test_every_built_in_module_that_a_file_could_replace_is_guarded():
    """Those that the firmware registers as extensible. Its os, time and struct are not."""
    extensible = {"array", "binascii", "collections", "errno", "io", "json", "re", "select"}
    texts = [text.decode() for path, text in simulated_files().items() if path.endswith(".py")]
    used = set(re.findall(r"(?m)(?:^|[:;])\s*(?:from|import) (\w+)", "\n".join(texts)))
    assert used & extensible == set(search_order.REPLACEABLE)


@pytest.mark.parametrize("path", ["lib", "lib/patience"])
def test_a_file_where_our_lists_belong_is_refused(drive, path):
    copy({path: b"mine"}, drive)
    with pytest.raises(UserError, match="is a file, where the game needs a folder"):
        install.install(drive)
    assert set(contents(drive)) == {"boot_out.txt", path}


def test_our_files_are_known_without_their_list(drive):
    install.install(drive)
    (drive / manifest.PATH).unlink()
    install.install(drive, wants_source=True)
    assert extras(drive, wants_source=True) == {"settings.toml"}


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_is_shown_as_the_files_are_written(drive, monkeypatch, capsys, is_terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    said, write = [], Volume.write
    monkeypatch.setattr(
        Volume, "write", lambda *given: (said.append(capsys.readouterr().out), write(*given))
    )
    install.install(drive)
    shares = [int(share) for share in re.findall(r"(\d+)%", "".join(said))]
    assert shares == sorted(shares) and shares[0] == 0 and shares[-1] >= 75
    assert len(shares) == (len(said) - 1 if is_terminal else 4)
    assert ("\r" in "".join(said)) == is_terminal
    assert "100%" in capsys.readouterr().out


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
        ("engine/notation/moves.py", "engine/notation.backup/moves.py"),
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
        assert extras(drive, wants_source) == ({"settings.toml"} if wants_source else set())


def test_a_damaged_list_removes_nothing_of_the_owners(drive):
    owners = {"lib/led.py": b"on", "engine/../notes.txt": b"mine"}
    copy(owners | {manifest.PATH: manifest.write(owners) + b"\xff\0 \n\n"}, drive)
    install.install(drive)
    assert extras(drive) == {"lib/led.py", "notes.txt", manifest.PATH + ".backup"}


def test_the_list_of_released_files_is_a_manifest():
    lines = manifest.RELEASED.read_text().splitlines()
    assert all(re.fullmatch(r"[0-9a-f]{16} \S+", line) for line in lines)
    assert "engine/scorpion.py" in {line.split()[1] for line in lines}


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
