"""Ranks Scorpion's moves, to decide which the solver tries next and which a hint guesses.

A "join" puts a card on the next higher card of its suit, and a "gap" is an empty column. An "idle"
move goes to a gap only to split a run of one suit or to slide a whole column. A card's location is
below RESERVE if it is face up, and FACE_DOWN or more if it is face down.
"""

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

# A "choice" is (priority << _MOVE_BITS) | move, so choices sort by priority and no two are equal.
MOVE_MASK = MOVES_END - 1
NO_CHOICE = 0
# This is greater than every choice.
NO_LIMIT = 1 << 29

# A move's priority starts from its kind. Dealing the reserve has two priorities, for the search to
# choose between. A move to a gap is useful if it earns a bonus.
EARLY_DEAL = 2048
_JOIN = 1024
_KING_TO_GAP = 542
_USEFUL_GAP = 512
LATE_DEAL = 256
_PLAIN_GAP = 64
IDLE = 0

# These bonuses are added for what a move uncovers, and the card's rank breaks most ties. A move
# frees a join if the next lower card of the one that it uncovers is face up.
_TURNS_A_CARD = 100
_OPENS_A_GAP = 80
_FREES_A_JOIN = 40


class Chooser(Solver):
    """The part of Scorpion's solver that picks moves. `ScorpionSolver` adds the search."""

    def __init__(self) -> None:
        super().__init__()
        # This is the position that the search has reached.
        self._game = Scorpion._blank()
        self._moves = self._game.move_buffer()
        # Each move that is ranked adds to this count, which tells the search when to pause.
        self._slice_work = 0

    def guess(self, game: Scorpion) -> int:
        """Return the move with the highest priority.

        In an unfinished game some move always outranks the idle ones, so a player who follows every
        guess reaches the end of the game.
        """
        self._require_own_game(game)
        return self._best_choice_below(game, NO_LIMIT, 0, LATE_DEAL) & MOVE_MASK

    def _best_choice_below(
        self, game: Scorpion, limit: int, futile: int, deal_priority: int
    ) -> int:
        """Return the greatest choice that is less than `limit`, or NO_CHOICE.

        Passing each result back as the next limit gives the moves from best to worst, so the search
        need not store a list of moves for each depth. `futile` has a bit set for each destination
        to skip. `deal_priority` is the priority of dealing the reserve.
        """
        location, under, last = game._location, game._under, game._last
        moves = self._moves
        has_reserve = game._has_reserve()
        # Gaps are interchangeable, except for those that the reserve will be dealt into.
        count = game._list_distinct_moves(moves, RESERVE_SIZE if has_reserve else 0)
        self._slice_work += count
        best = NO_CHOICE
        for i in range(count):
            move = moves[i]
            if futile & (1 << (move & COLUMN_MASK)):
                continue
            card = move >> CARD_SHIFT
            uncovered = under[card]
            if move == DEAL:
                priority = deal_priority
            else:
                # The target is the card to be joined, or 0 for a gap.
                target = last[move & COLUMN_MASK]
                if not target and not uncovered and not has_reserve:
                    # Once the reserve is dealt, sliding a whole column changes nothing.
                    continue
                if location[uncovered] >= FACE_DOWN:
                    bonus = _TURNS_A_CARD
                elif not uncovered:
                    bonus = _OPENS_A_GAP
                else:
                    bonus = 0
                if uncovered and location[uncovered - NEXT_RANK] < RESERVE:
                    bonus += _FREES_A_JOIN
                if target:
                    priority = _JOIN + bonus + (card >> _RANK_SHIFT)
                elif not uncovered or (
                    uncovered == card + NEXT_RANK and location[uncovered] < RESERVE
                ):
                    priority = IDLE
                elif card >= FIRST_KING:
                    priority = _KING_TO_GAP + bonus
                elif bonus:
                    priority = _USEFUL_GAP + bonus + (card >> _RANK_SHIFT)
                else:
                    priority = _PLAIN_GAP + (card >> _RANK_SHIFT)
            choice = (priority << _MOVE_BITS) | move
            if best < choice < limit:
                best = choice
        return best

    def _move_for_planned_card(self, cards: bytes, index: int) -> int:
        """Return a move for `cards[index]` in the search's position, or NO_CHOICE if it must wait.

        `cards` lists the cards that an old plan has yet to move, with 0 for dealing the reserve. A
        join is preferred. A card goes to a gap only if it is a King, or if the plan moves it again.
        """
        game = self._game
        card = cards[index]
        if not card:
            return DEAL if game._has_reserve() else NO_CHOICE
        location, last = game._location, game._last
        if location[card] >= RESERVE:
            return NO_CHOICE
        if card < FIRST_KING:
            column = location[card + NEXT_RANK]
            if column < RESERVE and column != location[card] and last[column] == card + NEXT_RANK:
                return (card << CARD_SHIFT) | column
        if game.may_fill_gap(card) and (card >= FIRST_KING or card in cards[index + 1 :]):
            for column in range(COLUMNS):
                if not last[column] and game._under[card]:
                    return (card << CARD_SHIFT) | column
        return NO_CHOICE
