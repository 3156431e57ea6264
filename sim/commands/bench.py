"""`pocket-patience bench`: what the game costs in memory and time."""

from argparse import Namespace

from ..bench import report
from ..chip import needs
from ..errors import UserError


def run(options: Namespace) -> int:
    if not options.firmware:
        if options.source:
            raise UserError("--source goes with --firmware")
        return report.run(options)
    needs.check()
    from ..bench import emulated  # it needs what was just checked for

    return emulated.run(options)
