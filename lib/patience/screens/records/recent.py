"""The lists of recent games and of kept deals, each newest first. Choosing a row deals it again.

A row shows a result: one game's fields, whose indexes are in `layouts`. SELECT keeps the row's
deal, or stops keeping it.
"""

from __future__ import annotations

from engine.catalogue import GAMES, title_of
from patience import POINTER
from patience.hardware import keys
from patience.play.records import layouts, recent, rows
from patience.play.round import GRADES
from patience.ui import round_actions
from patience.ui.art import DUNGEON, FELT, GOLD, GREY, INK, LIME, PANEL, PAPER, RED, SLATE
from patience.ui.caption_menu import CaptionMenu
from patience.ui.cells import Cell, make_cells
from patience.ui.menu import Item
from patience.ui.surface import CENTRE, LINE_HEIGHT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.records.rows import Row
    from patience.ui.targets import Target

# The index into each of these is the outcome as it is saved. Giving up is marked by a drawn flag.
OUTCOMES = ("Gave up", "Lost", "Aided win", "Won")
OUTCOME_COLOURS = (GREY, RED, LIME, GOLD)
_MARKS = ("", "☠", "✓", "★")
# The catalogue's first games have an emblem of their own, and rows in their table's colour.
_TABLE_COLOURS = dict(zip(GAMES, (FELT, DUNGEON)))

# A row is a bar. The game's emblem is to its left, and to its right are the outcome's mark and a
# bookmark, which is lit if the deal is kept.
_BAR_X, _BAR_WIDTH, _BAR_HEIGHT = 12, 128, LINE_HEIGHT - 1
_GRADE_X = 101
_MARK_X = 146
_BOOKMARK_X, _BOOKMARK_WIDTH, _BOOKMARK_HEIGHT = 153, 5, 8


