"""Cases for tests: the reference games in tests/reference, random games, and slow cases.

A reference case is a dict, read from one line of a .jsonl file. tests/reference/README.md lists its
keys.
"""

import json
import random
from pathlib import Path

import pytest

from engine.catalogue import GAMES, new_game, rules_of
from engine.game import PLAYING
from engine.notation import parse_move

# Each entry is a game's name and the index of one of its rule sets.
RULE_SETS = [(name, i) for name in GAMES for i in range(len(rules_of(name).RULE_SETS))]
SCORPION_RULE_SETS = [i for name, i in RULE_SETS if name == "scorpion"]


def slow(*values, **options):
    """Mark one case of a parametrized test as slow, so that it runs only under `-m slow`.

    The test's other cases are its quick twins: the same checks on fewer deals, steps or presses.
    """
    return pytest.param(*values, marks=pytest.mark.slow, **options)


def load(stem):
    """Return the reference cases in the file with this name, less its ending."""
    lines = (Path(__file__).parent / "reference" / f"{stem}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def rule_set_of(case):
    """Return the index of a case's rule set among those of its game."""
    options = tuple(case[key] for key in ("face_down", "gaps") if key in case)
    return rules_of(case["game"]).RULE_SETS.index(options)


def opening(case):
    """Return a case's game as it is dealt."""
    return new_game(case["game"], case["deal"], rule_set_of(case))


def moves_of(case):
    """Return a case's moves as the engine's integers."""
    game = opening(case)
    return [parse_move(game, text) for text in case["moves"]]


def label(case):
    """Return a short test id for a case."""
    return f"{case['game']}-{rule_set_of(case)}-{case.get('deal', 'all')}"


def random_moves(game, seed, most=120):
    """Yield up to `most` legal moves at random, until the game ends. The caller plays each."""
    chance = random.Random(seed)
    for _ in range(most):
        if game.status() != PLAYING:
            return
        yield chance.choice(game.legal_moves())


WINS = load("scorpion_wins")
# This win gathers all 52 cards in one column on the way.
LONG_COLUMN = next(case for case in WINS if case["deal"] == 717)
# Under Two-down Wasp, random play with this deal and seed outlasts the undo history.
ENDLESS_DEAL = 3
