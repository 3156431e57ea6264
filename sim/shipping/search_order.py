"""Where CircuitPython 9 and 10 look for code, and so what would hide the game or be hidden by it.

The board runs the first file that it finds of boot.py and boot.txt, and then of code.txt,
code.py, main.py and main.txt. It looks for a module in the root and then in lib, and in each
place takes a folder, even an empty one, before a .py file, and that before a .mpy file.
"""

from collections.abc import Iterable

from .program import ENTRY_FILES
from .volume import Volume, folders_of

REPLACEABLE = ("array", "binascii")
"""The built-in modules that the game uses and that the board looks for on the drive first."""

_FORMS = ("", ".py", ".mpy")
_RUNS_FIRST = "code.txt"
_RUN_LAST = {"boot.txt": "boot.py", "main.py": "code.py", "main.txt": "code.py"}
_IMPORTED_FIRST = ("patience", *REPLACEABLE, *(f"lib/{module}" for module in REPLACEABLE))
_IMPORTED_LAST = ("engine", "lib/engine", "lib/patience")

CONTESTED = {*ENTRY_FILES, _RUNS_FIRST, *(it + form for it in _IMPORTED_FIRST for form in _FORMS)}
"""The names outside our folders that the game may need the owner to give up."""


def hiding(volume: Volume, program: Iterable[str]) -> list[str]:
    """What the board would run in place of the program's files, or as if it were one."""
    paths = {path.lower() for path in program}
    folders, files = list(_IMPORTED_FIRST), [_RUNS_FIRST]
    files += [module + form for module in _IMPORTED_FIRST for form in _FORMS[1:]]
    for path in sorted(paths - set(ENTRY_FILES)):
        module, _, form = path.rpartition(".")
        if form in ("py", "mpy"):
            folders.append(module)
            files.append(module + ".py")
            packages = (folder for folder in folders_of(path) if folder != "lib")
            files += [f"{package}/__init__{form}" for package in packages for form in _FORMS[1:]]
    found = [*filter(volume.has_folder, folders), *filter(volume.has_file, files)]
    return [path for path in dict.fromkeys(found) if path not in paths]


def hidden(volume: Volume) -> list[str]:
    """A sentence for each of the owner's files that stays, but that the board now passes over."""
    notes = [
        f"Your {volume.spelling(path)} is unchanged, but does not run while the game's {ours} is"
        " there."
        for path, ours in _RUN_LAST.items()
        if volume.has_file(path)
    ]
    modules = [module + form for module in _IMPORTED_LAST for form in _FORMS[1:]]
    for path in (*filter(volume.has_file, modules), *filter(volume.has_folder, ["lib/engine"])):
        notes.append(
            f"Your {volume.spelling(path)} is unchanged, but cannot be imported while the game's"
            " folder of that name is there."
        )
    return notes
