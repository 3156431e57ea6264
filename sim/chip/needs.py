"""Checks for the optional packages and programs that the emulator needs.

This module imports none of them, so that it can explain their absence.
"""

from importlib.util import find_spec
from shutil import which

from ..errors import UserError

_MODULE_OF_PACKAGE = {"unicorn": "unicorn", "pyelftools": "elftools"}
_MTOOLS = "mcopy", "mdir", "mmd"


def check() -> None:
    """Raise a UserError that names everything missing, if anything is."""
    missing = []
    if packages := [
        package for package, module in _MODULE_OF_PACKAGE.items() if not find_spec(module)
    ]:
        missing.append(f'{" and ".join(packages)} (pip install ".[emulator]")')
    if not all(map(which, _MTOOLS)):
        missing.append("mtools")
    if not which("cc"):
        missing.append("a C compiler named cc")
    if missing:
        raise UserError(f"the emulator needs {', '.join(missing)}")
