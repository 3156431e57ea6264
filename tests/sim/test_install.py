"""Tests `install` and `install --zip`, on folders that pass for a badge's drive.

"Our" files are the game's, and all others are the owner's. A sidecar is a Mac's hidden `._` file.
"""

import os
import re
import shutil
import sys
import zipfile
from types import SimpleNamespace

import pytest

from patience import saves
from sim import cli
from sim.board.storage import BoardStorage
from sim.build import compiler, program
from sim.build.program import compiled_files, copied_by_hand, source_files, text_files
from sim.errors import UserError
from sim.install import install, manifest, plan, set_aside
from sim.install.volume import Volume
from tests.sim.drives import contents, copy, make_drive, with_sidecars

OLD_RELEASE = {
    "engine/__init__.py": b'"""Once."""\n',
    "engine/cards.py": b"raise SystemError\n",
    "engine/scorpion.py": b"# now a folder\n",
    "engine/notation/__init__.py": b"# now a module\n",
    "engine/notation/moves.py": b"pass\n",
    "lib/patience/__init__.py": b"VERSION = '0.9'\n",
    "lib/patience/data/bat.pic": b"wings",
    "lib/patience/gone/__init__.py": b"",
    "lib/patience/main.py": b"raise SystemError\n",
    "boot.py": b"pass\n",
    "code.py": b"import patience.main\n",
}
"""This stands for an old release, which was source and had other modules than today's."""

OLD_LINE = b"CIRCUITPY_PYSTACK_SIZE = 4096"


