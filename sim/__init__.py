"""Pocket Patience on the desktop. Other programs use `Game` and `Solution`.

The rest is private: the simulator and its window, the emulator, the build, the installer, the
benchmarks and the command line. Importing this package puts the board's own packages, `engine`
and `patience`, on `sys.path`.
"""

import sys
from pathlib import Path

_HERE = Path(__file__).resolve().parent

DRIVE = _HERE / "drive" if (_HERE / "drive").is_dir() else _HERE.parent
"""The folder that holds the board's files: inside the installed package, or the checkout."""

# These go last, so that the standard library's `code` module still comes before our code.py.
sys.path += [str(DRIVE), str(DRIVE / "lib")]

from .game import Game, Solution  # noqa: E402  (it needs the path)

__all__ = ["Game", "Solution"]
