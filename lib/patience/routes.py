"""Lists the routes to the screens that menus lead to.

A route names a screen by the path of its class, so that a menu can refer to the screen without
loading its code. A screen that takes no arguments has a constant here, and a screen that takes some
has a subclass of Route to carry them. navigation.py has the routes that the card table needs.
"""

from __future__ import annotations

from patience.navigation import Route
from patience.play.records.layouts import ROAD_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable

    from patience.navigation import Pause
    from patience.play.round import Round

    # An answer is a label, and the function to call if it is chosen. None just goes back.
    Answer = tuple[str, Callable[[], None] | None]

FINAL_TABLE = Route(
    "final-table", "patience.screens.scripted.scripted_table.FinalTableScreen", needs_table=True
)
SETTINGS = Route("settings", "patience.screens.menus.settings.SettingsScreen")
RECORDS = Route("records", "patience.screens.records.records_menu.RecordsMenu")
STATISTICS = Route("statistics", "patience.screens.records.statistics.StatisticsScreen")
RECENT = Route("recent", "patience.screens.records.recent.RecentScreen")
KEPT = Route("kept", "patience.screens.records.recent.KeptScreen")
TIMES = Route("times", "patience.screens.records.times.TimesScreen")
ACHIEVEMENTS = Route("achievements", "patience.screens.records.achievements.AchievementsScreen")
JOURNEYS = Route("journeys", "patience.screens.journey.journey_menu.JourneyMenu")
NUMBER = Route("number", "patience.screens.menus.deal_number.DealNumberScreen")
SELF_TEST = Route("self-test", "patience.screens.menus.self_test.SelfTestScreen")
SOLVING = Route("solving", "patience.screens.scripted.solving.SolvingScreen", needs_solver=True)
REVIEWING = Route(
    "reviewing", "patience.screens.review.reviewing.ReviewingScreen", needs_solver=True
)
WAY_BACK = Route("reviewing", "patience.screens.review.reviewing.WayBackScreen", needs_solver=True)
FINISH = Route("finish", "patience.screens.scripted.autoplay.FinishScreen", needs_table=True)


class Coaching(Route):
    """Leads to the Coach menu. `pause` carries what the table knew of the position."""

    pause: Pause

    def __init__(self, pause: Pause) -> None:
        super().__init__("coach", "patience.screens.menus.coach.CoachMenu")
        self.pause = pause


class Question(Route):
    """Leads to a question with two answers. The cursor starts on `no`, unless `starts_on_yes`."""

    holds_callbacks = True

    def __init__(
        self, title: str, text: str, yes: Answer, no: Answer, starts_on_yes: bool = False
    ) -> None:
        super().__init__("confirm", "patience.screens.menus.question.QuestionScreen")
        self.title, self.text = title, text
        self.answers = (yes, no)
        self.starts_on_yes = starts_on_yes


class Help(Route):
    """Leads to the pages of help on one topic."""

    def __init__(self, topic: str) -> None:
        super().__init__("help", "patience.screens.menus.help.HelpScreen")
        self.topic = topic


class Watch(Route):
    """Leads to a replay of `plan`: the moves that win the current deal, with the last first."""

    def __init__(self, plan: array[int]) -> None:
        super().__init__(
            "watch", "patience.screens.scripted.autoplay.WatchScreen", needs_table=True
        )
        self.plan = plan


class Journey(Route):
    """Leads to the map of one road of a game's journey, which is its fixed series of levels."""

    def __init__(self, game: str, road: int) -> None:
        super().__init__("journey", "patience.screens.journey.level_map.LevelMap")
        self.game, self.road = game, road


class Descent(Route):
    """Leads to the menu of a game's Descent, or else to the screen that asks for a run's number."""

    def __init__(self, game: str, asks_for_run: bool = False) -> None:
        if asks_for_run:
            super().__init__("run-number", "patience.screens.menus.deal_number.RunNumberScreen")
        else:
            super().__init__("descent", "patience.screens.journey.descent_menu.DescentMenu")
        self.game = game


def overview_of(game_round: Round) -> Route:
    """Return the route to a level's map, or to the menu of a dungeon's Descent."""
    game = game_round.rule_set.game
    if game_round.depth:
        return Descent(game)
    return Journey(game, (game_round.level - 1) // ROAD_LENGTH)


class Lesson(Route):
    """Leads to a game's first lesson, or with a `topic` to a further lesson on that topic.

    If `is_detour`, it ends at the screen that offered it, and otherwise at the game's table.
    """

    def __init__(self, game: str, is_detour: bool = False, topic: str = "") -> None:
        super().__init__(
            "lesson", "patience.screens.scripted.lesson.LessonScreen", needs_table=True
        )
        self.game, self.is_detour, self.topic = game, is_detour, topic
