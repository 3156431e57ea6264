"""Tests the `pocket-patience` command, by calling its `main` in this process."""

import io
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from sim.cli import main
from sim.deal_tables import read_levels
from tests.cases import WINS, label, load, slow


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Provide a function that runs the command, checks its exit status and returns its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *a, **k: str(tmp_path / "real"))

    def run(*arguments, status=0):
        assert main(arguments) == status
        return capsys.readouterr()

    return run


def json_lines(output):
    return [json.loads(line) for line in output.out.splitlines()]


def test_replay_prints_a_position_a_line(run):
    case = load("scoundrel_games")[0]
    found = json_lines(run("replay", "scoundrel", "--deal", "1", "--json", *case["moves"]))
    for position, expected in zip(found, case["expect"], strict=True):
        assert expected.items() <= position.items()


def test_replay_reads_standard_input_as_people_type_it(run, monkeypatch):
    case = next(case for case in WINS if (case["face_down"], case["gaps"]) == (2, "any"))
    typed = " \r\n".join(case["moves"]).lower().replace("t", "10").replace(":", " : ")
    monkeypatch.setattr("sys.stdin", io.StringIO("\ufeff" + typed))
    flags = ["--deal", f" {case['deal']}", "--face-down", "2", "--gaps", "ANY"]
    assert "status: won" in run("Replay", "Scorpion", "-", *flags).out


