"""What each achievement takes. A game's own are in its module beside this one.

The record holds a byte for each one earned: its id, which is its line in achievements.txt,
counted from 0. That line is its name and what it takes, with a bar between them.
"""

from __future__ import annotations

from engine._imports import load
from engine.variants import rule_sets_of
from patience.assets import read_lines
from patience.play.records import layouts, rows, statistics
from patience.play.round import HARD, HINTED, REVIEWED
from patience.play.settings import CARD_BACK, TABLE_COLOUR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.play.profile import Profile
    from patience.play.round import Round

OWN_FEET, HARD_CASE, HAT_TRICK, WISER, EXPLORER, PERFECT_CLIMB, SUMMIT = range(7)
PATIENT, BOLD, SHORT_WORK, LONG_TAIL = range(7, 11)
UNSCATHED, BY_A_THREAD, EVER_ONWARD, BARE_KNUCKLES, TRUSTY_BLADE = range(11, 16)

# What some of them unlock: a setting, and one of its choices.
UNLOCKS = {
    OWN_FEET: (CARD_BACK, 1),
    WISER: (CARD_BACK, 2),
    HAT_TRICK: (CARD_BACK, 3),
    HARD_CASE: (TABLE_COLOUR, 1),
    EXPLORER: (TABLE_COLOUR, 2),
    SUMMIT: (TABLE_COLOUR, 3),
}

_HAT_TRICK_WINS = 3


def texts() -> list[list[str]]:
    return [line.split("|") for line in read_lines("achievements.txt")]


def prize_of(id: int) -> str:
    return "card back" if UNLOCKS[id][0] == CARD_BACK else "table colour"


def is_locked(profile: Profile, setting: int, choice: int) -> bool:
    return any(it == (setting, choice) and not has(profile, id) for id, it in UNLOCKS.items())


def has(profile: Profile, id: int) -> bool:
    return bytes((id,)) in profile.achievements.data


def award(profile: Profile, game_round: Round, is_won: bool, help_level: int) -> list[int]:
    """Once the other records have counted the round. Returns the new ones."""
    earned = set(_for_a_win(profile, game_round, help_level) if is_won else ())
    if help_level < HINTED:  # what a hint did is not the player's feat
        game = game_round.rule_set.game
        earned.update(
            load(f"patience.play.records.{game}.achievements_earned")(game_round.rewound(), is_won)
        )
    new = [id for id in sorted(earned) if not has(profile, id)]
    if new:
        profile.achievements.data += bytes(new)
    return new


def announcement(new: list[int]) -> str:
    more = f", and {len(new) - 1} more" if len(new) > 1 else ""
    prizes = [prize_of(id) for id in new if id in UNLOCKS]
    where = f"Settings has a new {prizes[0]}." if prizes else "An achievement: see Records."
    return f"★ {texts()[new[0]][0]}{more}\n{where}"


def _for_a_win(profile: Profile, game_round: Round, help_level: int) -> Iterator[int]:
    if not help_level:
        yield OWN_FEET
        if game_round.grade == HARD:
            yield PERFECT_CLIMB if game_round.level else HARD_CASE
    latest = [game[layouts.OUTCOME] for game in rows.read(profile.recent, layouts.GAME)]
    if latest[-_HAT_TRICK_WINS:] == [layouts.UNAIDED_WIN] * _HAT_TRICK_WINS:
        yield HAT_TRICK
    if help_level == REVIEWED:
        yield WISER
    if game_round.level == layouts.LEVELS:
        yield SUMMIT
    rule_sets = rule_sets_of(game_round.rule_set.game)
    if all(statistics.tally_of(profile, it)[layouts.WINS] for it in rule_sets):
        yield EXPLORER
