"""The Coach menu, which opens from the pause menu and gathers the ways of getting help.

A row that does not apply is dimmed, and says why. The caption says what the selected row does, and
what it would cost.
"""

from __future__ import annotations

from patience import routes
from patience.play import counting, deals
from patience.ui import round_actions
from patience.ui.menu import CaptionMenu, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

# The index is one of the costs in counting.py.
_COST_TEXTS = (
    "It costs nothing.",
    "It rules out no-hint achievements.",
    "A win will count as aided.",
    "It costs the level a star.",
    "It costs the level two stars.",
)


def _moves_text(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"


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
        hint_cost = _COST_TEXTS[counting.cost_of_hint(self._round)]
        watch_cost = counting.cost_of_watching(context.profile, self._round)
        # The player may not know that the round is lost, so this must not say that it is not.
        why_no_review = "" if pause.is_lost else "after a loss"
        review = Item("What went wrong", routes.REVIEWING).dimmed_if(why_no_review)
        way_back = Item("Back to winnable", self._back_to_winnable, f"undo {pause.steps_back}")
        way_back.dimmed_if("" if pause.steps_back else why_no_review or "none known")
        finish = Item("Finish for me", routes.FINISH)
        finish.dimmed_if("" if pause.can_finish else "not from here")
        rows = (
            (Item("Back", context.navigator.back), "For a hint, press SELECT", "at the table."),
            (review, "Finds the move that lost it.", hint_cost),
            (way_back, "Undoes to where you could win.", hint_cost),
            (self._redo_item(), "Plays all that you undid.", _COST_TEXTS[counting.COSTS_NOTHING]),
            (finish, "Plays on from here to the win.", hint_cost),
            (self._watch_item(watch_cost), "Shows a win from the start.", _COST_TEXTS[watch_cost]),
        )
        self._captions = [first_line + "\n" + second_line for _, first_line, second_line in rows]
        return [item for item, _, _ in rows]

    def caption(self) -> str:
        return self._captions[self.cursor]

    def _back_to_winnable(self) -> None:
        round_actions.back_to_winnable(self.context, self._pause.steps_back)

    def _redo_item(self) -> Item:
        """Return the row that plays again every undone move. They are counted on a copy."""
        history, steps = self._round.copy().open(), 0
        while history.redo():
            steps += 1
        label = "Redo " + _moves_text(steps) if steps else "Redo"
        item = Item(label, lambda: round_actions.redo(self.context, steps))
        return item.dimmed_if("" if steps else "nothing undone")

    def _watch_item(self, cost: int) -> Item:
        """Return the row that shows a solution, which asks first if that has a cost.

        The badge can solve only the deals on its built-in list of winnable deals.
        """
        context, game_round = self.context, self._round

        def watch_now() -> None:
            context.navigator.back()
            context.navigator.open(routes.SOLVING)

        route = routes.SOLVING
        if cost != counting.COSTS_NOTHING:
            keep_playing = round_actions.keep_playing_answer(context, game_round)
            text = "It counts as a hint.\n" + _COST_TEXTS[cost]
            route = routes.Question(
                "Watch a solution?", text, ("Yes, watch", watch_now), keep_playing
            )
        is_winnable = deals.first_winnable(game_round.rule_set, [game_round.deal])
        return Item("Watch a solution", route).dimmed_if("" if is_winnable else "none known")
