"""What the emulator needs beyond the simulator's own packages. This module needs none of it."""

from importlib.util import find_spec
from shutil import which

from ..errors import UserError

_MODULES = {"unicorn": "unicorn", "pyelftools": "elftools"}
_MTOOLS = "mcopy", "mdir", "mmd"


def check() -> None:
    """Raise a UserError that names everything missing, if anything is."""
    missing = []
    if packages := [package for package, module in _MODULES.items() if not find_spec(module)]:
        missing.append(f'{" and ".join(packages)} (pip install ".[emulator]")')
    if not all(map(which, _MTOOLS)):
        missing.append("mtools")
    if not which("cc"):
        missing.append("a C compiler named cc")
    if missing:
        raise UserError(f"the emulator needs {', '.join(missing)}")
