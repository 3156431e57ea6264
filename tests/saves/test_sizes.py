"""Tests how large a saved record gets, and how many flash sectors a save erases."""

import pytest

from patience import saves
from patience.saves import layout
from sim.board.models import BUTTONS
from tests.cases import slow
from tests.player import winning_line
from tests.saves import formats
from tests.saves.rig import SKEWS, Rig, fill, long_wasp_line

# The longest game of Scoundrel plays all 44 cards, and avoids a room before each of its 15.
LONGEST_SCOUNDREL = 44 + 15


@pytest.fixture(scope="module")
def largest():
    """Provide the largest possible save: the file, nvm, and the state that they hold."""
    rig = Rig()
    fill(rig)
    return *rig.stored(), rig.state()


@pytest.mark.parametrize("skew", SKEWS)
def test_a_move_erases_one_sector_however_much_else_is_kept(largest, skew):
    rig = Rig(skew)
    rig.store(*largest[:2])
    rig.reboot()
    rig.deal("wasp", 5)
    rig.reboot()
    sectors = set()
    for move in long_wasp_line(170)[:-1]:
        rig.flash.erases.clear()
        rig.play(move)
        assert [(sector[0], n) for sector, n in rig.flash.erases.items()] == [("data", 1)]
        sectors |= set(rig.flash.erases)
    assert len(sectors) == 26, "the wear is spread"


@pytest.mark.parametrize("skew", [SKEWS[-1], *map(slow, SKEWS[:-1])])
def test_a_move_erases_one_sector_in_the_descent_and_after_hints(largest, skew):
    rig = Rig(skew)
    rig.store(*largest[:2])
    rig.reboot()
    rig.begin_run(2)
    dungeon = rig.profile.current_round()
    line = winning_line("scoundrel", dungeon.deal)[:-1]
    for number, move in enumerate(line):
        if number % 10 == 5:
            rig.hint()
        rig.flash.erases.clear()
        rig.play(move)
        assert [(sector[0], n) for sector, n in rig.flash.erases.items()] == [("data", 1)]
        assert formats.newest(rig.file)[0] not in formats.PLACES
    state = rig.state()
    assert dungeon.hints == len(line[5::10])
    assert (rig.reboot(), rig.state()) == ([], state)


def test_the_longest_dungeon_fits_a_move_save_with_a_plan_as_long():
    rig = Rig()
    rig.begin_run(1)
    rig.hint()
    rig.save()
    slot, record = formats.newest(rig.file)
    assert slot not in formats.PLACES
    assert len(record.sealed()) + 4 * LONGEST_SCOUNDREL <= saves.BLOCK


@pytest.mark.parametrize(("hints", "most_moves"), [(0, 231), (1, 230)])
def test_a_round_that_outgrows_its_block_is_still_saved(hints, most_moves):
    rig = Rig()
    rig.deal("wasp", 5)
    rig.profile.current_round().hints = hints
    line, is_whole = long_wasp_line(200), []
    rig.play(*line[:227])
    for move in line[227:237]:
        rig.play(move)
        state = rig.state()
        assert (rig.reboot(), rig.state()) == ([], state)
        is_whole.append(formats.newest(rig.file)[0] in formats.PLACES)
    assert is_whole == [moves > most_moves for moves in range(228, 238)]


def test_the_largest_record_fits_its_place_and_loads_from_the_file_or_nvm(largest):
    file, nvm, state = largest
    record = formats.read(nvm)
    sections = record.sections()
    assert len(sections[formats.IN_PLAY]) == 16 + 2 * 160 + 8 + 2 * 512 + 7 * 2 + 52
    assert len(sections[formats.SEEN]) == 20 * 3
    assert set(sections) == set(range(1, formats.END)) and all(sections.values())
    assert len(sections[formats.KEPT]) == 20 * 10
    round_tags = (formats.IN_PLAY, formats.WAITING, formats.SET_ASIDE)
    sizes = sorted(len(content) for tag, content in record.all_sections() if tag in round_tags)
    times = [len(content) for tag, content in record.all_sections() if tag == formats.TIME]
    assert (sizes[3:], times) == ([len(sections[formats.IN_PLAY])] * 2, [6] * 5)
    # Scoundrel's three rounds could be longer. A dungeon's header has five bytes more.
    growth = 3 * (16 + 8 + 4 * LONGEST_SCOUNDREL) + 5 - sum(sizes[:3])
    assert 0 <= growth <= layout.MAX_SAVE_SIZE - len(record.sealed())
    assert len(record.sealed()) + growth <= 5400, "docs/dev/save-format.md gives this size"
    assert len(record.sealed()) > 2 * layout.BUFFER_SIZE, "so the buffer had to grow"
    rig = Rig()
    for stored in ((file, b""), (bytes(len(file)), nvm)):
        rig.store(*stored)
        rig.reboot()
        assert rig.state() == state


@pytest.mark.parametrize("source", ["file", slow("nvm")])
def test_the_largest_record_loads_and_saves_in_a_small_heap(small_board, largest, source):
    file, nvm, _ = largest
    path = small_board.folder / saves.PATH
    path.write_bytes(file if source == "file" else bytes(len(file)))
    (small_board.folder / "nvm").write_bytes(nvm if source == "nvm" else b"\xff" * len(nvm))
    b, start = (str(BUTTONS.index(button)) for button in ("b", "start"))
    small_board.play(3 * b + start + b)
    rig = Rig()
    rig.store(file)
    rig.reboot()
    moves, (records, _, rounds) = rig.referee.history.moves_made(), rig.state()
    rig.store(path.read_bytes())
    assert rig.reboot() == []
    assert rig.referee.history.moves_made() == moves - 3
    assert (rig.state()[0], rig.state()[2]["scoundrel"]) == (records, rounds["scoundrel"])
    assert formats.read((small_board.folder / "nvm").read_bytes()).version == 2


# This edit adds a saved record that a test can make as long as it likes.
ROOMY = [
    ("play/profile.py", "self.seen = ", "self.more = self._add_record(200)\n        self.seen = ")
]


def test_a_place_has_room_for_2800_bytes_more(largest):
    file, nvm, _ = largest
    rig = Rig(edits=ROOMY)
    rig.store(file, nvm)
    rig.reboot()

    def keep_more(padding):
        rig.profile.more.data = padding * 2800
        rig.save()

    # Two saves fill each of the two places for a whole record in turn.
    for padding in (b"a", b"b"):
        assert rig.every_cut(lambda padding=padding: keep_more(padding), stride=7) > 10
    assert len(formats.newest(rig.file)[1].body) >= len(formats.read(nvm).body) + 2800 - 4
    for place in formats.PLACES:
        assert not any(rig.file[formats.start_of(place + 2) : formats.start_of(place + 3)])
    rig.save_writer.back_up()
    state = rig.state()
    rig.store(bytes(len(file)))
    rig.reboot()
    assert rig.state() == state
