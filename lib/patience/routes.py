"""The screens that menus lead to. One that must be told something is a class."""

from __future__ import annotations

from patience.navigation import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Callable

    # Its label, and what it does; None goes back.
    Answer = tuple[str, Callable[[], None] | None]

FINAL_TABLE = Route(
    "final-table", "patience.screens.scripted.final_table.FinalTableScreen", needs_table=True
)
SETTINGS = Route("settings", "patience.screens.menus.settings.SettingsScreen")
RECORDS = Route("records", "patience.screens.records.records_menu.RecordsMenu")
STATISTICS = Route("statistics", "patience.screens.records.statistics.StatisticsScreen")
RECENT = Route("recent", "patience.screens.records.recent.RecentScreen")
ACHIEVEMENTS = Route("achievements", "patience.screens.records.achievements.AchievementsScreen")
JOURNEYS = Route("journeys", "patience.screens.journey.journey_menu.JourneyMenu")
RULES = Route("rules", "patience.screens.menus.rules.RulesMenu")
NUMBER = Route("number", "patience.screens.menus.deal_number.DealNumberScreen")
SELF_TEST = Route("self-test", "patience.screens.menus.self_test.SelfTestScreen")
SOLVING = Route("solving", "patience.screens.scripted.solving.SolvingScreen", needs_solver=True)


class Question(Route):
    calls_back = True

    def __init__(
        self, title: str, text: str, yes: Answer, no: Answer, is_safe: bool = False
    ) -> None:
        """The cursor starts on `yes` only if it is safe."""
        super().__init__("confirm", "patience.screens.menus.question.QuestionScreen")
        self.title, self.text, self.answers, self.is_safe = title, text, (yes, no), is_safe


class Help(Route):
    def __init__(self, topic: str) -> None:
        super().__init__("help", "patience.screens.menus.help.HelpScreen")
        self.topic = topic


class Watch(Route):
    def __init__(self, plan: array[int]) -> None:
        """A line that wins the deal on the table, last move first."""
        super().__init__("watch", "patience.screens.scripted.watch.WatchScreen", needs_table=True)
        self.plan = plan


class Journey(Route):
    def __init__(self, of_game: str) -> None:
        super().__init__("journey", "patience.screens.journey.level_map.LevelMap")
        self.of_game = of_game


class Lesson(Route):
    def __init__(self, game: str, is_detour: bool = False) -> None:
        """A detour leads back to where it was offered, and otherwise it leads to free play."""
        super().__init__(
            "lesson", "patience.screens.scripted.lesson.LessonScreen", needs_table=True
        )
        self.game, self.is_detour = game, is_detour
