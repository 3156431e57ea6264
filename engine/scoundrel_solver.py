"""The public names of Scoundrel's solver, for other programs. The handheld never loads this."""

from engine.game import LOST, WON
from engine.scoundrel import AVOID, Scoundrel
from engine.scoundrel._room import Room, hero_worth
from engine.scoundrel._solver import ScoundrelSolver
from engine.solver import SEARCHING, UNKNOWN, Solver

__all__ = [
    "AVOID",
    "LOST",
    "SEARCHING",
    "UNKNOWN",
    "WON",
    "Room",
    "Scoundrel",
    "ScoundrelSolver",
    "Solver",
    "hero_worth",
]
