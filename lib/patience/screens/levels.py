"""The way into a level of the journey."""

from __future__ import annotations

from patience import routes
from patience.play import dealer
from patience.play.records import journey
from patience.ui import errands
from patience.way import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.desk import Desk


def attempt(desk: Desk, game: str, level: int) -> None:
    """Go on with it, or begin it: after a word on its rules, if they are new to the journey."""
    rule_set, number = journey.level_of(game, level)

    def begin() -> None:
        errands.deal(desk, rule_set, number, level)

    round = dealer.round_of(desk.player, game, True)
    if round and level == dealer.level_under_way(desk.player, game):
        dealer.bring_out(desk.player, round)
        desk.way.start(TABLE)
    elif journey.is_new_rule_set(desk.player, game, level):
        answers = (f"Play level {level}", begin), ("Not now", None)
        title = "New rules: " + rule_set.title
        desk.way.open(routes.Question(title, rule_set.summary, *answers, is_safe=True))
    else:
        begin()
