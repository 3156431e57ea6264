"""Takes up the best save, tells the player of any trouble, and mends it."""

from __future__ import annotations

from patience.play.records.rows import MOST
from patience.saves import BLOCK, layout
from patience.saves.reading.scan import PLACES, SaveScan
from patience.saves.writer import NO_FILE, SaveWriter, round_in_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.saves.slots import Slots

_DAMAGED = "A save was damaged.\nThis is the last good one."
_RESTORED = "Restored from the backup copy."


def load(slots: Slots) -> SaveWriter:
    """A keeper with the saved player, or else a new one."""
    scan = SaveScan(slots)
    writer, backup = _new_writer(slots, scan), scan.backup
    newest = max([record.sequence for record in scan.records] + [0])
    is_restored = backup is not None and scan.whole is backup
    is_backup_ahead = backup is not None and backup.sequence > newest
    if not slots.can_write:
        writer.notices.append(NO_FILE)
    if is_restored and is_backup_ahead and slots.can_write:
        writer.notices.append(_RESTORED)
    elif scan.is_damaged():
        writer.notices.append(_DAMAGED)
    is_absurd = max(newest, backup.sequence if backup else 0) > MOST
    needs_mending = scan.is_damaged() or is_restored or is_backup_ahead or is_absurd
    if needs_mending and slots.can_write and not scan.has_newer:
        # Whichever copy lost is rewritten first, so that a cut leaves the same winner.
        could_mislead = is_backup_ahead or is_absurd or layout.NVM in scan.damaged
        if could_mislead and not is_restored:
            writer.back_up()
        _mend(writer, scan)
        if could_mislead and is_restored:
            writer.back_up()
    return writer


def _new_writer(slots: Slots, scan: SaveScan) -> SaveWriter:
    writer, whole, backup = SaveWriter(slots, scan.profile), scan.whole, scan.backup
    writer.has_newer = scan.has_newer
    # A sequence that would soon overflow is not continued.
    sequences = [record.sequence for record in scan.records + ([backup] if backup else [])]
    writer.sequence = max([sequence for sequence in sequences if sequence <= MOST] + [0])
    if whole and whole is not backup:
        writer.whole_slot = whole.slot
        if whole.version == layout.VERSION and not scan.has_newer:
            writer.whole_table = round_in_play(scan.profile)
    else:
        wholes = [(it.sequence, it.slot) for it in scan.records if it.slot in PLACES]
        writer.whole_slot = max(wholes)[1] if wholes else writer.whole_slot
    if backup and scan.spare:
        writer.backup_games_ended = sum(scan.spare.games_ended.data)
        writer.backup_settings = scan.spare.settings.data
    if not slots.can_write:  # nothing new has to be kept yet
        writer.backup_sequence = writer.sequence
    return writer


def _mend(writer: SaveWriter, scan: SaveScan) -> None:
    """Write what was loaded as the newest record, and only then wipe what could mislead."""
    absurd = sorted([(it.sequence, it.slot) for it in scan.records if it.sequence > MOST])
    wiping = [slot for slot in scan.damaged if slot != layout.NVM] + [it[1] for it in absurd]
    for _ in PLACES:  # a place's later slots can be wiped only once the other holds the newest
        writer.whole_table = None
        writer.save()
        first, end = writer.whole_slot, writer.whole_slot + layout.PLACE_SLOTS
        for slot in wiping:
            if not first <= slot < end:
                writer.slots.put(slot, bytes(BLOCK))
                writer.slots.sync()
        wiping = [slot for slot in wiping if first < slot < end]
        if not wiping:
            return
