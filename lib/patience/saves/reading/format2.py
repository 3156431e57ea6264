"""Reads the body of a save in format 2, which is the format that SaveWriter writes.

A body is a run of tagged sections. In a snapshot they hold the whole profile: its records
(settings, statistics and so on) and its rounds (the deals being played). A move save holds only
the current round. A game may have one round of each kind.

The functions here raise ValueError if the body is impossible, and NewerSaveError if it holds
something that only a later version of the program knows.
"""

from __future__ import annotations

import struct

from engine.cards import LAST_DEAL
from patience.play.profile import Profile, game_id
from patience.play.records.layouts import DESCENT_ASSET, FULL_HEALTH, MAX_DEPTH, MOST_HINTS
from patience.play.records.rows import MAX_COUNT, NewerSaveError, require, saved_rule_set
from patience.play.round import Round
from patience.play.settings import SETTINGS
from patience.saves import layout
from patience.saves.reading.checks import check_feature, check_level, check_records, restore_round

_ROUND_TAGS = (layout.CURRENT_ROUND, layout.WAITING_ROUND, layout.ROUND_SET_ASIDE)
_UNUSED_SETTING = 255  # This is the value saved for an id that no setting has.


def new_profile(data_by_tag: dict[int, bytes]) -> Profile:
    """Return a profile with these records, checked, and no rounds. The dictionary is emptied.

    A record or a setting that is missing takes its default.
    """
    profile = Profile()
    for record in profile.records:
        record.data = data_by_tag.pop(record.tag, b"")
    if data_by_tag:
        raise NewerSaveError
    check_records(profile)
    for record in (profile.offered_lessons, profile.buttons_explained):
        record.data = _unique_game_ids(record.data)
    profile.settings.data = _settings_with_defaults(profile.settings.data)
    profile.has_unsaved_record = False
    return profile


def _unique_game_ids(saved: bytes) -> bytes:
    """Return a list of games' ids without repeats, which could make a later save too large."""
    game_ids = []
    for rule_set_id in saved:
        saved_game_id = game_id(saved_rule_set(rule_set_id).game)
        if saved_game_id not in game_ids:
            game_ids.append(saved_game_id)
    return bytes(game_ids)


def _settings_with_defaults(saved: bytes) -> bytes:
    """Return a byte for every setting's id: the saved value if there is one, else the default."""
    highest_id = max([row[0] for row in SETTINGS])
    values = bytearray([_UNUSED_SETTING] * (highest_id + 1))
    choice_counts = {}
    for setting_id, _, choices, default, _ in SETTINGS:
        values[setting_id] = default
        choice_counts[setting_id] = len(choices)
    for setting_id, value in enumerate(saved):
        if value != _UNUSED_SETTING:
            if value >= choice_counts.get(setting_id, 0):
                raise NewerSaveError
            values[setting_id] = value
    return bytes(values)


def read_records(body: memoryview) -> Profile:
    """Return a snapshot's profile without its rounds, which are slow to check."""
    skipped_tags = _ROUND_TAGS + (layout.BACKUP, layout.TIME)
    return new_profile(
        {tag: bytes(content) for tag, content in _split_sections(body) if tag not in skipped_tags}
    )


def read_profile(body: memoryview, newer_round: Round | None) -> Profile:
    """Return the profile that a snapshot holds.

    `newer_round` comes from a later move save, if there is one. The snapshot's round of the same
    game and kind is then left out, and the caller must make the newer current.
    """
    profile = read_records(body)
    sections = _split_sections(body)
    for index, (tag, _) in enumerate(sections):
        if tag in _ROUND_TAGS and (game_round := _read_round(sections, index, newer_round)):
            game = game_round.rule_set.game
            if tag == layout.ROUND_SET_ASIDE:
                profile.set_aside.append(game_round)
            else:
                profile.rounds[game] = game_round
            if tag == layout.CURRENT_ROUND:
                profile.current_game = game
            else:
                game_round.close()  # An open round takes much memory, and five may be saved.
    # A round can be set aside only for a round of the same game and another kind.
    games = list(profile.rounds) + ([newer_round.rule_set.game] if newer_round else [])
    require(all(aside.rule_set.game in games for aside in profile.set_aside))
    keys = [each.key() for each in profile.all_rounds()]
    require(len(set(keys)) == len(keys))
    return profile


