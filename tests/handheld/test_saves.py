"""Tests saving on a whole simulated badge. tests/saves/ goes deeper, without the screens.

Saves go to a file on the drive, with a backup in nvm, which is the chip's own memory.
"""

import errno
import io
import random

import pytest

from patience import saves
from patience.play import settings
from patience.saves.reading.scan import SaveScan
from patience.saves.slots import Slots
from sim.board.storage import BoardStorage
from sim.build.program import as_text, source_files
from tests.cases import slow
from tests.player import DEATH, winning_line
from tests.saves import formats
from tests.saves.rig import DAMAGED, NO_FILE, RESTORED, SKEWS, sample

SCORPION = winning_line("scorpion", 5)
SCOUNDREL = winning_line("scoundrel", 1)


def file_of(player):
    """Return the save file's bytes, which a test may change in place."""
    return player.badge.storage.drive.files[saves.PATH]


def memory_with(file, **options):
    """Return a badge's storage with this save file on its drive."""
    storage = BoardStorage(**options)
    storage.drive.files[saves.PATH] = bytearray(file)
    return storage


def test_both_games_resume_with_their_rules_undo_redo_and_settings(switch_on):
    player = switch_on("scoundrel", 1)
    player.change("Deck")
    player.play(*SCOUNDREL[:6])
    scoundrel = player.position
    player.open("scorpion", 7, 3)
    start = player.position
    player.play(*winning_line("scorpion", 7, 3)[:3])
    third = player.position
    player.press("b")
    second = player.position
    player.badge.switch_on()
    assert (player.position, player.toast) == (second, "")
    assert player.profile.setting(settings.TWO_COLOUR)
    player.from_menu("Redo")
    assert player.position == third
    player.press("b", "b", "b")
    assert player.position == start
    player.from_menu("Title screen", "Scoundrel")
    player.badge.switch_on()
    assert player.position == scoundrel


@pytest.mark.parametrize("skew", SKEWS)
def test_a_move_or_an_undo_erases_one_sector_of_the_file(switch_on, skew):
    player = switch_on(
        "scoundrel", 1, before=lambda badge: setattr(badge.storage.drive, "skew", skew)
    )
    erases = player.badge.storage.flash.erases
    for move in [*SCOUNDREL[:3], None]:
        before = erases.copy()
        if move:
            player.play(move)
        else:
            player.press("b")
        assert [(sector[0], count) for sector, count in (erases - before).items()] == [("data", 1)]


def test_a_move_without_animation_is_drawn_before_it_is_saved(switch_on):
    player = switch_on("scorpion", 5)
    player.turn_off_animations()
    player.play(SCORPION[0])
    badge, erases = player.badge, player.badge.storage.flash.erases
    before, picture = erases.total(), badge.screenshot()
    badge.hold("b")
    badge.run_until(lambda: badge.screenshot() != picture)
    assert erases.total() == before
    badge.run_until(lambda: True)
    assert erases.total() == before + 1


@pytest.mark.parametrize("writes_early", [True, False])
def test_only_the_early_write_keeps_saves_from_the_chips_last_sector(switch_on, writes_early):
    files, start = dict(source_files()), "lib/patience/launch.py"
    if not writes_early:
        files[start] = files[start].replace(b"slots.write_blocks(SLOTS, bytes(BLOCK))", b"")
    player = switch_on(
        "scoundrel", 1, storage=memory_with(bytes(saves.FILE_SIZE), program=as_text(files))
    )
    player.play(*DEATH)
    assert ("scratch" in player.badge.storage.flash.erases) != writes_early


def moves_saved(player):
    """Return how many moves of the current round the save file holds."""
    scan = SaveScan(Slots(io.BytesIO(file_of(player)), b"", False))
    return scan.profile.current_round().history.moves_made()


