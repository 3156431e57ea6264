"""Takes up the best save, tells the player of any trouble, and mends it."""

from __future__ import annotations

from patience.play.records import MOST
from patience.saves import BLOCK, layout
from patience.saves.keeper import NO_FILE, Keeper, games_played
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
    needs_mending = survey.is_damaged() or is_restored or is_backup_ahead or newest > MOST
    if needs_mending and slots.can_write and not survey.has_newer:
        _mend(keeper, survey)
        if is_backup_ahead or layout.NVM in survey.damaged:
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
            keeper.whole_game = survey.player.playing
    else:
        wholes = [(it.sequence, it.slot) for it in survey.records if it.slot in PLACES]
        keeper.whole_slot = max(wholes)[1] if wholes else keeper.whole_slot
    if backup and survey.spare:
        keeper.backup_played = games_played(survey.spare)
        keeper.backup_settings = survey.spare.settings.data
    if not slots.can_write:  # nothing new has to be kept yet
        keeper.backup_sequence = keeper.sequence
    return keeper


def _mend(keeper: Keeper, survey: Survey) -> None:
    """Write what was loaded as the newest record, and only then wipe what could mislead."""
    keeper.whole_game = ""
    keeper.save()
    absurd = sorted([(it.sequence, it.slot) for it in survey.records if it.sequence > MOST])
    for slot in list(survey.damaged) + [slot for _, slot in absurd]:
        is_rewritten = keeper.whole_slot <= slot < keeper.whole_slot + layout.PLACE_SLOTS
        if slot != layout.NVM and not is_rewritten:
            keeper.slots.put(slot, bytes(BLOCK))
            keeper.slots.sync()
