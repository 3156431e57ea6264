"""The settings screen."""

from __future__ import annotations

from patience.hardware import speaker
from patience.play.records.achievements import is_locked
from patience.play.settings import CARD_BACK, SETTINGS, TABLE_COLOUR
from patience.ui.art import DUNGEON, FELT, PANEL
from patience.ui.cards import SIZE, draw_back
from patience.ui.cells import Cell
from patience.ui.menu import Item
from patience.ui.noted import NotedMenu
from patience.ui.screen import FOOTER_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk

_SAMPLE_X, _SAMPLE_Y = 30, 73
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 50, 34  # of each game's table


class Setting(Item):
    def __init__(self, desk: Desk, id: int, label: str, choices: tuple[str, ...]) -> None:
        super().__init__(label, self._next, choices[desk.player.setting(id)])
        self._desk, self._id, self._choices = desk, id, choices

    def change(self, step: int) -> bool:
        desk, id, choices = self._desk, self._id, self._choices
        before = desk.player.setting(id)
        choice = (before + step) % len(choices)
        while is_locked(desk.player, id, choice):
            choice = (choice + step) % len(choices)
        if choice == before:
            desk.refuse("the others are locked:\nsee Records, Achievements")
        else:
            desk.player.choose(id, choice)
            desk.apply_settings()
            self.value = choices[choice]
        return True

    def _next(self) -> None:
        self._desk.sound(speaker.MOVE)
        self.change(1)


class SettingsScreen(NotedMenu):
    FOOTER = ""
    MORE = "↑", "↓"
    NOTE_Y = FOOTER_Y

    def list_items(self) -> list[Item]:
        return [Setting(self.desk, *row[:3]) for row in SETTINGS]

    def draw_heading(self) -> None:
        self.heading("Settings", "←→ Change   Ⓑ Back")
        self._sample = Cell()
        self._sample.changed(0)

    def note(self) -> str:
        return SETTINGS[self.cursor][-1]

    def draw_cells(self) -> None:
        """The looks have a sample, in the room that their short page leaves."""
        canvas, x, y = self.canvas, _SAMPLE_X, _SAMPLE_Y
        back = canvas.pens.back if SETTINGS[self.cursor][0] in (CARD_BACK, TABLE_COLOUR) else 0
        has_changed = self._sample.changed(back)
        if has_changed and not back:
            canvas.fill(x, y, 2 * _SAMPLE_WIDTH, _SAMPLE_HEIGHT, PANEL)
        super().draw_cells()
        for ground in (FELT, DUNGEON) if has_changed and back else ():
            canvas.fill(x, y, _SAMPLE_WIDTH, _SAMPLE_HEIGHT, ground)
            draw_back(canvas, x + 14, y + 6, SIZE, SIZE)
            x += _SAMPLE_WIDTH
