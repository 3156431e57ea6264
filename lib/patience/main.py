"""What an older version's code.py runs, if this version is copied to a drive without its own."""

from __future__ import annotations

import time


def run() -> None:
    print("\nThe game is not all here.\nCopy its boot.py and\ncode.py too.\nYour saves are kept.")
    while True:  # Ending the program would scroll the words off the screen.
        time.sleep(1)