def test_replay_as_text_hides_what_is_face_down(run):
    text = run("replay", "scorpion", "--deal", "1").out.splitlines()
    assert text[1] == "##  ##  ##  ##  5D  7H  7C"
    assert "reserve: ## ## ##" in text
    assert "room: JS 8S TH 9S" in run("replay", "scoundrel", "--deal", "1").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay scorpion --deal 0", "1 to 31999"),
        ("replay scorpion --deal x", "'x'"),
        ("replay scorpion", "--deal"),
        ("play scorpion --deal 5 --grade easy --keys a", "not both"),
        ("play --grade easy --keys a", "name the game"),
        ("deals scorpion --grade tough", "'easy', 'medium', 'hard'"),
        ("deals scorpion --rules frail", "frail"),
        ("replay chess --deal 1", "chess"),
        ("replay scorpion --deal 1 ZZ:1", "'ZZ:1' is not a move"),
        ("replay scorpion --deal 1 deal deal", "move 2, deal: the reserve is already dealt"),
        ("replay scoundrel --deal 1 --gaps any", "Scorpion's rules"),
        ("replay scorpion --deal 1 5H:1", "the legal moves are: "),
        ("replay scorpion --deal 1 --rules hornet", "classic, wasp, two-down, two-down-wasp"),
        ("replay scorpion --deal 1 --rules=", "'' is not a rule set"),
        ("solve scoundrel --deal 1 --rules wasp", "its rule sets are: standard"),
        ("solve scorpion --deal 1 --rules wasp --gaps kings", "wasp contradicts --gaps kings"),
        ("play scorpion --keys a --rules classic --face-down 2", "contradicts --face-down 2"),
        ("play scoundrel --keys a --rules standard --face-down 3", "Scorpion's rules"),
        ("play --rules wasp --keys a", "name the game"),
        ("play --keys jump", "'jump' is not a key"),
        ("play --deal 5 --keys a", "name the game"),
        ("play --keys a --screenshot no/such.png", "no folder"),
        ("play --board gameboy", "gameboy"),
        ("solve scorpion --deal 9-3", "backwards"),
        ("solve scorpion --deal 1 --nodes 0", "budget"),
        ("install nowhere", "nowhere"),
        ("install --remove --zip game.zip", "leave out --zip"),
        ("install nowhere --remove --source", "--source"),
        ("dance", "dance"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    error = run(*arguments.split(), status=2).err
    assert cause in error
    assert error.count("\n") == 1


@pytest.fixture
def options_of(run, monkeypatch):
    """Provide a function that returns the options that a command line hands to its command."""

    def options_of(command, *arguments):
        handed = []
        module = SimpleNamespace(run=lambda options: handed.append(options) or 0)
        monkeypatch.setitem(sys.modules, f"sim.commands.{command}", module)
        run(command, *arguments)
        return handed[0]

    return options_of


@pytest.mark.parametrize(
    ("flags", "index"),
    [
        ([], None),
        (["--rules", "classic"], 0),
        (["--face-down", "3"], 0),
        (["--gaps", "any"], 1),
        (["--face-down", "2"], 2),
        (["--rules", "Two Down wasp"], 3),
        (["--rules", "two-down-wasp", "--gaps", "any"], 3),
    ],
)
def test_play_is_handed_the_rule_sets_index(options_of, flags, index):
    assert options_of("play", "scorpion", *flags).rule_set == index


@pytest.mark.parametrize("command", ["replay", "solve"])
def test_a_rule_sets_name_means_what_its_flags_do(run, command):
    def output(*flags):
        return json_lines(run(command, "scorpion", "--deal", "2", "--json", *flags))

    named = output("--rules", "two-down-wasp")
    assert named == output("--face-down", "2", "--gaps", "any") != output()


def test_stats_takes_a_drive_or_a_folder(options_of):
    assert vars(options_of("stats")) == {"drive": None, "data_dir": None, "json": False}
    assert options_of("stats", "--json", "badge").drive == Path("badge")
    assert options_of("stats", "--data-dir", "saves").data_dir == Path("saves")


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version(flag, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([flag])
    assert "pocket-patience" in capsys.readouterr().out


def test_keys_play_without_a_window_or_a_real_save(run, tmp_path):
    arguments = "play scoundrel --deal 1 --board pygamer --json --screenshot s.png --record r.gif"
    output = run(*arguments.split(), "--keys", "Right  A")
    [found] = json_lines(output)
    assert (found["screen"], found["health"], output.err) == ("table", 11, "")
    with Image.open("s.png") as picture, Image.open("r.gif") as film:
        assert picture.size == (160, 128)
        assert film.n_frames > 8
    assert not (tmp_path / "real").exists()
    assert json_lines(run("--keys", "", "--json")) == [{"screen": "title"}]


def test_a_data_folder_resumes(run):
    def play(*arguments):
        return json_lines(run("play", *arguments, "--data-dir", "my saves", "--json"))[0]

    left = play("scorpion", "--deal", "5", "--gaps", "any", "--keys", "a a")
    assert play("--keys", "") == play("scorpion", "--keys", "") == left
    assert play("scoundrel", "--keys", "")["game"] == "scoundrel"
    assert play("scorpion", "--keys", "b b") == play(
        *"scorpion --deal 5 --gaps any --keys".split(), ""
    )


def test_solve(run):
    output = run("solve", "scorpion", "--deal", "4-6", "--json")
    found = json_lines(output)
    assert [(line["deal"], line["verdict"]) for line in found] == [
        (4, "lost"),
        (5, "won"),
        (6, "lost"),
    ]
    assert "3 deals: 1 won" in output.err
    assert "status: won" in run("replay", "scorpion", "--deal", "5", *found[1]["moves"]).out
    assert "deal 5: unknown" in run("solve", "scorpion", "--deal", "5", "--nodes", "3").out
    [hinted] = json_lines(run("solve", "scorpion", "--deal", "1", "--hints", "--json"))
    assert hinted["verdict"] == "lost" and "deal" in hinted["moves"]


@pytest.mark.parametrize("case", load("verdicts"), ids=label)
@pytest.mark.parametrize("most_deals", [4, slow(None)])
def test_the_default_budget_decides_the_reference_deals(run, case, most_deals):
    flags = [
        f"--{key.replace('_', '-')}={case[key]}" for key in ("face_down", "gaps") if key in case
    ]
    known = case["verdicts"][:most_deals]
    deals = f"{case['first_deal']}-{case['first_deal'] + len(known) - 1}"
    found = [
        line["verdict"]
        for line in json_lines(run("solve", case["game"], "--deal", deals, "--json", *flags))
    ]
    assert not {("won", "L"), ("lost", "W")} & set(zip(found, known, strict=True))
    is_default = (case.get("face_down", 3), case.get("gaps", "kings")) == (3, "kings")
    assert found.count("unknown") / len(found) <= (0.02 if is_default else 0.1)


def test_bench_says_what_is_missing(run, monkeypatch):
    monkeypatch.setenv("MICROPYTHON", "no-such-python")
    assert "no-such-python is not installed" in run("bench", status=2).err


def test_deals_lists_a_grade_and_play_deals_from_it(run):
    flags = ["scoundrel", "--rules", "Frail"]
    everything = json_lines(run("deals", *flags, "--json"))
    for grade in ("easy", "medium", "hard"):
        found = json_lines(run("deals", *flags, "--grade", grade.title(), "--json"))
        assert len(found) >= 500
        assert found == [line for line in everything if line["grade"] == grade]
        [position] = json_lines(run("play", *flags, "--grade", grade, "--keys", "", "--json"))
        assert {"deal": position["deal"], "grade": grade} in found


def test_play_resumes_a_round_of_the_grade_asked_for_and_replaces_another(run):
    def play(grade, keys=""):
        flags = ["--grade", grade, "--data-dir", "saves", "--keys", keys, "--json"]
        return json_lines(run("play", "scorpion", *flags))[0]

    begun = play("easy", "select a")
    assert play("easy") == begun
    assert play("hard")["deal"] != begun["deal"]


def test_deals_lists_the_journey_as_json_or_as_a_table(run):
    levels = json_lines(run("deals", "scorpion", "--journey", "--json"))
    assert [level["level"] for level in levels] == list(range(1, 121))
    assert [level["grade"] for level in levels] == 2 * [
        grade for grade in ("easy", "medium", "hard") for _ in range(20)
    ]
    assert [(level["rules"], level["deal"]) for level in levels] == [
        (rule_set.name, deal) for rule_set, deal in read_levels("scorpion")
    ]
    assert len(json_lines(run("deals", "scoundrel", "--journey", "--json"))) == 60
    heading, *rows = map(str.split, run("deals", "scorpion", "--journey").out.splitlines())
    assert heading == list(levels[0]) == ["level", "rules", "deal", "grade"]
    assert rows == [list(map(str, level.values())) for level in levels]
    wasp = json_lines(run("deals", "scorpion", "--journey", "--rules", "wasp", "--json"))
    assert wasp == [level for level in levels if level["rules"] == "wasp"] != []
    assert run("deals", "scorpion").out.split()[:2] == ["deal", "grade"]
