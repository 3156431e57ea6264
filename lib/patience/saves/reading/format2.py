"""Reads a body that the keeper wrote. Each function raises ValueError or NewerError."""

from __future__ import annotations

import struct

from patience.play.player import Player, game_id
from patience.play.records.layouts import LEVELS
from patience.play.records.rows import MOST, NewerError, require, saved_rule_set
from patience.play.settings import SETTINGS
from patience.saves import layout
from patience.saves.reading.checks import check
from patience.saves.reading.rounds import restore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round

_ROUNDS = (layout.ROUND_IN_PLAY, layout.WAITING_ROUND, layout.ROUND_SET_ASIDE)
_UNUSED = 255  # the value of an id that no setting has


def new_player(contents: dict[int, bytes]) -> Player:
    """With these records, by tag. What is missing takes its default."""
    player = Player()
    for record in player.records:
        record.data = contents.pop(record.tag, b"")
    if contents:
        raise NewerError
    check(player)
    for record in (player.offered_lessons, player.told_buttons):
        record.data = _games_once(record.data)
    player.settings.data = _complete(player.settings.data)
    player.has_unsaved_record = False
    return player


def _games_once(saved: bytes) -> bytes:
    """Repeats could make a later save outgrow the buffer."""
    ids = []
    for id in saved:
        id = game_id(saved_rule_set(id).game)
        if id not in ids:
            ids.append(id)
    return bytes(ids)


def _complete(saved: bytes) -> bytes:
    values = bytearray([_UNUSED] * (max([row[0] for row in SETTINGS]) + 1))
    counts = {}
    for id, _, choices, default, _ in SETTINGS:
        values[id], counts[id] = default, len(choices)
    for id, value in enumerate(saved):
        if value != _UNUSED:
            if value >= counts.get(id, 0):
                raise NewerError
            values[id] = value
    return bytes(values)


def read_records(body: memoryview) -> Player:
    """Without the rounds, which are slow to check."""
    others = _ROUNDS + (layout.BACKUP, layout.TIME)
    return new_player({tag: bytes(it) for tag, it in _sections(body) if tag not in others})


def read_player(body: memoryview, later: Round | None) -> Player:
    """The round that a `later` one replaces is left out."""
    player, round = read_records(body), None
    for tag, content in _sections(body):
        if tag == layout.TIME and round:
            _read_time(round, content)
        elif tag in _ROUNDS and (round := _read_round(content, later)):
            game = round.rule_set.game
            (player.set_aside if tag == layout.ROUND_SET_ASIDE else player.rounds)[game] = round
            if tag == layout.ROUND_IN_PLAY:
                player.playing = game
            else:
                round.close()  # An open round takes much memory, and four may be saved.
    for game, round in player.set_aside.items():
        other = player.rounds.get(game) or later
        require(other is not None and other.rule_set.game == game and _kind(other) != _kind(round))
    return player


def put_in_play(player: Player, round: Round) -> None:
    """The later round of `read_player`. After damage, its game's other round may be out instead."""
    game = player.playing = round.rule_set.game
    other, player.rounds[game] = player.rounds.get(game), round
    if other and _kind(other) != _kind(round):
        player.set_aside[game] = other


def read_move(body: memoryview) -> Round | None:
    """A move's record holds only the round in play."""
    sections = _sections(body)
    tags = [tag for tag, _ in sections]
    require(tags in ([layout.ROUND_IN_PLAY], [layout.ROUND_IN_PLAY, layout.TIME]))
    round = _read_round(sections[0][1], None)
    if round and layout.TIME in tags:
        _read_time(round, sections[1][1])
    return round


def is_spare_copy(body: memoryview) -> bool:
    """Whether the drive could be written when this went to nvm."""
    kinds = [bytes(content) for tag, content in _sections(body) if tag == layout.BACKUP]
    return kinds == [layout.SPARE_COPY]


def _sections(body: memoryview) -> list[tuple[int, memoryview]]:
    sections, end = [], 0
    while end < len(body):
        start = end + layout.SECTION_SIZE
        require(start <= len(body))
        tag, size = struct.unpack_from(layout.SECTION, body, end)
        end = start + size
        require(tag > 0 and end <= len(body))
        sections.append((tag, body[start:end]))
    return sections


def _kind(round: Round) -> tuple[str, bool]:
    return round.rule_set.game, bool(round.level)


def _read_round(content: memoryview, later: Round | None) -> Round | None:
    require(len(content) >= layout.ROUND_SIZE)
    fields = struct.unpack_from(layout.ROUND, content)
    level, id, deal, standing, marks, streak, winnable_at, plan_size = fields
    rule_set, plan_end = saved_rule_set(id), layout.ROUND_SIZE + plan_size
    if level > LEVELS or marks >> layout.DUE_SHIFT > 1:
        raise NewerError
    if later and _kind(later) == (rule_set.game, bool(level)):
        return None
    require(plan_end <= len(content))
    state = deal, standing, marks & layout.MARK_MASK, streak, winnable_at
    round = restore(rule_set, state, content[plan_end:], content[layout.ROUND_SIZE : plan_end])
    round.level, round.grade = level, (marks >> layout.GRADE_SHIFT) & layout.MARK_MASK
    round.is_due = bool(marks >> layout.DUE_SHIFT) and round.is_over
    return round


def _read_time(round: Round, content: memoryview) -> None:
    require(len(content) == layout.SECONDS_SIZE)
    round.seconds = struct.unpack(layout.SECONDS, content)[0]
    require(0 <= round.seconds <= MOST)
