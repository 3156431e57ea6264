"""`pocket-patience install`: puts the game on a CIRCUITPY drive, or in a zip file."""

from argparse import Namespace

from ..errors import UserError
from ..shipping import find_drive, install


def run(options: Namespace) -> int:
    if options.zip and options.drive:
        raise UserError("give a drive or --zip, not both")
    if options.zip:
        install.write_zip(options.zip, options.source)
    else:
        install.install(options.drive or find_drive.find(), options.source)
    return 0
