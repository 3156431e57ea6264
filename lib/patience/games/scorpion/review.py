"""Scorpion's part of "What went wrong": it names moves, and finds cards that block each other.

In Scorpion a card moves, with all that lies on it, onto the next higher card of its suit, which is
`card + NEXT_RANK`, or into a gap, which is an empty column. The card 0 stands for no card.

The analysis starts with every card in the columns marked as stuck. It then frees each card that
could move if all went as well as possible, until no more can be freed. If a card that has to move
is still stuck, the game is lost. That card waits for another stuck card, and so on, until the chain
closes into a cycle or ends at a King that can get no gap.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK, rank_of
from engine.scorpion import COLUMNS, DEAL, destination, moved_card
from patience.ui.cards import KING, card_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion

# The explanation of a long cycle has room to name this many cards.
_MOST_CARDS_NAMED = 3


def describe_move(game: Scorpion, move: int) -> str:
    """Return a move in words, such as "7♥ → 8♥". `game` is the position before the move."""
    if move == DEAL:
        return "Deal three"
    last_card = game.last_card(destination(move))
    target = card_label(last_card) if last_card else f"gap {destination(move) + 1}"
    return card_label(moved_card(move)) + " → " + target


def explain_loss(game: Scorpion, move: int) -> str:
    """Return two lines on why a move lost, for when no blocking cards can be named."""
    return "Every way on from there ends\nwith cards blocking each other."


def blockers(game: Scorpion) -> tuple[bytes, str]:
    """Return the face-up cards to highlight, and two lines that say why the game is lost.

    Both are empty if the analysis finds no proof, though the game may be lost all the same.
    """
    analysis = _Analysis(game)
    chains = [analysis.chain_from(card) for card in analysis.stuck if analysis.has_to_move(card)]
    if not chains:
        return b"", ""

    def difficulty(chain: list[int]) -> tuple[bool, bool, int]:
        """Rank a chain by how hard it is to see. A short cycle of face-up cards is easiest."""
        ends_at_king = not analysis.waits_for(chain[-1])[0]
        has_face_down_card = not all(map(game.is_face_up, chain))
        return ends_at_king, has_face_down_card, len(chain)

    chain = min(chains, key=difficulty)
    if len(chain) > 2:
        # Two lines have no room for each card's own reason.
        names = " ".join(map(card_label, chain[:_MOST_CARDS_NAMED]))
        verb = "and more are knotted" if chain[_MOST_CARDS_NAMED:] else "block each other"
        explanation = f"{names} {verb}:\neach needs another to move first."
        involved = chain
    else:
        reasons = [analysis.waits_for(card)[1] for card in chain]
        if len(chain) == 1:
            reasons.append("so it can never move")
        explanation = ",\n".join(reasons) + "."
        needed = [card + NEXT_RANK for card in chain if rank_of(card) < KING]
        involved = chain + needed
    return bytes([card for card in involved if game.is_face_up(card)]), explanation


class _Analysis:
    """Finds the set `stuck`, of the cards that can never leave the card or column they lie on."""

    def __init__(self, game: Scorpion) -> None:
        self._game = game
        piles = [game.column(column) for column in range(COLUMNS)]
        self.stuck = {card for pile in piles for card in pile}
        # This maps each covered card to the card that lies directly on it.
        self._card_on = {game.card_under(card): card for card in self.stuck}
        below_king = [card for card in self.stuck if rank_of(card) < KING]
        self._gaps_take_any = any(map(game.may_fill_gap, below_king))
        while True:
            # A gap can open in a column that is empty, or whose first card is not stuck.
            self._gap_can_open = not all(pile and pile[0] in self.stuck for pile in piles)
            freed = [card for card in self.stuck if self._can_move(card)]
            if not freed:
                break
            for card in freed:
                self.stuck.remove(card)

    def has_to_move(self, card: int) -> bool:
        """Return whether a card cannot stay where it is if the game is to be won."""
        if rank_of(card) == KING:
            return bool(self._game.card_under(card))
        return not self._is_joined(card)

    def chain_from(self, card: int) -> list[int]:
        """Follow what a stuck card waits for. Return the cycle reached, or just the final King."""
        chain: list[int] = []
        while card and card not in chain:
            chain.append(card)
            card = self.waits_for(card)[0]
        return chain[chain.index(card) :] if card else chain[-1:]

    def waits_for(self, card: int) -> tuple[int, str]:
        """Return the card that must move before this stuck card can, and the reason in words.

        That may be the card itself. It is 0 for a King that lacks only a gap.
        """
        name = card_label(card)
        higher = card + NEXT_RANK
        if cover := self._stuck_card_hiding(card):
            return cover, f"{name} is face down under {card_label(cover)}"
        if rank_of(card) == KING:
            return 0, f"No gap can open for {name}"
        cover = self._stuck_card_on(higher)
        if cover == card:
            return card, f"{name} hides the {card_label(higher)} that it needs"
        if cover:
            return cover, f"{name} needs {card_label(higher)}, buried by {card_label(cover)}"
        # The higher card lies further along this card's own pile, so its run must leave first.
        head_of_run = higher
        while self._is_joined(head_of_run):
            head_of_run += NEXT_RANK
        return head_of_run, f"{name} needs {card_label(higher)}, in its own pile"

    def _can_move(self, card: int) -> bool:
        """Return whether a card could move once every card freed so far was out of its way."""
        if self._stuck_card_hiding(card):
            return False
        if self._gap_can_open and (self._gaps_take_any or rank_of(card) == KING):
            return True
        if rank_of(card) == KING or self._stuck_card_on(card + NEXT_RANK):
            return False
        # A card cannot go onto one that it carries. So go from the higher card to the card under
        # it, and so on, to see whether nothing but stuck cards ties it to this one.
        between = card + NEXT_RANK
        while between in self.stuck and between != card:
            between = self._game.card_under(between)
        return between != card

    def _stuck_card_on(self, card: int) -> int:
        """Return the card that lies directly on this card if that is stuck, or else 0."""
        cover = self._card_on.get(card, 0)
        return cover if cover in self.stuck else 0

    def _stuck_card_hiding(self, card: int) -> int:
        """Return the stuck card that keeps this card face down, or 0 if there is none."""
        return 0 if self._game.is_face_up(card) else self._stuck_card_on(card)

    def _is_joined(self, card: int) -> bool:
        """Return whether a card lies on the next higher card of its suit, and that is face up."""
        under = self._game.card_under(card)
        return under == card + NEXT_RANK and self._game.is_face_up(under)
