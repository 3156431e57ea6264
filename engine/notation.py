"""Moves and positions as text and JSON. The handheld never loads this."""

from __future__ import annotations

from engine.cards import card_name
from engine.game import MOVES_END
from engine.scorpion import COLUMNS, Scorpion
from engine.scoundrel import Scoundrel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game


def parse_move(game: Game, text: str) -> int:
    """The move that `text` names, legal or not. Takes any letter case, spaces and `10D`."""
    wanted = "".join(text.split()).lower().replace("10", "t")
    for move in range(MOVES_END):
        if wanted and game.move_name(move).lower() == wanted:
            return move
    raise ValueError(f"{text!r} is not a move; write one like {game.MOVE_EXAMPLES}")


def position(game: Game) -> dict[str, Any]:
    """The position, ready for `json.dumps`."""
    fields: dict[str, Any] = {}
    if isinstance(game, Scorpion):
        fields["columns"] = [_names(game.column(column)) for column in range(COLUMNS)]
        fields["face_down"] = [game.face_down(column) for column in range(COLUMNS)]
        fields["reserve"] = _names(game.reserve())
    elif isinstance(game, Scoundrel):
        slain = game.slain()
        fields["room"] = _names(game.room())
        fields["dungeon"] = _names(game.dungeon())
        fields["health"] = game.health()
        fields["weapon"] = _name(game.weapon())
        fields["last_slain"] = _name(slain[-1] if slain else 0)
    fields["legal"] = [game.move_name(move) for move in game.legal_moves()]
    fields["status"] = game.status()
    fields["score"] = game.score()
    return fields


def _name(card: int) -> str | None:
    return card_name(card) if card else None


def _names(cards: bytearray) -> list[str | None]:
    return [_name(card) for card in cards]
