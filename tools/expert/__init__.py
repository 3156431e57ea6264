"""An expert Scorpion player who never sees a face-down card or the undealt reserve.

It makes many guesses at the order of the unseen cards, called "shuffles", and plays the move that
wins under most of them. The thinking is in `expert.c`, which is compiled with `cc` the first time
that a process needs it. That code learns of the table only through a `View`.
"""

from __future__ import annotations

import ctypes
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from engine.catalogue import deal_game
from engine.game import PLAYING, WON
from engine.scorpion import COLUMNS, Scorpion
from engine.variants import RuleSet

COMPILER = "cc"
SHUFFLES = 24
MOST_SHUFFLES = 10_000

# These two bytes are not cards. `expert.c` reads them under the same names.
_COLUMN_END = b"\0"
_UNSEEN = b"\1"

# A game's seed has the series' seed above this many bits, and the game's number in them.
_GAME_BITS = 32


class View(NamedTuple):
    """All that a player sees of a table, and so all that the expert is told."""

    # Each column's cards, most deeply buried first, then the reserve's. Hidden cards are all alike.
    cards: bytes
    gaps_take_any: bool


class Result(NamedTuple):
    """The moves of one game, and whether they win. A game that the expert resigns is not won."""

    moves: list[int]
    is_won: bool


def view_of(rule_set: RuleSet, game: Scorpion) -> View:
    """Return what a player sees of a game that is played under this rule set."""
    cards = b""
    for column in range(COLUMNS):
        face_down = game.face_down(column)
        cards += _UNSEEN * face_down + game.column(column)[face_down:] + _COLUMN_END
    return View(cards + _UNSEEN * len(game.reserve()), "any" in rule_set.options)


class Expert:
    """Plays one game. The same seed and the same series of views always give the same moves."""

    def __init__(self, seed: int, shuffles: int = SHUFFLES) -> None:
        """Make an expert who weighs each move against this many orders of the unseen cards."""
        if not 1 <= shuffles <= MOST_SHUFFLES:
            raise ValueError(f"shuffles run from 1 to {MOST_SHUFFLES}, not {shuffles}")
        self._memory = ctypes.create_string_buffer(_library().expert_size(shuffles))
        _library().expert_start(self._memory, shuffles, ctypes.c_uint64(seed))

    def choose(self, view: View) -> int:
        """Return a move, or NO_MOVE to resign because no order of the unseen cards seems to win."""
        move: int = _library().expert_choose(self._memory, view.cards, view.gaps_take_any)
        return move


def play(
    rule_set: RuleSet, deal: int, seed: int = 0, game_number: int = 0, shuffles: int = SHUFFLES
) -> Result:
    """Have a new expert play a deal. Each pair of a seed and a game's number guesses afresh."""
    game = deal_game(rule_set, deal)
    assert isinstance(game, Scorpion)
    expert = Expert((seed << _GAME_BITS) + game_number, shuffles)
    moves = []
    while game.status() == PLAYING and (move := expert.choose(view_of(rule_set, game))):
        game.play(move)
        moves.append(move)
    return Result(moves, game.status() == WON)


def require_compiler(purpose: str) -> None:
    """Exit with an error if the expert cannot be compiled. `purpose` says what needs it."""
    if not shutil.which(COMPILER):
        raise SystemExit(f"{purpose} needs a C compiler named {COMPILER}, and none is on the PATH")


@cache
def _library() -> ctypes.CDLL:
    """Compile and load the C code. It stays loaded after its temporary folder is removed."""
    source = Path(__file__).with_name("expert.c")
    with TemporaryDirectory() as folder:
        built = f"{folder}/expert.so"
        subprocess.run([COMPILER, "-O2", "-shared", "-fPIC", "-o", built, source], check=True)
        return ctypes.CDLL(built)
