"""The Settings menu, with a row for each entry of SETTINGS that has a label.

An entry holds the setting's id, label, choices, default and caption. A setting's value is an index
into its choices. Some choices are locked until an achievement has been earned.
"""

from __future__ import annotations

from patience.hardware import speaker
from patience.play.records.achievements import is_locked
from patience.play.settings import CARD_BACK, SETTINGS, SOUND, TABLE_COLOUR, VOLUME
from patience.ui.art import DUNGEON, FELT
from patience.ui.caption_menu import CaptionMenu
from patience.ui.cards import draw_back
from patience.ui.cells import Cell
from patience.ui.menu import Item
from patience.ui.screen import FOOTER_Y
from patience.ui.surface import LINE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

# The rows of the card back and the table colour each have a sample between the label and the value.
_SAMPLE_X = 62
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 40, 9
_SOUND_CHOICES = ("Off", "1", "2", "3", "4", "5")


class SettingItem(Item):
    """A row whose value is a setting. Left and Right step through the choices, and A steps on."""

    def __init__(
        self, context: Context, setting_id: int, label: str, choices: tuple[str, ...]
    ) -> None:
        self._context, self._setting_id, self._choices = context, setting_id, choices
        super().__init__(label, self._step_forward, choices[self._choice()])

    def change(self, step: int) -> bool:
        """Move to the previous (-1) or next (1) unlocked choice, or say that there is no other."""
        context, setting_id, choices = self._context, self._setting_id, self._choices
        old_choice = self._choice()
        choice = (old_choice + step) % len(choices)
        while is_locked(context.profile, setting_id, choice):
            choice = (choice + step) % len(choices)
        if choice == old_choice:
            context.refuse("the others are locked:\nsee Records, Achievements")
        else:
            self._store(choice)
            context.apply_settings()
            self.value = choices[choice]
        return True

    def _choice(self) -> int:
        return self._context.profile.setting(self._setting_id)

    def _store(self, choice: int) -> None:
        self._context.profile.change_setting(self._setting_id, choice)

    def _step_forward(self) -> None:
        self._context.sound(speaker.MOVE)
        self.change(1)


class SoundItem(SettingItem):
    """The row for two settings: whether there is sound, and its volume. Choice 0 is Off."""

    def _choice(self) -> int:
        setting = self._context.profile.setting
        return setting(VOLUME) + 1 if setting(SOUND) else 0

    def _store(self, choice: int) -> None:
        profile = self._context.profile
        profile.change_setting(SOUND, min(choice, 1))
        if choice:
            profile.change_setting(VOLUME, choice - 1)


class SettingsScreen(CaptionMenu):
    FOOTER = ""
    PAGE_HINTS = "↑", "↓"
    CAPTION_Y = FOOTER_Y

    def list_items(self) -> list[Item]:
        self._entries = [entry for entry in SETTINGS if entry[1]]
        return [
            SoundItem(self.context, setting_id, label, _SOUND_CHOICES)
            if setting_id == SOUND
            else SettingItem(self.context, setting_id, label, choices)
            for setting_id, label, choices, _, _ in self._entries
        ]

    def draw_heading(self) -> None:
        self.heading("Settings", "←→ Change   Ⓑ Back")
        self._samples = Cell()

    def caption(self) -> str:
        _, _, _, _, caption = self._entries[self.cursor]
        return caption

    def draw_cells(self) -> None:
        """Draw the rows, and then their samples if a row may have been drawn over one."""
        super().draw_cells()
        if not self._samples.changed((self.cursor, self.items[self.cursor].value)):
            return
        canvas = self.canvas
        page_start = self.cursor - self.cursor % self.ROWS
        for row, entry in enumerate(self._entries[page_start : page_start + self.ROWS]):
            y = self.TOP + row * LINE_HEIGHT + 1
            if entry[0] == CARD_BACK:
                draw_back(canvas, _SAMPLE_X, y, _SAMPLE_WIDTH, _SAMPLE_HEIGHT)
            elif entry[0] == TABLE_COLOUR:
                canvas.fill(_SAMPLE_X, y, _SAMPLE_WIDTH, _SAMPLE_HEIGHT, DUNGEON)
                canvas.fill(_SAMPLE_X, y, _SAMPLE_WIDTH // 2, _SAMPLE_HEIGHT, FELT)