def zipped(folder, wants_source=False):
    """Write the game's zip in a folder, and return the files that it holds."""
    install.write_zip(folder / "game.zip", wants_source)
    with zipfile.ZipFile(folder / "game.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def extra_paths(drive, wants_source=False):
    """Assert that a whole install is on the drive, and return the other files and empty folders."""
    found, fresh = contents(drive), install.new_drive(wants_source)
    assert [path for path in fresh if found.get(path) != fresh[path]] == []
    empty = {
        path.name + "/" for path in drive.rglob("*") if path.is_dir() and not [*path.iterdir()]
    }
    return found.keys() - fresh.keys() - {"boot_out.txt", set_aside.LIST_PATH} | empty


@pytest.fixture
def drive(tmp_path, monkeypatch):
    # Syncing would take most of the tests' time.
    monkeypatch.setattr("os.fsync", lambda file: None)
    return make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture
def old_release_is_known(tmp_path, monkeypatch):
    (tmp_path / "released.txt").write_bytes(manifest.text_of(OLD_RELEASE))
    monkeypatch.setattr(manifest, "RELEASED", tmp_path / "released.txt")


@pytest.fixture
def clone_without_a_compiler(tmp_path, monkeypatch):
    """Install from a copy of the project whose build is up to date, with mpy-cross hidden.

    The committed build would not do, since it may be stale between commits.
    """
    copy(copied_by_hand(), tmp_path / "clone")
    monkeypatch.setattr(program, "DRIVE", tmp_path / "clone")
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.setattr(compiler, "find", compiler.find.__wrapped__)
    monkeypatch.setattr(install, "compiled_files", compiled_files.__wrapped__)


def memory_with(files):
    """Return a simulated badge's storage, with these files on its drive."""
    storage = BoardStorage(
        program={path: content for path, content in files.items() if path != saves.PATH}
    )
    if saves.PATH in files:
        storage.drive.files[saves.PATH] = bytearray(files[saves.PATH])
    return storage


def can_play(player):
    """Tell whether one move of Scoundrel has its proper effect on the player's badge."""
    player.open("scoundrel", 1)
    player.play("bare:JS")
    return player.position["health"] == 9


@pytest.mark.parametrize("model", ["pybadge", "lc", "pygamer"])
def test_each_board_starts_from_exactly_the_installed_files(drive, switch_on, capsys, model):
    make_drive(drive, "9.2.9", model.replace("lc", "pybadge"))
    install.install(drive)
    assert "eject" in capsys.readouterr().out
    others = {"boot_out.txt", saves.PATH, manifest.PATH}
    assert {
        path: content for path, content in contents(drive).items() if path not in others
    } == compiled_files()
    player = switch_on(model=model, storage=memory_with(contents(drive)))
    player.choose("Scorpion", "Just play")
    assert player.screen == "table"
    assert "FAT" not in player.badge.storage.flash.erases


def test_source_is_installed_on_request_without_a_warning(drive, switch_on, capsys):
    assert cli.main(["install", str(drive), "--source"]) == 0
    assert capsys.readouterr().err == ""
    assert text_files().items() <= contents(drive).items()
    assert not any(path.endswith(".mpy") for path in contents(drive))
    assert can_play(switch_on(storage=memory_with(contents(drive))))


def test_a_newer_firmware_gets_text_and_a_warning(drive, capsys):
    install.install(drive)
    install.install(make_drive(drive, "11.0.0-alpha.1"))
    assert "11.0.0-alpha.1 is newer" in capsys.readouterr().err
    assert extra_paths(drive, wants_source=True) == set()


def test_an_up_to_date_clone_needs_no_compiler(drive, clone_without_a_compiler, capsys):
    assert cli.main(["install", str(drive)]) == 0
    assert capsys.readouterr().err == ""
    assert compiled_files().items() <= contents(drive).items()


def test_an_edited_clone_without_a_compiler_says_how_to_build_and_changes_nothing(
    drive, clone_without_a_compiler, monkeypatch, capsys
):
    install.install(drive)
    before, edited = contents(drive), dict(source_files())
    edited["lib/patience/clock.py"] += b"# mine\n"
    monkeypatch.setattr(program, "source_files", lambda: edited)
    assert cli.main(["install", str(drive)]) == 2
    error = capsys.readouterr().err
    assert 'pip install ".[build]"' in error and program.REFRESH in error
    assert contents(drive) == before
    assert cli.main(["install", str(drive), "--source"]) == 0
    assert cli.main(["install", str(drive), "--remove"]) == 0
    assert set(contents(drive)) == {"boot_out.txt", saves.PATH}


@pytest.mark.parametrize("wants_source", [False, True])
def test_code_py_is_written_last_and_a_second_run_writes_nothing(drive, monkeypatch, wants_source):
    written, write = [], Volume.write
    monkeypatch.setattr(
        Volume, "write", lambda *arguments: (written.append(arguments[1]), write(*arguments))
    )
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
    assert after["._code.py.backup2"] == b"\0" and "code.txt" not in after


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
        (b"", None),
        (b'WIFI = "caf\xc3\xa9"', None),
        (OLD_LINE + b"\n", None),
        (b"A = 1\n" + OLD_LINE + b"\n", None),
        (b"CIRCUITPY_PYSTACK_SIZE = 1536\n", None),
        (b"A = 1\r\n[table]\r\nCIRCUITPY_PYSTACK_SIZE = 9\r\n", None),
        (
            b"A = 1\n  CIRCUITPY_PYSTACK_SIZE=512 # small\nB = 2\n",
            "512 bytes, which may be too small",
        ),
        (b"CIRCUITPY_PYSTACK_SIZE = 4096\n\xef\xbb\xbfA = 1\n", "is not valid"),
        ("A = 1".encode("utf-16"), "is not valid"),
        (b"\xef\xbb\xbfCIRCUITPY_PYSTACK_SIZE = 0x2000\n", None),
    ],
)
def test_the_owners_settings_are_never_written(drive, capsys, owners, advice):
    (drive / "settings.toml").write_bytes(owners)
    os.utime(drive / "settings.toml", (1e9, 1e9))
    install.install(drive)
    install.install(drive)
    assert (drive / "settings.toml").read_bytes() == owners
    assert (drive / "settings.toml").stat().st_mtime == 1e9
    said = capsys.readouterr().out
    assert advice in said if advice else "settings.toml" not in said


