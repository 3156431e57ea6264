"""The list of the games that ended most recently, newest first. Choosing one deals it again."""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience.play.records import layouts, rows
from patience.play.round import GRADES
from patience.ui import round_actions
from patience.ui.art import DUNGEON, FELT, GOLD, GREY, INK, LIME, PANEL, PAPER, RED, SLATE
from patience.ui.cells import Cell, Label, make_cells
from patience.ui.menu import Item, Menu
from patience.ui.surface import CENTRE, LINE_HEIGHT, RIGHT, WIDTH

# The index into each of these is the outcome as it is saved. Giving up is marked by a drawn flag.
_OUTCOMES = ("Gave up", "Lost", "Aided win", "Won")
_MARKS = ("", "☠", "✓", "★")
_MARK_COLOURS = (GREY, RED, LIME, GOLD)
# The catalogue's first games have an emblem of their own, and rows in their table's colour.
_TABLE_COLOURS = dict(zip(GAMES, (FELT, DUNGEON)))

# A row is a bar, with the game's emblem in the left margin and the outcome's mark in the right.
_MARGIN = 12
_BAR_WIDTH, _BAR_HEIGHT = WIDTH - 2 * _MARGIN, LINE_HEIGHT - 1
_MARK_X = WIDTH - _MARGIN // 2
_GRADE_X = 97
_CAPTION_Y = 108


class RecentScreen(Menu):
    TITLE = "Recent games"
    FOOTER = "Ⓐ Deal again   Ⓑ Back"
    ROWS = 8

    def list_items(self) -> list[Item]:
        # Each game is a list: its rule set's id, deal number, journey level (0 in free play),
        # grade of difficulty, outcome and score.
        self._games = list(reversed(rows.read(self.context.profile.recent, layouts.RECENT_GAME)))
        items = []
        for rule_set_id, deal, level, _, outcome, _ in self._games:
            name = f"level {level}" if level else f"#{deal}"
            label = title_of(rows.saved_rule_set(rule_set_id).game) + " " + name
            items.append(Item(label, self._deal_again, _OUTCOMES[outcome]))
        return items

    def caption(self) -> str:
        rule_set_id, _, _, grade, outcome, score = self._games[self.cursor]
        parts = [rows.saved_rule_set(rule_set_id).title, GRADES[grade]]
        parts.append("" if outcome == layouts.GIVEN_UP else f"score {score}")
        # An ungraded deal's grade has an empty name, so it is left out too.
        return ", ".join([part for part in parts if part])

    def lay_out(self) -> None:
        wins = [game for game in self._games if game[layouts.OUTCOME] >= layouts.AIDED_WIN]
        self.heading(self.TITLE, f"{len(wins)} of {len(self._games)} won")
        self.canvas.fill(0, _CAPTION_Y - 3, WIDTH, 1, SLATE)
        self._page_cell = Cell()
        self._bar_cells = make_cells(self.ROWS)
        self._caption_label = Label(self.canvas, 3, _CAPTION_Y, PANEL)
        self._more_label = self.footer(self.FOOTER)

    def draw_cells(self) -> None:
        """Draw the bars that have changed. The margins change only when the page turns."""
        count = len(self.items)
        page_start = self.cursor - self.cursor % self.ROWS
        is_new_page = self._page_cell.changed(page_start)
        for index, cell in enumerate(self._bar_cells, page_start):
            y = self.TOP + (index - page_start) * LINE_HEIGHT
            if is_new_page:
                self.canvas.fill(0, y, WIDTH, LINE_HEIGHT, PANEL)
                self._draw_margins(index, y)
            if cell.changed((index, index == self.cursor)) and index < count:
                self._draw_bar(index, y)
        self._caption_label.show(self.caption(), LIME)
        if count > self.ROWS:
            self._more_label.show(self.PAGE_HINTS[page_start + self.ROWS < count], GREY)

    def _draw_margins(self, index: int, y: int) -> None:
        """Draw a row's emblem and mark or, if the row has no game, an empty slot."""
        canvas = self.canvas
        if index >= len(self._games):
            canvas.box(_MARGIN, y, _BAR_WIDTH, _BAR_HEIGHT, DUNGEON, PANEL)
            return
        rule_set_id, _, _, _, outcome, _ = self._games[index]
        game = rows.saved_rule_set(rule_set_id).game
        emblem = game if game in _TABLE_COLOURS else "other"
        canvas.picture(_MARGIN // 2 - 1, y + 4, "emblem_" + emblem)
        colour = _MARK_COLOURS[outcome]
        canvas.text(_MARK_X, y + 1, _MARKS[outcome], colour, None, CENTRE)
        if outcome == layouts.GIVEN_UP:
            canvas.fill(_MARK_X - 3, y + 1, 1, 8, colour)
            canvas.fill(_MARK_X - 2, y + 1, 5, 4, PAPER)

    def _draw_bar(self, index: int, y: int) -> None:
        """Draw a game's name and outcome, and between them a rising step for each grade."""
        canvas, item = self.canvas, self.items[index]
        rule_set_id, _, _, grade, outcome, _ = self._games[index]
        if index == self.cursor:
            background, colour, outcome_colour = GOLD, INK, INK
        else:
            background = _TABLE_COLOURS.get(rows.saved_rule_set(rule_set_id).game, FELT)
            colour = PAPER
            outcome_colour = _MARK_COLOURS[outcome] if outcome >= layouts.AIDED_WIN else GREY
        canvas.fill(_MARGIN, y, _BAR_WIDTH, _BAR_HEIGHT, background)
        canvas.text(_MARGIN + 2, y + 1, item.label, colour)
        canvas.text(WIDTH - _MARGIN - 2, y + 1, item.value, outcome_colour, None, RIGHT)
        # A step beyond the deal's grade lies flat. An ungraded deal has no steps.
        for step in range(len(GRADES) - 1 if grade else 0):
            height = 3 + 2 * step if step < grade else 1
            canvas.fill_inside(_GRADE_X + 3 * step, y + 8 - height, 2, height, colour)

    def _deal_again(self) -> None:
        rule_set_id, deal, level, _, _, _ = self._games[self.cursor]
        round_actions.deal(self.context, rows.saved_rule_set(rule_set_id), deal, level)
