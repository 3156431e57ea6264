"""Imports code by its dotted name, so that the code takes no memory until it is needed."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(path: str) -> Any:
    """Import and return the class, function or value at a path like "engine.cards.shuffle".

    The build, which links the source for the board, finds the code by reading these paths. So write
    each path as a single string or f-string, whose only fields are {game} and {title_of(game)}.
    """
    module, name = path.rsplit(".", 1)
    __import__(module)
    return getattr(sys.modules[module], name)
