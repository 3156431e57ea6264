"""Reads what people type after a flag. Each reader raises ArgumentTypeError, with the cause."""

import os
import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from reprlib import repr as quoted  # it cuts a long text short

from engine.cards import LAST_DEAL

from .board.models import BUTTONS

_MOST_DIGITS = 12
_LONG_GAME_NUMBER = re.compile(r"0*[1-9]\d*|\d{1,5}([-\s.,_]\d{3,5}){2,}")  # whole, or in groups


def word(text: str) -> str:
    return text.strip().lower()


def _value(digits: str) -> int:
    """0 for anything but a number of a sensible length."""
    digits = digits.lstrip("0")
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else 0


def number(what: str, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        value = _value(text.strip().removeprefix("#"))
        if not 1 <= value <= highest:
            raise ArgumentTypeError(f"{what} is a number from 1 to {highest}, not {quoted(text)}")
        return value

    return read


def deal(text: str) -> int:
    """617, #617, or ms617 as PySolFC writes it."""
    typed = word(text).removeprefix("#").lstrip()
    digits = typed.removeprefix("ms").lstrip()
    if 1 <= _value(digits) <= LAST_DEAL:
        return _value(digits)
    message = f"a deal is a number from 1 to {LAST_DEAL}, not {quoted(text)}"
    if _LONG_GAME_NUMBER.fullmatch(digits):
        if typed.startswith("ms"):
            message += "; PySolFC's ms numbers go on, but the badge has only these deals"
        else:
            message += "; PySolFC's longer game numbers use another shuffle, which the badge lacks"
    raise ArgumentTypeError(message)


def deals(text: str) -> range:
    """A deal, or a range such as 1-20."""
    first, _, last = text.partition("-")
    if not first.strip() or not last.strip() or "-" in last:
        first = last = text
    found = range(deal(first), deal(last) + 1)
    if not found:
        raise ArgumentTypeError(f"the range {text} runs backwards")
    return found


def keys(text: str) -> list[str]:
    found = text.lower().replace(",", " ").split()
    for key in found:
        if key not in BUTTONS:
            names = "up down left right a b start select"
            raise ArgumentTypeError(f"{quoted(key)} is not a key; the keys are: {names}")
    return found


def path(text: str) -> Path:
    if not text or "\0" in text:
        raise ArgumentTypeError(f"{quoted(text)} is not a path")
    expanded = os.path.expanduser(text)
    if expanded.startswith("~") and not os.path.lexists(expanded):
        raise ArgumentTypeError(
            f"{text} names no user's home folder; write ~/{text[1:].lstrip('/')} for one in your"
            f" own, or ./{text} for one here"
        )
    return Path(expanded)
