"""Fits a column into a height: tighten it, fold suit runs, use small type, and only then scroll.

A strip is one integer: a card, what kind of row it is, its height and its place.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK

CARD_MASK = 63
KIND_SHIFT = 6
KIND_MASK = 63
HEIGHT_SHIFT = 12
HEIGHT_MASK = 31
Y_SHIFT = 17
Y_MASK = 127
STRIP_BITS = 24

# A folded run's kind is its last card. The others are above every card.
PLAIN = 0
BACK, GAP, FINISHED, MORE_ABOVE, MORE_BELOW = range(56, 61)  # these two hold a count as the card

TOP = 14
FULL_SIZE = 9  # the least height that holds the normal type
WHOLE_CARD = 22

_THIN = 3  # a face-down card
_TIGHTEST = 6
# The heights of a covered card and of the last, roomiest first.
_FITS = ((10, WHOLE_CARD), (9, WHOLE_CARD), (9, 9), (7, 10), (7, 7), (6, 10), (6, 6))


def fit(
    pile: bytearray, face_down: int, room: int, apart: bytes, opened: int, focus: int
) -> list[int]:
    """The strips of a column.

    The cards `apart` keep rows of their own, and so does the whole run of `opened`.
    If it must scroll, `focus` and the card under it show; with none, the column's end.
    """
    if not pile:
        return _place([GAP << KIND_SHIFT], WHOLE_CARD, WHOLE_CARD)
    backs, cards = [BACK << KIND_SHIFT] * face_down, pile[face_down:]
    rows, room_for_faces = list(cards), room - face_down * _THIN
    most = room_for_faces // FULL_SIZE
    for kept in (apart + cards[-1:], apart):  # the last card is folded only if need be
        if len(rows) > most:
            rows = _fold(cards, len(cards) - most, kept, opened)
    for pitch, last in _FITS:
        if (len(rows) - 1) * pitch + last <= room_for_faces:
            return _place(backs + rows, pitch, last)
    return _place(_window(backs + rows, room // _TIGHTEST, focus), _TIGHTEST, _TIGHTEST)


def finished(pile: bytearray) -> list[int]:
    return _place([pile[0] | (pile[-1] << KIND_SHIFT), pile[0] | (FINISHED << KIND_SHIFT)], 10, 28)


def _fold(cards: bytearray, excess: int, apart: bytes, opened: int) -> list[int]:
    """Fold the longest runs, until `excess` rows are saved."""
    runs, start = [], 0
    for end in range(1, len(cards) + 1):
        if end == len(cards) or cards[end] != cards[end - 1] - NEXT_RANK:
            if not (opened and opened in bytes(cards[start:end])):
                runs += _split(cards, start, end, apart)
            start = end
    rows = list(cards)
    for length, start in sorted(runs, reverse=True):
        if excess > 0:
            excess -= length - 1
            rows[start] |= cards[start + length - 1] << KIND_SHIFT
            for inside in range(start + 1, start + length):
                rows[inside] = 0
    return [row for row in rows if row]


def _split(cards: bytearray, start: int, end: int, apart: bytes) -> list[tuple[int, int]]:
    """The length and start of each piece of a run that lies between the cards kept apart."""
    pieces = []
    for index in range(start, end + 1):
        if index == end or cards[index] in apart:
            if index - start > 1:
                pieces.append((index - start, start))
            start = index + 1
    return pieces


def _window(rows: list[int], size: int, focus: int) -> list[int]:
    """Counts of the rows out of sight take the place of the outermost."""
    hidden = first = len(rows) - size
    for index, row in enumerate(rows):
        if focus and row & CARD_MASK == focus:
            first = min(index - size // 2, hidden)
    first = max(0, first)
    rows = rows[first : first + size]
    if first:
        rows[0] = (first + 1) | (MORE_ABOVE << KIND_SHIFT)
    if first < hidden:
        rows[-1] = (hidden - first + 1) | (MORE_BELOW << KIND_SHIFT)
    return rows


def _place(rows: list[int], pitch: int, last: int) -> list[int]:
    y = TOP
    for index, row in enumerate(rows):
        kind, height = row >> KIND_SHIFT, pitch
        if kind == BACK:
            height = _THIN
        elif index == len(rows) - 1 and (kind == PLAIN or kind > BACK):
            height = last
        rows[index] = row | (height << HEIGHT_SHIFT) | (y << Y_SHIFT)
        y += height
    return rows
