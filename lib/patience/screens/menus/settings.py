"""The settings screen."""

from __future__ import annotations

from patience.hardware import speaker
from patience.play.records.achievements import is_locked
from patience.play.settings import CARD_BACK, SETTINGS, TABLE_COLOUR
from patience.ui.art import DUNGEON, FELT, PANEL
from patience.ui.cards import SIZE, draw_back
from patience.ui.cells import Cell
from patience.ui.menu import CaptionMenu, Item
from patience.ui.screen import FOOTER_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

_SAMPLE_X, _SAMPLE_Y = 30, 73
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 50, 34  # of each game's table


class Setting(Item):
    def __init__(self, context: Context, id: int, label: str, choices: tuple[str, ...]) -> None:
        super().__init__(label, self._next, choices[context.profile.setting(id)])
        self._context, self._id, self._choices = context, id, choices

    def change(self, step: int) -> bool:
        context, id, choices = self._context, self._id, self._choices
        before = context.profile.setting(id)
        choice = (before + step) % len(choices)
        while is_locked(context.profile, id, choice):
            choice = (choice + step) % len(choices)
        if choice == before:
            context.refuse("the others are locked:\nsee Records, Achievements")
        else:
            context.profile.change_setting(id, choice)
            context.apply_settings()
            self.value = choices[choice]
        return True

    def _next(self) -> None:
        self._context.sound(speaker.MOVE)
        self.change(1)


class SettingsScreen(CaptionMenu):
    FOOTER = ""
    MORE = "↑", "↓"
    CAPTION_Y = FOOTER_Y

    def list_items(self) -> list[Item]:
        return [Setting(self.context, *row[:3]) for row in SETTINGS]

    def draw_heading(self) -> None:
        self.heading("Settings", "←→ Change   Ⓑ Back")
        self._sample = Cell()
        self._sample.changed(0)

    def caption(self) -> str:
        return SETTINGS[self.cursor][-1]

    def draw_cells(self) -> None:
        """The looks have a sample, in the room that their short page leaves."""
        canvas, x, y = self.canvas, _SAMPLE_X, _SAMPLE_Y
        back = canvas.style.back if SETTINGS[self.cursor][0] in (CARD_BACK, TABLE_COLOUR) else 0
        has_changed = self._sample.changed(back)
        if has_changed and not back:
            canvas.fill(x, y, 2 * _SAMPLE_WIDTH, _SAMPLE_HEIGHT, PANEL)
        super().draw_cells()
        for ground in (FELT, DUNGEON) if has_changed and back else ():
            canvas.fill(x, y, _SAMPLE_WIDTH, _SAMPLE_HEIGHT, ground)
            draw_back(canvas, x + 14, y + 6, SIZE, SIZE)
            x += _SAMPLE_WIDTH
