"""Saves that survive the power switch. docs/saves.md gives the format and the reasons."""

FOLDER = "saves"
PATH = FOLDER + "/patience.sav"
SLOTS = 32
SLOT_SIZE = 4096  # one erase sector
BLOCK = 512  # shorter writes would wait in a buffer
FILE_SIZE = (SLOTS + 2) * SLOT_SIZE  # a spare slot at each end keeps other files' sectors apart
