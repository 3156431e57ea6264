import random
import struct
import zlib
from pathlib import Path

import pytest

from patience import saves, settings
from sim.board.memory import Memory
from tests.player import DEATH

HEADER = "<4sIHH"
SAMPLES = Path(__file__).parents[1] / "samples"


def file_of(player):
    return player.badge.memory.drive.files[saves.PATH]


def newest(player):
    """Where the newest record starts in the file."""
    return (player.badge.app.store.slot(0) + 1) * saves.SLOT_SIZE


def rewrite_newest(player, change, version=1):
    """Change the newest record's body, and give it a true checksum."""
    file, start = file_of(player), newest(player)
    magic, sequence, _, size = struct.unpack_from(HEADER, file, start)
    body = bytearray(file[start + 12 : start + 12 + size])
    change(body)
    record = struct.pack(HEADER, magic, sequence, version, len(body)) + body
    record += struct.pack("<I", zlib.crc32(record))
    file[start : start + len(record)] = record


def test_both_games_resume_with_their_rules_undo_redo_and_settings(switch_on):
    player = switch_on("scoundrel", 1)
    player.change("Deck")
    player.follow_hints(6)
    scoundrel = player.position
    player.open("scorpion", 7, 3)
    start = player.position
    player.press("a", "a", "a")
    third = player.position
    player.press("b")
    second = player.position
    player.badge.switch_on()
    assert (player.position, player.toast) == (second, "")
    assert player.badge.app.player.settings[settings.TWO_COLOUR]
    player.from_menu("Redo")
    assert player.position == third
    player.press("b", "b", "b")
    assert player.position == start
    player.from_menu("Switch game", "Scoundrel")
    player.badge.switch_on()
    assert player.position == scoundrel


def test_a_move_is_drawn_and_then_saved_in_one_erase_of_its_own_sector(switch_on):
    player = switch_on("scorpion", 5)
    badge, erases = player.badge, player.badge.memory.flash.erases
    for _ in range(40):
        erases.clear()
        badge._erases_at_start = 0
        badge.tap("a" if not player.table.referee.history.moves_made() else "b")
        badge.run_until(lambda: erases.total() > 0)
        assert badge.screenshot() == player.fresh_picture()
        badge.settle()
        assert [(sector[0], count) for sector, count in erases.items()] == [("data", 1)]


def test_the_drive_stays_writable_from_a_computer_and_a_second_boot_writes_nothing(switch_on):
    badge = switch_on().badge
    assert badge.is_writable_over_usb
    assert len(badge.memory.drive.files[saves.PATH]) == saves.FILE_SIZE
    erases = badge.memory.flash.erases.total()
    badge.switch_on()
    assert badge.memory.flash.erases.total() == erases


