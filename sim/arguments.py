"""Converts the text of command-line arguments into values.

The public functions are used as argparse's `type=`. They refuse bad text by raising
ArgumentTypeError, whose message gives the cause. A deal is the number that fixes a game's shuffle.
"""

import os
import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from reprlib import repr as quoted  # Unlike the built-in, this abbreviates long text.

from engine.cards import LAST_DEAL

from .board.models import BUTTONS

_MOST_DIGITS = 12
# This matches any positive number, or a long one in groups of digits as PySolFC displays it.
_LONG_GAME_NUMBER = re.compile(r"0*[1-9]\d*|\d{1,5}([-\s.,_]\d{3,5}){2,}")


def word(text: str) -> str:
    """Return the text in lower case, without the spaces around it."""
    return text.strip().lower()


def _parse_digits(digits: str) -> int:
    """Return the number that the digits spell, or 0 if they spell none or are too many."""
    digits = digits.lstrip("0")
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else 0


def number(what: str, highest: int) -> Callable[[str], int]:
    """Return a converter for numbers from 1 to `highest`. Its errors call the number `what`."""

    def read(text: str) -> int:
        value = _parse_digits(text.strip().removeprefix("#"))
        if not 1 <= value <= highest:
            raise ArgumentTypeError(f"{what} is a number from 1 to {highest}, not {quoted(text)}")
        return value

    return read


def deal(text: str) -> int:
    """Return the deal written as 617, as #617, or as PySolFC's ms617.

    PySolFC is a desktop solitaire program that shares the badge's shuffle. A number of its that the
    badge cannot deal is refused with the reason.
    """
    typed = word(text).removeprefix("#").lstrip()
    digits = typed.removeprefix("ms").lstrip()
    if 1 <= _parse_digits(digits) <= LAST_DEAL:
        return _parse_digits(digits)
    message = f"a deal is a number from 1 to {LAST_DEAL}, not {quoted(text)}"
    if _LONG_GAME_NUMBER.fullmatch(digits):
        if typed.startswith("ms"):
            message += "; PySolFC's ms numbers go on, but the badge has only these deals"
        else:
            message += "; PySolFC's longer game numbers use another shuffle, which the badge lacks"
    raise ArgumentTypeError(message)


def deals(text: str) -> range:
    """Return the deals named by a single number, or by an inclusive range such as 1-20."""
    first, _, last = text.partition("-")
    is_range = first.strip() and last.strip() and "-" not in last
    if not is_range:
        first = last = text
    found = range(deal(first), deal(last) + 1)
    if not found:
        raise ArgumentTypeError(f"the range {text} runs backwards")
    return found


def keys(text: str) -> list[str]:
    """Return the names of the buttons in a list that is separated by spaces or commas."""
    found = text.lower().replace(",", " ").split()
    for key in found:
        if key not in BUTTONS:
            names = "up down left right a b start select"
            raise ArgumentTypeError(f"{quoted(key)} is not a key; the keys are: {names}")
    return found


def path(text: str) -> Path:
    """Return the path with a leading ~ expanded. Refuse a ~name that is no user or local file."""
    if not text or "\0" in text:
        raise ArgumentTypeError(f"{quoted(text)} is not a path")
    expanded = os.path.expanduser(text)
    if expanded.startswith("~") and not os.path.lexists(expanded):
        raise ArgumentTypeError(
            f"{text} names no user's home folder; write ~/{text[1:].lstrip('/')} for one in your"
            f" own, or ./{text} for one here"
        )
    return Path(expanded)
