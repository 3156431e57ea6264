"""Tests saved records with a true checksum that are impossible, or from a later version."""

import struct

import pytest

from patience.play.records.rows import MAX_COUNT
from tests.cases import slow
from tests.player import DEATH, winning_line
from tests.saves import formats
from tests.saves.rig import DAMAGED, Rig, fill, sample

LINE = winning_line("scoundrel", 1)
SAMPLE = {1: "format1", 2: "format2"}


def rig_with_sample(version):
    """Return a rig with this format's sample, then its newest snapshot's slot and record."""
    rig = Rig()
    rig.store(sample(SAMPLE[version]))
    return rig, *formats.newest(rig.file, formats.PLACES if version == 2 else range(32))


def assert_play_goes_on(rig, wins=False):
    """Play on in every round and in a new game, and check that all of it is saved."""
    for game in list(rig.profile.rounds):
        rig.switch_to(game)
        rig.referee.undo()
        for _ in range(200 if wins else 1):
            if not rig.profile.current_round().is_over:
                rig.referee.play(
                    (rig.profile.current_round().plan or rig.referee.game.legal_moves())[-1]
                )
        rig.save()
    rig.deal("standard", 1)
    rig.play(*(LINE if wins else DEATH))
    rig.save_writer.back_up()
    state = rig.state()
    assert (rig.reboot(), rig.state()) == ([], state)


SEQUENCES = [MAX_COUNT - 1, MAX_COUNT, MAX_COUNT + 1, 2**31, 2**32 - 1]


@pytest.mark.parametrize("sequence", SEQUENCES)
@pytest.mark.parametrize("version", [1, 2])
def test_an_absurd_sequence_loses_nothing(version, sequence):
    rig, _, whole = rig_with_sample(version)
    rig.reboot()
    state = rig.state()
    slot, record = formats.newest(rig.file)
    absurd = bytearray(rig.file)
    formats.write(absurd, slot, record._replace(sequence=sequence))
    for stored in ((absurd, b""), (rig.stored()[0], whole._replace(sequence=sequence).sealed())):
        rig.store(*stored)
        rig.reboot()
        assert rig.state()[0] == state[0]
        assert rig.state() == state or stored[1]
        assert_play_goes_on(rig)
        assert_play_goes_on(rig)


def test_an_absurd_sequence_in_both_the_file_and_nvm_is_mended_in_both():
    rig, slot, record = rig_with_sample(1)
    record = record._replace(sequence=2**32 - 1)
    formats.write(rig.file, slot, record)
    rig.store(rig.file, record.sealed())
    rig.reboot()
    rig.referee.undo()
    rig.save()
    state = rig.state()
    assert (rig.reboot(), rig.state()) == ([], state)


@pytest.mark.parametrize("last", [2**32 - 1, 2**32 - 2])
def test_no_absurd_record_is_left_to_come_back_after_a_cut(last):
    rig = Rig()
    rig.store(formats.renumbered(sample("format1"), last))
    rig.reboot()
    assert max(record.sequence for record in formats.records(rig.file).values()) < MAX_COUNT


@pytest.mark.parametrize("stride", [50, slow(5)])
def test_a_cut_while_absurd_sequences_are_mended_loses_nothing(stride):
    rig = Rig()
    file = formats.renumbered(sample("format1"), 2**32 - 1)
    rig.store(file, formats.newest(file)[1].sealed())
    assert rig.every_cut(stride=stride) * stride > 1000


def with_tally(record, *tally):
    """Return a copy of a record with these statistics for standard Scoundrel."""
    if record.version == 1:
        # Format 1 has 12 bytes, and then a tally of 28 bytes for each of four other rule sets.
        return record.with_bytes(12 + 4 * 28, struct.pack("<7i", *tally))
    return record.with_section(formats.STATISTICS, struct.pack("<B7i", 5, *tally))


