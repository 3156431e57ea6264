"""Reads a body in format 1, which went by position. Frozen: these tables never change."""

from __future__ import annotations

import struct

from patience.play.deals import grade_of
from patience.play.records.rows import NewerError, require, saved_rule_set
from patience.play.round import HINTED, UNAIDED
from patience.saves.reading.format2 import new_profile
from patience.saves.reading.rounds import restore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.profile import Profile

_GAMES = ((1, 2, 3, 4), (5,))  # each one's rule sets, by id
_SETTINGS = 9  # ids 0 to 8; a byte of lessons offered, a bit a game, follows
_HIGHEST = (1, 1, 1, 1, 4, 1, 4, 1, 1)
_SETTINGS_TAG, _STATISTICS_TAG, _LESSONS_TAG = 4, 5, 7
_TALLY_SIZE = 28
# Rule set, deal, standing, aided, streak, winnable at, bytes of history, bytes of plan.
_ROUND = "<BHBBiiHH"


class _Reader:
    def __init__(self, body: memoryview) -> None:
        self._rest = body

    def take(self, size: int) -> memoryview:
        require(size <= len(self._rest))
        taken, self._rest = self._rest[:size], self._rest[size:]
        return taken


def read_profile(body: memoryview) -> Profile:
    """Raises ValueError or NewerError."""
    take = _Reader(body).take
    setting_count, game_count = take(2)
    if setting_count > _SETTINGS + 1 or game_count > len(_GAMES):
        raise NewerError
    require(setting_count == _SETTINGS + 1 and game_count == len(_GAMES))
    settings, offered = bytes(take(_SETTINGS)), take(1)[0]
    lessons = bytes([ids[0] for bit, ids in enumerate(_GAMES) if offered & (1 << bit)])
    tallies = b"".join([bytes((id,)) + bytes(take(_TALLY_SIZE)) for ids in _GAMES for id in ids])
    require(all(value <= highest for value, highest in zip(settings, _HIGHEST)))
    profile = new_profile(
        {_SETTINGS_TAG: settings, _STATISTICS_TAG: tallies, _LESSONS_TAG: lessons}
    )
    playing = take(1)[0]  # counted from 1
    for number, ids in enumerate(_GAMES, 1):
        fields = struct.unpack(_ROUND, take(struct.calcsize(_ROUND)))
        index, deal, history_size, plan_size = fields[:2] + fields[-2:]
        if deal:
            require(index < len(ids))
            rule_set = saved_rule_set(ids[index])
            state = deal, fields[2], HINTED if fields[3] else UNAIDED, fields[4], fields[5]
            game_round = restore(rule_set, state, take(history_size), take(plan_size))
            game_round.grade, profile.rounds[rule_set.game] = grade_of(rule_set, deal), game_round
            if number == playing:
                profile.current_game = rule_set.game
    require(bool(playing) == bool(profile.current_game))
    return profile
