"""Reads a body that the keeper wrote. Each function raises ValueError or NewerError."""

from __future__ import annotations

import struct

from patience.play.profile import Profile, game_id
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


def new_profile(contents: dict[int, bytes]) -> Profile:
    """With these records, by tag. What is missing takes its default."""
    profile = Profile()
    for record in profile.records:
        record.data = contents.pop(record.tag, b"")
    if contents:
        raise NewerError
    check(profile)
    for record in (profile.offered_lessons, profile.buttons_explained):
        record.data = _games_once(record.data)
    profile.settings.data = _complete(profile.settings.data)
    profile.has_unsaved_record = False
    return profile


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


def read_records(body: memoryview) -> Profile:
    """Without the rounds, which are slow to check."""
    others = _ROUNDS + (layout.BACKUP, layout.TIME)
    return new_profile({tag: bytes(it) for tag, it in _sections(body) if tag not in others})


def read_profile(body: memoryview, later: Round | None) -> Profile:
    """The round that a `later` one replaces is left out."""
    profile, game_round = read_records(body), None
    for tag, content in _sections(body):
        if tag == layout.TIME and game_round:
            _read_time(game_round, content)
        elif tag in _ROUNDS and (game_round := _read_round(content, later)):
            game = game_round.rule_set.game
            (profile.set_aside if tag == layout.ROUND_SET_ASIDE else profile.rounds)[game] = (
                game_round
            )
            if tag == layout.ROUND_IN_PLAY:
                profile.current_game = game
            else:
                game_round.close()  # An open round takes much memory, and four may be saved.
    for game, game_round in profile.set_aside.items():
        other = profile.rounds.get(game) or later
        require(
            other is not None and other.rule_set.game == game and _kind(other) != _kind(game_round)
        )
    return profile


def put_in_play(profile: Profile, game_round: Round) -> None:
    """The later round of `read_player`. After damage, its game's other round may be out instead."""
    game = profile.current_game = game_round.rule_set.game
    other, profile.rounds[game] = profile.rounds.get(game), game_round
    if other and _kind(other) != _kind(game_round):
        profile.set_aside[game] = other


def read_move(body: memoryview) -> Round | None:
    """A move's record holds only the round in play."""
    sections = _sections(body)
    tags = [tag for tag, _ in sections]
    require(tags in ([layout.ROUND_IN_PLAY], [layout.ROUND_IN_PLAY, layout.TIME]))
    game_round = _read_round(sections[0][1], None)
    if game_round and layout.TIME in tags:
        _read_time(game_round, sections[1][1])
    return game_round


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


def _kind(game_round: Round) -> tuple[str, bool]:
    return game_round.rule_set.game, bool(game_round.level)


def _read_round(content: memoryview, later: Round | None) -> Round | None:
    require(len(content) >= layout.ROUND_SIZE)
    fields = struct.unpack_from(layout.ROUND, content)
    level, id, deal, standing, marks, streak, winnable_at, plan_size = fields
    rule_set, plan_end = saved_rule_set(id), layout.ROUND_SIZE + plan_size
    if level > LEVELS or marks >= layout.MARKS_END:
        raise NewerError
    if later and _kind(later) == (rule_set.game, bool(level)):
        return None
    require(plan_end <= len(content))
    state = deal, standing, marks & layout.MARK_MASK, streak, winnable_at
    game_round = restore(rule_set, state, content[plan_end:], content[layout.ROUND_SIZE : plan_end])
    game_round.level, game_round.grade = level, (marks >> layout.GRADE_SHIFT) & layout.MARK_MASK
    game_round.needs_scoring = bool(marks & layout.NEEDS_SCORING_MARK) and game_round.is_over
    game_round.is_seen_level = bool(marks & layout.SEEN_LEVEL_MARK)
    return game_round


def _read_time(game_round: Round, content: memoryview) -> None:
    require(len(content) == layout.SECONDS_SIZE)
    game_round.seconds = struct.unpack(layout.SECONDS, content)[0]
    require(0 <= game_round.seconds <= MOST)
