"""Which of the owner's files CircuitPython would run in place of the game, or passes over for it.

The board runs the first file that it finds of boot.py and boot.txt, and then of code.txt,
code.py, main.py and main.txt. It looks for a module in the root and then in lib, and takes a
folder before a file. No module can hide the game, which imports only from its own folder.
"""

from .volume import Volume

RUNS_FIRST = "code.txt"

_RUN_LAST = {"boot.txt": "boot.py", "main.py": "code.py", "main.txt": "code.py"}
_IMPORTED_LAST = ("engine", "lib/engine", "lib/patience")


def hidden(volume: Volume) -> list[str]:
    """Return a sentence for each of the owner's files that stays, but is now passed over."""
    notes = [
        f"Your {volume.spelling(path)} is unchanged, but does not run while the game's {ours} is"
        " there."
        for path, ours in _RUN_LAST.items()
        if volume.has_file(path)
    ]
    modules = [module + ending for module in _IMPORTED_LAST for ending in (".py", ".mpy")]
    for path in (*filter(volume.has_file, modules), *filter(volume.has_folder, ["lib/engine"])):
        notes.append(
            f"Your {volume.spelling(path)} is unchanged, but cannot be imported while the game's"
            " folder of that name is there."
        )
    return notes
