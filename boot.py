"""Pocket Patience. CircuitPython runs this once at power-on, before USB starts."""

try:
    # The firmware repaints its console, for 70 ms, at the first `if` or loop unless this is off.
    from supervisor import ticks_ms  # noqa: F401, I001 - a desktop goes no further than this
    import board

    board.DISPLAY.auto_refresh = False
except (ImportError, AttributeError):
    pass

if __name__ == "__main__":
    import sys

    sys.path[:] = ["lib/patience/linked"]
    try:
        __import__("prepare").prepare()  # linked from lib/patience/saves/prepare.py
    except (ImportError, SyntaxError, NameError, AttributeError):
        pass  # That file is missing or cut short, which code.py will tell the player.
