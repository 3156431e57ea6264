"""Runs the command line, for `python -m sim` or `python -m pocket_patience`."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
