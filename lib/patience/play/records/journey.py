"""Reads each game's journey, a fixed series of levels, and keeps the stars won on them.

Levels count from 1. The asset GAME.levels has a line for each: the name of its rule set, a space,
and the number of its deal.
"""

from __future__ import annotations

from engine.variants import find_rule_set
from patience.assets import read_lines
from patience.play.profile import game_id
from patience.play.records import rows
from patience.play.records.layouts import LEVELS, MOST_STARS, STARS
from patience.play.round import HINTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.profile import Profile
    from patience.play.round import Round

_LEVELS_OPEN_AHEAD = 3  # The player may try this many levels beyond the furthest that is won.


def level_of(game: str, level: int) -> tuple[RuleSet, int]:
    """Return a level's rule set and the number of its deal."""
    name, deal = read_lines(game + ".levels")[level - 1].split()
    return find_rule_set(game, name), int(deal)


def stars_of(profile: Profile, game: str) -> bytes:
    """Return the most stars won on each level, a byte each. Level 1 is at index 0."""
    return bytes(rows.find(profile.stars, STARS, game_id(game))[0])


def furthest_won(stars: bytes) -> int:
    """Return the highest level that has a star, or 0 if none has."""
    return len(stars.rstrip(b"\0"))


def last_open(stars: bytes) -> int:
    """Return the highest level that the player may try."""
    return min(furthest_won(stars) + _LEVELS_OPEN_AHEAD, LEVELS)


def is_new_rule_set(profile: Profile, game: str, level: int) -> bool:
    """Return whether a level's rules differ from those of level 1 and of every level won."""
    names = [line.split()[0] for line in read_lines(game + ".levels")]
    names_won = [name for name, stars in zip(names, stars_of(profile, game)) if stars]
    return names[level - 1] not in names_won + names[:1]


def stars_for(game_round: Round) -> int:
    """Return the stars for winning this round: three if unaided, two after undo, one after a hint.

    The levels of help are numbered so that each, up to HINTED, costs one star more.
    """
    return MOST_STARS - min(game_round.help_level, HINTED)


def add_win(profile: Profile, game_round: Round) -> None:
    """Store the stars of a level that has been won, unless an earlier attempt won more."""
    game = game_round.rule_set.game
    stars = bytearray(stars_of(profile, game))
    index = game_round.level - 1
    stars[index] = max(stars[index], stars_for(game_round))
    rows.put(profile.stars, STARS, game_id(game), [bytes(stars)])
