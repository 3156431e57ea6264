"""Decides what to save, and where.

A whole record holds everything. Until something else changes, a move's record holds
only the round in play. That is one block, which lies in one flash sector wherever
the file begins.
"""

from __future__ import annotations

import struct

from engine.variants import RULE_SETS
from patience.play.records import PLAYED
from patience.saves import BLOCK, SLOTS, layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.player import Player
    from patience.play.round import Round
    from patience.saves.slots import Slots

NO_FILE = "The drive cannot take saves.\nPress START before switching off."

_WORN_OUT = "The backup memory is worn out."
_GAMES_A_BACKUP = 5  # nvm is rated for 10,000 writes


def games_played(player: Player) -> int:
    return sum([player.statistics.of(rule_set)[PLAYED] for rule_set in RULE_SETS])


class Keeper:
    """The `reading` package makes one, and tells it what the slots hold."""

    def __init__(self, slots: Slots, player: Player) -> None:
        self.slots, self.player = slots, player
        self.notices: list[str] = []  # for the player
        self.has_newer = False  # a later version's record; nothing is written while this holds
        self.sequence = 0
        # Of the latest whole record: its slot, which the next must spare, and the game in play.
        self.whole_slot, self.whole_game = SLOTS - 1, ""
        # Of nvm's record.
        self.backup_sequence = self.backup_played = 0
        self.backup_settings = b""

    def save(self) -> None:
        player, slots = self.player, self.slots
        has_unsaved_record = player.has_unsaved_record()
        player.has_unsaved_play = False
        for record in player.records:
            record.saved = record.data
        if self.has_newer:
            return
        self.sequence += 1
        if slots.can_write:
            is_move = player.playing and player.playing == self.whole_game
            if not (is_move and not has_unsaved_record and self._save_move()):
                is_first_used = self.whole_slot < SLOTS // 2
                self.whole_slot = layout.SECOND_PLACE if is_first_used else layout.FIRST_PLACE
                self.whole_game = player.playing
                slots.write(self.whole_slot, self.sequence, self._pack_all(layout.BODY))
            if not slots.can_write:
                self.notices.append(NO_FILE)
        if has_unsaved_record and not slots.can_write:
            self.back_up()

    def is_backup_due(self) -> bool:
        """Ask only between screens, so that a run of changes costs nvm one write."""
        if self.has_newer or self.sequence == self.backup_sequence:
            return False
        if not self.slots.can_write or self.player.settings.data != self.backup_settings:
            return True
        return not 0 <= games_played(self.player) - self.backup_played < _GAMES_A_BACKUP

    def back_up(self) -> None:
        """Copy everything to nvm."""
        self.backup_sequence, self.backup_played = self.sequence, games_played(self.player)
        self.backup_settings = self.player.settings.data
        kind = layout.SPARE_COPY if self.slots.can_write else layout.ONLY_COPY
        end = self._pack_all(self._pack_section(layout.BODY, layout.BACKUP, kind))
        if not self.slots.write(layout.NVM, self.sequence, end) and _WORN_OUT not in self.notices:
            self.notices.append(_WORN_OUT)

    def _save_move(self) -> bool:
        """False if the round has grown too long for one block."""
        end = self._pack_round(layout.BODY, layout.ROUND_IN_PLAY, self.player.round())
        if end + layout.CHECKSUM_SIZE > BLOCK:
            return False
        slot = self.sequence % (SLOTS - 2 * layout.PLACE_SLOTS)
        for place in (layout.FIRST_PLACE, layout.SECOND_PLACE):
            if slot >= place:
                slot += layout.PLACE_SLOTS
        self.slots.write(slot, self.sequence, end)
        return True

    # Each of these writes at an offset in the buffer, and returns the next.

    def _pack_all(self, start: int) -> int:
        player = self.player
        for record in player.records:
            start = self._pack_section(start, record.tag, record.data)
        for game, round in player.rounds.items():
            tag = layout.ROUND_IN_PLAY if game == player.playing else layout.WAITING_ROUND
            start = self._pack_round(start, tag, round)
        return start

    def _pack_round(self, start: int, tag: int, round: Round) -> int:
        buffer, plan = self.slots.buffer, bytes(round.plan)
        winnable_at = layout.NOT_KNOWN_WINNABLE if round.winnable_at is None else round.winnable_at
        which = layout.FREE_PLAY, round.rule_set.id, round.deal
        state = round.standing, round.aided, round.streak, winnable_at, len(plan)
        end = self._pack_section(start, tag, struct.pack(layout.ROUND, *(which + state)) + plan)
        end = (
            round.history.pack_into(buffer, end) if round.history else self._put(end, round.packed)
        )
        struct.pack_into(layout.SECTION, buffer, start, tag, end - start - layout.SECTION_SIZE)
        return end

    def _pack_section(self, start: int, tag: int, content: bytes) -> int:
        return self._put(self._put(start, struct.pack(layout.SECTION, tag, len(content))), content)

    def _put(self, start: int, content: bytes) -> int:
        end = start + len(content)
        memoryview(self.slots.buffer)[start:end] = content  # a view refuses to grow
        return end
