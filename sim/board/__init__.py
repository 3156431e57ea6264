"""The simulator: a model of the badge's hardware and firmware, which runs boot.py and code.py.

`simulator.Simulator` puts the parts together. Drawing goes through Blinka, which is Adafruit's
desktop version of CircuitPython's modules.
"""

import os

# Blinka looks for real hardware as it is imported, unless it is told what it runs on.
os.environ["BLINKA_FORCECHIP"] = "OS_AGNOSTIC"
os.environ["BLINKA_FORCEBOARD"] = "OS_AGNOSTIC_BOARD"
