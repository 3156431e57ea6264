"""Tests that whatever is typed or piped gets a result or one line, and never a traceback."""

import io
import json
import os
import select
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing import active_children

import psutil
import pytest

from sim import DRIVE, cli, workers
from sim.commands.replay import LONGEST_WORD
from sim.errors import UserError

COMMAND = [sys.executable, "-m", "sim"]
# Only a hang takes this long.
TIMEOUT_SECONDS = 300
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and signals")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Provide a function that runs the command in this process, with `piped` as its input.

    The function returns the output, or after a failure the error, which must be one printable line.
    """
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("USERPROFILE", str(tmp_path / "home"))
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *a, **k: str(tmp_path / "real"))
    monkeypatch.setattr("psutil.disk_partitions", lambda *_, **__: [])

    def run(*arguments, piped=b"", status=0):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped), "cp1252"))
        found = cli.main(arguments)
        output = capsys.readouterr()
        assert found == status
        if found:
            assert (found, output.err.count("\n")) == (2, 1)
            assert output.err[:-1].isprintable() and "Errno" not in output.err
        return output.err if found else output.out

    return run


@pytest.fixture
def start():
    """Provide a function that starts the command in its own process group, as a shell would."""
    started = []

    def start(arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [*COMMAND, *arguments.split()],
            cwd=DRIVE,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
            **pipes,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        with process, suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def without_progress(error):
    """Return the lines of standard error, less the reports of progress."""
    return [line for line in error.splitlines() if not line.endswith(b" of 31999 deals")]


def shell(line):
    line = line.replace("pocket-patience", shlex.join(COMMAND))
    return subprocess.run(line, shell=True, cwd=DRIVE, capture_output=True, timeout=TIMEOUT_SECONDS)


@pytest.mark.parametrize("typed", ["ms617", "MS617", " #ms617 ", "# 00617", "ms 617", "#617"])
def test_a_deal_is_read_as_pysolfc_writes_it(run, typed):
    assert run("replay", "scorpion", "--deal", typed) == run("replay", "scorpion", "--deal", "617")


@pytest.mark.parametrize("typed", ["ms4-ms6", "ms4-6", "4 - 6"])
def test_a_range_of_deals_is_read_as_pysolfc_writes_it(typed):
    options = cli._build_parsers()[1]["solve"].parse_args(["scorpion", "--deal", typed])
    assert options.deal == range(4, 7)


@pytest.mark.parametrize("command", ["play", "replay", "solve"])
@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("32000", "another shuffle"),
        ("#84613571234567890123", "another shuffle"),
        ("84613-57123-45678-90123", "another shuffle"),
        ("8461 3571 2345 6789", "another shuffle"),
        pytest.param("9" * 5000, "another shuffle", id="5000 digits"),
        ("ms32000", "only these deals"),
    ],
)
def test_pysolfcs_long_numbers_are_explained(run, command, typed, why):
    error = run(command, "scorpion", "--deal", typed, status=2)
    assert "1 to 31999" in error and "PySolFC" in error and why in error
    assert len(error) < 200


@pytest.mark.parametrize("typed", ["0", "ms0", "ms", "-5", "5-", "6.5", "1,2", "²", ""])
def test_other_bad_deals_do_not_blame_pysolfc(run, typed):
    error = run("solve", "scorpion", f"--deal={typed}", status=2)
    assert f"1 to 31999, not {typed!r}" in error and "PySolFC" not in error


PATH_TAKERS = [
    "play --keys a --data-dir",
    "play --keys a --screenshot",
    "play --keys a --record",
    "stats",
    "stats --data-dir",
    "install",
    "install --source --zip",
    "bench --firmware",
]


@posix
@pytest.mark.parametrize("command", PATH_TAKERS)
def test_a_tilde_that_names_nobody_is_explained(run, tmp_path, command):
    assert "write ~/saves for one in your own" in run(*command.split(), "~saves", status=2)
    assert list(tmp_path.iterdir()) == []


def test_a_tilde_is_the_home_folder_or_a_name_that_exists(run, tmp_path):
    (tmp_path / "home/saves").mkdir(parents=True)
    (tmp_path / "~saves").mkdir()
    assert run("stats", "--data-dir", "~/saves") == run("stats", "--data-dir", "~saves") != ""


@posix
@pytest.mark.parametrize("command", PATH_TAKERS)
@pytest.mark.parametrize(
    "path", ["", "a\0b", "x" * 5000, "file/in", "loop/in", "file/new\nline\udcff"], ids=range(6)
)
def test_an_impossible_path_gets_one_line(run, tmp_path, command, path):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    assert run(*command.split(), path, status=2).startswith("pocket-patience: ")


@pytest.mark.parametrize(
    "value", ["--", "-", "%s{0}", "\udcff\x1b[2J", "1e3", "9" * 5000], ids=range(6)
)
def test_every_flag_refuses_an_odd_value_by_name(run, value):
    for name, parser in cli._build_parsers()[1].items():
        takes = {action.dest for action in parser._actions}
        needed = ["scorpion"] * ("game" in takes) + ["--deal", "1"] * ("deal" in takes)
        for action in parser._actions:
            is_odd = action.type is not cli.read.path or value == "--"
            if action.option_strings and action.nargs != 0 and is_odd:
                error = run(name, *needed, f"{action.option_strings[0]}={value}", status=2)
                assert action.option_strings[0] in error or "not a rule set" in error


@pytest.mark.parametrize(
    "piped",
    [
        b"5H:3 9H:3 deal",
        b"\xef\xbb\xbf5h:3\r\n9h:3\r\n\r\nDEAL\r\n",
        b"5H : 3,9H :3, deal,",
        b"5H:\n3\t9H: 3\xc2\xa0deal",
        b"5H:3\n\xef\xbb\xbf9H:3\rdeal" + b" " * 10_000,
    ],
    ids=range(5),
)
def test_piped_moves_are_read_however_they_were_saved(run, piped):
    replay = ["replay", "scorpion", "--deal", "5"]
    assert run(*replay, "-", piped=piped) == run(*replay, "5H:3", "9H:3", "deal") != run(*replay)


def test_moves_may_come_before_and_after_the_pipe(run):
    replay = ["replay", "scorpion", "--deal", "5"]
    mixed = run(*replay, "5H", ":", "3", "-", "-", "deal", piped=b"9H:3")
    assert mixed == run(*replay, "5H:3 9H:3 deal")


@pytest.mark.parametrize(
    ("piped", "cause"),
    [
        ("deal".encode("utf-16"), "move 1 is not UTF-8"),
        (b"deal \xff\xd8\xff", "move 2 is not UTF-8"),
        (b"deal \x1b[2J", r"move 2, \x1b[2J"),
        (b"5H 9H:3", "move 1, 5H: '5H' is not a move"),
        (b"deal 5H:", "move 2, 5H:"),
        (b"x" * LONGEST_WORD, "is not a move"),
        (b"x" * (LONGEST_WORD + 1), f"at most {LONGEST_WORD} characters"),
    ],
)
def test_what_is_not_moves_is_named(run, piped, cause):
    assert cause in run("replay", "scorpion", "--deal", "5", "-", piped=piped, status=2)


def test_the_limit_on_a_word_is_stated():
    assert f"{LONGEST_WORD} characters" in (DRIVE / "docs/commands.md").read_text(encoding="utf-8")


@posix
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("yes deal", b"move 2, deal: the reserve is already dealt"),
        ("yes deal | tr '\\n' ' '", b"move 2, deal"),
        ("yes :", b"at most"),
        ("cat /dev/zero", b"at most"),
    ],
)
def test_an_endless_pipe_stops_at_its_first_bad_move(source, cause):
    done = shell(f"{source} | pocket-patience replay scorpion --deal 5 -")
    assert done.returncode == 2 and cause in done.stderr


@posix
def test_a_program_gets_each_position_before_it_sends_the_next_move(start):
    process = start("replay scorpion --deal 5 --json -")
    positions = [json.loads(process.stdout.readline())]
    for move in (b"5H:3\n", b"9H:3 ", b"deal "):
        process.stdin.write(move)
        process.stdin.flush()
        positions.append(json.loads(process.stdout.readline()))
    assert ["deal" in position["legal"] for position in positions] == [True, True, True, False]
    process.send_signal(signal.SIGINT)
    assert (process.wait(TIMEOUT_SECONDS), process.stderr.read()) == (130, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "status", "error"),
    [
        ("replay scorpion --deal 5 - <&-", 0, b""),
        ("replay scorpion --deal 5 >&-", 0, b""),
        ("replay scorpion --deal 0 2>&-", 2, b""),
        ("replay scorpion --deal 0 2>/dev/full", 2, b""),
        ("replay scorpion --deal 5 >/dev/full", 2, b"pocket-patience: no space left on device\n"),
        ("solve scorpion --deal 1-31999 --nodes 1 --json | head -1", 0, b""),
        ("--help | true", 0, b""),
    ],
)
def test_a_closed_or_full_stream_is_harmless(line, status, error):
    done = shell("pocket-patience " + line)
    assert (done.returncode, without_progress(done.stderr)) == (status, error.splitlines())
    assert b"pocket-patience:" not in done.stdout


def first_worker(process):
    """Wait for the command to start a worker process, and return that process."""
    while process.poll() is None:
        for child in psutil.Process(process.pid).children():
            with suppress(psutil.Error):
                if "spawn_main" in " ".join(child.cmdline()):
                    return child
    raise AssertionError(process.stderr.read())


def complaints(process):
    """Return the lines of standard error, once the command and all its workers have ended."""
    return without_progress(process.communicate(timeout=TIMEOUT_SECONDS)[1])


@posix
@pytest.mark.parametrize("moment", ["a worker is starting", "results are coming"])
def test_ctrl_c_stops_solve_in_silence(start, moment):
    process = start("solve scorpion --deal 1-31999 --json")
    first_worker(process)
    if moment == "results are coming":
        assert json.loads(process.stdout.readline())["deal"] == 1
    os.killpg(process.pid, signal.SIGINT)
    assert (complaints(process), process.returncode) == ([], 130)


@posix
def test_a_worker_is_deaf_to_ctrl_c_all_through_its_start(start):
    process = start("solve scorpion --deal 1-31999 --nodes 1 --json")
    worker = first_worker(process)
    while not select.select([process.stdout], [], [], 0.002)[0]:
        worker.send_signal(signal.SIGINT)
    assert json.loads(process.stdout.readline())["deal"] == 1
    process.send_signal(signal.SIGINT)
    assert complaints(process) == []


@posix
def test_the_workers_end_in_silence_when_solve_is_killed(start):
    process = start("solve scorpion --deal 1-31999 --json")
    process.stdout.readline()
    process.kill()
    assert complaints(process) == []


@posix
def test_a_worker_that_dies_is_reported_and_not_waited_for():
    with pytest.raises(UserError, match="a worker stopped"):
        list(workers.results(os._exit, range(1, 4)))
    assert active_children() == []


def test_results_come_in_the_deals_order():
    assert list(workers.results(hex, range(50))) == [hex(deal) for deal in range(50)]
    assert active_children() == []
