import os
import random

import pytest

from sim.bench.small_board import SmallBoard
from sim.board import bitmaps
from sim.board.models import MODELS
from sim.board.simulator import Simulator
from sim.errors import UserError
from tests.player import Player

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


def pytest_addoption(parser):
    parser.addoption("--record-screens", action="store_true", help="rewrite tests/screens/*.png")


@pytest.fixture
def switch_on(monkeypatch):
    """Makes players with a badge each. An exception on a badge, or clipped text, fails the test."""
    badges, real_blit = [], bitmaps.blit

    def blit(target, source, x, y, **options):
        width = options.get("x2", source.width) - options.get("x1", 0)
        assert target.width < 160 or x + width <= target.width + 1, "runs off the screen"
        real_blit(target, source, x, y, **options)

    def switch_on(
        game=None, deal=None, rule_set=None, *, model="pybadge", memory=None, before=None
    ):
        badge = Simulator(MODELS.get(model, model), memory, random.Random(7).randint)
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
            print(badge.serial.getvalue())  # which gives the places in the source
            raise badge.errors[0]


@pytest.fixture
def small_board(tmp_path):
    try:
        board = SmallBoard(tmp_path)
    except UserError as error:
        if os.environ.get("MICROPYTHON"):
            raise
        pytest.skip(str(error))
    board.wipe()
    return board
