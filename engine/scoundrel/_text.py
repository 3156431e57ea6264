"""A Scoundrel position as JSON and as text, for engine.notation. The handheld never loads this."""

from __future__ import annotations

from engine.cards import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.scoundrel import Scoundrel


def fields(game: Scoundrel) -> dict[str, Any]:
    return {
        "room": [_name(card) for card in game.room()],
        "dungeon": [_name(card) for card in game.dungeon()],
        "health": game.health(),
        "weapon": _name(game.weapon()),
        "last_slain": _last_slain(game),
    }


def unwritten(game: Scoundrel) -> object:
    """What bears on play and is not among the fields or the legal moves."""
    return game.has_drunk()


def lines(game: Scoundrel) -> list[str]:
    return [
        "room: " + " ".join([_name(card) or "--" for card in game.room()]),
        f"dungeon: {len(game.dungeon())} cards",
        f"health: {game.health()}",
        "weapon: " + (_name(game.weapon()) or "none"),
        "last slain: " + (_last_slain(game) or "none"),
    ]


def _last_slain(game: Scoundrel) -> str | None:
    slain = game.slain()
    return card_name(slain[-1]) if slain else None


def _name(card: int) -> str | None:
    return card_name(card) if card else None
