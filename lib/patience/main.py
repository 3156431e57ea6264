"""Tells the owner that an upgrade is incomplete. This version's own code.py never runs this.

An older version's code.py calls `run` here. That happens if this version's lib folder is copied to
the drive without its boot.py and code.py.
"""

from __future__ import annotations

import time


def run() -> None:
    print("\nThe game is not all here.\nCopy its boot.py and\ncode.py too.\nYour saves are kept.")
    while True:  # Ending the program would scroll the words off the screen.
        time.sleep(1)
