"""The Coach menu, which opens from the pause menu and gathers the ways of getting help.

A row that does not apply is dimmed, and says why. The caption says what the selected row does, and
what it would cost.
"""

from __future__ import annotations

from patience import POINTER, routes
from patience.play import counting, deals
from patience.ui import round_actions
from patience.ui.caption_menu import CaptionMenu
from patience.ui.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context

# The index is one of the costs in counting.py.
_COST_TEXTS = (
    "It costs nothing.",
    "It rules out no-hint achievements.",
    "A win will count as aided.",
    "It costs the level a star.",
    "It costs the level two stars.",
)


class CoachMenu(CaptionMenu):
    TITLE = "Coach"
    CAPTION_Y = 91

    def __init__(self, context: Context, route: routes.Coaching, cursor: int | None) -> None:
        self._pause = route.pause
        self._round = context.profile.current_round()
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        """Return the rows, and note their captions. The first makes one A too many harmless."""
        context, pause = self.context, self._pause
        cost = counting.cost_of_hint(self._round)
        hint_cost = self._cost_text(cost)
        watch_cost = counting.cost_of_watching(context.profile, self._round)
        # The player may not know that the round is lost, so this must not say that it is not.
        why_no_review = "" if pause.is_lost else "after a loss"
        review = Item("What went wrong", routes.REVIEWING).dimmed_if(why_no_review)
        way_back = Item("Back to winnable", self._back_to_winnable, f"undo {pause.steps_back}")
        way_back.dimmed_if("" if pause.steps_back else why_no_review or "none known")
        watch = self._watch_item(watch_cost)
        rows = [
            (Item("Back", context.navigator.back), "For a hint, press SELECT", "at the table."),
            (review, "Finds the move that lost it.", hint_cost),
            (way_back, "Undoes to where you could win.", hint_cost),
            (self._redo_item(), "Plays all that you undid.", _COST_TEXTS[counting.COSTS_NOTHING]),
            (watch, "Shows a win from the start.", self._cost_text(watch_cost)),
        ]
        if pause.can_finish:
            finish = self._costly_item("Finish for me", routes.FINISH, "Yes, finish", cost)
            rows.append((finish, "Plays on from here to the win.", hint_cost))
        self._captions = [first_line + "\n" + second_line for _, first_line, second_line in rows]
        return [item for item, _, _ in rows]

    def caption(self) -> str:
        if POINTER:
            if self.context.uses_mouse:
                return self._captions[self.cursor].replace("press SELECT", "click Hint")
        return self._captions[self.cursor]

    def _cost_text(self, cost: int) -> str:
        text = _COST_TEXTS[cost]
        return text.replace("A win", "The run") if self._round.depth else text

    def _back_to_winnable(self) -> None:
        round_actions.back_to_winnable(self.context, self._pause.steps_back)

    def _redo_item(self) -> Item:
        """Return the row that plays again every undone move. They are counted on a copy."""
        history, steps = self._round.copy().open(), 0
        while history.redo():
            steps += 1
        label = "Redo " + round_actions.count_text(steps, "move") if steps else "Redo"
        item = Item(label, lambda: round_actions.redo(self.context, steps))
        return item.dimmed_if("" if steps else "nothing undone")

    def _watch_item(self, cost: int) -> Item:
        """Return the row that shows a solution, which needs a deal on the list of winnable ones."""
        item = self._costly_item("Watch a solution", routes.SOLVING, "Yes, watch", cost)
        is_winnable = deals.first_winnable(self._round.rule_set, [self._round.deal])
        return item.dimmed_if("" if is_winnable else "none known")

    def _costly_item(self, label: str, route: Route, yes_label: str, cost: int) -> Item:
        """Return a row that opens a screen of help, and asks first if that has a cost."""
        context = self.context
        if cost == counting.COSTS_NOTHING:
            return Item(label, route)

        def open_now() -> None:
            context.navigator.back()
            context.navigator.open(route)

        text = "It counts as a hint.\n" + self._cost_text(cost)
        keep_playing = round_actions.keep_playing_answer(context, self._round)
        return Item(label, routes.Question(label + "?", text, (yes_label, open_now), keep_playing))
