"""Pocket Patience. CircuitPython runs this after boot.py.

It runs the linked build in lib/patience/linked, and never the source beside that.
"""

try:
    # The firmware repaints its console, for 70 ms, at the first `if` or loop unless this is off.
    from supervisor import ticks_ms  # noqa: F401, I001 - a desktop goes no further than this
    import board

    board.DISPLAY.auto_refresh = False
except (ImportError, AttributeError):
    pass


def _find_build() -> str:
    """Return the folder of the build's code, once all its files have proved to be there.

    Every built file ends with the same stamp, so one that is cut short or comes from another
    build is found before it can run. The index lists that folder, the files and the stamp.
    """
    try:
        with open("lib/patience/linked/files.txt", "rb") as file:
            folder, *paths, stamp = file.read().split()
        if not stamp.startswith(b"#"):  # The index itself is cut short.
            raise ValueError
        for path in paths:
            with open(path.decode(), "rb") as file:
                file.seek(-len(stamp), 2)
                end = file.read(len(stamp))
            if end != stamp:
                if end.startswith(b"#"):
                    _stop("Two versions of the game\nare mixed.")
                raise ValueError
    except (OSError, ValueError):
        _stop("The game is not all here.")
    return folder.decode()


def _stop(cause: str, cure: str = "Copy all of it again.") -> None:
    """Show a few words on the console, which is on the screen until the game starts."""
    import time

    board.DISPLAY.auto_refresh = True
    print("\n" + cause + "\n" + cure + "\nYour saves are kept.")
    while True:  # Ending the program would scroll the words off the screen.
        time.sleep(1)


if __name__ == "__main__":
    import sys

    sys.path[:] = [_find_build()]
    try:
        game = __import__("main")
    except ValueError:  # The firmware refuses the version of the compiled files.
        _stop("This game needs", "CircuitPython 9 or 10.")
    del _find_build, _stop  # to free their memory
    game.run()  # linked from lib/patience/launch.py
else:
    # On a desktop this file hides the standard `code`, which pdb imports. Become that module.
    import runpy
    import sysconfig

    globals().update(runpy.run_path(sysconfig.get_path("stdlib") + "/code.py", run_name=__name__))
