"""Lays out a column of Scorpion's cards so that it fits the height that the screen has for it.

As a column grows, its cards first overlap more tightly. Next its runs are folded: a run is cards of
one suit in descending order, and a folded run takes one row. Then it uses the small font, and only
as a last resort does it scroll. Nothing is drawn here.

The result is a list of rows. To save memory, a row is one integer with four bit fields:

    bits 0-5    the card; the first card of a folded run; or a count of rows out of sight
    bits 6-11   the kind of row
    bits 12-16  its height in pixels
    bits 17-23  the y of its top edge

So a card by itself is already a PLAIN row that has yet to be given its height and its y.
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
ROW_BITS = 24

# A row of this kind is one face-up card. A folded run has its last card as its kind.
PLAIN = 0
# The other kinds are numbered above every card. They are a face-down card, the outline of an empty
# column, the emblem of a finished suit, and the counts of the rows scrolled off each end.
BACK, GAP, FINISHED, MORE_ABOVE, MORE_BELOW = range(56, 61)

# Every column starts at this y.
TOP = 14
# A row needs this height to hold the normal font.
NORMAL_ROW_HEIGHT = 9

_CARD_HEIGHT = 22
_FACE_DOWN_HEIGHT = 3
_LEAST_ROW_HEIGHT = 6
_FINISHED_RUN_HEIGHT = 10
_FINISHED_EMBLEM_HEIGHT = 28
# Each pair is the height of a covered card and that of the last card. The roomiest come first.
_SPACINGS = ((10, _CARD_HEIGHT), (9, _CARD_HEIGHT), (9, 9), (7, 10), (7, 7), (6, 10), (6, 6))


def fit_column(
    pile: bytearray, face_down: int, height: int, kept_apart: bytes, unfolded: int, focus: int
) -> list[int]:
    """Return the rows that show `pile`, whose first `face_down` cards are face down, in `height`.

    The cards in `kept_apart` are never folded, and nor is any of the run that holds the card
    `unfolded`. If the column must scroll, it shows the rows around the card `focus`, or its end if
    no row starts with that card. Pass 0 for either card if there is none.
    """
    if not pile:
        return _position_rows([GAP << KIND_SHIFT], _CARD_HEIGHT, _CARD_HEIGHT)
    backs = [BACK << KIND_SHIFT] * face_down
    cards = pile[face_down:]
    rows = list(cards)
    face_up_height = height - face_down * _FACE_DOWN_HEIGHT
    most_rows = face_up_height // NORMAL_ROW_HEIGHT
    # The first try keeps the column's last card apart too. The second lets it be folded.
    for never_folded in (kept_apart + cards[-1:], kept_apart):
        if len(rows) > most_rows:
            rows = _fold_runs(cards, len(cards) - most_rows, never_folded, unfolded)
    for covered_height, last_height in _SPACINGS:
        if (len(rows) - 1) * covered_height + last_height <= face_up_height:
            return _position_rows(backs + rows, covered_height, last_height)
    rows = _scroll(backs + rows, height // _LEAST_ROW_HEIGHT, focus)
    return _position_rows(rows, _LEAST_ROW_HEIGHT, _LEAST_ROW_HEIGHT)


def finished_rows(pile: bytearray) -> list[int]:
    """Return the two rows of a finished suit: its run folded from King to Ace, and an emblem."""
    run = pile[0] | (pile[-1] << KIND_SHIFT)
    emblem = pile[0] | (FINISHED << KIND_SHIFT)
    return _position_rows([run, emblem], _FINISHED_RUN_HEIGHT, _FINISHED_EMBLEM_HEIGHT)


def _fold_runs(cards: bytearray, excess: int, kept_apart: bytes, unfolded: int) -> list[int]:
    """Return the cards as rows, folding the longest runs until `excess` rows are saved.

    Fewer are saved if there are too few runs. `kept_apart` and `unfolded` are as in `fit_column`.
    """
    runs = []
    start = 0
    for end in range(1, len(cards) + 1):
        if end == len(cards) or cards[end] != cards[end - 1] - NEXT_RANK:
            # The cards from `start` up to `end` are one run, perhaps of a single card.
            if not (unfolded and unfolded in bytes(cards[start:end])):
                runs += _foldable_pieces(cards, start, end, kept_apart)
            start = end
    rows = list(cards)
    for length, start in sorted(runs, reverse=True):
        if excess > 0:
            excess -= length - 1
            # The run's first row takes its last card as its kind, and its other rows are dropped.
            rows[start] |= cards[start + length - 1] << KIND_SHIFT
            for index in range(start + 1, start + length):
                rows[index] = 0
    return [row for row in rows if row]


def _foldable_pieces(
    cards: bytearray, start: int, end: int, kept_apart: bytes
) -> list[tuple[int, int]]:
    """Split the run `cards[start:end]` at the cards that are kept apart.

    Return the length and the starting index of each piece that has two cards or more.
    """
    pieces = []
    for index in range(start, end + 1):
        if index == end or cards[index] in kept_apart:
            if index - start > 1:
                pieces.append((index - start, start))
            start = index + 1
    return pieces


def _scroll(rows: list[int], visible_count: int, focus: int) -> list[int]:
    """Return `visible_count` rows, centred on the card `focus` if possible, or else the last.

    At an end that hides rows, the outermost row gives way to a count, which includes that row.
    """
    hidden_count = len(rows) - visible_count
    hidden_above = hidden_count
    for index, row in enumerate(rows):
        if focus and row & CARD_MASK == focus:
            hidden_above = min(index - visible_count // 2, hidden_count)
    hidden_above = max(0, hidden_above)
    hidden_below = hidden_count - hidden_above
    rows = rows[hidden_above : hidden_above + visible_count]
    if hidden_above:
        rows[0] = (hidden_above + 1) | (MORE_ABOVE << KIND_SHIFT)
    if hidden_below > 0:
        rows[-1] = (hidden_below + 1) | (MORE_BELOW << KIND_SHIFT)
    return rows


def _position_rows(rows: list[int], covered_height: int, last_height: int) -> list[int]:
    """Fill in the height and the y of each row, in place, and return the list.

    The final row gets `last_height`, unless it is a folded run or a face-down card.
    """
    y = TOP
    for index, row in enumerate(rows):
        kind = row >> KIND_SHIFT
        height = covered_height
        if kind == BACK:
            height = _FACE_DOWN_HEIGHT
        elif index == len(rows) - 1 and (kind == PLAIN or kind > BACK):
            height = last_height
        rows[index] = row | (height << HEIGHT_SHIFT) | (y << Y_SHIFT)
        y += height
    return rows