def test_deleting_the_file_keeps_statistics_and_settings(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.change("Volume", "Volume")
    assert player.badge.memory.flash.erases["nvm"] == 3, "the first save, the end, the settings"
    player.badge.memory.drive.files.clear()
    player.badge.switch_on()
    assert player.statistics("scoundrel")[0] == 1
    assert player.badge.app.player.settings[settings.VOLUME] == 3
    assert player.toast == "Restored from the backup copy."


TROUBLES = {
    "button held": lambda badge: badge.hold("select"),
    "full drive": lambda badge: setattr(badge.memory.drive, "free_bytes", 100_000),
    "faulty drive": lambda badge: setattr(badge.memory.drive, "is_faulty", True),
    "not yet reset": lambda badge: badge.memory.drive.program.pop("boot.py"),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_without_the_file_it_tells_the_player_and_saves_at_a_pause(switch_on, trouble):
    player = switch_on(before=TROUBLES[trouble])
    assert "cannot take saves" in player.toast
    player.open("scorpion", 5)
    erases = player.badge.memory.flash.erases
    before = erases["nvm"]
    player.press("a", "a")
    assert erases["nvm"] == before
    paused = player.position
    player.press("start", "b", "start", "b", "a")
    assert erases["nvm"] == before + 1
    player.badge.switch_on()
    assert player.position == paused
    assert set(erases) == {"nvm"}


def test_a_drive_that_fails_during_play_is_told(switch_on):
    player = switch_on("scorpion", 5)
    player.badge.memory.drive.is_faulty = True
    player.press("a")
    assert "cannot take saves" in player.toast


def test_worn_out_nvm_is_told_and_loses_nothing(switch_on):
    player = switch_on("scoundrel", 1)
    player.badge.memory.nvm.is_worn_out = True
    player.play(*DEATH)
    assert "worn out" in player.toast
    player.badge.switch_on()
    assert (player.screen, player.statistics("scoundrel")[0]) == ("lost", 1)


def illegal_last_move(body):
    body[body.rindex(struct.pack("<H", MOVE))] ^= 8


MOVE = (9 * 4 + 3) << 2 | 1  # bare:9S


@pytest.mark.parametrize("damage", ["flipped", "impossible", "statistics"])
def test_a_bad_record_is_passed_over_and_the_player_told_once(switch_on, damage):
    player = switch_on("scoundrel", 1)
    player.play("bare:8S")
    before = player.position
    player.play("bare:9S")
    if damage == "flipped":
        file_of(player)[newest(player) + 200] ^= 1
    elif damage == "impossible":
        rewrite_newest(player, illegal_last_move)
    else:
        rewrite_newest(player, lambda body: body.__setitem__(16, 9))  # more wins than games
    player.badge.switch_on()
    assert player.position == before
    assert "damaged" in player.toast
    player.badge.switch_on()
    assert (player.position, player.toast) == (before, "")


def test_it_always_starts_whatever_happens_to_the_file(switch_on):
    player = switch_on("scorpion", 5)
    player.follow_hints(5)
    chance, memory = random.Random(1), player.badge.memory
    good, nvm, start = bytes(file_of(player)), bytes(memory.nvm.cells), newest(player)
    wrecks = [b"", bytes(len(good)), b"\xff" * len(good), chance.randbytes(len(good)), good * 2]
    wrecks += [good[:size] for size in (1, 4096, start + 5, start + 100, len(good) - 1)]
    for wreck in wrecks:
        memory.drive.files[saves.PATH], memory.nvm.cells[:] = bytearray(wreck), nvm
        player.badge.switch_on()
        player.press("a")
        after = player.position
        player.badge.switch_on()
        assert player.position == after
        assert after["screen"] == "table"


def test_no_record_with_a_true_checksum_can_crash_it(switch_on):
    player = switch_on("scorpion", 5)
    player.follow_hints(5)
    player.open("scoundrel", 1)
    player.follow_hints(5)
    chance, memory = random.Random(2), player.badge.memory
    good, nvm = bytes(file_of(player)), bytes(memory.nvm.cells)

    def garble(body):
        at = chance.choice([chance.randrange(2, 12), *chance.sample(range(152, len(body)), 5)])
        body[at] = chance.choice((0, 1, 255, body[at] ^ 1 << chance.randrange(8)))

    for _ in range(80):
        memory.drive.files[saves.PATH][:], memory.nvm.cells[:] = good, nvm
        player.badge.switch_on()
        rewrite_newest(player, garble)
        player.badge.switch_on()
        player.press("select", "b")
        assert player.screen in ("table", "title")


@pytest.mark.parametrize("sign", ["version", "more settings"])
def test_a_newer_record_is_overwritten_only_with_consent(switch_on, sign):
    player = switch_on("scorpion", 5)
    player.press("a")
    if sign == "version":
        rewrite_newest(player, bytearray.reverse, version=2)
    else:
        rewrite_newest(player, lambda body: body.__setitem__(0, 11))
    flash = player.badge.memory.flash
    erases = flash.erases.total()
    player.badge.switch_on()
    assert player.labels == ["Overwrite that save", "Play without saving"]
    player.press("a", "a", "a", "start")
    assert flash.erases.total() == erases
    player.badge.switch_on()
    player.choose("Overwrite")
    player.badge.switch_on()
    assert player.screen == "table"


def test_the_sample_save_of_format_1_opens_whole(switch_on):
    """Every later version must pass this, with the sample unchanged."""
    memory = Memory()
    memory.drive.files[saves.PATH] = bytearray((SAMPLES / "format1.sav").read_bytes())
    player = switch_on(memory=memory)
    assert list(player.badge.app.player.settings) == [0, 1, 0, 1, 2, 1, 3, 1, 0, 0]
    assert player.statistics("scoundrel") == [2, 1, 1, 0, 1, 8, 50]
    assert player.statistics("scorpion", 0) == [1, 1, 0, 1, 1, 100, 53]
    found = player.position
    assert (found["game"], found["deal"], found["score"], player.toast) == ("scorpion", 7, 11, "")
    assert (player.table.round.rule_set, player.table.round.aided) == (3, True)
    history = player.table.referee.history
    assert history.undoable() == 9
    assert history.next_move() == player.table.round.plan[-1]
    player.from_menu("Switch game", "Scoundrel")
    assert (player.position["room"], player.position["health"]) == ([None, "8H", None, "4S"], 17)
