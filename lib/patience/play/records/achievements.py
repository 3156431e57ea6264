"""Awards achievements, and says which card backs and table colours they unlock.

This module judges the achievements that any game can earn. A game's own are judged by the module
beside this one that is named after the game.

The profile holds one byte for each achievement earned: its id, which is the number of its line in
achievements.txt, counted from 0. That line has the name and then the lines of the description,
separated by "|".
"""

from __future__ import annotations

from engine._imports import load
from engine.variants import rule_sets_of
from patience.assets import read_lines
from patience.play.records import journey, layouts, recent, statistics
from patience.play.round import HARD, HINTED, REVIEWED
from patience.play.settings import CARD_BACK, TABLE_COLOUR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.play.profile import Profile
    from patience.play.round import Round

# These are the ids: for any game, for Scorpion, for Scoundrel, and then more for any game that has
# what they ask for.
OWN_FEET, HARD_CASE, HAT_TRICK, WISER, EXPLORER, PERFECT_CLIMB, SUMMIT = range(7)
PATIENT, BOLD, SHORT_WORK, LONG_TAIL = range(7, 11)
UNSCATHED, BY_A_THREAD, EVER_ONWARD, BARE_KNUCKLES, TRUSTY_BLADE = range(11, 16)
SOUND_REASONING, ROADS_END, DEEP_DOWN, ABOVE_PAR, QUICK_HANDS, OLD_FRIEND = range(16, 22)

# Each of these achievements unlocks one choice of a setting, given as (setting id, choice).
UNLOCKS = {
    OWN_FEET: (CARD_BACK, 1),
    WISER: (CARD_BACK, 2),
    HAT_TRICK: (CARD_BACK, 3),
    HARD_CASE: (TABLE_COLOUR, 1),
    EXPLORER: (TABLE_COLOUR, 2),
    SUMMIT: (TABLE_COLOUR, 3),
}

_HAT_TRICK_WINS = 3
_SOUND_REASONING_LEVELS = 10
_DEEP_DOWN_DEPTH = 3
_ABOVE_PAR_MARKS = 10
_QUICK_HANDS_SECONDS = 180


def texts() -> list[list[str]]:
    """Return a list for each achievement, by id: its name, then the lines of its description."""
    return [line.split("|") for line in read_lines("achievements.txt")]


def prize_of(achievement: int) -> str:
    """Return the words for the kind of thing that an achievement in UNLOCKS unlocks."""
    return "card back" if UNLOCKS[achievement][0] == CARD_BACK else "table colour"


def is_locked(profile: Profile, setting: int, choice: int) -> bool:
    """Return whether a setting's choice needs an achievement that has not been earned."""
    return any(
        prize == (setting, choice) and not is_earned(profile, achievement)
        for achievement, prize in UNLOCKS.items()
    )


def is_earned(profile: Profile, achievement: int) -> bool:
    """Return whether the player has earned an achievement."""
    return bytes((achievement,)) in profile.achievements.data


def award(profile: Profile, game_round: Round, is_won: bool, help_level: int) -> list[int]:
    """Add the achievements that an ended round has earned, and return the ids that are new.

    Call this after the round is entered in the statistics and recent games, which it consults.
    """
    earned = set(_earned_by_win(profile, game_round, help_level) if is_won else ())
    # A game's own achievements are feats of play, so they are not given to a hinted round.
    if help_level < HINTED:
        game = game_round.rule_set.game
        achievements_earned = load(f"patience.play.records.{game}.achievements_earned")
        earned.update(achievements_earned(game_round.rewound(), is_won))
    new_ids = [achievement for achievement in sorted(earned) if not is_earned(profile, achievement)]
    if new_ids:
        profile.achievements.data += bytes(new_ids)
    return new_ids


def announcement(new_ids: list[int]) -> str:
    """Return a two-line notice of one or more new achievements. Only the first is named."""
    more = f", and {len(new_ids) - 1} more" if len(new_ids) > 1 else ""
    prizes = [prize_of(achievement) for achievement in new_ids if achievement in UNLOCKS]
    where = f"Settings has a new {prizes[0]}." if prizes else "An achievement: see Records."
    first_name = texts()[new_ids[0]][0]
    return f"★ {first_name}{more}\n{where}"


def _earned_by_win(profile: Profile, game_round: Round, help_level: int) -> Iterator[int]:
    """Yield the achievements, common to all games, whose conditions this win meets."""
    if not help_level:
        yield OWN_FEET
        if game_round.grade == HARD:
            yield PERFECT_CLIMB if game_round.level else HARD_CASE
        if game_round.depth >= _DEEP_DOWN_DEPTH:
            yield DEEP_DOWN
        if not game_round.depth and 0 < recent.time_of(game_round) < _QUICK_HANDS_SECONDS:
            yield QUICK_HANDS
    outcomes = [result[layouts.OUTCOME] for result in recent.results_of(profile)]
    if outcomes[-_HAT_TRICK_WINS:] == [layouts.UNAIDED_WIN] * _HAT_TRICK_WINS:
        yield HAT_TRICK
    if help_level == REVIEWED:
        yield WISER
    game = game_round.rule_set.game
    if game_round.level:
        yield from _earned_on_journey(profile, game, game_round.level)
    if not game_round.depth and recent.is_kept(profile, [game_round.rule_set.id, game_round.deal]):
        yield OLD_FRIEND
    rule_sets = rule_sets_of(game)
    if all(statistics.tally_of(profile, rule_set)[layouts.WINS] for rule_set in rule_sets):
        yield EXPLORER


def _earned_on_journey(profile: Profile, game: str, level: int) -> Iterator[int]:
    """Yield the achievements of a game's journey that hold once this level has been won."""
    if not level % layouts.ROAD_LENGTH:
        yield SUMMIT
        if journey.road_of(level) == journey.SECOND_ROAD:
            yield ROADS_END
    stars = journey.stars_of(profile, game, journey.SECOND_ROAD)
    if list(stars).count(layouts.MOST_STARS) >= _SOUND_REASONING_LEVELS:
        yield SOUND_REASONING
    if sum([has_mark for _, _, has_mark in journey.pars_of(profile, game)]) >= _ABOVE_PAR_MARKS:
        yield ABOVE_PAR
