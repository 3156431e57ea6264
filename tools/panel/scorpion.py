"""A casual Scorpion player, who looks only at the cards that are face up."""

from __future__ import annotations

from random import Random

from engine.cards import NEXT_RANK, rank_of
from engine.game import NO_MOVE, PLAYING
from engine.scorpion import DEAL, Scorpion, destination, moved_card

_KING = 13

# The kinds of move, the most tempting last. Tastes choose among the moves of one kind.
_IDLE_GAP, _RESERVE, _USEFUL_GAP, _JOIN = range(4)


class ScorpionPlayer:
    """Takes a join, else a useful move to a gap, else the reserve, else any card to a gap.

    Never splits a suit run or slides a whole column, so every game ends.
    """

    def __init__(self, seed: int) -> None:
        """The seed decides the player's tastes. Some have none, and choose at random."""
        chance = Random(seed)

        def taste(share: float, least: float, most: float) -> float:
            """Only this share of the players have it."""
            return chance.uniform(least, most) if chance.random() < share else 0.0

        self._likes_turning = taste(0.6, 0.5, 3)
        self._likes_emptying = taste(0.35, 0.3, 2)
        self._likes_freeing = taste(0.35, 0.3, 2)
        self._likes_high_cards = taste(0.4, -0.1, 0.2)
        self._likes_the_left = taste(0.3, -0.2, 0.3)
        self._haste_for_gaps = taste(0.25, 0.2, 1)  # the chance of rating one with the joins
        self._haste_for_reserve = taste(0.15, 0, 0.1)  # the chance of dealing it at any move

    def play(self, game: Scorpion, chance: Random) -> int:
        """Play until the game ends or the player gives up. Returns the number of moves."""
        made = 0
        moves = game.move_buffer()
        while game.status() == PLAYING:
            best, best_kind, best_appeal = NO_MOVE, _IDLE_GAP, float("-inf")
            gap_kind = _JOIN if chance.random() < self._haste_for_gaps else _USEFUL_GAP
            for index in range(game.list_moves(moves)):
                move = moves[index]
                if move == DEAL:
                    kind = _JOIN if chance.random() < self._haste_for_reserve else _RESERVE
                    appeal = 1.0
                else:
                    card = moved_card(move)
                    under = game.card_under(card)
                    shown = under if game.is_face_up(under) else 0
                    turns = under != shown
                    frees = shown != 0 and game.is_face_up(shown - NEXT_RANK)
                    if game.last_card(destination(move)):
                        kind = _JOIN
                    elif not under or shown == card + NEXT_RANK:
                        continue
                    else:
                        kind = gap_kind if turns or frees or rank_of(card) == _KING else _IDLE_GAP
                    if kind < best_kind:
                        continue
                    appeal = (
                        chance.random()
                        + self._likes_turning * turns
                        + self._likes_emptying * (not under)
                        + self._likes_freeing * frees
                        + self._likes_high_cards * rank_of(card)
                        - self._likes_the_left * game.column_of(card)
                    )
                if kind > best_kind or (kind == best_kind and appeal > best_appeal):
                    best, best_kind, best_appeal = move, kind, appeal
            if not best:
                break
            game.play(best)
            made += 1
        return made
