"""The public names of Scorpion's solver, for other programs. The handheld never loads this."""

from __future__ import annotations

from engine.game import LOST, WON
from engine.scorpion import DEAL, Scorpion
from engine.scorpion._deadlock import DeadlockTest
from engine.scorpion._solver import ScorpionSolver
from engine.solver import SEARCHING, UNKNOWN, Solver

__all__ = [
    "DEAL",
    "LOST",
    "SEARCHING",
    "UNKNOWN",
    "WON",
    "Scorpion",
    "ScorpionSolver",
    "Solver",
    "is_deadlocked",
]


def is_deadlocked(game: Scorpion) -> bool:
    """Return True if the deadlock test proves the position lost. False proves nothing."""
    return DeadlockTest().proves_lost(game)
