"""What Scorpion says of a game that went wrong: above all, which cards block each other.

Spread outward from the moves that can be made now, assuming the best at every turn. A card that has
to move and is never reached waits for another such card, and so on, round to the first.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK, rank_of
from engine.scorpion import COLUMNS, DEAL, destination, moved_card
from patience.ui.cards import KING, label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.scorpion import Scorpion

_MOST_NAMED = 3


def name_of(game: Scorpion, move: int) -> str:
    if move == DEAL:
        return "Deal three"
    last = game.last_card(destination(move))
    return (
        label(moved_card(move)) + " → " + (label(last) if last else f"gap {destination(move) + 1}")
    )


def blockers(game: Scorpion) -> tuple[bytes, str]:
    """The cards to light, and the reason in two lines. Neither, unless they prove it lost."""
    table = _Table(game)
    chains = [table.chain_from(card) for card in table.stuck if table.has_to_move(card)]
    if not chains:
        return b"", ""

    def obscurity(chain: list[int]) -> tuple[bool, bool, int]:
        return not table.wait_of(chain[-1])[0], not all(map(game.is_face_up, chain)), len(chain)

    chain = min(chains, key=obscurity)
    needed = [card + NEXT_RANK for card in chain if rank_of(card) < KING]
    reasons = [table.wait_of(card)[1] for card in chain]
    if len(chain) > 2:
        names = " ".join(map(label, chain[:_MOST_NAMED]))
        verb = "and more are knotted" if chain[_MOST_NAMED:] else "block each other"
        reason = f"{names} {verb}:\neach needs another to move first."
        return bytes([card for card in chain if game.is_face_up(card)]), reason
    if len(chain) == 1:
        reasons.append("so it can never move")
    return bytes([it for it in chain + needed if game.is_face_up(it)]), ",\n".join(reasons) + "."


class _Table:
    def __init__(self, game: Scorpion) -> None:
        self._game = game
        piles = [game.column(column) for column in range(COLUMNS)]
        self.stuck = {card for pile in piles for card in pile}
        self._covers = {game.card_under(card): card for card in self.stuck}
        lesser = [card for card in self.stuck if rank_of(card) < KING]
        self._gaps_take_any = any(map(game.may_fill_gap, lesser))
        while True:
            self._has_gap = not all(pile and pile[0] in self.stuck for pile in piles)
            freed = [card for card in self.stuck if self._can_move(card)]
            if not freed:
                break
            for card in freed:
                self.stuck.remove(card)

    def has_to_move(self, card: int) -> bool:
        if rank_of(card) == KING:
            return bool(self._game.card_under(card))
        return not self._is_joined(card)

    def chain_from(self, card: int) -> list[int]:
        """The ring that a stuck card leads to, or the King that it ends at."""
        chain: list[int] = []
        while card and card not in chain:
            chain.append(card)
            card = self.wait_of(card)[0]
        return chain[chain.index(card) :] if card else chain[-1:]

    def wait_of(self, card: int) -> tuple[int, str]:
        """The card that a stuck one waits for, and why. A King waits for none."""
        name, higher = label(card), card + NEXT_RANK
        if cover := self._hider(card):
            return cover, f"{name} is face down under {label(cover)}"
        if rank_of(card) == KING:
            return 0, f"No gap can open for {name}"
        cover = self._burier(higher)
        if cover == card:
            return card, f"{name} hides the {label(higher)} that it needs"
        if cover:
            return cover, f"{name} needs {label(higher)}, buried by {label(cover)}"
        head = higher
        while self._is_joined(head):
            head += NEXT_RANK
        return head, f"{name} needs {label(higher)}, in its own pile"

    def _can_move(self, card: int) -> bool:
        if self._hider(card):
            return False
        if self._has_gap and (self._gaps_take_any or rank_of(card) == KING):
            return True
        if rank_of(card) == KING or self._burier(card + NEXT_RANK):
            return False
        between = card + NEXT_RANK  # if that lies on this card's pile, they must part first
        while between in self.stuck and between != card:
            between = self._game.card_under(between)
        return between != card

    def _burier(self, card: int) -> int:
        """The stuck card that lies on this one, or 0."""
        cover = self._covers.get(card, 0)
        return cover if cover in self.stuck else 0

    def _hider(self, card: int) -> int:
        return 0 if self._game.is_face_up(card) else self._burier(card)

    def _is_joined(self, card: int) -> bool:
        under = self._game.card_under(card)
        return under == card + NEXT_RANK and self._game.is_face_up(under)
