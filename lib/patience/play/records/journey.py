"""Each game's fixed levels, and the stars won on them."""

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

_OPEN_AHEAD = 3  # of the furthest level won


def level_of(game: str, level: int) -> tuple[RuleSet, int]:
    """A level's line in the file is its rule set's name, a space, and its deal."""
    name, deal = read_lines(game + ".levels")[level - 1].split()
    return find_rule_set(game, name), int(deal)


def stars_of(profile: Profile, game: str) -> bytes:
    """The best on each level."""
    return bytes(rows.find(profile.stars, STARS, game_id(game))[0])


def furthest_won(stars: bytes) -> int:
    return len(stars.rstrip(b"\0"))


def last_open(stars: bytes) -> int:
    return min(furthest_won(stars) + _OPEN_AHEAD, LEVELS)


def is_new_rule_set(profile: Profile, game: str, level: int) -> bool:
    """Whether its rules are other than the first level's, and than those of any level won."""
    names = [line.split()[0] for line in read_lines(game + ".levels")]
    known = [name for name, stars in zip(names, stars_of(profile, game)) if stars]
    return names[level - 1] not in known + names[:1]


def stars_for(game_round: Round) -> int:
    """For a win: one, another without hints, and a third without undo either."""
    return MOST_STARS - min(game_round.aided, HINTED)


def count_win(profile: Profile, game_round: Round) -> None:
    game = game_round.rule_set.game
    stars = bytearray(stars_of(profile, game))
    stars[game_round.level - 1] = max(stars[game_round.level - 1], stars_for(game_round))
    rows.put(profile.stars, STARS, game_id(game), [bytes(stars)])
