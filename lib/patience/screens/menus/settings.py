"""The Settings menu, with a row for each entry of SETTINGS.

An entry holds the setting's id, label, choices, default and caption. A setting's value is an index
into its choices. Some choices are locked until an achievement has been earned.
"""

from __future__ import annotations

from patience.hardware import speaker
from patience.play.records.achievements import is_locked
from patience.play.settings import CARD_BACK, SETTINGS, TABLE_COLOUR
from patience.ui.art import DUNGEON, FELT, PANEL
from patience.ui.cards import SMALL_CARD_SIZE, draw_back
from patience.ui.cells import Cell
from patience.ui.menu import CaptionMenu, Item
from patience.ui.screen import FOOTER_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

# The sample is a card back on each of two games' tables, side by side. The size is one table's.
_SAMPLE_X, _SAMPLE_Y = 30, 73
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 50, 34
_NO_SAMPLE = 0  # No card back has this colour.


class SettingItem(Item):
    """A row whose value is a setting. Left and Right step through the choices, and A steps on."""

    def __init__(
        self, context: Context, setting_id: int, label: str, choices: tuple[str, ...]
    ) -> None:
        super().__init__(label, self._step_forward, choices[context.profile.setting(setting_id)])
        self._context, self._setting_id, self._choices = context, setting_id, choices

    def change(self, step: int) -> bool:
        """Move to the previous (-1) or next (1) unlocked choice, or say that there is no other."""
        context, setting_id, choices = self._context, self._setting_id, self._choices
        old_choice = context.profile.setting(setting_id)
        choice = (old_choice + step) % len(choices)
        while is_locked(context.profile, setting_id, choice):
            choice = (choice + step) % len(choices)
        if choice == old_choice:
            context.refuse("the others are locked:\nsee Records, Achievements")
        else:
            context.profile.change_setting(setting_id, choice)
            context.apply_settings()
            self.value = choices[choice]
        return True

    def _step_forward(self) -> None:
        self._context.sound(speaker.MOVE)
        self.change(1)


class SettingsScreen(CaptionMenu):
    FOOTER = ""
    PAGE_HINTS = "↑", "↓"
    CAPTION_Y = FOOTER_Y

    def list_items(self) -> list[Item]:
        return [
            SettingItem(self.context, setting_id, label, choices)
            for setting_id, label, choices, _, _ in SETTINGS
        ]

    def draw_heading(self) -> None:
        self.heading("Settings", "←→ Change   Ⓑ Back")
        self._sample = Cell()
        self._sample.changed(_NO_SAMPLE)  # The screen is blank, so there is no sample to erase.

    def caption(self) -> str:
        _, _, _, _, caption = SETTINGS[self.cursor]
        return caption

    def draw_cells(self) -> None:
        """Draw the rows, and a sample while the card back or the table colour is selected.

        The sample lies below the few rows of the last page. Other pages have rows there, so the
        sample is erased before the rows are drawn, and drawn after them.
        """
        canvas = self.canvas
        x, y = _SAMPLE_X, _SAMPLE_Y
        setting_id = SETTINGS[self.cursor][0]
        has_sample = setting_id in (CARD_BACK, TABLE_COLOUR)
        # A new table colour only changes the palette, so it needs nothing drawn again.
        has_changed = self._sample.changed(canvas.style.back_colour if has_sample else _NO_SAMPLE)
        if has_changed and not has_sample:
            canvas.fill(x, y, 2 * _SAMPLE_WIDTH, _SAMPLE_HEIGHT, PANEL)
        super().draw_cells()
        if has_changed and has_sample:
            for table_colour in (FELT, DUNGEON):
                canvas.fill(x, y, _SAMPLE_WIDTH, _SAMPLE_HEIGHT, table_colour)
                draw_back(canvas, x + 14, y + 6, SMALL_CARD_SIZE, SMALL_CARD_SIZE)
                x += _SAMPLE_WIDTH
