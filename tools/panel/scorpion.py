"""A programmed casual Scorpion player, who looks only at face-up cards.

A "join" puts a card on the next higher card of its suit, and a "gap" is an empty column. A move to
a gap is "useful" if it moves a King, turns a card up, or uncovers a card that another can join.
"""

from __future__ import annotations

from random import Random

from engine.cards import NEXT_RANK, rank_of
from engine.game import NO_MOVE, PLAYING
from engine.scorpion import DEAL, Scorpion, destination, moved_card

_KING = 13

# These are the kinds of move, the most tempting last. Preferences decide among moves of one kind.
_PLAIN_GAP, _RESERVE, _USEFUL_GAP, _JOIN = range(4)


class ScorpionPlayer:
    """Prefers a join, then a useful move to a gap, then the reserve, then any move to a gap.

    The player never splits a run of one suit or slides a whole column, so every game ends.
    """

    def __init__(self, seed: int) -> None:
        """Draw the player's preferences from a seed. A player who has none chooses at random."""
        rng = Random(seed)

        def random_preference(share: float, least: float, most: float) -> float:
            """Return a weight from `least` to `most` with probability `share`, and otherwise 0."""
            return rng.uniform(least, most) if rng.random() < share else 0.0

        self._likes_turning = random_preference(0.6, 0.5, 3)
        self._likes_emptying = random_preference(0.35, 0.3, 2)
        self._likes_freeing = random_preference(0.35, 0.3, 2)
        self._likes_high_cards = random_preference(0.4, -0.1, 0.2)
        self._likes_the_left = random_preference(0.3, -0.2, 0.3)
        # On each turn, these are the chances of ranking useful moves to a gap, and dealing the
        # reserve, as highly as a join.
        self._early_gap_chance = random_preference(0.25, 0.2, 1)
        self._early_deal_chance = random_preference(0.15, 0, 0.1)

    def play(self, game: Scorpion, rng: Random) -> int:
        """Play until the game ends or no acceptable move is left. Return the number of moves."""
        moves_made = 0
        moves = game.move_buffer()
        while game.status() == PLAYING:
            best_move = NO_MOVE
            best_kind = _PLAIN_GAP
            best_appeal = float("-inf")
            gap_kind = _JOIN if rng.random() < self._early_gap_chance else _USEFUL_GAP
            for index in range(game.list_moves(moves)):
                move = moves[index]
                if move == DEAL:
                    kind = _JOIN if rng.random() < self._early_deal_chance else _RESERVE
                    appeal = 1.0
                else:
                    card = moved_card(move)
                    under = game.card_under(card)
                    face_up_under = under if game.is_face_up(under) else 0
                    turns_a_card = under != face_up_under
                    frees_a_join = face_up_under != 0 and game.is_face_up(face_up_under - NEXT_RANK)
                    if game.last_card(destination(move)):
                        kind = _JOIN
                    elif not under or face_up_under == card + NEXT_RANK:
                        # This would slide a whole column, or split a run.
                        continue
                    elif turns_a_card or frees_a_join or rank_of(card) == _KING:
                        kind = gap_kind
                    else:
                        kind = _PLAIN_GAP
                    if kind < best_kind:
                        continue
                    appeal = (
                        rng.random()
                        + self._likes_turning * turns_a_card
                        + self._likes_emptying * (not under)
                        + self._likes_freeing * frees_a_join
                        + self._likes_high_cards * rank_of(card)
                        - self._likes_the_left * game.column_of(card)
                    )
                if kind > best_kind or (kind == best_kind and appeal > best_appeal):
                    best_move, best_kind, best_appeal = move, kind, appeal
            if not best_move:
                break
            game.play(best_move)
            moves_made += 1
        return moves_made
