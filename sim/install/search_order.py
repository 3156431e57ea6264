"""Knows which of the owner's files would hide the game from CircuitPython, and which it hides.

The board runs the first file that it finds of boot.py and boot.txt, and then of code.txt,
code.py, main.py and main.txt. It looks for a module in the root and then in lib, and takes a
folder before a file. No module can hide the game, which imports only from its own folder.
"""

from .volume import Volume

RUNS_FIRST = "code.txt"
"""The board would run this file instead of the game's code.py, so the installer renames it."""

# The board passes over each of these files for the game's file that is named beside it.
_OUTRANKED_BY = {"boot.txt": "boot.py", "main.py": "code.py", "main.txt": "code.py"}
# An import finds one of the game's folders before it finds a module at any of these paths.
_HIDDEN_MODULES = ("engine", "lib/engine", "lib/patience")


def notes_on_hidden_files(volume: Volume) -> list[str]:
    """Return a sentence for each of the owner's files that stays, but that the game hides."""
    notes = [
        f"Your {volume.spelling(path)} is unchanged, but does not run while the game's {our_file}"
        " is there."
        for path, our_file in _OUTRANKED_BY.items()
        if volume.has_file(path)
    ]
    modules = [module + ending for module in _HIDDEN_MODULES for ending in (".py", ".mpy")]
    for path in (*filter(volume.has_file, modules), *filter(volume.has_folder, ["lib/engine"])):
        notes.append(
            f"Your {volume.spelling(path)} is unchanged, but cannot be imported while the game's"
            " folder of that name is there."
        )
    return notes
