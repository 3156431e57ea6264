"""Looking: a cursor that goes to any face-up card, and moves nothing."""

from __future__ import annotations

from engine.cards import NEXT_RANK, rank_of
from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, make_move
from patience.ui.cards import ACE, KING, label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion


def step(game: Scorpion, card: int, direction: int, is_across: bool) -> int:
    """The next face-up card along the column, or the nearest in the next column."""
    column = game.column_of(card)
    pile = game.column(column)
    row = pile.index(bytes((card,)))
    if not is_across:
        first = game.face_down(column)
        return pile[first + (row - first + direction) % (len(pile) - first)]
    while True:
        column = (column + direction) % COLUMNS
        pile = game.column(column)
        if pile:
            return pile[max(game.face_down(column), min(row, len(pile) - 1))]


def marks(card: int) -> bytes:
    """The card, then those next to it in its suit."""
    higher = [] if rank_of(card) == KING else [card + NEXT_RANK]
    lower = [] if rank_of(card) == ACE else [card - NEXT_RANK]
    return bytes([card] + higher + lower)


def describe(game: Scorpion, card: int) -> str:
    words = ["Goes in a gap"] if rank_of(card) == KING else []
    for other in marks(card)[1:]:
        if not game.is_face_up(other):
            words.append(label(other) + " unseen")
        else:
            words.append(("Goes on " if other > card else "Takes ") + label(other))
    return " / ".join(words)


def move_of(game: Scorpion, card: int) -> int:
    """A join if it has one, or else a gap, or else NO_MOVE."""
    moves = [make_move(card, column) for column in range(COLUMNS) if game.last_card(column)]
    moves += [make_move(card, column) for column in range(COLUMNS)]
    for move in moves:
        if not game.refusal(move):
            return move
    return NO_MOVE


def why_stuck(game: Scorpion, card: int) -> str:
    if rank_of(card) == KING:
        return "a King needs an empty column"
    higher = card + NEXT_RANK
    name = "the " + label(higher)
    if not game.is_face_up(higher):
        return name + " is still unseen"
    if game.card_under(card) == higher:
        return "it is on " + name + " already"
    if game.column_of(higher) == game.column_of(card):
        return name + " is in the same column"
    return name + " is not last in its column"
