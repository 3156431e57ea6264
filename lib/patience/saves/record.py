"""A Player as bytes, and back."""

from __future__ import annotations

import struct
from array import array

from engine.catalogue import GAMES, new_game, rules_of
from engine.game import WON
from patience import settings, tally
from patience.player import Player
from patience.round import COUNTED_WON, NEVER, Round

# Rule set, deal, standing, aided, broken streak, winnable at, bytes of history, bytes of plan.
_ROUND = "<BHBBiiHH"
_ROUND_SIZE = struct.calcsize(_ROUND)
_TALLY_SIZE = 4 * tally.FIELDS


class NewerError(Exception):
    """The record comes from a later version."""


def summary(player: Player) -> bytes:
    """Settings and statistics: the part that nvm must mirror."""
    packed = bytes((len(player.settings), len(GAMES))) + player.settings
    for name in GAMES:
        for counts in player.tallies[name]:
            packed += bytes(counts)
    return packed


def rounds(player: Player) -> bytes:
    """The rest: which game is in play, and each one's round."""
    packed = bytes((GAMES.index(player.playing) + 1 if player.playing else 0,))
    for name in GAMES:
        round = player.rounds.get(name)
        if not round:
            packed += bytes(_ROUND_SIZE)
            continue
        history, plan = round.history.pack(), bytes(array("H", round.plan))
        packed += struct.pack(
            _ROUND,
            round.rule_set,
            round.deal,
            round.standing,
            round.aided,
            round.broken_streak,
            round.winnable_at,
            len(history),
            len(plan),
        )
        packed += history + plan
    return packed


class _Reader:
    def __init__(self, body: bytes) -> None:
        self._body, self._at = body, 0

    def take(self, size: int) -> bytes:
        self._at += size
        _require(self._at <= len(self._body))
        return self._body[self._at - size : self._at]


def unpack(body: bytes) -> Player:
    """Raises ValueError if the record describes something impossible."""
    reader, player = _Reader(body), Player()
    setting_count, game_count = reader.take(2)
    if setting_count > len(player.settings) or game_count > len(GAMES):
        raise NewerError
    games = GAMES[:game_count]
    player.settings[:setting_count] = reader.take(setting_count)
    for value, highest in zip(player.settings, settings.HIGHEST):
        _require(value <= highest)
    for name in games:
        for counts in player.tallies[name]:
            counts[:] = array("i", reader.take(_TALLY_SIZE))
            _require(tally.is_possible(counts))
    playing = reader.take(1)[0]
    for index, name in enumerate(games, 1):
        round = _read_round(reader, name)
        if round:
            player.rounds[name] = round
            if index == playing:
                player.playing = name
    _require(bool(playing) == bool(player.playing))
    return player


def _read_round(reader: _Reader, name: str) -> Round | None:
    fields = struct.unpack(_ROUND, reader.take(_ROUND_SIZE))
    rule_set, deal, standing, aided, broken_streak, winnable_at, history_size, plan_size = fields
    if not deal:
        return None
    _require(rule_set < len(rules_of(name).RULE_SETS) and standing <= COUNTED_WON)
    round = Round(name, rule_set, deal)
    round.standing, round.aided = standing, bool(aided)
    round.broken_streak, round.winnable_at = broken_streak, winnable_at
    round.history.unpack(reader.take(history_size))
    _require(NEVER <= winnable_at <= round.history.moves_made() and broken_streak >= 0)
    round.plan.extend(array("H", reader.take(plan_size)))
    if round.plan:
        trial = new_game(name, deal)
        trial.copy_from(round.game)
        for move in reversed(round.plan):
            trial.play(move)
        _require(trial.status() == WON)
    return round


def _require(possible: bool) -> None:
    if not possible:
        raise ValueError("the record is impossible")
