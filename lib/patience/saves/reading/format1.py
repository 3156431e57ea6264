"""Reads the body of a save in format 1, which older versions of the program wrote.

Its fields have no tags, and come in a fixed order: the numbers of settings and of games, the
settings, the lessons offered, each rule set's statistics, the current game, and a round (a deal
being played) for each game. The constants here describe those old saves, so they must never change.
"""

from __future__ import annotations

import struct

from patience.play.deals import grade_of
from patience.play.records.rows import NewerSaveError, require, saved_rule_set
from patience.play.round import HINTED, UNAIDED, Round
from patience.saves.reading.checks import restore_round
from patience.saves.reading.format2 import new_profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile

_RULE_SET_IDS_BY_GAME = ((1, 2, 3, 4), (5,))
_SETTING_COUNT = 9  # These are the settings with the ids 0 to 8.
_HIGHEST_SETTING_VALUES = (1, 1, 1, 1, 4, 1, 4, 1, 1)
# These are the tags of the profile's records that the old fields become.
_SETTINGS_TAG, _STATISTICS_TAG, _LESSONS_TAG = 4, 5, 7
_TALLY_SIZE = 28  # A tally is one rule set's statistics.
# `read_profile` names the fields of a round's header. The history and the plan follow it.
_ROUND_HEADER = "<BHBBiiHH"


class _Reader:
    """Hands out a body's bytes in order."""

    def __init__(self, body: memoryview) -> None:
        self._rest = body

    def take(self, size: int) -> memoryview:
        """Return the next `size` bytes. Raise ValueError if fewer are left."""
        require(size <= len(self._rest))
        taken, self._rest = self._rest[:size], self._rest[size:]
        return taken


def read_profile(body: memoryview) -> Profile:
    """Return the profile that a body holds.

    Raise ValueError if it is impossible, or NewerSaveError if it has too many settings or games.
    """
    take = _Reader(body).take
    # The saved count of settings includes the byte of lessons offered, which has a bit a game.
    setting_count, game_count = take(2)
    if setting_count > _SETTING_COUNT + 1 or game_count > len(_RULE_SET_IDS_BY_GAME):
        raise NewerSaveError
    require(setting_count == _SETTING_COUNT + 1 and game_count == len(_RULE_SET_IDS_BY_GAME))
    settings = bytes(take(_SETTING_COUNT))
    require(all(value <= highest for value, highest in zip(settings, _HIGHEST_SETTING_VALUES)))
    lesson_bits = take(1)[0]
    lessons = tallies = b""
    for bit, rule_set_ids in enumerate(_RULE_SET_IDS_BY_GAME):
        if lesson_bits & (1 << bit):
            lessons += bytes(rule_set_ids[:1])  # A game's id is that of its first rule set.
        for rule_set_id in rule_set_ids:
            tallies += bytes((rule_set_id,)) + bytes(take(_TALLY_SIZE))
    profile = new_profile(
        {_SETTINGS_TAG: settings, _STATISTICS_TAG: tallies, _LESSONS_TAG: lessons}
    )

    current_game_number = take(1)[0]  # Games count from 1, and 0 means none.
    for game_number, rule_set_ids in enumerate(_RULE_SET_IDS_BY_GAME, 1):
        header = struct.unpack(_ROUND_HEADER, take(struct.calcsize(_ROUND_HEADER)))
        rules_index, deal, standing, is_aided, streak, winnable_at, history_size, plan_size = header
        if deal:  # Deal 0 means that the game has no round.
            require(rules_index < len(rule_set_ids))
            rule_set = saved_rule_set(rule_set_ids[rules_index])
            fields = standing, HINTED if is_aided else UNAIDED, streak, winnable_at
            game_round = Round(rule_set, deal)
            restore_round(game_round, fields, take(history_size), take(plan_size))
            game_round.is_partly_timed = True  # This format kept no time.
            game_round.grade = grade_of(rule_set, deal)
            profile.rounds[rule_set.game] = game_round
            if game_number == current_game_number:
                profile.current_game = rule_set.game
    require(bool(current_game_number) == bool(profile.current_game))
    return profile
