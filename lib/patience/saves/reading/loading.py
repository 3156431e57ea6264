"""Loads the best save at the start, tells the player of any damage, and repairs it.

A snapshot is a save of the whole profile, and lies in one of the save file's two save areas. The
backup is a snapshot in nvm, the chip's own memory. Each save has a sequence number, which is higher
for a later save. scan.py chooses among the saves; this module acts on its choice.
"""

from __future__ import annotations

from patience.play.records.rows import MAX_COUNT
from patience.saves import BLOCK, layout
from patience.saves.reading.envelopes import is_file_unreadable
from patience.saves.reading.scan import SAVE_AREAS, SaveScan
from patience.saves.writer import DRIVE_UNWRITABLE_NOTICE, SaveWriter, current_round_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.saves.slots import Slots

_DAMAGED_NOTICE = "A save was damaged.\nThis is the last good one."
_RESTORED_NOTICE = "Restored from the backup copy."
_UNREADABLE_NOTICE = "The save file cannot be read.\nRun a disk check, then reset."


def load(slots: Slots) -> SaveWriter:
    """Return a SaveWriter that holds the saved profile, or a new profile if none can be read."""
    scan = SaveScan(slots)
    is_unreadable = is_file_unreadable(slots)
    if is_unreadable:
        slots.can_write = False
    writer = _new_writer(slots, scan)
    backup = scan.backup
    newest_in_file = max([save.sequence for save in scan.file_saves] + [0])
    is_from_backup = backup is not None and scan.snapshot is backup
    is_backup_ahead = backup is not None and backup.sequence > newest_in_file

    if is_unreadable:
        writer.notices.append(_UNREADABLE_NOTICE)
    if not slots.can_write:
        writer.notices.append(DRIVE_UNWRITABLE_NOTICE)
    if is_from_backup and is_backup_ahead and slots.can_write:
        writer.notices.append(_RESTORED_NOTICE)
    elif scan.is_damaged():
        writer.notices.append(_DAMAGED_NOTICE)

    is_sequence_too_high = max(newest_in_file, backup.sequence if backup else 0) > MAX_COUNT
    needs_repair = scan.is_damaged() or is_from_backup or is_backup_ahead or is_sequence_too_high
    if needs_repair and slots.can_write and not scan.has_newer_save:
        # A backup that is damaged, or could outrank the repaired file, must be rewritten too.
        needs_backup = is_backup_ahead or is_sequence_too_high or layout.NVM in scan.damaged_slots
        # The copy that was not loaded is rewritten first, so that the same profile is loaded again
        # if the power is cut meanwhile.
        if needs_backup and not is_from_backup:
            writer.back_up()
        _repair_file(writer, scan)
        if needs_backup and is_from_backup:
            writer.back_up()
    return writer


def _new_writer(slots: Slots, scan: SaveScan) -> SaveWriter:
    """Return a writer for the scan's profile, set up to go on from the saves that were found."""
    writer = SaveWriter(slots, scan.profile)
    snapshot, backup = scan.snapshot, scan.backup
    writer.has_newer_save = scan.has_newer_save
    # A sequence number so high that it might overflow is not continued.
    saves = scan.file_saves + ([backup] if backup else [])
    writer.sequence = max([save.sequence for save in saves if save.sequence <= MAX_COUNT] + [0])
    if snapshot and snapshot is not backup:
        writer.snapshot_slot = snapshot.slot
        # Move saves can build on this snapshot, unless it is in the old format or a later version
        # of the program has written a save.
        if snapshot.version == layout.VERSION and not scan.has_newer_save:
            writer.snapshot_round_key = current_round_key(scan.profile)
    else:
        # No snapshot was loaded from the file. The newest that it has is still overwritten last.
        in_areas = [
            (save.sequence, save.slot) for save in scan.file_saves if save.slot in SAVE_AREAS
        ]
        if in_areas:
            _, writer.snapshot_slot = max(in_areas)
    if backup and scan.backup_profile:
        writer.backup_games_ended = sum(scan.backup_profile.games_ended.data)
        writer.backup_settings = scan.backup_profile.all_settings()
    if not slots.can_write:  # No backup is due until something changes.
        writer.backup_sequence = writer.sequence
    return writer


def _repair_file(writer: SaveWriter, scan: SaveScan) -> None:
    """Write the loaded profile as the newest snapshot, and only then wipe the bad slots.

    A slot is bad if it is damaged, or if its sequence number is too high. The latter are wiped
    from the lowest number up, so that after a power cut the newest is still there to be loaded.
    """
    too_high = [(save.sequence, save.slot) for save in scan.file_saves if save.sequence > MAX_COUNT]
    bad_slots = [slot for slot in scan.damaged_slots if slot != layout.NVM]
    bad_slots += [slot for _, slot in sorted(too_high)]
    # Slots in the new snapshot's own area cannot be wiped. The snapshot has overwritten the area's
    # first slot, and its other slots wait for a second pass, which writes to the other area.
    for _ in SAVE_AREAS:
        writer.snapshot_round_key = None  # This forces a snapshot.
        writer.save()
        area_start = writer.snapshot_slot
        area_end = area_start + layout.AREA_SLOTS
        for slot in bad_slots:
            if not area_start <= slot < area_end:
                writer.slots.write_blocks(slot, bytes(BLOCK))
                writer.slots.sync()
        bad_slots = [slot for slot in bad_slots if area_start < slot < area_end]
        if not bad_slots:
            return
