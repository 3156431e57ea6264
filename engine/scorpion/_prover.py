"""Scorpion's searches for a review, which has more time and memory than the table's solver."""

from __future__ import annotations

from engine.cards import shuffle
from engine.scorpion import Scorpion
from engine.scorpion._layout import CARDS_END, COLUMNS, DEAL, FIRST_ACE, RESERVE
from engine.scorpion._solver import ScorpionSolver


class ScorpionProver(ScorpionSolver):
    """The solver with a larger table, and the thorough deadlock test at every position."""

    REVIEW_NODES = 4000
    # Trying an old plan takes about as long as this many nodes.
    OLD_PLAN_NODES = 15
    _table_size = 251
    _is_thorough = True

    def start_proof(self, game: Scorpion, nodes: int) -> None:
        """Begin like `start`, but try every move in a single pass, as a loss is expected."""
        self.start(game, nodes)
        self._tries_idle_moves = True
        self._pass_nodes_left = nodes

    def is_plainly_lost(self, game: Scorpion, move: int) -> bool:
        """Return whether a move makes a deadlock wherever the unseen cards may lie.

        The test is given a position in which they are all in the reserve, where they block nothing.
        """
        if move == DEAL:
            return False
        unseen = game.out_of_sight()
        game = game.copy()
        for card in range(FIRST_ACE, CARDS_END):
            if game._under[card] in list(unseen):
                game._under[card] = 0
        for card in unseen:
            game._location[card] = RESERVE
        if unseen:
            # The test reads the reserve from the end of `_last`, and counts it all as uncovered.
            # With no unseen cards, the reserve has been dealt and `_last` is right as it is.
            game._last = game._last[:COLUMNS] + unseen
        game._apply(move)
        return self._deadlock.proves_lost(game)

    def count_unseen(self, game: Scorpion) -> int:
        """Return how many cards the player has never seen."""
        return len(game.out_of_sight())

    def reshuffled(self, game: Scorpion, seed: int) -> Scorpion:
        """Return a position that looks the same to the player, with the unseen cards shuffled."""
        unseen = game.out_of_sight()
        shuffled = bytearray(unseen)
        shuffle(shuffled, seed)
        # This gives the card that takes each card's place.
        replacement = bytearray(range(CARDS_END))
        for index, card in enumerate(unseen):
            replacement[card] = shuffled[index]
        other = game.copy()
        for card in range(FIRST_ACE, CARDS_END):
            other._under[replacement[card]] = replacement[game._under[card]]
            other._location[replacement[card]] = game._location[card]
        for index, card in enumerate(game._last):
            other._last[index] = replacement[card]
        return other
