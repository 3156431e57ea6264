"""Decides which kind of save to write and where, and packs the player's profile into it.

A snapshot holds the whole profile: its records (settings, statistics and so on) and its rounds
(the deals being played). Snapshots alternate between two save areas of the file, so that a power
cut during one leaves the other intact.

A move save holds only the current round, and is written while nothing else has changed since the
last snapshot. It is one block, so it erases just one flash sector wherever the file begins.

The backup is a snapshot in nvm, the chip's own memory. That wears out sooner than the drive, so it
is written seldom.
"""

from __future__ import annotations

import struct

from patience.saves import BLOCK, SLOTS, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round
    from patience.saves.slots import Slots

DRIVE_UNWRITABLE_NOTICE = "The drive cannot take saves.\nPress START before switching off."
_WORN_OUT_NOTICE = "The backup memory is worn out."

_GAMES_PER_BACKUP = 5  # nvm is rated for only 10,000 writes.
_COUNTER_MASK = 0xFF  # The count of ended games is one byte, which wraps round.


def current_round_key(profile: Profile) -> object:
    """Return the current round's game and kind, which a new deal keeps, or None without a round."""
    return profile.current_round().key() if profile.current_game else None


class SaveWriter:
    """Saves one profile. reading/loading.py makes it, and tells it what is already saved."""

    def __init__(self, slots: Slots, profile: Profile) -> None:
        self.slots = slots
        self.profile = profile
        self.notices: list[str] = []  # These messages wait to be shown to the player.
        # This is true if a later version of the program wrote a save. Nothing is written then.
        self.has_newer_save = False
        self.sequence = 0  # This is the number of the latest save.
        # The latest snapshot lies in this slot, which the next snapshot must not overwrite.
        self.snapshot_slot = SLOTS - 1
        # A move save will do only while `current_round_key` returns this. None forces a snapshot.
        self.snapshot_round_key: object = None
        # These three describe the backup, so as to tell when it is out of date.
        self.backup_sequence = self.backup_games_ended = 0
        self.backup_settings = b""

    def save(self) -> None:
        """Write a move save if that is enough, and otherwise a snapshot.

        If the drive cannot be written, a changed record goes to the backup at once instead.
        """
        profile, slots = self.profile, self.slots
        has_unsaved_record = profile.has_unsaved_record
        profile.has_unsaved_play = profile.has_unsaved_record = False
        if self.has_newer_save:
            return
        self.sequence += 1
        if slots.can_write:
            round_key = current_round_key(profile)
            is_same_round = round_key and round_key == self.snapshot_round_key
            is_saved = is_same_round and not has_unsaved_record and self._try_move_save()
            if not is_saved:
                end = self._pack_snapshot(b"")
                was_in_first_half = self.snapshot_slot < SLOTS // 2
                self.snapshot_slot = layout.SECOND_AREA if was_in_first_half else layout.FIRST_AREA
                self.snapshot_round_key = round_key
                slots.write(self.snapshot_slot, self.sequence, end)
            if not slots.can_write:  # The write has just failed.
                self.notices.append(DRIVE_UNWRITABLE_NOTICE)
        if has_unsaved_record and not slots.can_write:
            self.back_up()

    def is_backup_due(self) -> bool:
        """Return whether the backup should be rewritten.

        That is after a change of settings or several games, or after any change if the drive
        cannot be written. Ask only between screens, so that a run of changes costs one write.
        """
        if self.has_newer_save or self.sequence == self.backup_sequence:
            return False
        if not self.slots.can_write or self.profile.all_settings() != self.backup_settings:
            return True
        games_ended = sum(self.profile.games_ended.data)  # The record is one byte, or empty for 0.
        games_since_backup = (games_ended - self.backup_games_ended) & _COUNTER_MASK
        return games_since_backup >= _GAMES_PER_BACKUP

    def back_up(self) -> None:
        """Write the whole profile to nvm, and tell the player if that fails."""
        self.backup_sequence = self.sequence
        self.backup_games_ended = sum(self.profile.games_ended.data)
        self.backup_settings = self.profile.all_settings()
        end = self._pack_snapshot(layout.SECOND_COPY if self.slots.can_write else layout.ONLY_COPY)
        is_written = self.slots.write(layout.NVM, self.sequence, end)
        if not is_written and _WORN_OUT_NOTICE not in self.notices:
            self.notices.append(_WORN_OUT_NOTICE)

    def _try_move_save(self) -> bool:
        """Write the current round alone. Return False instead if it is too long for one block."""
        game_round = self.profile.current_round()
        end = self._pack_round(layout.HEADER_SIZE, layout.CURRENT_ROUND, game_round)
        if end + layout.CHECKSUM_SIZE > BLOCK:
            return False
        # Take the slots in turn, to spread the wear, and step over the two save areas.
        slot = self.sequence % (SLOTS - 2 * layout.AREA_SLOTS)
        for area in (layout.FIRST_AREA, layout.SECOND_AREA):
            if slot >= area:
                slot += layout.AREA_SLOTS
        self.slots.write(slot, self.sequence, end)
        return True

    def _pack_snapshot(self, backup_kind: bytes) -> int:
        """Pack the whole profile into the buffer, and return the offset where the body ends.

        `backup_kind` is the content of the BACKUP section, or empty for a snapshot in the file.
        If the body and its checksum do not fit, the buffer grows by a block and packing restarts.
        """
        profile, slots = self.profile, self.slots
        while True:
            try:
                end = layout.HEADER_SIZE
                if backup_kind:
                    end = self._pack_section(end, layout.BACKUP, backup_kind)
                for record in profile.records:
                    end = self._pack_section(end, record.tag, record.data)
                for game, game_round in profile.rounds.items():
                    is_current = game == profile.current_game
                    tag = layout.CURRENT_ROUND if is_current else layout.WAITING_ROUND
                    end = self._pack_round(end, tag, game_round)
                for game_round in profile.set_aside:
                    end = self._pack_round(end, layout.ROUND_SET_ASIDE, game_round)
                self._pack_bytes(end, bytes(layout.CHECKSUM_SIZE))  # The checksum must fit too.
                return end
            except ValueError:
                if len(slots.buffer) >= layout.MAX_SAVE_SIZE:
                    raise
            slots.grow_buffer(len(slots.buffer) + 1)

    # Each method below writes into the buffer at the offset `start`, and returns the offset after
    # what it wrote. Each raises ValueError if the buffer is too small.

    def _pack_round(self, start: int, tag: int, game_round: Round) -> int:
        """Pack a round's section, and the TIME section that follows it."""
        buffer = self.slots.buffer
        plan = bytes(game_round.plan)
        winnable_at = game_round.winnable_at
        if winnable_at is None:
            winnable_at = layout.NOT_KNOWN_WINNABLE
        flags = game_round.help_level | (game_round.grade << layout.GRADE_SHIFT)
        if game_round.needs_scoring:
            flags |= layout.NEEDS_SCORING_FLAG
        if game_round.is_seen_level:
            flags |= layout.SEEN_LEVEL_FLAG
        if game_round.is_partly_timed:
            flags |= layout.PARTLY_TIMED_FLAG
        header = struct.pack(
            layout.ROUND_HEADER,
            layout.DESCENT_LEVEL if game_round.depth else game_round.level,
            game_round.rule_set.id,
            game_round.deal,
            game_round.standing,
            flags,
            game_round.streak,
            winnable_at,
            len(plan),
        )
        if game_round.depth:
            header += struct.pack(
                layout.DESCENT_HEADER, game_round.run, game_round.depth, game_round.starting_health
            )
        end = self._pack_section(start, tag, header + plan)
        # The history goes straight into the buffer, so the section's length is corrected after it.
        if game_round.history:
            end = game_round.history.pack_into(buffer, end)
        else:
            end = self._pack_bytes(end, game_round.packed_history)
        length = end - start - layout.SECTION_HEADER_SIZE
        struct.pack_into(layout.SECTION_HEADER, buffer, start, tag, length)
        time = struct.pack(layout.SECONDS_AND_HINTS, game_round.seconds, game_round.hints)
        return self._pack_section(
            end, layout.TIME, time if game_round.hints else time[: layout.SECONDS_SIZE]
        )

    def _pack_section(self, start: int, tag: int, content: bytes) -> int:
        header_end = self._pack_bytes(start, struct.pack(layout.SECTION_HEADER, tag, len(content)))
        return self._pack_bytes(header_end, content)

    def _pack_bytes(self, start: int, content: bytes) -> int:
        end = start + len(content)
        if end > len(self.slots.buffer):
            raise ValueError("the save does not fit")
        self.slots.buffer[start:end] = content
        return end