class RecentScreen(CaptionMenu):
    FOOTER = ""  # What SELECT does depends on the row, so `draw_rows` draws the footer.
    PAGE_HINTS = "↑", "↓"
    ROWS = 7
    CAPTION_Y = 97

    def list_results(self) -> list[Row]:
        """Return the results to show, oldest first."""
        return recent.results_of(self.context.profile)

    def list_items(self) -> list[Item]:
        self._results = list(reversed(self.list_results()))
        items = []
        for rule_set_id, deal, level, _, _, _, seconds in self._results:
            name = f"level {level}" if level else f"#{deal}"
            label = title_of(rows.saved_rule_set(rule_set_id).game) + " " + name
            items.append(Item(label, self._deal_again, recent.time_text(seconds)))
        return items

    def caption(self) -> str:
        rule_set_id, _, _, grade, _, _, _ = self._results[self.cursor]
        rules = rows.saved_rule_set(rule_set_id).title
        return (f"{rules}, {GRADES[grade]}" if grade else rules) + "\n" + self.describe_outcome()

    def describe_outcome(self) -> str:
        _, _, _, _, outcome, score, _ = self._results[self.cursor]
        return OUTCOMES[outcome] + ("" if outcome == layouts.GIVEN_UP else f", score {score}")

    def lay_out(self) -> None:
        super().lay_out()
        self.canvas.fill(0, self.CAPTION_Y - 3, WIDTH, 1, SLATE)
        self._page_cell = Cell()

    def draw_heading(self) -> None:
        wins = [each for each in self._results if each[layouts.OUTCOME] >= layouts.AIDED_WIN]
        self.heading("Recent games", f"{len(wins)} of {len(self._results)} won")

    def draw_rows(self, page_start: int) -> None:
        """Draw the bars and bookmarks that have changed. The rest changes only with the page."""
        if self._page_cell.changed(page_start):
            self._row_cells, self._bookmark_cells = make_cells(self.ROWS), make_cells(self.ROWS)
            for row in range(self.ROWS):
                self._draw_margins(page_start + row, self.TOP + row * LINE_HEIGHT)
        kept = [each[: layouts.LEVEL] for each in recent.kept_of(self.context.profile)]
        for row, result in enumerate(self._results[page_start:][: self.ROWS]):
            index, y = page_start + row, self.TOP + row * LINE_HEIGHT
            if self._row_cells[row].changed(index == self.cursor):
                self._draw_bar(index, y)
            is_kept = result[: layouts.LEVEL] in kept
            if self._bookmark_cells[row].changed(is_kept):
                self._draw_bookmark(y + 1, is_kept)
        keep_button = round_actions.keep_button(self.context, self._results[self.cursor])
        self.change_footer(f"Ⓐ Deal  {keep_button}  Ⓑ Back")

    def press(self, button: int) -> None:
        if button == keys.SELECT:
            round_actions.toggle_kept(self.context, self._results[self.cursor])
        else:
            super().press(button)

    def _draw_margins(self, index: int, y: int) -> None:
        """Clear a row, and draw its emblem and mark or, if it has no result, an empty slot."""
        canvas = self.canvas
        canvas.fill(0, y, WIDTH, LINE_HEIGHT, PANEL)
        if index >= len(self._results):
            canvas.box(_BAR_X, y, _BAR_WIDTH, _BAR_HEIGHT, DUNGEON, PANEL)
            return
        rule_set_id, _, _, _, outcome, _, _ = self._results[index]
        game = rows.saved_rule_set(rule_set_id).game
        emblem = game if game in _TABLE_COLOURS else "other"
        canvas.picture(_BAR_X // 2 - 1, y + 4, "emblem_" + emblem)
        colour = OUTCOME_COLOURS[outcome]
        canvas.text(_MARK_X, y + 1, _MARKS[outcome], colour, None, CENTRE)
        if outcome == layouts.GIVEN_UP:
            canvas.fill(_MARK_X - 3, y + 1, 1, 8, colour)
            canvas.fill(_MARK_X - 2, y + 1, 5, 4, PAPER)

    def _draw_bar(self, index: int, y: int) -> None:
        """Draw a game's name and time, and between them a rising step for each grade."""
        canvas, item = self.canvas, self.items[index]
        rule_set_id, _, _, grade, _, _, _ = self._results[index]
        background, colour = GOLD, INK
        if index != self.cursor:
            background = _TABLE_COLOURS.get(rows.saved_rule_set(rule_set_id).game, FELT)
            colour = PAPER
        canvas.fill(_BAR_X, y, _BAR_WIDTH, _BAR_HEIGHT, background)
        canvas.text(_BAR_X + 2, y + 1, item.label, colour)
        canvas.text(_BAR_X + _BAR_WIDTH - 2, y + 1, item.value, colour, None, RIGHT)
        # A step beyond the deal's grade lies flat. An ungraded deal has no steps.
        for step in range(len(GRADES) - 1 if grade else 0):
            height = 3 + 2 * step if step < grade else 1
            canvas.fill_inside(_GRADE_X + 3 * step, y + 8 - height, 2, height, colour)

    def _draw_bookmark(self, y: int, is_kept: bool) -> None:
        """Draw a ribbon with a notch in its lower end. It is hollow unless the deal is kept."""
        canvas = self.canvas
        rim, face = (GOLD, GOLD) if is_kept else (SLATE, PANEL)
        canvas.box(_BOOKMARK_X, y, _BOOKMARK_WIDTH, _BOOKMARK_HEIGHT - 1, rim, face)
        canvas.fill(_BOOKMARK_X, y + _BOOKMARK_HEIGHT - 1, _BOOKMARK_WIDTH, 1, rim)
        canvas.fill(_BOOKMARK_X + 1, y + _BOOKMARK_HEIGHT - 1, _BOOKMARK_WIDTH - 2, 1, PANEL)

    def _deal_again(self) -> None:
        rule_set_id, deal, level, _, _, _, _ = self._results[self.cursor]
        round_actions.deal(self.context, rows.saved_rule_set(rule_set_id), deal, level)

    if POINTER:

        def list_targets(self) -> list[Target]:
            """List each row's bookmark, above the rows themselves."""
            page_start = self.cursor - self.cursor % self.ROWS
            left = _BOOKMARK_X - 3
            return [
                self._row_target(
                    page_start + row,
                    (left, self.TOP + row * LINE_HEIGHT, WIDTH - left, LINE_HEIGHT),
                    keys.SELECT,
                )
                for row in range(len(self.items[page_start:][: self.ROWS]))
            ] + super().list_targets()


class KeptScreen(RecentScreen):
    """Shows the best result on each kept deal. A dropped one stays in view, to be kept again."""

    def list_results(self) -> list[Row]:
        return recent.kept_of(self.context.profile)

    def describe_outcome(self) -> str:
        return "Your best: " + super().describe_outcome().lower()

    def draw_heading(self) -> None:
        self.heading("Kept deals", "Your best on each")

    def press(self, button: int) -> None:
        # Dealing may ask a question, and the list that B then comes back to must not be empty.
        if button == keys.A and not recent.is_kept(
            self.context.profile, self._results[self.cursor]
        ):
            self.context.refuse("this deal is dropped.\nSELECT keeps it again")
        else:
            super().press(button)
