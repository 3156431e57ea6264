"""Takes up the best save, tells the player of any trouble, and mends it."""

from __future__ import annotations

from patience.play.records.rows import MOST
from patience.saves import BLOCK, layout
from patience.saves.keeper import NO_FILE, Keeper, table_of
from patience.saves.reading.survey import PLACES, Survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.saves.slots import Slots

_DAMAGED = "A save was damaged.\nThis is the last good one."
_RESTORED = "Restored from the backup copy."


def load(slots: Slots) -> Keeper:
    """A keeper with the saved player, or else a new one."""
    survey = Survey(slots)
    keeper, backup = _new_keeper(slots, survey), survey.backup
    newest = max([record.sequence for record in survey.records] + [0])
    is_restored = backup is not None and survey.whole is backup
    is_backup_ahead = backup is not None and backup.sequence > newest
    if not slots.can_write:
        keeper.notices.append(NO_FILE)
    if is_restored and is_backup_ahead and slots.can_write:
        keeper.notices.append(_RESTORED)
    elif survey.is_damaged():
        keeper.notices.append(_DAMAGED)
    is_absurd = max(newest, backup.sequence if backup else 0) > MOST
    needs_mending = survey.is_damaged() or is_restored or is_backup_ahead or is_absurd
    if needs_mending and slots.can_write and not survey.has_newer:
        # Whichever copy lost is rewritten first, so that a cut leaves the same winner.
        could_mislead = is_backup_ahead or is_absurd or layout.NVM in survey.damaged
        if could_mislead and not is_restored:
            keeper.back_up()
        _mend(keeper, survey)
        if could_mislead and is_restored:
            keeper.back_up()
    return keeper


def _new_keeper(slots: Slots, survey: Survey) -> Keeper:
    keeper, whole, backup = Keeper(slots, survey.player), survey.whole, survey.backup
    keeper.has_newer = survey.has_newer
    # A sequence that would soon overflow is not continued.
    sequences = [record.sequence for record in survey.records + ([backup] if backup else [])]
    keeper.sequence = max([sequence for sequence in sequences if sequence <= MOST] + [0])
    if whole and whole is not backup:
        keeper.whole_slot = whole.slot
        if whole.version == layout.VERSION and not survey.has_newer:
            keeper.whole_table = table_of(survey.player)
    else:
        wholes = [(it.sequence, it.slot) for it in survey.records if it.slot in PLACES]
        keeper.whole_slot = max(wholes)[1] if wholes else keeper.whole_slot
    if backup and survey.spare:
        keeper.backup_odometer = sum(survey.spare.odometer.data)
        keeper.backup_settings = survey.spare.settings.data
    if not slots.can_write:  # nothing new has to be kept yet
        keeper.backup_sequence = keeper.sequence
    return keeper


def _mend(keeper: Keeper, survey: Survey) -> None:
    """Write what was loaded as the newest record, and only then wipe what could mislead."""
    absurd = sorted([(it.sequence, it.slot) for it in survey.records if it.sequence > MOST])
    wiping = [slot for slot in survey.damaged if slot != layout.NVM] + [it[1] for it in absurd]
    for _ in PLACES:  # a place's later slots can be wiped only once the other holds the newest
        keeper.whole_table = None
        keeper.save()
        first, end = keeper.whole_slot, keeper.whole_slot + layout.PLACE_SLOTS
        for slot in wiping:
            if not first <= slot < end:
                keeper.slots.put(slot, bytes(BLOCK))
                keeper.slots.sync()
        wiping = [slot for slot in wiping if first < slot < end]
        if not wiping:
            return
