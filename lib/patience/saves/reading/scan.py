"""Chooses among the records of the file and nvm, and changes neither."""

from __future__ import annotations

from patience.play.records.rows import NewerError
from patience.saves import FILE_SIZE, SLOTS, layout
from patience.saves.reading import envelopes, format2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile
    from patience.play.round import Round
    from patience.saves.reading.envelopes import Envelope
    from patience.saves.slots import Slots

PLACES = (layout.FIRST_PLACE, layout.SECOND_PLACE)
_LARGEST_BODY = layout.LARGEST - layout.BODY - layout.CHECKSUM_SIZE


class SaveScan:
    """`player` comes from `whole`, the newest possible whole record, and any later move."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self.records: list[Envelope] = []  # the file's
        self.damaged: set[int] = set()  # slots
        self.has_newer = False
        self._scan()
        self._choose(self.records)
        self.backup = backup = envelopes.find(slots, layout.NVM)
        self.spare = self._read_spare(backup) if backup else None  # nvm's records
        if backup and (not self.whole or backup.sequence > self.whole.sequence):
            # An older file that is undamaged was put back by its owner, so it wins: unless nvm
            # was the only copy, or is in a format that does not say.
            if not self.whole or self.is_damaged() or not self.spare:
                self._choose(self.records + [backup])

    def is_damaged(self) -> bool:
        return bool(self.damaged) or 0 < self._slots.size < FILE_SIZE

    def _scan(self) -> None:
        slot = 0
        while slot < SLOTS:
            record = envelopes.find(self._slots, slot)
            if record:
                self.records.append(record)
            elif not envelopes.is_blank(self._slots, slot):
                self.damaged.add(slot)
            is_place = record and record.version >= layout.VERSION and slot in PLACES
            slot += layout.PLACE_SLOTS if is_place else 1

    def _choose(self, records: list[Envelope]) -> None:
        self.profile = format2.new_profile({})
        self.whole: Envelope | None = None
        self._move: Round | None = None
        for record in sorted(records, key=lambda it: (-it.sequence, -it.slot)):
            try:
                self._read(record)
            except NewerError:
                self.has_newer = True
            except ValueError:
                self.damaged.add(record.slot)
            if self.whole:
                break
        if self._move:
            format2.put_in_play(self.profile, self._move)

    def _read(self, record: Envelope) -> None:
        if record.version > layout.VERSION or record.size > _LARGEST_BODY:
            raise NewerError
        if record.version < layout.VERSION:
            from patience.saves.reading import format1

            self.profile = format1.read_profile(envelopes.body(self._slots, record))
            self.whole = record
        elif record.slot in PLACES or record.slot == layout.NVM:
            self.profile = format2.read_profile(envelopes.body(self._slots, record), self._move)
            self.whole = record
        elif not self._move:
            self._move = format2.read_move(envelopes.body(self._slots, record))

    def _read_spare(self, backup: Envelope) -> Profile | None:
        if backup.version != layout.VERSION or backup.size > _LARGEST_BODY:
            return None
        body = envelopes.body(self._slots, backup)
        try:
            return format2.read_records(body) if format2.is_spare_copy(body) else None
        except (ValueError, NewerError):
            return None
