"""Reads a body that the keeper wrote. Each function raises ValueError or NewerError."""

from __future__ import annotations

import struct

from patience.play.player import Player
from patience.play.records import NewerError, game_id, require, saved_rule_set
from patience.play.settings import SETTINGS
from patience.saves import layout
from patience.saves.reading.rounds import restore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.play.round import Round

_UNUSED = 255  # the value of an id that no setting has


def new_player(contents: dict[int, bytes]) -> Player:
    """With these records, by tag. What is missing takes its default."""
    player = Player()
    for record in player.records:
        record.data = contents.pop(record.tag, b"")
        record.check()
    if contents:
        raise NewerError
    for record in (player.offered_lessons, player.told_buttons):
        record.data = _games_once(record.data)
    player.settings.data = _complete(player.settings.data)
    for record in player.records:
        record.saved = record.data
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
    return new_player({tag: bytes(it) for tag, it in _sections(body) if tag > layout.BACKUP})


def read_player(body: memoryview, outdated_game: str) -> Player:
    """The round of `outdated_game` is left out."""
    player = read_records(body)
    for tag, content in _sections(body):
        if tag in (layout.ROUND_IN_PLAY, layout.WAITING_ROUND):
            round = _read_round(content, outdated_game)
            if round:
                player.rounds[round.rule_set.game] = round
                if tag == layout.ROUND_IN_PLAY:
                    player.playing = round.rule_set.game
    return player


def read_move(body: memoryview) -> Round | None:
    """A move's record holds only the round in play."""
    sections = _sections(body)
    require([tag for tag, _ in sections] == [layout.ROUND_IN_PLAY])
    return _read_round(sections[0][1], "")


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


def _read_round(content: memoryview, outdated_game: str) -> Round | None:
    require(len(content) >= layout.ROUND_SIZE)
    fields = struct.unpack_from(layout.ROUND, content)
    purpose, rule_set = fields[0], saved_rule_set(fields[1])
    if purpose != layout.FREE_PLAY:
        raise NewerError
    if rule_set.game == outdated_game:
        return None
    plan_end = layout.ROUND_SIZE + fields[-1]
    require(plan_end <= len(content))
    return restore(
        rule_set, fields[2:-1], content[plan_end:], content[layout.ROUND_SIZE : plan_end]
    )
