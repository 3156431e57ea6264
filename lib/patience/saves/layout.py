"""Gives the positions, sizes and `struct` formats of format 2, in which saves are written.

There are three kinds of save. A snapshot holds the whole profile. A move save holds only the
current round (the deal being played). Both go to numbered slots of the save file. The backup is a
snapshot in nvm, the chip's own non-volatile memory. docs/dev/save-format.md has the same in words.
"""

from patience.saves import BLOCK

VERSION = 2
NVM = -1  # This stands for nvm wherever a slot's number is expected.
BUFFER_SIZE = 3 * BLOCK  # The buffer starts at this size, and grows to hold a larger save.
MAX_SAVE_SIZE = 16 * BLOCK  # This is all that nvm holds, and all that a save area does.

# Snapshots alternate between two save areas, which start at these slots, one in each half of the
# file. An area's last slot stays empty, because a slot may share a flash sector with the next.
# Move saves use the slots outside the areas in turn.
FIRST_AREA, SECOND_AREA = 8, 24
AREA_SLOTS = 3

# A save is a header, a body, and a CRC-32 of both. This envelope is the same in every format. The
# header has MAGIC, a sequence number that rises with each save, the version and the body's size.
HEADER = "<4sIHH"
HEADER_SIZE = 12
MAGIC = b"PPat"
CHECKSUM = "<I"
CHECKSUM_SIZE = 4

# A body is a run of sections. Each has a header, with its tag and length, and then that many bytes.
SECTION_HEADER = "<BH"
SECTION_HEADER_SIZE = 3

# These are the sections' tags. The other tags belong to the records in play/profile.py.
CURRENT_ROUND = 1
WAITING_ROUND = 2  # This is the latest round of a game that is not on the table.
BACKUP = 3  # Only the backup has this section, which is SECOND_COPY or ONLY_COPY.
ROUND_SET_ASIDE = 9  # This is one of a game's rounds other than its latest.
TIME = 10  # This follows each round's section, and holds that round's time and hints.

# A round's section starts with its level, rule set's id, deal, standing, flags, streak,
# `winnable_at` and the size of its plan in bytes. The plan and the history of moves follow.
ROUND_HEADER = "<BBHBBiiH"
ROUND_HEADER_SIZE = 16
# In the Descent the level is this, and the run, depth and starting health follow the header.
DESCENT_LEVEL = 255
DESCENT_HEADER = "<HHB"
DESCENT_HEADER_SIZE = 5
NOT_KNOWN_WINNABLE = -1  # This is saved when `winnable_at` is None.

# The flags are, from the lowest bit: two bits for the level of help, two for the grade, one for an
# ending that needs scoring, one for a level whose deal was seen before, and one for a round that
# was only partly timed.
HELP_MASK = 0b11
GRADE_SHIFT = 2
GRADE_MASK = 0b11  # This applies after the shift.
NEEDS_SCORING_FLAG = 1 << 4
SEEN_LEVEL_FLAG = 1 << 5
PARTLY_TIMED_FLAG = 1 << 6
FIRST_UNKNOWN_FLAG = 1 << 7

# This is the content of a TIME section. The hints are left out if there were none.
SECONDS_AND_HINTS = "<iH"
SECONDS_SIZE, HINTS_SIZE = 4, 2

# The backup is a second copy if the drive could be written at the time, and otherwise the only one.
SECOND_COPY, ONLY_COPY = b"\0", b"\1"
