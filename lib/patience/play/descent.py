"""Deals the Descent, a run of dungeons that goes on until the player dies.

Each dungeon is a round under its game's default rules. The player's health carries down, with a
rest in between. A run's number fixes all its dungeons, so nothing here may change once released.

The asset GAME.descent has a list of deals for each of the first _TIERS depths, ever harder. Deeper
dungeons come from the last list. docs/dev/grades.md says how the deals were chosen.
"""

from __future__ import annotations

import random
import struct

from engine.cards import LAST_DEAL
from engine.variants import rule_sets_of
from patience.assets import open_pack, seek_asset
from patience.play import counting, dealer
from patience.play.records import recent, statistics
from patience.play.records.layouts import DESCENT_ASSET, FULL_HEALTH, MAX_DEPTH
from patience.play.round import COUNTED_LOST, DESCENT, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile

REST = 3  # The player regains this much health between two dungeons.

_TIERS = 8
_DEALS_PER_TIER = 251  # This is a prime, so a stride of any length visits every deal of a list.
_DEAL, _DEAL_SIZE = "<H", 2
_MOST_TRIES = 10  # This many runs are drawn in search of one whose deals the player has not seen.


def dungeon_of(game: str, run: int, depth: int) -> Round:
    """Return a new round for one dungeon of a run, at full health."""
    # Each run steps through the lists from its own start, with its own stride.
    stride, start = divmod(run, _DEALS_PER_TIER)
    index = (start + (stride + 1) * depth) % _DEALS_PER_TIER
    tier = min(depth, _TIERS) - 1
    with open_pack() as pack:
        seek_asset(pack, game + DESCENT_ASSET)
        pack.seek(pack.tell() + _DEAL_SIZE * (tier * _DEALS_PER_TIER + index))
        dungeon = Round(rule_sets_of(game)[0], struct.unpack(_DEAL, pack.read(_DEAL_SIZE))[0])
    dungeon.run, dungeon.depth, dungeon.starting_health = run, depth, FULL_HEALTH
    return dungeon


def run_under_way(profile: Profile, game: str) -> Round | None:
    """Return the latest dungeon of a game's run, unless there is no run or it ended in a death."""
    dungeon = dealer.round_of(profile, game, DESCENT)
    return None if dungeon and dungeon.is_over and dungeon.standing == COUNTED_LOST else dungeon


def begin(profile: Profile, game: str, run: int = 0) -> None:
    """Start a run, which replaces any other. If `run` is 0, its number is drawn at random."""
    _enter(profile, dungeon_of(game, run or _draw_run(profile, game), 1))


def go_down(profile: Profile) -> None:
    """Go on from the current round, a dungeon that has been won, to the next of its run."""
    above = profile.current_round()
    dungeon = dungeon_of(above.rule_set.game, above.run, min(above.depth + 1, MAX_DEPTH))
    dungeon.starting_health = health_after_rest(above)
    counting.note_descended(dungeon, above)
    statistics.add_depth(profile, dungeon)
    _enter(profile, dungeon)


def health_after_rest(dungeon: Round) -> int:
    """Return the health that a won dungeon leaves for the next. A win's score is the health."""
    return min(dungeon.open().game.score() + REST, FULL_HEALTH)


def _enter(profile: Profile, dungeon: Round) -> None:
    """Make a new dungeon the current round."""
    dungeon.is_just_dealt = True
    # The deals are known to be winnable only from full health.
    if dungeon.starting_health == FULL_HEALTH:
        dungeon.winnable_at = 0
    dealer.start_round(profile, dungeon)


def _draw_run(profile: Profile, game: str) -> int:
    """Return a random run. A seen deal would make it aided, so one that has none is preferred."""
    for _ in range(_MOST_TRIES):
        run = random.randint(1, LAST_DEAL)
        dungeons = (dungeon_of(game, run, depth) for depth in range(1, _TIERS + 1))
        if not any(recent.has_seen(profile, dungeon) for dungeon in dungeons):
            break
    return run
