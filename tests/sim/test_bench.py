"""Tests the `bench` command, and that other programs for the same games accept our wins."""

import json
import shutil
from itertools import islice

import pytest

from sim import cli
from sim.bench import measure, peers, report
from sim.bench.script import Script
from tests.cases import slow


class ShortScript(Script):
    """A benchmark script that plays a little of each game, and skips the tour of the screens."""

    def _play_games(self):
        self.choose("Settings", "Animations")
        self.press("b")
        self.choose("Scorpion", "Just play")
        self.stray_from_hints(3)
        self.from_menu("Title screen", "Scoundrel", "Just play")
        self.press("start", "b")
        self.steer_to_a_win("scoundrel", 2)

    def _tour_screens(self):
        pass


def test_a_short_script_fits_the_heap_and_resumes(small_board):
    script = ShortScript()
    assert measure.fits_in_heap(small_board, script, measure.HEAP_KIB)
    assert small_board.play("?")[-1] == script.states[-1]
    assert not measure.fits_in_heap(small_board, script, 60)


@pytest.mark.slow
def test_a_short_script_gives_every_figure(small_board, monkeypatch, capsys):
    if not shutil.which("valgrind") or "circuitpython" in small_board.python(
        "-c", "import sys; print(sys.implementation.name)"
    ):
        pytest.skip("this needs valgrind and MicroPython")
    monkeypatch.setattr(report, "Script", ShortScript)
    monkeypatch.setattr(measure, "HEAP_KIB", 165)
    assert cli.main(["bench", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert 100 < figures["heap_kib"] <= 180
    assert figures["idle_alloc_bytes"] == 0
    assert 0 < figures["pixels_changed_per_press"] < figures["pixels_sent_per_press"]
    assert 0 < figures["cursor_ms_p95"] < figures["move_ms_p95"] < figures["start_ms"]
    assert "estimates" in figures["note"]
    report._print_table(figures | {"heap_kib": 181})
    assert "MISSED" in capsys.readouterr().out.splitlines()[0]


def test_the_emulated_bench_says_what_is_missing(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert cli.main(["bench", "--firmware", "any.uf2"]) == 2
    assert "mtools" in capsys.readouterr().err


@pytest.mark.parametrize(("game", "peer"), [("scorpion", "soliterm"), ("scoundrel", "pyscoundrel")])
@pytest.mark.parametrize("most_deals", [2, slow(None)])
def test_a_peer_accepts_our_winning_lines(game, peer, most_deals):
    pytest.importorskip(peer, reason="the peers extra is not installed")
    for deal, line in islice(peers._winning_lines(game), most_deals):
        _, play = getattr(peers, "_" + peer)(deal, line)
        assert play() is None, "it raises if the peer disagrees"
