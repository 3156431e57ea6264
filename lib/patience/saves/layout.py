"""Where everything lies, in format 2."""

from patience.saves import BLOCK

VERSION = 2
NVM = -1  # stands in for a slot's number
BUFFER_SIZE = 4 * BLOCK  # holds the largest record; the format allows 16 blocks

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
ROUND_IN_PLAY, WAITING_ROUND, BACKUP = range(1, 4)  # the other tags are records'

# Purpose, rule set, deal, standing, aided, streak, winnable at, bytes of plan.
# The plan and the history follow.
ROUND = "<BBHBBiiH"
ROUND_SIZE = 16
FREE_PLAY = 0  # a purpose; a game has at most one round for each
NOT_KNOWN_WINNABLE = -1

# BACKUP, in nvm only, is one byte.
SPARE_COPY, ONLY_COPY = b"\0", b"\1"
