"""The Descent's own menu, which explains it, shows the best depths, and starts or resumes a run."""

from __future__ import annotations

from patience import routes
from patience.navigation import TABLE
from patience.play import dealer, descent
from patience.play.records import statistics
from patience.ui.art import DUNGEON, GOLD, GREY, INK, LIME, PAPER
from patience.ui.menu import Item, Menu
from patience.ui.round_actions import keep_playing_answer, offer_lesson, show_new_round
from patience.ui.screen import HEADING_HEIGHT
from patience.ui.surface import LINE_HEIGHT, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.context import Context

_PICTURE_SIZE = 58, 49  # This includes its frame.
_TEXT_X, _TEXT_Y, _TEXT_PITCH = 63, HEADING_HEIGHT + 3, 9
_BESTS_Y = 68
_MARGIN = 5


def begin_run(context: Context, game: str, run: int = 0) -> None:
    """Start a run and go to the table, asking first if that gives up another. 0 is a random run."""

    def begin_now() -> None:
        descent.begin(context.profile, game, run)
        show_new_round(context)

    dungeon = descent.run_under_way(context.profile, game)
    if not dungeon or not (dungeon.has_moves or dungeon.depth > 1):
        begin_now()
        return
    text = f"It has reached depth {dungeon.depth}.\nYour best depths are kept."
    answers = ("Yes, begin", begin_now), keep_playing_answer(context, dungeon)
    context.navigator.open(routes.Question(f"Give up run {dungeon.run}?", text, *answers))


class DescentMenu(Menu):
    TITLE = "The Descent"
    TOP = _BESTS_Y + LINE_HEIGHT + 3

    def __init__(self, context: Context, route: routes.Descent, cursor: int | None) -> None:
        self._game = route.game
        super().__init__(context, route, cursor)

    def list_items(self) -> list[Item]:
        context, game = self.context, self._game
        items = [
            Item("New run", lambda: offer_lesson(context, game, self._begin, True)),
            Item("Enter a run number", routes.Descent(game, asks_for_run=True)),
        ]
        if dungeon := descent.run_under_way(context.profile, game):

            def resume() -> None:
                dealer.make_current(context.profile, dungeon)
                context.navigator.start(TABLE)

            items.insert(0, Item(f"Resume run {dungeon.run}", resume, dungeon.name()))
        return items

    def draw_heading(self) -> None:
        super().draw_heading()
        canvas = self.canvas
        width, height = _PICTURE_SIZE
        canvas.fill(0, HEADING_HEIGHT, WIDTH, height + 2, DUNGEON)
        canvas.box(1, HEADING_HEIGHT + 1, width, height, GOLD, INK)
        canvas.picture(1 + width // 2, HEADING_HEIGHT + 1 + height // 2, "stairs")
        lines = (
            "Dungeons get harder",
            "until you die. Health",
            f"carries down, plus {descent.REST}",
            "for a rest. Weapons",
            "stay behind.",
        )
        for row, line in enumerate(lines):
            canvas.text(_TEXT_X, _TEXT_Y + row * _TEXT_PITCH, line, PAPER)
        unaided, aided = [
            it or "-" for it in statistics.best_depths(self.context.profile, self._game)
        ]
        canvas.text(_MARGIN, _BESTS_Y, "Best depth", GREY)
        bests = f"unaided {unaided}, aided {aided}"
        canvas.text(WIDTH - _MARGIN, _BESTS_Y, bests, LIME, None, RIGHT)

    def _begin(self) -> None:
        begin_run(self.context, self._game)
