"""Saves the player's profile, so that switching off at any moment loses at most one move.

The save file has a fixed size and is divided into slots, which are overwritten in turn. An older
save is therefore still intact while a newer one is being written. docs/dev/save-format.md gives the
format and the reasons.
"""

FOLDER = "saves"
PATH = FOLDER + "/patience.sav"
SLOTS = 32
SLOT_SIZE = 4096  # This is the size of a flash sector, which is erased as a whole.
BLOCK = 512  # Writes are whole blocks of this size, because a shorter one would wait in a buffer.
# A slot's worth of padding at each end keeps other files out of the slots' flash sectors.
FILE_SIZE = (SLOTS + 2) * SLOT_SIZE
