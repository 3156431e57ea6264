"""`pocket-patience install` puts the game on a CIRCUITPY drive or in a zip, or removes it."""

from argparse import Namespace

from ..errors import UserError
from ..install import find_drive, install, remove


def run(options: Namespace) -> int:
    if options.zip and options.drive:
        raise UserError("give a drive or --zip, not both")
    if options.remove and (options.zip or options.source):
        raise UserError(
            "--remove takes any copy of the game off a drive; leave out --zip and --source"
        )
    if options.zip:
        install.write_zip(options.zip, options.source)
    elif options.remove:
        remove.remove(options.drive or find_drive.find())
    else:
        install.install(options.drive or find_drive.find(), options.source)
    return 0