@pytest.mark.parametrize("flags", [[], ["--remove"]], ids=["install", "remove"])
@pytest.mark.parametrize(
    ("found", "recorded", "left"),
    [
        (b"%s\n", None, None),
        (b"%s\n", "an empty settings.toml", b""),
        (b"%s\n", "your own settings.toml", b"%s\n"),
        (b"%s\nA = 1\n", None, b"A = 1\n"),
        (b"%s\nA = 1\n", "your own settings.toml", b"%s\nA = 1\n"),
        (b"A = 1\r\n%s\r\nB = 2", None, b"A = 1\r\nB = 2"),
        (b"A = 1\n%s", None, b"A = 1\n"),
        (b"\xef\xbb\xbf%s\r\nA = 1\r\n", None, b"\xef\xbb\xbfA = 1\r\n"),
        (b"%s\n\xef\xbb\xbfA = 1\n", None, b"\xef\xbb\xbfA = 1\n"),
        (b"%s  # was: CIRCUITPY_PYSTACK_SIZE=2000\n", None, b"CIRCUITPY_PYSTACK_SIZE=2000\n"),
        (b"%s0\n", None, b"%s0\n"),
        (b"%s  # for my clock\n", None, b"%s  # for my clock\n"),
        (b"# %s\n", None, b"# %s\n"),
        (b"[table]\n%s\n", None, b"[table]\n%s\n"),
    ],
)
def test_only_the_old_line_leaves_the_settings_with_a_release(
    drive, old_release_is_known, capsys, flags, found, recorded, left
):
    copy(OLD_RELEASE | {"settings.toml": found.replace(b"%s", OLD_LINE)}, drive)
    if recorded:
        record = f"Pocket Patience's `install --remove` puts these back:\n{recorded}\n"
        copy({set_aside.LIST_PATH: record.encode()}, drive)
    assert cli.main(["install", str(drive), *flags]) == 0
    assert contents(drive).get("settings.toml") == (left and left.replace(b"%s", OLD_LINE))
    assert ("out of settings.toml" in capsys.readouterr().out) == (left != found)


@pytest.mark.parametrize("flags", [[], ["--remove"]], ids=["install", "remove"])
@pytest.mark.parametrize(
    ("found", "left"),
    [
        (b"%s\n", None),
        (b"%s\nA = 1\n", b"A = 1\n"),
        (b"%s  # was: CIRCUITPY_PYSTACK_SIZE=2000\n", b"CIRCUITPY_PYSTACK_SIZE=2000\n"),
    ],
    ids=["alone", "with another line", "in place of the owner's"],
)
@pytest.mark.parametrize("upgrade", ["by hand", "from the zip"])
def test_the_old_line_goes_after_finder_replaced_the_release_that_wrote_it(
    drive, tmp_path, capsys, upgrade, found, left, flags
):
    copy(copied_by_hand() if upgrade == "by hand" else zipped(tmp_path), drive)
    copy({"settings.toml": found % OLD_LINE}, drive)
    assert cli.main(["install", str(drive), *flags]) == 0
    assert contents(drive).get("settings.toml") == left
    assert "out of settings.toml" in capsys.readouterr().out


@pytest.mark.parametrize("wants_source", [False, True])
def test_the_old_line_goes_even_if_the_game_is_up_to_date(drive, wants_source):
    install.install(drive)
    copy({"settings.toml": b"A = 1\n" + OLD_LINE + b"\n"}, drive)
    install.install(drive, wants_source)
    assert (drive / "settings.toml").read_bytes() == b"A = 1\n"


def test_a_line_that_the_owner_had_before_the_game_outlasts_a_zip_and_a_removal(drive, tmp_path):
    owners = OLD_LINE + b"\nA = 1\n"
    copy({"settings.toml": owners}, drive)
    install.install(drive)
    copy(zipped(tmp_path), drive)
    for flags in ([], ["--remove"]):
        assert cli.main(["install", str(drive), *flags]) == 0
        assert (drive / "settings.toml").read_bytes() == owners


@pytest.mark.parametrize("wants_source", [False, True])
def test_a_line_added_to_any_of_our_text_files_is_kept(drive, capsys, wants_source):
    copy({"code.py": b"mine"}, drive)
    install.install(drive, wants_source)
    edited = {
        path: content + b"# mine\n"
        for path, content in contents(drive).items()
        if path.endswith((".py", ".txt"))
    }
    copy(edited, drive)
    install.install(drive, wants_source)
    after, said = contents(drive), capsys.readouterr().out
    assert set(edited.values()) <= set(after.values())
    for path in program.ENTRY_FILES:
        assert f"{path}.backup{2 if path == 'code.py' else ''}. What you changed no longer" in said
    assert (text_files() if wants_source else compiled_files()).items() <= after.items()


def test_an_edit_to_the_text_form_is_kept_although_its_stamp_is_whole(drive):
    install.install(drive, wants_source=True)
    path = program.BUILD_FOLDER + "/text/core.py"
    copy({path: b"# mine\n" + text_files()[path]}, drive)
    install.install(drive, wants_source=True)
    assert extra_paths(drive, wants_source=True) == {path + ".backup"}


