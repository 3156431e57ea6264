"""Solves Scoundrel exactly under rules that forbid retreat, using more memory than the badge has.

Scoundrel is played in rooms of four cards, and the last card of each is carried into the next. If
no room may be avoided, the cards come in a fixed order. Positions after the same number of rooms
then differ only in health, weapon and carried card. So a breadth-first search can keep them all,
and needs only the healthiest for each weapon and carried card.
"""

from engine.game import LOST, WON
from engine.scoundrel import Scoundrel
from engine.scoundrel._layout import HEALTH_MASK
from engine.scoundrel_solver import Room
from engine.solver import UNKNOWN


def solve_exhaustively(game: Scoundrel, nodes: int) -> tuple[str, list[int]]:
    """Return the verdict on an unfinished game, and the winning moves if it is WON.

    `nodes` is the most rooms to explore. The verdict is UNKNOWN if that is too few.
    """
    room = Room()
    # Each position is paired with its line, the moves that lead to it from `game`.
    positions: list[tuple[Scoundrel, list[int]]] = [(game, [])]
    while positions:
        nodes -= len(positions)
        if nodes < 0:
            return UNKNOWN, []
        # Each value is the health after a room, the position and line before it, and its moves.
        healthiest: dict[int, tuple[int, Scoundrel, list[int], list[int]]] = {}
        for before, line in positions:
            room.explore(before)
            # An outcome packs one way to survive the room into an integer.
            for outcome in room.ways[room.first : room.end]:
                key = room.likeness(outcome)  # It stands for the weapon and the carried card.
                health = outcome & HEALTH_MASK
                if key not in healthiest or healthiest[key][0] < health:
                    healthiest[key] = health, before, line, room.moves(outcome)
        positions = []
        for _, before, line, moves in healthiest.values():
            after = before.copy()
            for move in moves:
                after.play(move)
            if after.status() == WON:
                return WON, line + moves
            positions.append((after, line + moves))
    return LOST, []