@pytest.mark.parametrize(
    "tally",
    [
        (2**31 - 1,) * 5 + (8, 50),
        (3, 4, 1, 1, 1, 8, 50),
        (3, 1, 2, 1, 1, 8, 50),
        (3, 1, 1, 2, 2, 8, 50),
        (3, 2, 1, 2, 1, 8, 50),
        (-1, -1, -1, -1, -1, 8, 50),
        (3, 1, 1, 1, 1, -(2**31), 50),
        (3, 1, 1, 1, 1, 8, -1),
    ],
)
@pytest.mark.parametrize("version", [1, 2])
def test_an_impossible_tally_is_damage(version, tally):
    rig, slot, record = rig_with_sample(version)
    formats.write(rig.file, slot, with_tally(record, *tally))
    assert rig.reboot() == [DAMAGED]
    assert rig.tally("standard") != list(tally)
    assert_play_goes_on(rig)


@pytest.mark.parametrize("version", [1, 2])
def test_the_highest_counts_stay_there(version):
    rig, slot, record = rig_with_sample(version)
    formats.write(rig.file, slot, with_tally(record, *[MAX_COUNT] * 5, 8, 50))
    assert rig.reboot() == []
    assert_play_goes_on(rig, wins=True)
    assert rig.tally("standard")[:3] == [MAX_COUNT] * 3


@pytest.mark.parametrize("streak", [7, MAX_COUNT])
def test_a_broken_streak_above_the_wins_is_not_given_back(streak):
    rig = Rig()
    rig.lose()
    rig.profile.current_round().streak = streak
    rig.save_writer.save()
    rig.reboot()
    rig.referee.restart()
    rig.play(*LINE)
    assert (rig.reboot(), rig.tally("standard")[:5]) == ([], [1, 1, 0, 1, 1])


RECORD_TAGS = [
    *range(formats.SETTINGS, formats.SET_ASIDE),
    *range(formats.GAMES_ENDED, formats.END),
]
QUICK_TAGS = (formats.SETTINGS, formats.SEEN, formats.RECENT)


@pytest.mark.parametrize("tag", [tag if tag in QUICK_TAGS else slow(tag) for tag in RECORD_TAGS])
def test_a_swollen_section_cannot_overflow_a_later_save(tag):
    rig = Rig()
    rig.lose()
    slot, record = formats.newest(rig.file, formats.PLACES)
    filler = b"\xff" if tag == formats.SETTINGS else b"\x01"
    formats.write(rig.file, slot, record.with_section(tag, filler * 4000))
    rig.reboot()
    loaded = {record: record.data for record in rig.profile.records if record.tag == tag}
    if tag == formats.RECENT:  # These two records must agree.
        loaded[rig.profile.recent_times] = rig.profile.recent_times.data
    fill(rig)
    for record, data in loaded.items():
        record.data = data
    assert_play_goes_on(rig)


# Each function gives a record one sign of having been written by a later version.
LATER = {
    "version": lambda record: record._replace(version=3, body=record.body[::-1]),
    "record": lambda record: record.with_section(99, b"stars"),
    "long record": lambda record: record.with_section(99, bytes(5000)),
    "setting": lambda record: record.with_section(formats.SETTINGS, bytes(12)),
    "choice": lambda record: record.with_section(formats.SETTINGS, b"\x05"),
    "rule set": lambda record: record.with_section(formats.STATISTICS, b"\x63" + bytes(28)),
    "game": lambda record: record.with_section(formats.LESSONS, b"\x63"),
    "achievement": lambda record: record.with_section(formats.ACHIEVEMENTS, b"\x63"),
    "level": lambda record: record.with_section(
        formats.WAITING, b"\x63" + record.sections()[formats.WAITING][1:]
    ),
}


@pytest.mark.parametrize("sign", LATER)
@pytest.mark.parametrize("where", ["file", "nvm"])
def test_nothing_is_written_over_a_later_versions_record_without_consent(where, sign):
    rig, slot, record = rig_with_sample(2)
    later = LATER[sign](record)._replace(sequence=9000)
    if where == "file":
        formats.write(rig.file, slot, later)
    else:
        rig.store(rig.file, later.sealed())
    stored = rig.stored()
    assert (rig.reboot(), rig.save_writer.has_newer_save) == ([], True)
    rig.lose(6)
    assert rig.stored() == stored
    rig.save_writer.has_newer_save = False
    rig.save_writer.save()
    state = rig.state()
    assert (rig.reboot(), rig.save_writer.has_newer_save, rig.state()) == ([], False, state)


