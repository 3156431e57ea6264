"""Fits a column of cards into the height of the screen, as a list of rows.

A column uses all its room first, with a card to each row. If that is not enough, every run (cards
of one suit in descending order) folds into one row. Then neighbouring loose cards pair up, from
the top down and only as many as must. Only after all that does the column scroll.

Each row is one integer, because tuples would take too much memory. It holds two cards, the kind of
row, its height and its y.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK, suit_of

# These are the fields of a row, from its lowest bit.
CARD_MASK = 63
SECOND_CARD_SHIFT = 6
KIND_SHIFT, KIND_MASK = 12, 15
HEIGHT_SHIFT, HEIGHT_MASK = 16, 31
Y_SHIFT, Y_MASK = 21, 127
ROW_BITS = 28

# These kinds of row show face-up cards. A run gives its highest card and then its lowest, and a
# pair gives the card beneath and then the card that lies on it.
ONE_CARD, RUN, PAIR = range(3)
# These show none. In place of a card, MORE_ABOVE and MORE_BELOW give a count of the cards that are
# scrolled out of sight. FOOT is a line of margin below a column whose rows have none of their own.
MORE_ABOVE, MORE_BELOW, FOOT, BACK, GAP, FINISHED = range(3, 9)

TOP = 14
BOTTOM = 126  # The last two lines of the screen are left for the cursor.
WHOLE_CARD = 22
# A row's pitch is its height. The tightest holds a rank, 7 pixels high, and one line above it.
ROOMY_PITCH, TIGHT_PITCH = 10, 8

_BACK_PITCH, _THIN_BACK_PITCH = 3, 2
_FINISHED_SIGN_HEIGHT = 28


def fit_column(pile: bytearray, face_down: int, focus: int) -> list[int]:
    """Return the rows of a pile whose first cards are face down.

    If it must scroll, it shows the card `focus`, or its last cards if that is 0.
    """
    if not pile:
        return _stack([GAP << KIND_SHIFT], WHOLE_CARD, WHOLE_CARD, 0)
    cards = pile[face_down:]
    most_rows = (BOTTOM - TOP - face_down * _THIN_BACK_PITCH) // TIGHT_PITCH
    rows = list(cards)
    # A run of two saves no more room than a pair does, and splitting one may allow two pairs.
    for shortest_run in (2, 3):
        if len(rows) > most_rows:
            rows = _pair_up(_fold_runs(cards, shortest_run), most_rows)
    if len(rows) > most_rows:
        rows = _scroll(rows, most_rows, focus)
    return _share_out_height(rows, face_down)


def finished_rows(pile: bytearray) -> list[int]:
    """Return the rows of a finished suit: its run, and a sign below that."""
    rows = [_row(RUN, pile[0], pile[-1]), _row(FINISHED, pile[0], 0)]
    return _stack(rows, ROOMY_PITCH, _FINISHED_SIGN_HEIGHT, 0)


def index_of(rows: list[int], card: int) -> int:
    """Return the index of the row that stands for a face-up card, or -1 if none does."""
    # The card is most often near the foot of the column, so the search starts there.
    for index in range(len(rows) - 1, -1, -1):
        row = rows[index]
        kind, first = (row >> KIND_SHIFT) & KIND_MASK, row & CARD_MASK
        if kind <= PAIR:
            second = (row >> SECOND_CARD_SHIFT) & CARD_MASK
            if card == first or card == second:
                return index
            if kind == RUN and second < card < first and suit_of(card) == suit_of(first):
                return index
    return -1


def _row(kind: int, first: int, second: int) -> int:
    return first | (second << SECOND_CARD_SHIFT) | (kind << KIND_SHIFT)


def _fold_runs(cards: bytearray, shortest_run: int) -> list[int]:
    """Return a row for each run of at least this many cards, and one for each other card."""
    rows, start = [], 0
    for end in range(1, len(cards) + 1):
        if end == len(cards) or cards[end] != cards[end - 1] - NEXT_RANK:
            if end - start >= shortest_run:
                rows.append(_row(RUN, cards[start], cards[end - 1]))
            else:
                rows += list(cards[start:end])
            start = end
    return rows


def _pair_up(rows: list[int], most_rows: int) -> list[int]:
    """Join neighbouring rows of one card, from the top down, until there are few enough rows."""
    index = 0
    while len(rows) > most_rows and index < len(rows) - 1:
        first, second = rows[index], rows[index + 1]
        if first <= CARD_MASK and second <= CARD_MASK:
            kind = RUN if second == first - NEXT_RANK else PAIR
            rows[index] = _row(kind, first, second)
            rows.pop(index + 1)
        index += 1
    return rows


def _scroll(rows: list[int], most_rows: int, focus: int) -> list[int]:
    """Return the rows that are in sight. A count of the others replaces the row at either end."""
    start = last_start = len(rows) - most_rows
    if focus:
        start = max(0, min(index_of(rows, focus) - most_rows // 2, last_start))
    end = start + most_rows
    in_sight = rows[start:end]
    if start:
        in_sight[0] = _row(MORE_ABOVE, _count_cards(rows[: start + 1]), 0)
    if start < last_start:
        in_sight[-1] = _row(MORE_BELOW, _count_cards(rows[end - 1 :]), 0)
    return in_sight


def _count_cards(rows: list[int]) -> int:
    count = 0
    for row in rows:
        first, second = row & CARD_MASK, (row >> SECOND_CARD_SHIFT) & CARD_MASK
        count += (first - second) // NEXT_RANK + 1 if row >> KIND_SHIFT == RUN else 1 + bool(second)
    return count


def _share_out_height(rows: list[int], face_down: int) -> list[int]:
    """Place the face-down cards and these rows, as far apart as the screen allows."""
    backs = [BACK << KIND_SHIFT] * face_down
    room = BOTTOM - TOP - face_down * _BACK_PITCH
    if not rows:  # This happens during the deal.
        return _stack(backs, 0, _BACK_PITCH, _BACK_PITCH)
    if rows[-1] <= CARD_MASK:  # The last row is one card, which shows whole if it can.
        for pitch in (ROOMY_PITCH, ROOMY_PITCH - 1):
            if (len(rows) - 1) * pitch + WHOLE_CARD <= room:
                return _stack(backs + rows, pitch, WHOLE_CARD, _BACK_PITCH)
    back_pitch = _BACK_PITCH if len(rows) * ROOMY_PITCH <= room else _THIN_BACK_PITCH
    room = BOTTOM - TOP - face_down * back_pitch
    pitch = min(ROOMY_PITCH, room // len(rows))
    if pitch == TIGHT_PITCH and len(rows) * pitch < room:
        return _stack(backs + rows + [FOOT << KIND_SHIFT], pitch, 1, back_pitch)
    return _stack(backs + rows, pitch, pitch, back_pitch)


def _stack(rows: list[int], pitch: int, last_height: int, back_pitch: int) -> list[int]:
    """Give each row its height and its y, and return the list."""
    y = TOP
    for index in range(len(rows)):
        height = back_pitch if rows[index] >> KIND_SHIFT == BACK else pitch
        if index == len(rows) - 1:
            height = last_height
        rows[index] |= (height << HEIGHT_SHIFT) | (y << Y_SHIFT)
        y += height
    return rows
