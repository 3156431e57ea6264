"""The statistics of one game under one rule set."""

from __future__ import annotations

from array import array

PLAYED, WINS, UNAIDED, STREAK, BEST_STREAK, BEST_SCORE, FEWEST_MOVES = range(7)
FIELDS = 7
NO_SCORE = -9999


def new_tally() -> array[int]:
    tally = array("i", [0] * FIELDS)
    tally[BEST_SCORE] = NO_SCORE
    return tally


def count_win(tally: array[int], aided: bool, moves: int) -> None:
    tally[WINS] += 1
    tally[UNAIDED] += not aided
    tally[STREAK] += 1
    tally[BEST_STREAK] = max(tally[BEST_STREAK], tally[STREAK])
    tally[FEWEST_MOVES] = min(tally[FEWEST_MOVES] or moves, moves)


def is_possible(tally: array[int]) -> bool:
    return (
        0 <= tally[UNAIDED] <= tally[WINS] <= tally[PLAYED]
        and 0 <= tally[STREAK] <= tally[BEST_STREAK] <= tally[WINS]
    )
