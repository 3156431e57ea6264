"""Which move Scorpion's solver tries next."""

from __future__ import annotations

from engine.cards import _RANK_SHIFT, NEXT_RANK
from engine.game import _MOVE_BITS, MOVES_END
from engine.scorpion import Scorpion
from engine.scorpion._layout import (
    CARD_SHIFT,
    COLUMN_MASK,
    COLUMNS,
    DEAL,
    FACE_DOWN,
    FIRST_KING,
    RESERVE,
    RESERVE_SIZE,
)
from engine.solver import Solver

# A choice is (merit << _MOVE_BITS) | move, so no two are equal.
MOVE_MASK = MOVES_END - 1
NO_CHOICE = 0
UNTRIED = 1 << 29  # above every choice

# A move's merit is that of its kind, the best first here...
EARLY_DEAL = 2048
_JOIN = 1024  # onto the next higher card
_KING_TO_GAP = 542
_GOOD_GAP = 512  # another card to a gap, with a gain
LATE_DEAL = 256
_PLAIN_GAP = 64
IDLE = 0  # splits a run or slides a column
# ...plus these gains, and the card's rank to break ties.
_TURNS_A_CARD = 100
_OPENS_A_GAP = 80
_FREES_A_JOIN = 40  # the next lower card of the one uncovered is face up


class Chooser(Solver):
    def __init__(self) -> None:
        super().__init__()
        self._game = Scorpion._blank()  # where the search has got to
        self._moves = self._game.move_buffer()
        self._weighed = 0  # moves, in this slice

    def guess(self, game: Scorpion) -> int:
        """Some move always outranks the idle ones, so following guesses ends the game."""
        self._require_own_game(game)
        return self._best_below(game, UNTRIED, 0, LATE_DEAL) & MOVE_MASK

    def _best_below(self, game: Scorpion, limit: int, futile: int, deal_merit: int) -> int:
        """The best choice not yet tried, if any. Listing afresh saves a list for each depth."""
        place, under, last, moves = game._place, game._under, game._last, self._moves
        has_reserve = game._has_reserve()
        count = game._list(moves, RESERVE_SIZE if has_reserve else 0)
        self._weighed += count
        best = NO_CHOICE
        for i in range(count):
            move = moves[i]
            if futile & (1 << (move & COLUMN_MASK)):
                continue
            card = move >> CARD_SHIFT
            below = under[card]
            if move == DEAL:
                merit = deal_merit
            else:
                joins = last[move & COLUMN_MASK]
                if not joins and not below and not has_reserve:
                    continue  # with the reserve dealt, one column is as good as another
                if place[below] >= FACE_DOWN:
                    gain = _TURNS_A_CARD
                elif not below:
                    gain = _OPENS_A_GAP
                else:
                    gain = 0
                if below and place[below - NEXT_RANK] < RESERVE:
                    gain += _FREES_A_JOIN
                if joins:
                    merit = _JOIN + gain + (card >> _RANK_SHIFT)
                elif not below or (below == card + NEXT_RANK and place[below] < RESERVE):
                    merit = IDLE
                elif card >= FIRST_KING:
                    merit = _KING_TO_GAP + gain
                elif gain:
                    merit = _GOOD_GAP + gain + (card >> _RANK_SHIFT)
                else:
                    merit = _PLAIN_GAP + (card >> _RANK_SHIFT)
            choice = (merit << _MOVE_BITS) | move
            if best < choice < limit:
                best = choice
        return best

    def _way_for(self, cards: bytes, index: int) -> int:
        """A join; or a gap, for a King or for a card that the plan moves again."""
        game, card = self._game, cards[index]
        if not card:
            return DEAL if game._has_reserve() else NO_CHOICE
        place, last = game._place, game._last
        if place[card] >= RESERVE:
            return NO_CHOICE
        if card < FIRST_KING:
            column = place[card + NEXT_RANK]
            if column < RESERVE and column != place[card] and last[column] == card + NEXT_RANK:
                return (card << CARD_SHIFT) | column
        if game.may_fill_gap(card) and (card >= FIRST_KING or card in cards[index + 1 :]):
            for column in range(COLUMNS):
                if not last[column] and game._under[card]:
                    return (card << CARD_SHIFT) | column
        return NO_CHOICE
