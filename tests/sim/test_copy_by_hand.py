"""Tests dragging boot.py, code.py, engine and lib to the drive, over whatever is there."""

from math import ceil

import pytest

from patience import saves
from sim.build.program import compiled_files, copied_by_hand, text_files
from sim.install import manifest
from sim.install.volume import folders_of
from tests.sim.drives import AFTER_AN_ERASE, with_sidecars
from tests.sim.test_install import can_play, memory_with

CLUSTER_BYTES = 1024
DRIVE_CLUSTERS = 2036
ENTRY_BYTES = 32
LETTERS_PER_ENTRY = 13
RELEASED_PATHS = {line.split()[1] for line in manifest.RELEASED.read_text().splitlines()}

OWNERS_PROGRAM = b"""
import engine
from engine.catalogue import new_game

for name in ("scoundrel", "scorpion"):
    print(name, len(new_game(name, 1).legal_moves()) > 0)
"""


def released(except_ending=()):
    """Return every path that a release had, each with a content that fails if it is used."""
    return {
        path: b"raise SystemError" for path in RELEASED_PATHS if not path.endswith(except_ending)
    }


COPIES = {
    "on an empty drive": (dict, copied_by_hand),
    "over released source": (lambda: released(except_ending=".mpy"), copied_by_hand),
    "over a compiled release": (lambda: released(except_ending=".py"), copied_by_hand),
    "over all the releases": (released, copied_by_hand),
    "over the text form": (text_files, copied_by_hand),
    "a zip over all the releases": (released, compiled_files),
    "the text form over all the releases": (released, text_files),
    "the text form over the compiled": (compiled_files, text_files),
}
"""Each entry has two functions: one gives the drive's old files, and one those copied over them."""

QUICK_COPIES = ("over all the releases", "the text form over the compiled")


@pytest.fixture(
    params=[
        name if name in QUICK_COPIES else pytest.param(name, marks=pytest.mark.slow)
        for name in COPIES
    ]
)
def files(request):
    old, new = COPIES[request.param]
    return {**old(), **new()}


def test_the_game_resumes_from_its_save_and_plays(switch_on, files):
    before = switch_on("scoundrel", 1)
    before.play("bare:JS")
    position = before.position
    before.badge.switch_off()
    save = before.badge.storage.drive.files[saves.PATH]
    player = switch_on(storage=memory_with(files | {saves.PATH: save}))
    assert player.position == position
    player.open("scorpion", 5)
    player.from_menu("Settings")
    assert can_play(player)


def test_the_owners_program_can_import_the_engine(switch_on, files):
    player = switch_on(storage=memory_with(files | {"code.py": OWNERS_PROGRAM}))
    assert player.badge.serial.getvalue() == "scoundrel True\nscorpion True\n"


def clusters_used(files):
    """Count the files' clusters and their folders'. The root's entries have room of their own."""
    # Every folder starts with the two entries "." and "..".
    entries = {folder: 2 for path in files for folder in folders_of(path)}
    for path in (*files, *entries):
        folder, _, name = path.rpartition("/")
        # At worst, a name takes one short entry, and more entries for its letters.
        if folder:
            entries[folder] += 1 + ceil(len(name) / LETTERS_PER_ENTRY)
    sizes = [*map(len, files.values()), *(ENTRY_BYTES * count for count in entries.values())]
    return sum(ceil(size / CLUSTER_BYTES) for size in sizes)


def without_engine():
    return {path: it for path, it in copied_by_hand().items() if not path.startswith("engine/")}


def spare_clusters_on_a_mac(copied):
    ours = with_sidecars({**copied, saves.PATH: bytes(saves.FILE_SIZE)})
    return DRIVE_CLUSTERS - clusters_used(AFTER_AN_ERASE | {"boot_out.txt": bytes(200)} | ours)


def test_the_game_needs_no_engine_folder(switch_on):
    assert can_play(switch_on(storage=memory_with(without_engine())))


def test_a_copy_from_a_mac_leaves_room_to_spare():
    assert spare_clusters_on_a_mac(without_engine()) >= 250


def test_a_copy_from_a_mac_fits_with_the_engine_too():
    assert spare_clusters_on_a_mac(copied_by_hand()) > 0
