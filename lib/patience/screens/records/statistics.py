"""The statistics screen, which shows the player's results a page at a time.

A rule set is a variant of a game. There is a page for the current rule set and for each one played.
A game with several such pages has one more, which adds up all of its rule sets.

A tally is a rule set's list of counts and bests, whose indexes are named in `layouts`. A grade is a
deal's difficulty. "Free games" are those of free play, as opposed to the journey's levels.
"""

from __future__ import annotations

from engine._imports import load
from engine.catalogue import GAMES, title_of
from engine.variants import rule_sets_of
from patience import POINTER
from patience.hardware import buttons, keys
from patience.play.records import layouts, statistics
from patience.play.round import EASY, GRADES, HARD
from patience.ui.art import GOLD, GREY, PAPER
from patience.ui.screen import Screen
from patience.ui.surface import LINE_HEIGHT, RIGHT, WIDTH

if POINTER:
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.hardware.events import Point
    from patience.navigation import Route
    from patience.play.profile import Profile
    from patience.ui.context import Context

_FIRST_ROW_Y = 18
_BEST_SCORES_SHOWN = 5
_SECONDS_PER_MINUTE, _SECONDS_PER_HOUR = 60, 3600


def page_rows(profile: Profile, rule_sets: list[RuleSet]) -> list[tuple[str, str]]:
    """Return the label and the value of each row on the page for these rule sets.

    The indented rows add up to the first. Ungraded deals include those of the lessons.
    Unaided wins appear only after a win, and streaks and bests only for a single rule set.
    """
    tallies = [statistics.tally_of(profile, rule_set) for rule_set in rule_sets]
    played, wins, unaided = [
        sum([tally[field] for tally in tallies])
        for field in (layouts.PLAYED, layouts.WINS, layouts.UNAIDED_WINS)
    ]
    rows = [("Free games won", _format_share(wins, played))]
    ungraded_played, ungraded_wins = played, wins
    for grade in range(EASY, HARD + 1):
        # Each rule set gives a pair: the games played at this grade, and the games won.
        pairs = [statistics.played_and_won(profile, rule_set, grade) for rule_set in rule_sets]
        grade_played, grade_wins = [sum(column) for column in zip(*pairs)]
        rows.append(("   " + GRADES[grade], _format_share(grade_wins, grade_played)))
        # Counts stop rising at a limit, so those of the grades can exceed the total.
        ungraded_played = max(0, ungraded_played - grade_played)
        ungraded_wins = max(0, ungraded_wins - grade_wins)
    rows.append(("   Ungraded", _format_share(ungraded_wins, ungraded_played)))
    if wins:
        rows.append(("Won unaided", _format_share(unaided, played)))
    if len(rule_sets) == 1:
        rows += _best_rows(profile, rule_sets[0], tallies[0])
    seconds = sum([statistics.seconds_played(profile, rule_set) for rule_set in rule_sets])
    hours = seconds // _SECONDS_PER_HOUR
    minutes = seconds % _SECONDS_PER_HOUR // _SECONDS_PER_MINUTE
    hours_text = f"{hours} h " if hours else ""
    return rows + [("Time played", f"{hours_text}{minutes} min")]


def _best_rows(profile: Profile, rule_set: RuleSet, tally: list[int]) -> list[tuple[str, str]]:
    """Return the rows of a rule set's personal bests.

    Before any win, that is the best score, if there is one. After a win it is the streak, and
    either the best scores or the fewest moves, whichever the game ranks its wins by.
    """
    if not tally[layouts.WINS]:
        best = tally[layouts.BEST_SCORE]
        return [] if best == layouts.NO_SCORE else [("Best score", str(best))]
    streak = "Wins in a row", f"{tally[layouts.STREAK]}, best {tally[layouts.BEST_STREAK]}"
    game = rule_set.game
    if not load(f"patience.play.records.{game}.is_won_by_score"):
        return [streak, ("Fewest moves", str(tally[layouts.FEWEST_MOVES]))]
    scores = statistics.best_scores(profile, rule_set)[:_BEST_SCORES_SHOWN]
    return [streak, ("Best scores", "  ".join(map(str, scores)))]


def _was_played(profile: Profile, rule_set: RuleSet) -> bool:
    played = statistics.tally_of(profile, rule_set)[layouts.PLAYED]
    return bool(played or statistics.seconds_played(profile, rule_set))


def _format_share(count: int, total: int) -> str:
    """Return text such as "2 of 3, 67%", or a dash if the total is 0."""
    if not total:
        return "-"
    # This is 100 * count / total + 1/2 in integers, which rounds to the nearest per cent.
    percent = (200 * count + total) // (2 * total)
    return f"{count} of {total}, {percent}%"


class StatisticsScreen(Screen):
    """`cursor` is an index into the pages, and a page is the list of rule sets that it covers."""

    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        profile = context.profile
        if profile.current_game:
            current = profile.current_round().rule_set
        else:
            current = rule_sets_of(GAMES[0])[0]
        self._pages: list[list[RuleSet]] = []
        for game in GAMES:
            rule_sets = rule_sets_of(game)
            single_pages = [
                [rule_set]
                for rule_set in rule_sets
                if rule_set is current or _was_played(profile, rule_set)
            ]
            self._pages += single_pages
            if len(single_pages) > 1:
                self._pages.append(rule_sets)
        if cursor is None:
            cursor = self._pages.index([current])
        super().__init__(context, cursor)

    def lay_out(self) -> None:
        page = self._pages[self.cursor]
        self.heading(title_of(page[0].game), "All rules" if len(page) > 1 else page[0].title)
        for row, (label, value) in enumerate(page_rows(self.context.profile, page)):
            y = _FIRST_ROW_Y + LINE_HEIGHT * row
            is_indented = label.startswith(" ")
            self.canvas.text(5, y, label, GREY if is_indented else PAPER)
            self.canvas.text(WIDTH - 5, y, value, GOLD, None, RIGHT)
        page_count = len(self._pages)
        self.footer("Ⓑ Back", f"← {self.cursor + 1}/{page_count} →" if page_count > 1 else "")

    def press(self, button: int) -> None:
        if button == keys.B:
            self.context.navigator.back()
        elif button == keys.START:
            self.context.navigator.home()
        else:
            self.cursor = (self.cursor + buttons.step(button)) % len(self._pages)
            self.invalidate()

    if POINTER:

        def list_targets(self) -> list[Target]:
            next_page = Target("next page", WHOLE_SCREEN, bind(self.press, keys.RIGHT))
            return super().list_targets() + [next_page.plain().repeatable()]

        def scroll(self, point: Point, step: int) -> None:
            """Turn the page, but stop at either end."""
            if 0 <= self.cursor + step < len(self._pages):
                self.press(keys.RIGHT if step > 0 else keys.LEFT)
