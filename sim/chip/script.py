"""Parses the scripts that `python -m sim.chip` plays. docs/dev/emulator.md explains each step.

A script is words with spaces between them. A step is a name such as `a`, or a name and a value such
as `wait=500`. A word joins steps with `+`, and may end in `*N` to repeat them all.
"""

import re
from typing import NamedTuple

from ..board.models import BUTTONS
from ..errors import UserError

_NUMBER = r"[0-9]{1,7}"
# For each step's name, this gives a pattern for the value after its `=`, and an example.
_VALUES = {
    **dict.fromkeys((*BUTTONS, "random", "power"), ("", "")),
    "wait": (_NUMBER, "=500"),
    "pace": (_NUMBER, "=100"),
    "shot": (r"[\w.-]+", "=table"),
    "exec": (".+", "=probe.py"),
    "profile": (f"({_NUMBER})?", "=10"),
}


class Step(NamedTuple):
    name: str
    value: str


def parse(script: str) -> list[Step]:
    """Return a script's steps, with repeats written out. Raise UserError for a bad word."""
    steps = []
    for word in script.split():
        parts, star, times = word.partition("*")
        if star and not re.fullmatch(_NUMBER, times):
            raise UserError(f"{word!r} needs a number after the *, as in a*3")
        steps += [_parse_step(part) for part in parts.split("+")] * int(times or 1)
    return steps


def _parse_step(text: str) -> Step:
    name, _, value = text.partition("=")
    if name not in _VALUES:
        raise UserError(f"{text!r} is not a word; the words are: {' '.join(_VALUES)}")
    pattern, example = _VALUES[name]
    if not re.fullmatch(pattern, value):
        raise UserError(f"{text!r} should look like {name}{example}")
    return Step(name, value)
