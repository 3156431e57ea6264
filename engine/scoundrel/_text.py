"""Describes a Scoundrel position for `engine.notation`. The handheld never loads this."""

from __future__ import annotations

from engine.cards import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.scoundrel import Scoundrel


def fields(game: Scoundrel) -> dict[str, Any]:
    """Return the position as a dictionary for JSON, hidden cards included."""
    return {
        "room": [_name_or_none(card) for card in game.room()],
        "dungeon": [_name_or_none(card) for card in game.dungeon()],
        "health": game.health(),
        "weapon": _name_or_none(game.weapon()),
        "last_slain": _last_slain(game),
    }


def extra_state(game: Scoundrel) -> object:
    """Return the state that affects play but shows in neither `fields` nor the legal moves."""
    return game.has_drunk()


def lines(game: Scoundrel) -> list[str]:
    """Return what the player can see as lines of text."""
    return [
        "room: " + " ".join([_name_or_none(card) or "--" for card in game.room()]),
        f"dungeon: {len(game.dungeon())} cards",
        f"health: {game.health()}",
        "weapon: " + (_name_or_none(game.weapon()) or "none"),
        "last slain: " + (_last_slain(game) or "none"),
    ]


def _last_slain(game: Scoundrel) -> str | None:
    """Return the name of the last monster that the current weapon slew, or None."""
    slain = game.slain()
    return card_name(slain[-1]) if slain else None


def _name_or_none(card: int) -> str | None:
    return card_name(card) if card else None
