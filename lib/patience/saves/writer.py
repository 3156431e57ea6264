"""Decides what to save, and where.

A whole record holds everything. Until something else changes, a move's record holds
only the round in play. That is one block, which lies in one flash sector wherever
the file begins.
"""

from __future__ import annotations

import struct

from patience.saves import BLOCK, SLOTS, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round
    from patience.saves.slots import Slots

NO_FILE = "The drive cannot take saves.\nPress START before switching off."

_WORN_OUT = "The backup memory is worn out."
_GAMES_A_BACKUP = 5  # nvm is rated for 10,000 writes


def round_in_play(profile: Profile) -> object:
    """Which of the player's rounds is in play, whatever its deal; None if there is none."""
    return (
        (profile.current_game, bool(profile.current_round().level))
        if profile.current_game
        else None
    )


class SaveWriter:
    """The `reading` package makes one, and tells it what the slots hold."""

    def __init__(self, slots: Slots, profile: Profile) -> None:
        self.slots, self.profile = slots, profile
        self.notices: list[str] = []  # for the player
        self.has_newer = False  # a later version's record; nothing is written while this holds
        self.sequence = 0
        # Of the latest whole record: its slot, which the next must spare, and its table.
        self.whole_slot = SLOTS - 1
        self.whole_table: object = None
        # Of nvm's record.
        self.backup_sequence = self.backup_games_ended = 0
        self.backup_settings = b""

    def save(self) -> None:
        profile, slots = self.profile, self.slots
        has_unsaved_record = profile.has_unsaved_record
        profile.has_unsaved_play = profile.has_unsaved_record = False
        if self.has_newer:
            return
        self.sequence += 1
        if slots.can_write:
            is_move = self.whole_table and self.whole_table == round_in_play(profile)
            if not (is_move and not has_unsaved_record and self._save_move()):
                end = self._pack_all(b"")
                is_first_used = self.whole_slot < SLOTS // 2
                self.whole_slot = layout.SECOND_PLACE if is_first_used else layout.FIRST_PLACE
                self.whole_table = round_in_play(profile)
                slots.write(self.whole_slot, self.sequence, end)
            if not slots.can_write:
                self.notices.append(NO_FILE)
        if has_unsaved_record and not slots.can_write:
            self.back_up()

    def is_backup_due(self) -> bool:
        """Ask only between screens, so that a run of changes costs nvm one write."""
        if self.has_newer or self.sequence == self.backup_sequence:
            return False
        if not self.slots.can_write or self.profile.settings.data != self.backup_settings:
            return True
        return (
            sum(self.profile.games_ended.data) - self.backup_games_ended
        ) & 0xFF >= _GAMES_A_BACKUP

    def back_up(self) -> None:
        """Copy everything to nvm."""
        self.backup_sequence, self.backup_games_ended = (
            self.sequence,
            sum(self.profile.games_ended.data),
        )
        self.backup_settings = self.profile.settings.data
        end = self._pack_all(layout.SPARE_COPY if self.slots.can_write else layout.ONLY_COPY)
        if not self.slots.write(layout.NVM, self.sequence, end) and _WORN_OUT not in self.notices:
            self.notices.append(_WORN_OUT)

    def _save_move(self) -> bool:
        """False if the round has grown too long for one block."""
        end = self._pack_round(layout.BODY, layout.ROUND_IN_PLAY, self.profile.current_round())
        if end + layout.CHECKSUM_SIZE > BLOCK:
            return False
        slot = self.sequence % (SLOTS - 2 * layout.PLACE_SLOTS)
        for place in (layout.FIRST_PLACE, layout.SECOND_PLACE):
            if slot >= place:
                slot += layout.PLACE_SLOTS
        self.slots.write(slot, self.sequence, end)
        return True

    def _pack_all(self, backup_kind: bytes) -> int:
        """Returns where the body ends. The buffer grows until that and the checksum fit."""
        profile, slots = self.profile, self.slots
        while True:
            try:
                end = layout.BODY
                if backup_kind:
                    end = self._pack_section(end, layout.BACKUP, backup_kind)
                for record in profile.records:
                    end = self._pack_section(end, record.tag, record.data)
                for game, game_round in profile.rounds.items():
                    tag = (
                        layout.ROUND_IN_PLAY
                        if game == profile.current_game
                        else layout.WAITING_ROUND
                    )
                    end = self._pack_round(end, tag, game_round)
                for game_round in profile.set_aside.values():
                    end = self._pack_round(end, layout.ROUND_SET_ASIDE, game_round)
                self._put(end, bytes(layout.CHECKSUM_SIZE))
                return end
            except ValueError:
                if len(slots.buffer) >= layout.LARGEST:
                    raise
            slots.make_room(len(slots.buffer) + 1)

    # Each of these writes at an offset in the buffer, and returns the next, or raises ValueError.

    def _pack_round(self, start: int, tag: int, game_round: Round) -> int:
        buffer, plan = self.slots.buffer, bytes(game_round.plan)
        winnable_at = (
            layout.NOT_KNOWN_WINNABLE if game_round.winnable_at is None else game_round.winnable_at
        )
        marks = game_round.aided | game_round.grade << layout.GRADE_SHIFT
        marks |= layout.NEEDS_SCORING_MARK if game_round.needs_scoring else 0
        marks |= layout.SEEN_LEVEL_MARK if game_round.is_seen_level else 0
        which = game_round.level, game_round.rule_set.id, game_round.deal
        state = game_round.standing, marks, game_round.streak, winnable_at, len(plan)
        end = self._pack_section(start, tag, struct.pack(layout.ROUND, *(which + state)) + plan)
        end = (
            game_round.history.pack_into(buffer, end)
            if game_round.history
            else self._put(end, game_round.packed)
        )
        struct.pack_into(layout.SECTION, buffer, start, tag, end - start - layout.SECTION_SIZE)
        return self._pack_section(end, layout.TIME, struct.pack(layout.SECONDS, game_round.seconds))

    def _pack_section(self, start: int, tag: int, content: bytes) -> int:
        return self._put(self._put(start, struct.pack(layout.SECTION, tag, len(content))), content)

    def _put(self, start: int, content: bytes) -> int:
        end = start + len(content)
        if end > len(self.slots.buffer):
            raise ValueError("the record does not fit")
        self.slots.buffer[start:end] = content
        return end
