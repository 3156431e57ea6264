"""Loads code by its name, so that it takes no memory until it is wanted."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(path: str) -> Any:
    """Import and return the class, function or value at a path like "engine.cards.shuffle".

    The build must be able to read the path, so write it whole, as one string or f-string. The
    only fields that it may have are {game} and {title_of(game)}.
    """
    module, name = path.rsplit(".", 1)
    __import__(module)
    return getattr(sys.modules[module], name)
