"""Fits a column into the screen's height: tighten the pitch, fold suit runs, and only then scroll.

A row is a card, or one of the kinds below. Rows are bytes until few are left,
because a crowded heap may have no room for a list of 52.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK

BACK = 1 << 6
FOLD = 2 << 6  # with a card of the run
GAP = 3 << 6
MORE_ABOVE = 4 << 6  # with the number of rows out of sight
MORE_BELOW = 5 << 6

_ROOM = 108  # leaves space for the cursor's arrow
_THIN = 3
_TIGHTEST = 6
_SCROLL_ROWS = _ROOM // _TIGHTEST

# The heights of a covered card, of the last card, and of a back or a fold: roomiest first.
_FITS = (
    (10, 22, _THIN),
    (9, 22, _THIN),
    (9, 10, _THIN),
    (7, 22, _THIN),
    (7, 10, _THIN),
    (6, 10, _THIN),
)
_SCROLLED = (_TIGHTEST, _TIGHTEST, _TIGHTEST)


def fit(rows: bytes, lit: int) -> tuple[bytes, tuple[int, int, int], int]:
    """The rows, folded if need be; their heights; and how many still do not fit."""
    for is_folded in (False, True):
        if is_folded:
            rows = _fold(rows, lit)
        thin = len([row for row in rows[:-1] if row >= BACK])
        for sizes in _FITS:
            if thin * _THIN + (len(rows) - thin - 1) * sizes[0] + sizes[1] <= _ROOM:
                return rows, sizes, 0
    return rows, _SCROLLED, max(0, len(rows) - _SCROLL_ROWS)


def window(pile: bytes, first: int) -> list[int]:
    """The rows that show when the column is scrolled, with marks in place of the outermost."""
    hidden = len(pile) - _SCROLL_ROWS
    rows = list(pile[first : first + _SCROLL_ROWS])
    if first:
        rows[0] = MORE_ABOVE | first + 1
    if first < hidden:
        rows[-1] = MORE_BELOW | hidden - first + 1
    return rows


def _fold(rows: bytes, lit: int) -> bytes:
    """The inside of each run becomes one row. The card `lit` stays out of the folds."""
    kept = bytearray(rows[:1])
    for i in range(1, len(rows) - 1):
        row = rows[i]
        if row == lit or not rows[i - 1] - NEXT_RANK == row == rows[i + 1] + NEXT_RANK:
            kept.append(row)
        elif kept[-1] < FOLD:
            kept.append(row | FOLD)
    return bytes(kept) + rows[-1:]