SCORPION, WASP, SCOUNDREL, STRICT, UNKNOWN = 1, 2, 5, 8, 99  # These are ids of rule sets.


def by_level(game, value):
    return bytes((game, *[0] * 59, value))


def kept(rule_set=SCOUNDREL, deal=1, level=0, grade=3, outcome=3):
    return struct.pack("<BHBBBhH", rule_set, deal, level, grade, outcome, 20, 65535)


def depths(game, unaided, aided):
    return struct.pack("<BHH", game, unaided, aided)


def dungeon(rule_set=SCOUNDREL, run=31999, depth=9999, health=20, flags=0):
    """Return the section of a dungeon in which no move has been made."""
    return struct.pack("<BBHBBiiHHHB", 255, rule_set, 1, 0, flags, 0, -1, 0, run, depth, health)


# Each tag has contents that are just possible, that are impossible, and that a later version wrote.
CONTENTS = {
    formats.SECOND_ROAD_STARS: (
        [by_level(SCORPION, 3)],
        [by_level(SCORPION, 4), by_level(SCORPION, 3)[:-1], by_level(SCORPION, 3) * 2],
        [by_level(game, 3) for game in (SCOUNDREL, WASP, UNKNOWN)],
    ),
    formats.LEVEL_SCORES: (
        [by_level(SCOUNDREL, 20)],
        [by_level(SCOUNDREL, 21), by_level(SCOUNDREL, 1)[:-1], by_level(SCOUNDREL, 1) * 2],
        [by_level(game, 1) for game in (SCORPION, STRICT, UNKNOWN)],
    ),
    formats.BEST_TIMES: (
        [bytes((WASP, 1, 0, STRICT, 255, 255))],
        [bytes((WASP, 0, 0)), bytes((WASP, 1)), bytes((WASP, 1, 0)) * 2],
        [bytes((UNKNOWN, 1, 0))],
    ),
    # The record that these go into has one recent game.
    formats.RECENT_TIMES: ([b"", bytes(2), b"\xff\xff"], [bytes(1), bytes(4)], []),
    formats.RECENT: (
        [kept(SCORPION, level=120)[:-2], kept(level=60)[:-2]],
        [b""],
        [kept(SCORPION, level=121)[:-2], kept(level=61)[:-2]],
    ),
    formats.KEPT: (
        [
            b"".join(kept(deal=deal) for deal in range(1, 21)),
            kept(deal=31999) + kept(STRICT, 31999),
        ],
        [
            b"".join(kept(deal=deal) for deal in range(1, 22)),
            *(kept(deal=0), kept(deal=32000), kept(level=1), kept(grade=4), kept(outcome=4)),
            *(kept() * 2, kept()[:-1]),
        ],
        [kept(UNKNOWN)],
    ),
    formats.BEST_DEPTHS: (
        [depths(SCOUNDREL, 9999, 0), depths(SCOUNDREL, 1, 9999)],
        [
            *(depths(SCOUNDREL, 10000, 1), depths(SCOUNDREL, 1, 10000)),
            *(depths(SCOUNDREL, 1, 1) * 2, depths(SCOUNDREL, 1, 1)[:-1]),
        ],
        [depths(game, 1, 1) for game in (SCORPION, STRICT, UNKNOWN)],
    ),
    formats.IN_PLAY: (
        [dungeon(), dungeon(run=1, depth=2, health=1, flags=64)],
        [
            *(dungeon(run=0), dungeon(run=32000), dungeon(depth=0), dungeon(depth=10000)),
            *(dungeon(health=0), dungeon(health=21), dungeon()[:-1]),
        ],
        [dungeon(SCORPION), dungeon(STRICT), dungeon(UNKNOWN), dungeon(flags=128)],
    ),
    formats.TIME: (
        [bytes(4), struct.pack("<iH", MAX_COUNT, 999)],
        [bytes(3), bytes(5), bytes(7), struct.pack("<iH", 0, 1000), struct.pack("<iH", -1, 0)],
        [],
    ),
}


