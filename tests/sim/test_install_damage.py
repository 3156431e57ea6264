"""Tests that the installer replaces the game's damaged files, and keeps the owner's edits."""

import pytest

from patience import saves
from sim.build.program import BUILD_FOLDER, INDEX, compiled_files, copied_by_hand, text_files
from sim.install import install, manifest, remove, set_aside
from tests.cases import slow
from tests.sim.drives import contents, copy, make_drive
from tests.sim.test_install import extra_paths

DAMAGE = {
    "cut in a line": lambda content: content[: len(content) // 2].rstrip()[:-1],
    "emptied": lambda content: b"",
    "zeroed": lambda content: content[:40] + bytes(20) + content[60:],
    "erased": lambda content: b"\xff" * len(content),
}
BINARIES = [f"{BUILD_FOLDER}/core.mpy", f"{BUILD_FOLDER}/assets.bin"]
TEXTS = ["code.py", "boot.py", "engine/cards.py", f"{BUILD_FOLDER}/prepare.py", INDEX]
LISTS = [manifest.PATH, set_aside.LIST_PATH]
DAMAGED_PATHS = {
    "compiled": BINARIES + TEXTS + LISTS,
    "text": [f"{BUILD_FOLDER}/text/core.py", *TEXTS, *LISTS],
    "by hand": [*BINARIES, *TEXTS, "lib/patience/app.py"],
}
OWNERS = {"code.txt": b"my program"}


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    return make_drive(tmp_path / "CIRCUITPY")


def left_by_removal(drive):
    remove.remove(drive)
    left = contents(drive)
    return {path: left[path] for path in left.keys() - {"boot_out.txt", saves.PATH}}


@pytest.mark.parametrize("is_installed_again", [True, slow(False)])
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("origin", DAMAGED_PATHS)
def test_damaged_files_are_replaced_and_do_not_come_back(drive, origin, damage, is_installed_again):
    copy(OWNERS, drive)
    if origin == "by hand":
        copy(copied_by_hand(), drive)
    else:
        install.install(drive, wants_source=origin == "text")
    whole = contents(drive)
    copy({path: DAMAGE[damage](whole[path]) for path in DAMAGED_PATHS[origin]}, drive)
    if is_installed_again:
        install.install(drive)
        assert extra_paths(drive) == {"code.txt.backup"}
    assert left_by_removal(drive) == OWNERS


def test_damaged_files_of_an_older_version_go(drive):
    old = {"lib/patience/app.mpy": b"C" * 900, "engine/old.mpy": b"C" * 900}
    old["lib/patience/old.py"] = b'"""' + b"Old. " * 200 + b'"""\n'
    copy({path: content[:512] for path, content in old.items()}, drive)
    copy({manifest.PATH: manifest.text_of(old)}, drive)
    install.install(drive)
    assert left_by_removal(drive) == {}


def test_a_byte_that_is_no_longer_ascii_is_damage(drive):
    files = copied_by_hand()
    copy(files | {"code.py": files["code.py"].replace(b"i", b"\x96", 1)}, drive)
    assert left_by_removal(drive) == {}


EDITS = {
    "a letter changed": lambda content: content.replace(b"import", b"Import", 1),
    "a line added in cp1252": lambda content: b"# caf\xe9\n" + content,
    "saved as UTF-16": lambda content: ("# mine\n" + content.decode()).encode("utf-16"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_edits_are_kept(drive, edit):
    files = compiled_files()
    edited = {path: EDITS[edit](files[path]) for path in TEXTS if path != INDEX}
    copy(files | edited, drive)
    install.install(drive)
    assert set(left_by_removal(drive).values()) == set(edited.values())


def test_what_may_be_the_owners_is_kept(drive):
    owners = {
        "engine/cards.py": b"".join(text_files()["engine/cards.py"].splitlines(True)[:-2]),
        "code.py": b"print('all my own work')\n\0\0",
        "engine/cards.mpy": b"C compiled by me",
    }
    copy(compiled_files() | owners, drive)
    install.install(drive)
    assert left_by_removal(drive) == owners


@pytest.mark.parametrize(
    ("path", "edit"),
    [
        ("engine/cards.py", lambda content: content + b"MINE = 1\n\0"),
        ("code.py", lambda content: b"# After Patience.\n" + b"print(1)\n" * 550 + bytes(8)),
        ("engine/game.py", lambda content: b"print('\a')\n"),
        ("boot.py", lambda content: b"x=1\0"),
        ("code.py", lambda content: ("#" * 254 + "\n").encode("utf-16")),
        (manifest.PATH, lambda content: b"These are my notes.\n\0"),
    ],
)
def test_an_owners_text_is_kept_although_it_has_a_control_byte(drive, path, edit):
    files = compiled_files()
    owners = {path: edit(files.get(path))}
    copy(files | owners, drive)
    install.install(drive)
    assert left_by_removal(drive) == owners
