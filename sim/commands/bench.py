"""`pocket-patience bench` measures what the game costs in memory and time."""

from argparse import Namespace

from ..bench import report
from ..chip import needs
from ..errors import UserError


def run(options: Namespace) -> int:
    """Measure the game on the emulated firmware if one is given, and otherwise on MicroPython."""
    if not options.firmware:
        if options.source:
            raise UserError("--source goes with --firmware")
        return report.run(options)
    # The emulator has optional dependencies, so report any that are missing before importing it.
    needs.check()
    from ..bench import emulated

    return emulated.run(options)
