"""Fixtures and options that every test may use."""

import gc
import os
import random

import pytest

from sim import DRIVE
from sim.bench.small_board import SmallBoard
from sim.board import bitmaps
from sim.board.display import WIDTH
from sim.board.models import MODELS
from sim.board.simulator import Simulator
from sim.errors import UserError
from tests.player import Player

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

# .ci/run installs MicroPython here.
LOCAL_MICROPYTHON = DRIVE / ".micropython/bin/micropython"


def pytest_addoption(parser):
    parser.addoption("--record-screens", action="store_true", help="rewrite tests/screens/*.png")


def pytest_collection_finish():
    """Spare the garbage collector from scanning the imported modules and tests over and over."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def switch_on(monkeypatch):
    """Provide a function that starts a new simulated badge and returns its Player.

    Given a game, the function opens that game's table directly, with the deal number and the rule
    set's index if those are given. It calls `before` with the badge before the power comes on. The
    test fails if the board's code raises an exception, or draws past the right edge of the screen.
    """
    badges = []
    real_blit = bitmaps.blit

    def blit(target, source, x, y, **options):
        width = options.get("x2", source.width) - options.get("x1", 0)
        # The last column of a line of text is blank, so it may be cut off.
        assert target.width < WIDTH or x + width <= target.width + 1, "runs off the screen"
        real_blit(target, source, x, y, **options)

    def switch_on(
        game=None, deal=None, rule_set=None, *, model="pybadge", storage=None, before=None
    ):
        badge = Simulator(MODELS.get(model, model), storage, random.Random(7).randint)
        badges.append(badge)
        if before:
            before(badge)
        badge.switch_on()
        player = Player(badge)
        if game:
            player.open(game, deal, rule_set)
        return player

    monkeypatch.setattr(bitmaps, "blit", blit)
    yield switch_on
    for badge in badges:
        badge.switch_off()
        if badge.errors:
            # The board's console output says where in the source the error arose.
            print(badge.serial.getvalue())
            raise badge.errors[0]


@pytest.fixture
def small_board(tmp_path, monkeypatch):
    """Provide the installed game on MicroPython, with blank saves.

    If there is no interpreter the test is skipped, unless MICROPYTHON names one.
    """
    if LOCAL_MICROPYTHON.exists() and not os.environ.get("MICROPYTHON"):
        monkeypatch.setenv("MICROPYTHON", str(LOCAL_MICROPYTHON))
    try:
        board = SmallBoard(tmp_path)
    except UserError as error:
        if os.environ.get("MICROPYTHON"):
            raise
        pytest.skip(str(error))
    board.wipe()
    return board
