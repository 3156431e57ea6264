"""Pocket Patience. CircuitPython runs this after boot.py."""

_IS_BUILT = False  # the build changes this line
_IN_THE_WAY = """
Old files are in the way.
Delete these two folders:
  engine
  lib/patience
Then copy the game again.
Your saves will be kept."""


def _has_old_source() -> bool:
    """A .py file outranks its .mpy, so copying a compiled game over an older one mixes the two."""
    import os

    for package in ("engine", "lib/patience"):
        try:
            os.stat(package + "/__init__.py")
        except OSError:
            continue
        return True
    return False


if __name__ != "__main__":
    # On a desktop this file hides the standard `code`, which pdb imports. Become that module.
    import runpy
    import sysconfig

    globals().update(runpy.run_path(sysconfig.get_path("stdlib") + "/code.py", run_name=__name__))
elif _IS_BUILT and _has_old_source():
    import time

    print(_IN_THE_WAY)
    while True:  # ending would scroll the words off the screen
        time.sleep(1)
else:
    from patience.main import run

    run()
