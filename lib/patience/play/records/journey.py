"""Reads each game's journey, a fixed series of levels, and keeps the stars and scores won on them.

Levels count from 1, and lie on roads of ROAD_LENGTH. Every game has a first road, and may have a
second. A road's asset has a line for each level: the name of its rule set, a space, and the number
of its deal. A game's first road may also have pars, which are scores to beat.
"""

from __future__ import annotations

from engine.variants import find_rule_set
from patience.assets import has_asset, read_lines
from patience.play.profile import game_id
from patience.play.records import rows
from patience.play.records.layouts import (
    BY_LEVEL,
    MOST_STARS,
    PARS_ASSET,
    ROAD_LENGTH,
    SECOND_ROAD_ASSET,
)
from patience.play.round import EASY, HINTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.profile import Profile, Record
    from patience.play.round import Round

FIRST_ROAD, SECOND_ROAD = range(2)
_LEVELS_PER_GRADE = 20  # A road's thirds are Easy, Medium and Hard.


def road_of(level: int) -> int:
    return (level - 1) // ROAD_LENGTH


def roads_of(game: str) -> list[int]:
    """Return a game's roads, in the order in which they are offered."""
    return [SECOND_ROAD, FIRST_ROAD] if has_asset(game + SECOND_ROAD_ASSET) else [FIRST_ROAD]


def index_on_road(level: int) -> int:
    """Return a level's place on its road, from 0."""
    return (level - 1) % ROAD_LENGTH


def grade_of_level(level: int) -> int:
    return EASY + index_on_road(level) // _LEVELS_PER_GRADE


def level_of(game: str, level: int) -> tuple[RuleSet, int]:
    """Return a level's rule set and the number of its deal."""
    name, deal = _read_road(game, road_of(level))[index_on_road(level)].split()
    return find_rule_set(game, name), int(deal)


def stars_of(profile: Profile, game: str, road: int = FIRST_ROAD) -> bytes:
    """Return the most stars won on each level of a road, a byte each."""
    return _bests_of(profile.second_road_stars if road else profile.stars, game)


def is_new_rule_set(profile: Profile, game: str, level: int) -> bool:
    """Return whether a level's rules differ from those of its road's start and every level won."""
    known = []
    for road in roads_of(game):
        names = [line.split()[0] for line in _read_road(game, road)]
        known += names[:1] + [
            name for name, stars in zip(names, stars_of(profile, game, road)) if stars
        ]
    return level_of(game, level)[0].name not in known


def pars_of(profile: Profile, game: str) -> list[tuple[int, int, bool]]:
    """Return each level's par, the player's best score or 0, and whether that earns a mark.

    The list is empty if the game has no pars. A line of their asset has a level's par and its
    highest possible score. A mark is for beating the first, or reaching the second.
    """
    pars = []
    if has_asset(game + PARS_ASSET):
        for line, best in zip(read_lines(game + PARS_ASSET), _bests_of(profile.level_scores, game)):
            par, highest = map(int, line.split())
            pars.append((par, best, best > par or best == highest))
    return pars


def stars_for(game_round: Round) -> int:
    """Return the stars for winning this round: three if unaided, two after undo, one after a hint.

    The levels of help are numbered so that each, up to HINTED, costs one star more.
    """
    return MOST_STARS - min(game_round.help_level, HINTED)


def add_win(profile: Profile, game_round: Round, score: int) -> None:
    """Store the stars of a level that has been won, and its score if it has a par."""
    record = profile.second_road_stars if road_of(game_round.level) else profile.stars
    _keep_best(record, game_round, stars_for(game_round))
    if has_asset(game_round.rule_set.game + PARS_ASSET):
        _keep_best(profile.level_scores, game_round, score)


def _read_road(game: str, road: int) -> list[str]:
    return read_lines(game + (SECOND_ROAD_ASSET if road else ".levels"))


def _bests_of(record: Record, game: str) -> bytes:
    return bytes(rows.find(record, BY_LEVEL, game_id(game))[0])


def _keep_best(record: Record, game_round: Round, value: int) -> None:
    """Store a value for a round's level, unless an earlier attempt's was higher."""
    game, index = game_round.rule_set.game, index_on_road(game_round.level)
    bests = bytearray(_bests_of(record, game))
    bests[index] = max(bests[index], value)
    rows.put(record, BY_LEVEL, game_id(game), [bytes(bests)])
