"""Settles a Scoundrel game without retreat, with more memory than the handheld has.

The dungeon's order is then fixed, so after each room only the hero and the carried card can
differ, and there are few enough of those to keep them all.
"""

from engine.game import LOST, WON
from engine.scoundrel import Scoundrel
from engine.scoundrel._layout import HEALTH_MASK
from engine.scoundrel_solver import Room
from engine.solver import UNKNOWN


def settle(game: Scoundrel, nodes: int) -> tuple[str, list[int]]:
    """The verdict on an unfinished game, and the moves of a win. A node is one room."""
    room = Room()
    generation: list[tuple[Scoundrel, list[int]]] = [(game, [])]
    while generation:
        nodes -= len(generation)
        if nodes < 0:
            return UNKNOWN, []
        healthiest: dict[int, tuple[int, Scoundrel, list[int], list[int]]] = {}
        for before, line in generation:
            room.explore(before)
            for way in room.ways[room.first : room.end]:
                likeness, health = room.likeness(way), way & HEALTH_MASK
                if likeness not in healthiest or healthiest[likeness][0] < health:
                    healthiest[likeness] = health, before, line, room.moves(way)
        generation = []
        for _, before, line, moves in healthiest.values():
            after = before.copy()
            for move in moves:
                after.play(move)
            if after.status() == WON:
                return WON, line + moves
            generation.append((after, line + moves))
    return LOST, []
