"""`pocket-patience bench`: what the game costs on a small interpreter."""

from .report import run

__all__ = ["run"]
