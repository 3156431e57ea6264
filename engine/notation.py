"""Moves and positions as text and JSON. The handheld never loads this.

What differs from game to game is in the module `_text` of the game's package.
"""

from __future__ import annotations

import sys

from engine.catalogue import GAMES, rules_of
from engine.game import MOVES_END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game


def parse_move(game: Game, text: str) -> int:
    """The move that `text` names, legal or not. Takes any letter case, spaces and `10D`."""
    wanted = "".join(str(text).split()).lower().replace("10", "t")
    for moves in (game.legal_moves(), range(MOVES_END)):  # the few likely ones first
        for move in moves:
            if wanted and game.move_name(move).lower() == wanted:
                return move
    advice = f"write one like {game.MOVE_EXAMPLES}; {game._choices()}"
    raise ValueError(f"{repr(text)} is not a move; {advice}")


def position(game: Game) -> dict[str, Any]:
    """The position, ready for `json.dumps`."""
    text = _text_module(game)
    fields: dict[str, Any] = text.fields(game) if text else {}
    fields["legal"] = [game.move_name(move) for move in game.legal_moves()]
    fields["status"] = game.status()
    fields["score"] = game.score()
    return fields


def _table(game: Game) -> str:
    """What a player sees, as lines of text."""
    lines: list[str] = _text_module(game).lines(game)
    legal = " ".join([game.move_name(move) for move in game.legal_moves()]) or "none"
    lines += [f"legal: {legal}", f"status: {game.status()}", f"score: {game.score()}"]
    return "\n".join(lines)


def _identity(game: Game) -> object:
    """Equal for positions that look the same and, under the same rules, play the same."""
    return position(game), _text_module(game).unwritten(game)


def _text_module(game: Game) -> Any:
    """None for a game that is not in the catalogue."""
    for name in GAMES:
        if isinstance(game, rules_of(name)):
            module = f"engine.{name}._text"
            __import__(module)
            return sys.modules[module]
    return None
