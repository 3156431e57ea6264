"""Chooses which saves to load, and reads them. It never writes.

A snapshot holds the whole profile, and lies in one of the save file's two save areas. A move save
holds only the current round (the deal being played), and lies in any other slot. In format 1 every
save is a snapshot, in any slot. The backup is a snapshot in nvm, the chip's own memory. Each save
has a sequence number, which is higher for a later save.
"""

from __future__ import annotations

from patience.play.records.rows import NewerSaveError
from patience.saves import FILE_SIZE, SLOTS, layout
from patience.saves.reading import envelopes, format2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round
    from patience.saves.reading.envelopes import Envelope
    from patience.saves.slots import Slots

SAVE_AREAS = (layout.FIRST_AREA, layout.SECOND_AREA)
_LARGEST_BODY = layout.MAX_SAVE_SIZE - layout.HEADER_SIZE - layout.CHECKSUM_SIZE


class SaveScan:
    """Examines every save as it is constructed, and holds what it found.

    `profile` comes from the newest valid snapshot, with the newest valid move save after that.
    `snapshot` is the envelope (slot and header) of that snapshot. If there is no valid snapshot,
    it is None and the profile starts from the defaults.
    """

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self.file_saves: list[Envelope] = []  # These are the file's saves with a correct checksum.
        # These slots hold a bad checksum or an impossible save. `layout.NVM` may be among them.
        self.damaged_slots: set[int] = set()
        # This is true if a save was passed over because a later version of the program wrote it.
        self.has_newer_save = False
        self._find_file_saves()
        self._load_newest(self.file_saves)
        self.backup = backup = envelopes.read_envelope(slots, layout.NVM)
        # This has the backup's records without its rounds, but only if it is a second copy.
        self.backup_profile = self._read_second_copy(backup) if backup else None
        if backup and (not self.snapshot or backup.sequence > self.snapshot.sequence):
            # An undamaged file that is older than the backup may have been put back by its owner,
            # so it wins. But it loses to a backup that is not known to be a mere second copy.
            if not self.snapshot or self.is_damaged() or not self.backup_profile:
                self._load_newest(self.file_saves + [backup])

    def is_damaged(self) -> bool:
        """Return whether a damaged save was found, or the file is cut short but not empty."""
        return bool(self.damaged_slots) or 0 < self._slots.size < FILE_SIZE

    def _find_file_saves(self) -> None:
        """Check the envelope in each slot of the file, and fill `file_saves` or `damaged_slots`."""
        slot = 0
        while slot < SLOTS:
            save = envelopes.read_envelope(self._slots, slot)
            if save:
                self.file_saves.append(save)
            elif not envelopes.is_blank(self._slots, slot):
                self.damaged_slots.add(slot)
            # A snapshot may run on into the later slots of its area, so those are skipped.
            owns_area = save and save.version >= layout.VERSION and slot in SAVE_AREAS
            slot += layout.AREA_SLOTS if owns_area else 1

    def _load_newest(self, saves: list[Envelope]) -> None:
        """Set `profile` and `snapshot`, reading from the newest save back to a valid snapshot."""
        self.profile = format2.new_profile({})
        self.snapshot: Envelope | None = None
        self._move_save_round: Round | None = None
        for save in sorted(saves, key=lambda save: (-save.sequence, -save.slot)):
            try:
                self._read_save(save)
            except NewerSaveError:
                self.has_newer_save = True
            except ValueError:
                self.damaged_slots.add(save.slot)
            if self.snapshot:
                break
        if self._move_save_round:
            self.profile.make_current(self._move_save_round)

    def _read_save(self, save: Envelope) -> None:
        """Read a snapshot, or a move save unless a newer move save has been read already."""
        if save.version > layout.VERSION or save.size > _LARGEST_BODY:
            raise NewerSaveError
        if save.version < layout.VERSION:
            from patience.saves.reading import format1

            self.profile = format1.read_profile(envelopes.read_body(self._slots, save))
            self.snapshot = save
        elif save.slot in SAVE_AREAS or save.slot == layout.NVM:
            body = envelopes.read_body(self._slots, save)
            self.profile = format2.read_profile(body, self._move_save_round)
            self.snapshot = save
        elif not self._move_save_round:
            self._move_save_round = format2.read_move_save(envelopes.read_body(self._slots, save))

    def _read_second_copy(self, backup: Envelope) -> Profile | None:
        """Return the backup's profile, without rounds, if the backup is a valid second copy.

        A second copy is one that was written while the drive could be written too. Return None
        for any other backup, and for format 1, which does not say.
        """
        if backup.version != layout.VERSION or backup.size > _LARGEST_BODY:
            return None
        body = envelopes.read_body(self._slots, backup)
        try:
            return format2.read_records(body) if format2.is_second_copy(body) else None
        except (ValueError, NewerSaveError):
            return None