@pytest.mark.parametrize("gap_ms", [0, 40, 150])
@pytest.mark.parametrize("is_animated", [True, False])
def test_at_any_pace_a_move_is_saved_before_the_next_is_made(switch_on, gap_ms, is_animated):
    player = switch_on("scorpion", 5)
    if not is_animated:
        player.turn_off_animations()
    badge, history, saved_by_move = player.badge, player.table.referee.history, {}

    def note_what_is_saved():
        if history.moves_made() not in saved_by_move:
            saved_by_move[history.moves_made()] = moves_saved(player)

    badge.on_sleep = note_what_is_saved
    for _ in range(5):
        badge.hold("a")
        badge.release("a")
        if gap_ms:
            badge.run_for(gap_ms)
    badge.run_until(lambda: history.moves_made() == 5 or badge.ms > 60_000)
    badge.switch_off()
    assert all(saved_by_move[move] >= move - 1 for move in range(1, 6))
    badge.on_sleep = lambda: None
    badge.switch_on()
    assert player.table.referee.history.moves_made() >= 4


def test_the_drive_stays_writable_from_a_computer_and_a_boot_erases_only_a_spare_sector(switch_on):
    player = switch_on("scoundrel", 1)
    badge, erases = player.badge, player.badge.storage.flash.erases
    assert badge.is_writable_over_usb
    assert len(file_of(player)) == saves.FILE_SIZE
    before, file = erases.copy(), bytes(file_of(player))
    badge.switch_on()
    assert (erases - before, file_of(player)) == ({("data", saves.SLOTS + 1): 1}, file)


def test_with_the_installers_file_the_first_boot_leaves_the_fat_alone(switch_on):
    badge = switch_on(storage=memory_with(bytes(saves.FILE_SIZE))).badge
    assert list(badge.storage.flash.erases) == [("data", saves.SLOTS + 1)]


@pytest.mark.parametrize("model", ["pybadge", "pygamer"])
@pytest.mark.parametrize("held", [(), ("b",), ("select", "start")])
@pytest.mark.parametrize("version", [(9, 0, 5), (9, 1, 0), (9, 2, 0), (9, 2, 1)])
def test_only_a_held_button_keeps_the_drive_read_only(switch_on, version, held, model):
    def before(badge):
        badge.parts.version = version
        badge.parts.held.update(held)

    player = switch_on(model=model, before=before)
    assert player.badge.storage.drive.is_writable == (not held)
    assert player.toast == (NO_FILE if held else "")


