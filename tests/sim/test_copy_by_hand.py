"""Dragging boot.py, code.py, engine and lib to the drive, over whatever is there."""

import pytest

from patience import saves
from sim.build.program import compiled_files, copied_by_hand, text_files
from sim.install import manifest
from sim.install.volume import folders_of
from tests.sim.drives import AFTER_AN_ERASE, with_sidecars
from tests.sim.test_install import memory_with, plays

KB = 1024  # This is also the size of a cluster.
DRIVE_CLUSTERS = 2036
RELEASED = {line.split()[1] for line in manifest.RELEASED.read_text().splitlines()}

OWNERS_PROGRAM = b"""
import engine
from engine.catalogue import new_game

for name in ("scoundrel", "scorpion"):
    print(name, len(new_game(name, 1).legal_moves()) > 0)
"""


def released(but=()):
    """Return every path that a release had, each with a content that fails if it is used."""
    return {path: b"raise SystemError" for path in RELEASED if not path.endswith(but)}


COPIES = {
    "on an empty drive": (dict, copied_by_hand),
    "over released source": (lambda: released(but=".mpy"), copied_by_hand),
    "over a compiled release": (lambda: released(but=".py"), copied_by_hand),
    "over all the releases": (released, copied_by_hand),
    "over the text form": (text_files, copied_by_hand),
    "a zip over all the releases": (released, compiled_files),
    "the text form over all the releases": (released, text_files),
    "the text form over the compiled": (compiled_files, text_files),
}


@pytest.fixture(params=COPIES)
def files(request):
    old, new = COPIES[request.param]
    return {**old(), **new()}


def test_the_game_resumes_from_its_save_and_plays(switch_on, files):
    before = switch_on("scoundrel", 1)
    before.play("bare:JS")
    position = before.position
    before.badge.switch_off()
    save = before.badge.memory.drive.files[saves.PATH]
    player = switch_on(memory=memory_with(files | {saves.PATH: save}))
    assert player.position == position
    player.open("scorpion", 5)
    player.from_menu("Settings")
    assert plays(player)


def test_the_owners_program_can_import_the_engine(switch_on, files):
    player = switch_on(memory=memory_with(files | {"code.py": OWNERS_PROGRAM}))
    assert player.badge.serial.getvalue() == "scoundrel True\nscorpion True\n"


def clusters_used(files):
    """Count the files' clusters and their folders'. The root's entries have room of their own."""
    entries = {folder: 2 for path in files for folder in folders_of(path)}  # "." and ".."
    for path in (*files, *entries):
        folder, _, name = path.rpartition("/")
        if folder:  # At worst, every name takes a short entry and one more for each 13 letters.
            entries[folder] += 1 + -(-len(name) // 13)
    sizes = [*map(len, files.values()), *(32 * count for count in entries.values())]
    return sum(-(-size // KB) for size in sizes)


def test_a_copy_from_a_mac_leaves_room_to_spare():
    ours = with_sidecars({**copied_by_hand(), saves.PATH: bytes(saves.FILE_SIZE)})
    files = AFTER_AN_ERASE | {"boot_out.txt": bytes(200)} | ours
    assert DRIVE_CLUSTERS - clusters_used(files) >= 250
