"""Where everything lies, in format 2."""

from patience.saves import BLOCK

VERSION = 2
NVM = -1  # stands in for a slot's number
BUFFER_SIZE = 3 * BLOCK  # at first; it grows to hold a larger record
LARGEST = 16 * BLOCK  # all of nvm, and of a place

# Whole records go to two places in turn, each in its own half of the file. A place's last slot
# stays empty, because a slot shares a sector with the next. Moves go round the other slots.
FIRST_PLACE, SECOND_PLACE = 8, 24
PLACE_SLOTS = 3

# Every version keeps the envelope: magic, sequence, version, the body's size; the body; a CRC-32.
HEADER = "<4sIHH"
MAGIC = b"PPat"
BODY = 12
CHECKSUM = "<I"
CHECKSUM_SIZE = 4

# A body is sections: a tag, a length, and that many bytes.
SECTION = "<BH"
SECTION_SIZE = 3
# The other tags are the records', in play/profile.py.
ROUND_IN_PLAY, WAITING_ROUND, BACKUP, ROUND_SET_ASIDE, TIME = 1, 2, 3, 9, 10

# Level, rule set, deal, standing, marks, streak, winnable at, bytes of plan.
# The plan and the history follow.
ROUND = "<BBHBBiiH"
ROUND_SIZE = 16
NOT_KNOWN_WINNABLE = -1
# The marks are, from the lowest bit: two for the help that it has had, two for its grade, one for
# an ending that needs scoring, and one for a level whose deal was seen before.
MARK_MASK = 3
GRADE_SHIFT = 2
NEEDS_SCORING_MARK = 1 << 4
SEEN_LEVEL_MARK = 1 << 5
MARKS_END = 1 << 6

# TIME follows a round's section.
SECONDS = "<i"
SECONDS_SIZE = 4

# BACKUP, in nvm only, is one byte.
SPARE_COPY, ONLY_COPY = b"\0", b"\1"
