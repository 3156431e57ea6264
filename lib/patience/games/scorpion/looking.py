"""Scorpion's looking mode, in which the player steps over the face-up cards and moves nothing.

The table highlights the card looked at and its neighbours in its suit, and says where it could go.
A card goes on `card + NEXT_RANK`, the next higher of its suit, or into a gap: an empty column.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK, rank_of
from engine.game import NO_MOVE
from engine.scorpion import COLUMNS, make_move
from patience.ui.cards import ACE, KING, card_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion


def next_card(game: Scorpion, card: int, direction: int, is_sideways: bool) -> int:
    """Return the face-up card that is one step from this card, wrapping round at the ends.

    `direction` is 1 for right or down, and -1 for left or up. A sideways step skips gaps, and
    keeps as near to the same row as it can.
    """
    column = game.column_of(card)
    pile = game.column(column)
    row = pile.index(bytes((card,)))
    if not is_sideways:
        first_face_up = game.face_down(column)
        face_up_count = len(pile) - first_face_up
        return pile[first_face_up + (row - first_face_up + direction) % face_up_count]
    while True:
        column = (column + direction) % COLUMNS
        pile = game.column(column)
        if pile:
            return pile[max(game.face_down(column), min(row, len(pile) - 1))]


def with_neighbours(card: int) -> bytes:
    """Return the card, followed by the next higher and next lower of its suit, if they exist."""
    higher = [] if rank_of(card) == KING else [card + NEXT_RANK]
    lower = [] if rank_of(card) == ACE else [card - NEXT_RANK]
    return bytes([card] + higher + lower)


def describe(game: Scorpion, card: int) -> str:
    """Return the header's words for a card, such as "Goes on 8♥ / 6♥ unseen"."""
    phrases = ["Goes in a gap"] if rank_of(card) == KING else []
    for neighbour in with_neighbours(card)[1:]:
        if not game.is_face_up(neighbour):
            phrases.append(card_label(neighbour) + " unseen")
        else:
            phrases.append(("Goes on " if neighbour > card else "Takes ") + card_label(neighbour))
    return " / ".join(phrases)


def legal_move_of(game: Scorpion, card: int) -> int:
    """Return the card's move onto another card, or else into the first gap, or else NO_MOVE."""
    moves = [make_move(card, column) for column in range(COLUMNS) if game.last_card(column)]
    moves += [make_move(card, column) for column in range(COLUMNS)]
    for move in moves:
        if not game.refusal(move):
            return move
    return NO_MOVE


def why_no_move(game: Scorpion, card: int) -> str:
    """Return the reason to give the player for a card that has no legal move."""
    if rank_of(card) == KING:
        return "a King needs an empty column"
    higher = card + NEXT_RANK
    name = "the " + card_label(higher)
    if not game.is_face_up(higher):
        return name + " is still unseen"
    if game.card_under(card) == higher:
        return "it is on " + name + " already"
    if game.column_of(higher) == game.column_of(card):
        return name + " is in the same column"
    return name + " is not last in its column"