@pytest.mark.parametrize(
    ("path", "moved"),
    [
        ("Code.txt", "Code.txt"),
        ("CODE.PY", "CODE.PY"),
        ("engine/__init__.py", "engine/__init__.py"),
        ("Engine/Cards.py", "Engine/Cards.py"),
        ("LIB/patience/linked", "LIB/patience/linked"),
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
    expected = {*install.new_drive(), "boot_out.txt", set_aside.LIST_PATH}
    assert sorted(map(str.lower, after)) == sorted(expected)
    assert len({name.lower() for name in os.listdir(drive)}) == len(os.listdir(drive))
    assert cli.main(["install", "--remove", str(drive)]) == 0
    assert contents(drive)[backup if path == "saves" else path] == b"raise SystemError"


@pytest.mark.parametrize(
    "path", ["main.py", "Main.TXT", "boot.txt", "engine.py", "lib/patience.mpy", "lib/engine.py"]
)
def test_the_owner_is_told_of_what_the_game_hides(drive, capsys, path):
    copy({path: b"mine"}, drive)
    install.install(drive)
    assert f"Your {path} is unchanged, but " in capsys.readouterr().out
    assert extra_paths(drive) == {path}


def test_what_the_board_would_pass_over_anyway_is_left_in_peace(drive, capsys):
    owners = ["patience", "patience.txt", "code.txt/a", "time.py", "safemode.py", "engine/my.py"]
    copy(dict.fromkeys(owners, b"mine"), drive)
    install.install(drive)
    assert extra_paths(drive) == set(owners)
    assert "our " not in capsys.readouterr().out


def test_the_owners_modules_stay_and_do_not_disturb_the_game(drive, switch_on):
    owners = ["patience.py", "array.py", "lib/binascii.mpy", "core.py", "lib/launch/__init__.py"]
    copy(dict.fromkeys(owners, b"raise SystemError"), drive)
    install.install(drive)
    assert extra_paths(drive) == set(owners)
    assert can_play(switch_on(storage=memory_with(contents(drive))))


@pytest.mark.parametrize("path", ["lib", "lib/patience"])
def test_a_file_where_our_lists_belong_is_refused(drive, path):
    copy({path: b"mine"}, drive)
    with pytest.raises(UserError, match="is a file, where the game needs a folder"):
        install.install(drive)
    assert set(contents(drive)) == {"boot_out.txt", path}


@pytest.mark.parametrize("wants_source", [False, True])
def test_our_files_are_known_without_their_list(drive, wants_source):
    install.install(drive, not wants_source)
    (drive / manifest.PATH).unlink()
    install.install(drive, wants_source)
    assert extra_paths(drive, wants_source) == set()


def test_another_versions_build_is_known_by_its_stamp(drive):
    install.install(drive)
    built = {
        path: content for path, content in compiled_files().items() if program.BUILD_FOLDER in path
    }
    built[program.BUILD_FOLDER + "/golf.mpy"] = b"C golf #000000000000"
    copy({path: content[:-12] + b"0123456789ab" for path, content in built.items()}, drive)
    copy({program.BUILD_FOLDER + "/mine.mpy": b"C mine"}, drive)
    install.install(drive)
    assert extra_paths(drive) == {program.BUILD_FOLDER + "/mine.mpy"}


def test_a_copy_by_hand_that_was_cut_short_is_finished(drive):
    path = program.BUILD_FOLDER + "/core.mpy"
    copy({**copied_by_hand(), path: compiled_files()[path][:512]}, drive)
    install.install(drive)
    assert extra_paths(drive) == set()


def test_a_file_without_a_stamp_is_ours_only_if_the_builds_index_lists_it(drive):
    listed, unlisted = (f"{program.BUILD_FOLDER}/{name}.mpy" for name in ("Golf", "mine"))
    index = f"{program.BUILD_FOLDER}\r\n{listed}\r\n#0123456789ab".encode()
    copy({program.INDEX: index, listed: b"C cut short", unlisted: b"C mine"}, drive)
    install.install(drive)
    assert extra_paths(drive) == {unlisted}


def test_a_macs_files_and_pythons_caches_go_with_ours(drive, old_release_is_known):
    litter = ["lib/patience/gone/.DS_Store", "engine/__pycache__/cards.cpython-312.pyc"]
    copy(with_sidecars(OLD_RELEASE | dict.fromkeys([*litter, "engine/piston.py"], b"?")), drive)
    # An older installer deleted a file like this, and left its sidecar.
    (drive / "engine/scorpion.py").unlink()
    install.install(drive)
    sidecars = {"._engine", "._lib", "lib/._patience", "engine/._piston.py"}
    assert extra_paths(drive) == {"engine/piston.py", *sidecars}


def test_a_mac_needs_room_for_a_sidecar_for_each_file_and_folder(drive, monkeypatch):
    def kb_needed(platform):
        monkeypatch.setattr(plan, "sys", SimpleNamespace(platform=platform))
        with pytest.raises(UserError, match="of space free") as refusal:
            install.install(drive)
        return int(re.search(r"needs (\d+) KB", str(refusal.value))[1])

    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=0))
    monkeypatch.setattr(
        plan, "os", SimpleNamespace(statvfs=lambda _: SimpleNamespace(f_frsize=1024))
    )
    sidecars = len(with_sidecars(install.new_drive())) - len(install.new_drive())
    assert 4 * sidecars <= kb_needed("darwin") - kb_needed("linux") < 4.2 * sidecars


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_is_shown_as_the_files_are_written(drive, monkeypatch, capsys, is_terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    said, write = [], Volume.write
    monkeypatch.setattr(
        Volume,
        "write",
        lambda *arguments: (said.append(capsys.readouterr().out), write(*arguments)),
    )
    install.install(drive)
    shares = [int(share) for share in re.findall(r"(\d+)%", "".join(said))]
    assert shares == sorted(shares) and shares[0] == 0 and shares[-1] >= 75
    assert len(shares) == (len(said) - 1 if is_terminal else 4)
    assert ("\r" in "".join(said)) == is_terminal
    assert "100%" in capsys.readouterr().out


def test_an_upgrade_removes_only_our_stale_files(drive, monkeypatch):
    """The old files belong to no release, so only the drive's manifest shows them to be ours."""
    with monkeypatch.context() as patch:
        patch.setattr(install, "compiled_files", lambda: OLD_RELEASE | {"engine/old.mpy": b"C"})
        install.install(drive)
    (drive / "engine/notes.txt").write_text("mine")
    install.install(drive)
    assert extra_paths(drive) == {"engine/notes.txt"}


@pytest.mark.parametrize(
    "files",
    [
        # The manifest of the first release had no digests.
        OLD_RELEASE | {manifest.PATH: "\n".join(OLD_RELEASE).encode()},
        OLD_RELEASE,
        {path: content.replace(b"\n", b"\r\n") for path, content in OLD_RELEASE.items()},
    ],
    ids=["by its installer or zip", "by hand", "by hand from Windows"],
)
@pytest.mark.parametrize("wants_source", [False, True])
def test_an_upgrade_leaves_nothing_of_a_release(drive, old_release_is_known, files, wants_source):
    copy(files, drive)
    install.install(drive, wants_source)
    assert extra_paths(drive, wants_source) == set()


@pytest.mark.parametrize(
    ("path", "kept_as"),
    [
        ("code.py", "code.py.backup"),
        ("engine/cards.py", "engine/cards.py.backup"),
        ("engine/__init__.py", "engine/__init__.py.backup"),
        ("lib/patience/main.py", "lib/patience/main.py"),
    ],
)
def test_an_upgrade_keeps_what_the_owner_changed(drive, old_release_is_known, path, kept_as):
    copy(OLD_RELEASE | {path: b"# mine"}, drive)
    install.install(drive)
    assert extra_paths(drive) == {kept_as}
    assert (drive / kept_as).read_bytes() == b"# mine"


def test_a_copy_by_hand_and_the_two_forms_replace_each_other(drive):
    copy(copied_by_hand(), drive)
    for wants_source in (False, True, False):
        install.install(drive, wants_source)
        assert extra_paths(drive, wants_source) == set()


def test_a_damaged_list_removes_nothing_of_the_owners(drive):
    owners = {"lib/led.py": b"on", "engine/../notes.txt": b"mine"}
    copy(owners | {manifest.PATH: manifest.text_of(owners) + b"\xff\0 \n\n"}, drive)
    install.install(drive)
    assert extra_paths(drive) == {"lib/led.py", "notes.txt", manifest.PATH + ".backup"}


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
