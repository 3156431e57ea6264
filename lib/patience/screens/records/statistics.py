"""The statistics: a page for each rule set played, and one for all of a game's together."""

from __future__ import annotations

from engine._imports import load
from engine.catalogue import GAMES, title_of
from engine.variants import rule_sets_of
from patience.hardware import buttons, keys
from patience.play.records import layouts, statistics
from patience.play.round import EASY, GRADES, HARD
from patience.ui.art import GOLD, GREY, PAPER
from patience.ui.screen import Screen
from patience.ui.surface import LINE, RIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.navigation import Route
    from patience.play.profile import Profile
    from patience.ui.context import Context

_BEST_SHOWN = 5
_MINUTE, _HOUR = 60, 3600


def figures(profile: Profile, rule_sets: list[RuleSet]) -> list[tuple[str, str]]:
    """A page's rows, without those that would say nothing."""
    tallies = [statistics.tally_of(profile, it) for it in rule_sets]
    played, wins, unaided = [
        sum([tally[count] for tally in tallies])
        for count in (layouts.PLAYED, layouts.WINS, layouts.UNAIDED)
    ]
    rows = [("Free games won", _share(wins, played))]
    for grade in range(EASY, HARD + 1):
        counts = [statistics.of_grade(profile, it, grade) for it in rule_sets]
        played_there, wins_there = [sum(column) for column in zip(*counts)]
        rows.append(("   " + GRADES[grade], _share(wins_there, played_there)))
    if wins:
        rows.append(("Won unaided", _share(unaided, played)))
    if len(rule_sets) == 1:
        rows += _bests(profile, rule_sets[0], tallies[0])
    seconds = sum([statistics.seconds_played(profile, it) for it in rule_sets])
    hours = f"{seconds // _HOUR} h " if seconds >= _HOUR else ""
    return rows + [("Time played", f"{hours}{seconds % _HOUR // _MINUTE} min")]


def _bests(profile: Profile, rule_set: RuleSet, tally: list[int]) -> list[tuple[str, str]]:
    if not tally[layouts.WINS]:
        best = tally[layouts.BEST_SCORE]
        return [] if best == layouts.NO_SCORE else [("Best score", str(best))]
    streak = "Wins in a row", f"{tally[layouts.STREAK]}, best {tally[layouts.BEST_STREAK]}"
    game = rule_set.game
    if not load(f"patience.play.records.{game}.is_won_by_score"):
        return [streak, ("Fewest moves", str(tally[layouts.FEWEST_MOVES]))]
    scores = statistics.best_scores(profile, rule_set)[:_BEST_SHOWN]
    return [streak, ("Best scores", "  ".join(map(str, scores)))]


def _was_played(profile: Profile, rule_set: RuleSet) -> bool:
    played = statistics.tally_of(profile, rule_set)[layouts.PLAYED]
    return bool(played or statistics.seconds_played(profile, rule_set))


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole}, {(200 * part + whole) // (2 * whole)}%" if whole else "-"


class StatisticsScreen(Screen):
    """`cursor` is the page."""

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        profile = context.profile
        present = (
            profile.current_round().rule_set if profile.current_game else rule_sets_of(GAMES[0])[0]
        )
        self._pages: list[list[RuleSet]] = []
        for game in GAMES:
            rule_sets = rule_sets_of(game)
            shown = [it for it in rule_sets if it is present or _was_played(profile, it)]
            self._pages += [[it] for it in shown] + ([rule_sets] if len(shown) > 1 else [])
        if cursor is None:
            cursor = self._pages.index([present])
        super().__init__(context, cursor)

    def lay_out(self) -> None:
        page = self._pages[self.cursor]
        self.heading(title_of(page[0].game), "All rules" if page[1:] else page[0].title)
        for row, (label, value) in enumerate(figures(self.context.profile, page)):
            y = 19 + (LINE + 1) * row
            self.canvas.text(5, y, label, GREY if label.startswith(" ") else PAPER)
            self.canvas.text(WIDTH - 5, y, value, GOLD, None, RIGHT)
        pages = len(self._pages)
        self.footer("Ⓑ Back", f"← {self.cursor + 1}/{pages} →" if pages > 1 else "")

    def press(self, button: int) -> None:
        if button == keys.B:
            self.context.navigator.back()
        elif button == keys.START:
            self.context.navigator.home()
        else:
            self.cursor = (self.cursor + buttons.step(button)) % len(self._pages)
            self.invalidate()
