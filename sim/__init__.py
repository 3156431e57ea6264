"""Pocket Patience on the desktop. Programs use `Game`.

The rest is private: a model of the board, its window, the installer and the command line.
"""

import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent

DRIVE = _HERE / "drive" if (_HERE / "drive").is_dir() else _HERE.parent
"""The folder that holds the board's files: inside the installed package, or the checkout."""

# Appended, so that the standard library's `code` still comes before our code.py.
sys.path += [str(DRIVE), str(DRIVE / "lib")]

from .game import Game, Solution  # noqa: E402  (it needs the path)

__all__ = ["Game", "Solution"]