def read_move_save(body: memoryview) -> Round | None:
    """Return the round that a move save holds. It is never None, since no round replaces it."""
    sections = _split_sections(body)
    tags = [tag for tag, _ in sections]
    require(tags in ([layout.CURRENT_ROUND], [layout.CURRENT_ROUND, layout.TIME]))
    return _read_round(sections, 0, None)


def is_second_copy(body: memoryview) -> bool:
    """Return whether a backup says that the drive could be written when the backup was made."""
    kinds = [bytes(content) for tag, content in _split_sections(body) if tag == layout.BACKUP]
    return kinds == [layout.SECOND_COPY]


def _split_sections(body: memoryview) -> list[tuple[int, memoryview]]:
    """Return the tag and the content of each section, in order."""
    sections = []
    end = 0
    while end < len(body):
        start = end + layout.SECTION_HEADER_SIZE
        require(start <= len(body))
        tag, size = struct.unpack_from(layout.SECTION_HEADER, body, end)
        end = start + size
        require(tag > 0 and end <= len(body))
        sections.append((tag, body[start:end]))
    return sections


def _read_round(
    sections: list[tuple[int, memoryview]], index: int, newer_round: Round | None
) -> Round | None:
    """Return the round in the section at `index`, or None if `newer_round` replaces that round."""
    _, content = sections[index]
    require(len(content) >= layout.ROUND_HEADER_SIZE)
    header = struct.unpack_from(layout.ROUND_HEADER, content)
    level, rule_set_id, deal, standing, flags, streak, winnable_at, plan_size = header
    game_round = Round(saved_rule_set(rule_set_id), deal)
    plan_start = layout.ROUND_HEADER_SIZE
    if level == layout.DESCENT_LEVEL:
        plan_start += layout.DESCENT_HEADER_SIZE
        _read_descent(game_round, content[layout.ROUND_HEADER_SIZE : plan_start])
    else:
        game_round.level = level
    check_level(rule_set_id, game_round.level)
    if flags >= layout.FIRST_UNKNOWN_FLAG:
        raise NewerSaveError
    if newer_round and newer_round.key() == game_round.key():
        return None
    plan_end = plan_start + plan_size
    require(plan_end <= len(content))
    fields = standing, flags & layout.HELP_MASK, streak, winnable_at
    restore_round(game_round, fields, content[plan_end:], content[plan_start:plan_end])
    game_round.grade = (flags >> layout.GRADE_SHIFT) & layout.GRADE_MASK
    game_round.needs_scoring = bool(flags & layout.NEEDS_SCORING_FLAG) and game_round.is_over
    game_round.is_seen_level = bool(flags & layout.SEEN_LEVEL_FLAG)
    # Early saves of this format have no TIME section, and their time is unknown.
    has_time = index + 1 < len(sections) and sections[index + 1][0] == layout.TIME
    if has_time:
        _read_time(game_round, sections[index + 1][1])
    if flags & layout.PARTLY_TIMED_FLAG or not has_time:
        game_round.is_partly_timed = True
    return game_round


def _read_descent(game_round: Round, header: memoryview) -> None:
    """Make a round that has not been opened a dungeon of the Descent."""
    check_feature(game_round.rule_set.id, DESCENT_ASSET)
    require(len(header) == layout.DESCENT_HEADER_SIZE)
    run, depth, health = struct.unpack(layout.DESCENT_HEADER, header)
    require(1 <= run <= LAST_DEAL and 1 <= depth <= MAX_DEPTH and 1 <= health <= FULL_HEALTH)
    game_round.run, game_round.depth, game_round.starting_health = run, depth, health


def _read_time(game_round: Round, content: memoryview) -> None:
    """Set a round's seconds played and its hints from the content of a TIME section."""
    require(len(content) in (layout.SECONDS_SIZE, layout.SECONDS_SIZE + layout.HINTS_SIZE))
    padded = bytes(content) + bytes(layout.HINTS_SIZE)
    game_round.seconds, game_round.hints = struct.unpack_from(layout.SECONDS_AND_HINTS, padded)
    require(0 <= game_round.seconds <= MAX_COUNT and game_round.hints <= MOST_HINTS)
