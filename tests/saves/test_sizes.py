"""How large a record gets, and how many sectors a save erases."""

import pytest

from patience import saves
from patience.saves import layout
from sim.board.models import BUTTONS
from tests.saves import formats
from tests.saves.rig import SKEWS, Rig, fill, long_wasp_line

LONGEST_SCOUNDREL = 44 + 15  # every card, and an avoid before every room


@pytest.fixture(scope="module")
def largest():
    """The file, nvm, and the state that they hold."""
    rig = Rig()
    fill(rig)
    return *rig.stored(), rig.state()


@pytest.mark.parametrize("skew", SKEWS)
def test_a_move_erases_one_sector_however_much_else_is_kept(largest, skew):
    rig = Rig(skew)
    rig.put(*largest[:2])
    rig.restart()
    rig.deal("wasp", 5)
    rig.restart()
    sectors = set()
    for move in long_wasp_line(170)[:-1]:
        rig.flash.erases.clear()
        rig.play(move)
        assert [(sector[0], n) for sector, n in rig.flash.erases.items()] == [("data", 1)]
        sectors |= set(rig.flash.erases)
    assert len(sectors) == 26, "the wear is spread"


def test_a_round_that_outgrows_its_block_is_still_saved():
    rig = Rig()
    rig.deal("wasp", 5)
    line, is_whole = long_wasp_line(200), []
    rig.play(*line[:227])
    for move in line[227:237]:
        rig.play(move)
        state = rig.state()
        assert (rig.restart(), rig.state()) == ([], state)
        is_whole.append(formats.newest(rig.file)[0] in formats.PLACES)
    assert is_whole == [False] * 4 + [True] * 6


def test_the_largest_record_fits_its_place_and_loads_from_the_file_or_nvm(largest):
    file, nvm, state = largest
    record = formats.read(nvm)
    sections = record.sections()
    assert len(sections[formats.IN_PLAY]) == 16 + 2 * 160 + 8 + 2 * 512 + 7 * 2 + 52
    assert len(sections[formats.SEEN]) == 20 * 3
    longer_scoundrel = 16 + 8 + 4 * LONGEST_SCOUNDREL - len(sections[formats.WAITING])
    assert 0 <= 2 * longer_scoundrel <= layout.LARGEST - len(record.sealed())
    assert len(record.sealed()) > 2 * layout.BUFFER_SIZE, "so the buffer had to grow"
    rig = Rig()
    for stored in ((file, b""), (bytes(len(file)), nvm)):
        rig.put(*stored)
        rig.restart()
        assert rig.state() == state


@pytest.mark.slow
@pytest.mark.parametrize("source", ["file", "nvm"])
def test_the_largest_record_loads_and_saves_in_a_small_heap(small_board, largest, source):
    file, nvm, _ = largest
    path = small_board.folder / saves.PATH
    path.write_bytes(file if source == "file" else bytes(len(file)))
    (small_board.folder / "nvm").write_bytes(nvm if source == "nvm" else b"\xff" * len(nvm))
    b, start = (str(BUTTONS.index(button)) for button in ("b", "start"))
    small_board.play(3 * b + start + b)
    rig = Rig()
    rig.put(file)
    rig.restart()
    moves, (records, _, rounds) = rig.referee.history.moves_made(), rig.state()
    rig.put(path.read_bytes())
    assert rig.restart() == []
    assert rig.referee.history.moves_made() == moves - 3
    assert (rig.state()[0], rig.state()[2]["scoundrel"]) == (records, rounds["scoundrel"])
    assert formats.read((small_board.folder / "nvm").read_bytes()).version == 2


ROOMY = [("play/profile.py", "self.seen = ", "self.more = self._keep(200)\n        self.seen = ")]


def test_a_place_has_room_for_3_kib_more(largest):
    file, nvm, _ = largest
    rig = Rig(edits=ROOMY)
    rig.put(file, nvm)
    rig.restart()

    def keep_more(padding):
        rig.profile.more.data = padding * 3072
        rig.save()

    for padding in (b"a", b"b"):  # each place in turn
        assert rig.every_cut(lambda padding=padding: keep_more(padding), stride=7) > 10
    assert len(formats.newest(rig.file)[1].body) >= len(formats.read(nvm).body) + 3072 - 4
    for place in formats.PLACES:
        assert not any(rig.file[formats.start_of(place + 2) : formats.start_of(place + 3)])
    rig.save_writer.back_up()
    state = rig.state()
    rig.put(bytes(len(file)))
    rig.restart()
    assert rig.state() == state
