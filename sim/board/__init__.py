"""A model of the badge, beneath the unchanged boot.py and code.py."""

import os

# Blinka looks for real hardware as it is imported, unless it is told what it runs on.
os.environ["BLINKA_FORCECHIP"] = "OS_AGNOSTIC"
os.environ["BLINKA_FORCEBOARD"] = "OS_AGNOSTIC_BOARD"
