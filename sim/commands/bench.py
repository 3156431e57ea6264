"""`pocket-patience bench`: what the game costs in memory and time."""

from argparse import Namespace

from ..bench import report


def run(options: Namespace) -> int:
    return report.run(options)
