"""Tests the `stats` command, which prints the statistics in a save."""

import json

import pytest

from engine.variants import RULE_SETS
from patience import saves
from sim.board.storage import BoardStorage
from sim.cli import main
from tests.player import DEATH, winning_line
from tests.saves import formats
from tests.saves.rig import Rig, sample

SCOUNDREL = {
    "game": "scoundrel",
    "rules": "standard",
    "played": 2,
    "won": 1,
    "unaided": 1,
    "streak": 0,
    "best_streak": 1,
    "best_score": 8,
    "fewest_moves": 50,
    "best_seconds": None,
    "recent": [],
}


@pytest.fixture
def stats(capsys, monkeypatch, tmp_path):
    """Provide a function that runs the command in a folder, and checks that nothing changes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *a, **k: str(tmp_path / "default"))

    def contents():
        paths = tmp_path.rglob("*")
        return {
            path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in paths
        }

    def stats(*arguments, status=0):
        before = contents()
        assert main(["stats", *arguments]) == status
        assert contents() == before
        return capsys.readouterr()

    return stats


def write_save(drive, content):
    (drive / saves.FOLDER).mkdir(parents=True)
    (drive / saves.PATH).write_bytes(content)


def by_rules(output):
    """Return the command's lines of JSON, by the name of their rule set."""
    return {line["rules"]: line for line in map(json.loads, output.out.splitlines())}


@pytest.mark.parametrize("name", ["format1", "format2"])
def test_a_drive_gives_a_line_a_rule_set(stats, tmp_path, name):
    write_save(tmp_path / "my badge", sample(name))
    output = stats("my badge", "--json")
    found = by_rules(output)
    assert list(found) == [rule_set.name for rule_set in RULE_SETS]
    assert (found["standard"], output.err) == (SCOUNDREL, "")
    unplayed = found["two-down"]
    assert (unplayed["played"], unplayed["best_score"], unplayed["fewest_moves"]) == (0, None, None)


def test_without_json_it_is_a_table(stats, tmp_path):
    write_save(tmp_path / "badge", sample("format2"))
    heading, *rows = stats("badge").out.splitlines()
    assert heading.split()[:5] == ["game", "rules", "played", "won", "unaided"]
    assert {len(row) for row in rows} == {len(heading)}
    cells = [" ".join(row.split()) for row in rows]
    assert {"scoundrel standard 2 1 1 0 1 8 50 -", "scorpion wasp 1 0 0 0 0 - - -"} <= set(cells)


@pytest.mark.parametrize("arguments", [(), ("--data-dir", "default")])
def test_it_reads_what_the_simulator_kept(stats, switch_on, tmp_path, arguments):
    switch_on("scoundrel", 1, storage=BoardStorage(tmp_path / "default")).play(*DEATH)
    assert by_rules(stats(*arguments, "--json"))["standard"]["played"] == 1


def test_it_gives_the_best_times_and_charts_the_recent_games(stats, tmp_path):
    rig = Rig()
    for deal, seconds, moves in ((5, 200, winning_line("scoundrel", 5)), (1, 50, DEATH)):
        rig.deal("standard", deal)
        rig.profile.current_round().seconds = seconds
        rig.play(*moves)
    write_save(tmp_path / "badge", rig.file)
    lines = [" ".join(line.split()) for line in stats("badge").out.splitlines()]
    assert next(line for line in lines if "standard" in line).endswith(" 3:20")
    assert lines[-2:] == [
        "scoundrel standard 5 won 3:20 " + "#" * 20,
        "scoundrel standard 1 lost 0:50 -----",
    ]
    found = by_rules(stats("badge", "--json"))
    assert (found["standard"]["best_seconds"], found["frail"]["recent"]) == (200, [])
    assert found["standard"]["recent"] == [
        {"games_ago": 1, "deal": 5, "outcome": "won", "seconds": 200},
        {"games_ago": 0, "deal": 1, "outcome": "lost", "seconds": 50},
    ]


def test_it_reads_the_simulators_nvm_when_there_is_no_file(stats, tmp_path):
    (tmp_path / "nvm.bin").write_bytes(sample("format1-nvm"))
    assert by_rules(stats("--data-dir", ".", "--json"))["standard"]["won"] == 1


@pytest.mark.parametrize("arguments", [(), ("--data-dir", "."), ("new",)])
def test_before_any_play_all_is_zero(stats, tmp_path, arguments):
    write_save(tmp_path / "new", bytes(saves.FILE_SIZE))
    assert {line["played"] for line in by_rules(stats(*arguments, "--json")).values()} == {0}


@pytest.mark.parametrize("arguments", ["copy", "copy/patience.sav", "May.sav", "--data-dir copy"])
def test_it_reads_a_copy_of_a_save_file(stats, tmp_path, arguments):
    (tmp_path / "copy").mkdir()
    for path in ("copy/patience.sav", "May.sav"):
        (tmp_path / path).write_bytes(sample("format2"))
    output = stats(*arguments.split(), "--json")
    assert (by_rules(output)["standard"], output.err) == (SCOUNDREL, "")


def test_only_a_named_folder_without_saves_gets_a_warning(stats, tmp_path):
    named, default = stats("--data-dir", "."), stats()
    assert (named.out, default.err) == (default.out, "")
    assert named.err == ". holds neither a save file nor nvm.bin.\n"
    (tmp_path / "nvm.bin").write_bytes(sample("format1-nvm"))
    assert stats("--data-dir", ".").err == ""


def test_damage_is_told_apart_from_the_figures(stats, tmp_path):
    file = bytearray(sample("format2"))
    file[formats.start_of(formats.newest(file)[0]) + 20] ^= 1
    write_save(tmp_path / "badge", file)
    output = stats("badge", "--json")
    assert by_rules(output)["standard"] == SCOUNDREL
    assert "damaged" in output.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nowhere", "nowhere has no saves/patience.sav"),
        ("odd", "is it the badge's drive?"),
        ("noise/saves/patience.sav", "damaged"),
        ("--data-dir nowhere", "no folder nowhere"),
        ("--data-dir noise/saves/patience.sav", "no folder"),
        ("--data-dir odd", "nvm.bin"),
        ("--data-dir newer", "is a badge's drive"),
        ("noise --data-dir .", "not both"),
        ("noise", "damaged"),
        ("short", "damaged"),
        ("empty", "damaged"),
        ("newer", "newer version"),
    ],
)
def test_bad_input_is_refused_in_one_line(stats, tmp_path, arguments, cause):
    newer = bytearray(sample("format2"))
    formats.write(newer, 0, formats.Record(9000, 3, b"?"))
    write_save(tmp_path / "newer", newer)
    write_save(tmp_path / "noise", b"noise" * saves.FILE_SIZE)
    write_save(tmp_path / "short", sample("format2")[:5000])
    write_save(tmp_path / "empty", b"")
    (tmp_path / "odd/nvm.bin").mkdir(parents=True)
    output = stats(*arguments.split(), status=2)
    [line] = output.err.splitlines()
    assert cause in line
    assert not output.out