def test_deleting_the_file_keeps_statistics_and_settings(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.change("Sound", "Sound")
    assert player.badge.storage.flash.erases["nvm"] == 2, "the first save, and the settings"
    player.badge.storage.drive.files.clear()
    player.badge.switch_on()
    assert player.statistics("scoundrel")[0] == 1
    assert player.profile.setting(settings.VOLUME) == 3
    assert player.toast == RESTORED


def test_deleting_the_file_keeps_a_games_grade(switch_on):
    player = switch_on("scoundrel", 1)
    player.press("start")
    player.point_at("New deal")
    player.press("right", "start")
    player.badge.storage.drive.files.clear()
    player.badge.switch_on()
    assert player.profile.deal_choice("scoundrel") == settings.HARD_DEALS


@pytest.mark.parametrize("size", [saves.FILE_SIZE, formats.start_of(26), formats.start_of(31)])
def test_an_owners_copy_that_is_put_back_wins_unless_it_was_cut_short(switch_on, size):
    player = switch_on("scoundrel", 1)
    player.play(SCOUNDREL[0])
    copy, copied = file_of(player)[:size], player.position
    player.play(SCOUNDREL[1])
    player.change("Deck")
    expected = (copied, "") if size == saves.FILE_SIZE else (player.position, RESTORED)
    player.badge.storage.drive.files[saves.PATH] = copy
    player.badge.switch_on()
    assert (player.position, player.toast) == expected


DRIVE_FAULTS = {
    "button held": lambda badge: badge.hold("select"),
    "full drive": lambda badge: setattr(badge.storage.drive, "free_bytes", 100_000),
    "faulty drive": lambda badge: setattr(badge.storage.drive, "is_faulty", True),
    "not yet reset": lambda badge: badge.storage.drive.program.pop("boot.py"),
}


@pytest.mark.parametrize("fault", DRIVE_FAULTS)
def test_without_the_file_it_tells_the_player_and_saves_at_a_pause(switch_on, fault):
    player = switch_on(before=DRIVE_FAULTS[fault])
    assert player.toast == NO_FILE
    player.open("scorpion", 5)
    erases = player.badge.storage.flash.erases
    before = erases["nvm"]
    player.play(*SCORPION[:2])
    assert erases["nvm"] == before
    paused = player.position
    player.press("start", "b", "start", "b")
    player.play(SCORPION[2])
    assert erases["nvm"] == before + 1
    player.badge.switch_on()
    assert player.position == paused
    assert set(erases) == {"nvm"}


def test_a_drive_that_fails_during_play_is_told(switch_on):
    player = switch_on("scorpion", 5)
    player.badge.storage.drive.is_faulty = True
    player.play(SCORPION[0])
    assert player.toast == NO_FILE


def test_one_notice_does_not_hide_another(switch_on):
    player = switch_on("scorpion", 5)
    file_of(player)[formats.start_of(3)] ^= 1
    player.badge.storage.drive.is_faulty = True
    player.badge.switch_on()
    shown = [player.toast]
    for _ in range(2):
        player.press("start")
        shown.append(player.toast)
    assert shown == [NO_FILE, DAMAGED, ""]


def ruined_after_a_backup(switch_on, chain_size):
    """Return a player whose save file has just been ruined, and the position in the backup."""
    player = switch_on("scoundrel", 1)
    player.play(*SCOUNDREL[:2])
    player.change("Deck")
    position = player.position
    player.play(SCOUNDREL[2])
    player.badge.switch_off()
    player.badge.storage.drive.broken_chains[saves.PATH] = chain_size
    return player, position


def failing_with(code):
    def fail(*arguments):
        raise OSError(code, "Failed")

    return fail


@pytest.mark.parametrize(
    ("failing", "code"),
    [
        ("_RuinedFile.read", errno.ENOMEM),
        ("_RuinedFile.read", errno.EINVAL),
        ("Drive.stat", errno.EIO),
    ],
)
def test_no_other_error_lets_the_file_be_touched(switch_on, monkeypatch, failing, code):
    player, _ = ruined_after_a_backup(switch_on, chain_size=0)
    content = bytes(file_of(player))
    monkeypatch.setattr("sim.board.drive." + failing, failing_with(code))
    player.badge.switch_on()
    assert file_of(player) == content and not player.badge.storage.drive.is_writable


def test_a_ruined_file_is_made_afresh_from_the_backup(switch_on):
    player, position = ruined_after_a_backup(switch_on, chain_size=0)
    player.badge.switch_on()
    assert (player.position, player.toast) == (position, RESTORED)
    player.play(SCOUNDREL[2])
    position = player.position
    player.badge.switch_on()
    assert (player.position, player.toast) == (position, "")


@pytest.mark.parametrize(("chain_size", "is_button_held"), [(20_000, False), (0, True)])
def test_a_ruined_file_that_may_not_be_touched_asks_for_a_disk_check(
    switch_on, chain_size, is_button_held
):
    player, position = ruined_after_a_backup(switch_on, chain_size)
    erases = player.badge.storage.flash.erase_count
    if is_button_held:
        player.badge.hold("select")
    player.badge.switch_on()
    assert player.position == position and "Run a disk check" in player.toast
    assert player.badge.storage.flash.erase_count == erases


def test_a_copy_put_back_with_a_button_held_is_resumed(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*SCOUNDREL[:2])
    copy, position = bytearray(file_of(player)), player.position
    player.play(SCOUNDREL[2])
    player.change("Deck")
    player.badge.switch_off()
    player.badge.hold("select")
    player.badge.switch_on()
    player.badge.release("select")
    assert player.toast == NO_FILE and not player.badge.storage.drive.is_writable
    player.badge.storage.drive.files[saves.PATH] = copy
    player.badge.switch_on()
    assert player.position == position


def test_worn_out_nvm_is_told_and_loses_nothing(switch_on):
    player = switch_on("scoundrel", 1)
    player.badge.storage.nvm.is_worn_out = True
    player.change("Deck")
    assert "worn out" in player.toast
    player.play(*DEATH)
    player.badge.switch_on()
    assert (player.screen, player.statistics("scoundrel")[0]) == ("lost", 1)


@pytest.mark.parametrize("damage", ["flipped", "impossible", "statistics"])
def test_a_bad_record_is_passed_over_and_the_player_told_once(switch_on, damage):
    player = switch_on("scoundrel", 1)
    player.play("bare:JS" if damage == "statistics" else "bare:8S")
    before = player.position
    player.play("bare:9S")
    slot, record = formats.newest(file_of(player))
    if damage == "statistics":
        # The last move is saved before it is counted, so it survives.
        before = player.position
    if damage == "flipped":
        file_of(player)[formats.start_of(slot) + 20] ^= 1
    elif damage == "impossible":
        # Make the last move play a card that is not in the room.
        game_round = record.sections()[formats.IN_PLAY]
        wrong_move = bytes((game_round[-2] ^ 8, 0))
        record = record.with_section(formats.IN_PLAY, game_round[:-2] + wrong_move)
        formats.write(file_of(player), slot, record)
    else:
        # Claim more wins than games.
        tally = record.sections()[formats.STATISTICS]
        record = record.with_section(formats.STATISTICS, tally[:5] + b"\x09" + tally[6:])
        formats.write(file_of(player), slot, record)
    for toast in (DAMAGED, ""):
        player.badge.switch_on()
        assert (player.position, player.toast) == (before, toast)
        assert player.statistics("scoundrel")[0] == (damage == "statistics")


@pytest.mark.parametrize("stride", [3, slow(1)])
def test_it_always_starts_whatever_happens_to_the_file(switch_on, stride):
    player = switch_on("scoundrel", 1)
    player.play(*SCOUNDREL[:5])
    chance, storage = random.Random(1), player.badge.storage
    good, nvm = bytes(file_of(player)), bytes(storage.nvm.cells)
    start = formats.start_of(formats.newest(good)[0])
    wrecks = [b"", bytes(len(good)), b"\xff" * len(good), chance.randbytes(len(good)), good * 2]
    wrecks += [good[:size] for size in (1, 4096, start + 5, start + 100, len(good) - 1)]
    for wreck in wrecks[::stride]:
        storage.drive.files[saves.PATH], storage.nvm.cells[:] = bytearray(wreck), nvm
        player.badge.switch_on()
        player.play(SCOUNDREL[player.table.referee.history.moves_made()])
        after = player.position
        player.badge.switch_on()
        assert (player.position, player.toast) == (after, "")


@pytest.mark.parametrize("name", ["format1", "format2"])
@pytest.mark.parametrize("stride", [67, slow(1)])
def test_no_record_with_a_true_checksum_can_crash_the_screens(switch_on, name, stride):
    player, chance = switch_on(storage=memory_with(sample(name))), random.Random(2)
    slots = formats.PLACES if name == "format2" else range(saves.SLOTS)
    slot, record = formats.newest(sample(name), slots)
    for offset, byte in list(enumerate(record.body))[::stride]:
        file_of(player)[:] = bytes(saves.FILE_SIZE)
        # Spoiling the backup's first bytes leaves the changed record as the only one.
        player.badge.storage.nvm.cells[:4] = bytes(4)
        value = chance.choice((0, 1, 255, byte ^ 1 << chance.randrange(8)))
        formats.write(file_of(player), slot, record.with_bytes(offset, bytes((value,))))
        player.badge.switch_on()
        if player.screen == "table":
            player.press("b")
            player.from_menu("Records", "Statistics")
        assert player.screen in ("statistics", "title", "confirm")


@pytest.mark.parametrize("sign", ["version", "more settings"])
def test_a_newer_record_is_overwritten_only_with_consent(switch_on, sign):
    player = switch_on("scorpion", 5)
    player.change("Deck")
    slot, record = formats.newest(file_of(player))
    if sign == "version":
        record = record._replace(version=3, body=record.body[::-1])
    else:
        record = record.with_section(formats.SETTINGS, bytes(100))
    formats.write(file_of(player), slot, record)
    nvm = player.badge.storage.nvm.cells
    stored = bytes(file_of(player)), bytes(nvm)
    player.badge.switch_on()
    assert player.labels == ["Overwrite that save", "Play without saving"]
    # The cursor starts on the safe answer.
    player.press("a")
    player.play(*SCORPION[:2])
    player.change("Deck")
    assert (file_of(player), nvm) == stored
    player.badge.switch_on()
    player.choose("Overwrite")
    player.badge.switch_on()
    assert player.screen == "table"


def test_the_sample_save_of_format_1_opens_whole(switch_on):
    """Every later version must pass this, with the sample unchanged."""
    player = switch_on(storage=memory_with(sample("format1")))
    assert list(player.profile.settings.data[:9]) == [0, 1, 0, 1, 2, 1, 3, 1, 0]
    assert player.statistics("scoundrel") == [2, 1, 1, 0, 1, 8, 50]
    assert player.statistics("scorpion", 0) == [1, 1, 0, 1, 1, 100, 53]
    found = player.position
    assert (found["game"], found["deal"], found["score"], player.toast) == ("scorpion", 7, 11, "")
    assert player.table.round.rule_set.name == "two-down-wasp"
    assert player.table.round.help_level
    history = player.table.referee.history
    assert history.undoable() == 9
    assert history.next_move() == player.table.round.plan[-1]
    player.from_menu("Title screen", "Scoundrel")
    assert (player.position["room"], player.position["health"]) == ([None, "8H", None, "4S"], 17)


def test_the_sample_save_of_format_2_opens_whole(switch_on):
    """Every later version must pass this, with the sample unchanged."""
    assert formats.newest(sample("format2"))[0] not in formats.PLACES, "it ends with a move"
    player = switch_on(storage=memory_with(sample("format2")))
    assert list(player.profile.settings.data[:9]) == [0, 1, 0, 1, 2, 1, 3, 1, 0]
    assert player.statistics("scoundrel") == [2, 1, 1, 0, 1, 8, 50]
    assert player.statistics("scorpion", 0) == [1, 1, 0, 1, 1, 100, 53]
    assert player.statistics("scorpion", 1) == [1, 0, 0, 0, 0, -9999, 0]
    assert [bytes((1, deal, 0)) in player.profile.seen.data for deal in (5, 7)] == [True, False]
    assert list(player.profile.offered_lessons.data) == [5]
    found = player.position
    assert (found["game"], found["deal"], found["score"], player.toast) == ("scorpion", 7, 11, "")
    assert player.table.round.rule_set.name == "two-down-wasp"
    assert player.table.round.help_level
    assert player.table.referee.history.undoable() == 9
    assert player.table.referee.history.next_move() == player.table.round.plan[-1]
    player.from_menu("Redo")
    assert not player.table.referee.history.next_move()
    player.from_menu("Title screen", "Scoundrel")
    assert (player.position["room"], player.position["health"]) == ([None, "5H", "7C", None], 16)
    player.from_menu("Redo")
    assert player.table.referee.history.undoable() == 7
