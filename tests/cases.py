"""The reference games, and random ones."""

import json
import random
from pathlib import Path

from engine.catalogue import GAMES, new_game, rules_of
from engine.game import PLAYING
from engine.notation import parse_move

RULE_SETS = [(name, i) for name in GAMES for i in range(len(rules_of(name).RULE_SETS))]
SCORPION_RULE_SETS = [i for name, i in RULE_SETS if name == "scorpion"]


def load(stem):
    lines = (Path(__file__).parent / "reference" / f"{stem}.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def rule_set_of(case):
    options = tuple(case[key] for key in ("face_down", "gaps") if key in case)
    return rules_of(case["game"]).RULE_SETS.index(options)


def opening(case):
    return new_game(case["game"], case["deal"], rule_set_of(case))


def moves_of(case):
    game = opening(case)
    return [parse_move(game, text) for text in case["moves"]]


def label(case):
    return f"{case['game']}-{rule_set_of(case)}-{case.get('deal', 'all')}"


def random_moves(game, seed, most=120):
    """Yields legal moves at random; the caller plays each."""
    chance = random.Random(seed)
    for _ in range(most):
        if game.status() != PLAYING:
            return
        yield chance.choice(game.legal_moves())


WINS = load("scorpion_wins")
LONG_COLUMN = next(case for case in WINS if case["deal"] == 717)
ENDLESS_DEAL = 3  # under Two-down Wasp, random play from this seed outlasts the history
