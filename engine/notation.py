"""Reads moves from text, and writes positions as text and as data for JSON.

This is for commands and other programs; the handheld never loads it. The parts that differ from
game to game are in the module `_text` of each game's package.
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
    """Return the move that `text` names, whether or not it is legal, or raise ValueError.

    Letter case and spaces are ignored, and a ten may be written as `10` or `T`.
    """
    wanted = "".join(str(text).split()).lower().replace("10", "t")
    # The legal moves are few and likely, so they are tried before every possible move.
    for moves in (game.legal_moves(), range(MOVES_END)):
        for move in moves:
            if wanted and game.move_name(move).lower() == wanted:
                return move
    advice = f"write one like {game.MOVE_EXAMPLES}; {game._describe_legal_moves()}"
    raise ValueError(f"{repr(text)} is not a move; {advice}")


def position(game: Game) -> dict[str, Any]:
    """Return the position, hidden cards included, as a dictionary for `json.dumps`."""
    text_module = _text_module(game)
    fields: dict[str, Any] = text_module.fields(game) if text_module else {}
    fields["legal"] = [game.move_name(move) for move in game.legal_moves()]
    fields["status"] = game.status()
    fields["score"] = game.score()
    return fields


def _table_text(game: Game) -> str:
    """Return the table as a player sees it, then the legal moves, status and score, as text."""
    lines: list[str] = _text_module(game).lines(game)
    legal = " ".join([game.move_name(move) for move in game.legal_moves()]) or "none"
    lines += [f"legal: {legal}", f"status: {game.status()}", f"score: {game.score()}"]
    return "\n".join(lines)


def _comparison_key(game: Game) -> object:
    """Return a value that is equal for positions that look and play the same.

    The value does not say which rules apply, so the caller must compare those separately.
    """
    return position(game), _text_module(game).extra_state(game)


def _text_module(game: Game) -> Any:
    """Import and return the game's `_text` module, or None if the catalogue lacks the game."""
    for name in GAMES:
        if isinstance(game, rules_of(name)):
            module = f"engine.{name}._text"
            __import__(module)
            return sys.modules[module]
    return None