@pytest.mark.parametrize("tag", CONTENTS)
def test_a_sections_contents_are_accepted_refused_or_left_to_a_later_version(tag):
    rig = Rig()
    rig.lose()
    file, (slot, record) = bytes(rig.file), formats.newest(rig.file, formats.PLACES)
    verdicts = ([], False), ([DAMAGED], False), ([], True)
    for contents, verdict in zip(CONTENTS[tag], verdicts, strict=True):
        for content in contents:
            rig.store(file, b"")
            formats.write(rig.file, slot, record.with_section(tag, content))
            assert (rig.reboot(), rig.save_writer.has_newer_save) == verdict, content
            rig.save_writer.has_newer_save = False
            assert_play_goes_on(rig)


def test_a_game_may_have_only_one_run():
    rig = Rig()
    rig.lose()
    slot, record = formats.newest(rig.file, formats.PLACES)
    record = record.with_section(formats.SET_ASIDE, dungeon())
    formats.write(rig.file, slot, record)
    assert (rig.reboot(), len(rig.profile.all_rounds())) == ([], 2)
    formats.write(rig.file, slot, record.with_section(formats.IN_PLAY, dungeon()))
    assert rig.reboot() == [DAMAGED]


def test_a_missing_section_or_setting_takes_its_default():
    rig = Rig()
    defaults = rig.profile.settings.data
    formats.write(rig.file, 8, formats.Record(1, 2, b"").with_section(formats.SETTINGS, b"\x01"))
    assert (rig.reboot(), rig.profile.settings.data) == ([], b"\x01" + defaults[1:])
    assert rig.tally("wasp") == [0, 0, 0, 0, 0, -9999, 0]


def test_recent_games_saved_without_times_keep_their_places_as_timed_ones_follow():
    rig = Rig()
    rig.lose(2)
    slot, record = formats.newest(rig.file, formats.PLACES)
    formats.write(rig.file, slot, record.with_section(formats.RECENT_TIMES, b""))
    assert rig.reboot() == []
    rig.deal("standard", 1)
    rig.profile.current_round().seconds = 77
    rig.play(*DEATH)
    assert [result[-1] for result in rig.recent.results_of(rig.profile)] == [0, 0, 77]


def garbled(record, offsets):
    """Yield copies of a record that are cut short, or have a wrong byte, at each offset."""
    for offset in offsets:
        yield record._replace(body=record.body[:offset])
        byte = record.body[offset]
        for value in {0, 255, byte ^ 1, byte ^ 1 << offset % 8} - {byte}:
            yield record.with_bytes(offset, bytes((value,)))


@pytest.mark.parametrize("stride", [23, slow(1)])
@pytest.mark.parametrize("kind", ["format 1", "whole", "move", "nvm", "forgotten moves"])
def test_no_byte_of_a_body_can_crash_it_or_spoil_later_saves(kind, stride):
    rig, slot, record = rig_with_sample(1 if kind == "format 1" else 2)
    if kind == "move":
        slot, record = formats.newest(rig.file)
    else:
        # The record is left alone in the file, so that no other stands in for a part of it.
        if kind == "nvm":
            record = record.with_section(formats.BACKUP, b"\0")
        elif kind == "forgotten moves":
            rig.reboot()
            fill(rig)
            slot, record = formats.newest(rig.file)
            assert len(record.body) > 1800
            stride *= 1 if stride == 1 else 13
        rig.store(bytes(len(rig.file)))
    file, outcomes = bytes(rig.file), set()
    for bad in garbled(record, range(0, len(record.body), stride)):
        rig.store(file, bad.sealed() if kind == "nvm" else b"")
        if kind != "nvm":
            formats.write(rig.file, slot, bad)
        outcomes.add(DAMAGED in rig.reboot())
        if rig.save_writer.has_newer_save:
            rig.save_writer.has_newer_save = False
        assert_play_goes_on(rig)
    assert True in outcomes
