"""Finds the newest record that is whole and possible."""

from __future__ import annotations

import io
import struct
from array import array

from engine.catalogue import GAMES, new_game, rule_names
from engine.game import WON
from patience import settings
from patience.player import BEST_STREAK, PLAYED, STREAK, UNAIDED, WINS, Player
from patience.round import COUNTED_WON, NEVER, Round
from patience.saves import BLOCK, SLOTS
from patience.saves.record import ROUND, summary
from patience.saves.store import NO_FILE, NVM, VERSION, checksum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.saves.store import Store

DAMAGED = "The last save was damaged.\nThis is the one before it."


def load(store: Store) -> Player:
    """The saved player, or else a new one. Leaves in `store` what the player must be told."""
    player = None
    rows = [(store.header(slot), slot) for slot in range(NVM, SLOTS)]
    for (sequence, version, _), slot in sorted(rows, reverse=True):
        body = store.body(slot)
        if not body:
            continue
        store.sequence = max(store.sequence, sequence)
        try:
            player = _unpack(io.BytesIO(body)) if version <= VERSION else None
        except ValueError:
            store.notice = DAMAGED
            continue
        if player:
            if slot == NVM and store.can_write:
                store.notice = store.notice or "Restored from the backup copy."
            break
        store.has_newer = True
    # A record that was torn or has rotted lies where the next would go.
    if any(store.read(store.slot(1), 0, BLOCK)) and not store.body(store.slot(1)):
        store.notice = DAMAGED
    if not store.can_write:
        store.notice = store.notice or NO_FILE
    player = player or Player()
    body, wanted = store.body(NVM), summary(player)
    store.mirror = checksum(body[: len(wanted)]), checksum(body)
    if store.sequence and store.can_write and (store.notice or not body.startswith(wanted)):
        store.save(player)  # mends whichever copy is damaged or behind
    return player


def _unpack(file: io.BytesIO) -> Player | None:
    """None if a later version wrote it. Raises ValueError if it is impossible."""
    player = Player()
    size, count = _take(file, 2)
    if size > len(player.settings) or count > len(GAMES):
        return None
    player.settings[:size] = _take(file, size)
    _require(all(player.settings[i] <= settings.HIGHEST[i] for i in range(size)))
    for name in GAMES[:count]:
        for counts in player.statistics[name]:
            counts[:] = array("i", _take(file, len(bytes(counts))))
            _require(0 <= counts[UNAIDED] <= counts[WINS] <= counts[PLAYED])
            _require(0 <= counts[STREAK] <= counts[BEST_STREAK] <= counts[WINS])
    playing = _take(file, 1)[0]
    for index, name in enumerate(GAMES[:count], 1):
        fields = struct.unpack(ROUND, _take(file, struct.calcsize(ROUND)))
        rule_set, deal, standing, aided, streak, winnable_at, history, plan = fields
        if deal:
            round = player.rounds[name] = Round(name, rule_set, deal)
            round.standing, round.aided = standing, bool(aided)
            round.streak, round.winnable_at = streak, winnable_at
            round.packed = _take(file, history), _take(file, plan)
            _require(rule_set < len(rule_names(name)) and standing <= COUNTED_WON and not plan % 2)
            _replay(round)
            if index == playing:
                player.playing = name
    _require(bool(playing) == bool(player.playing))
    return player


def _replay(round: Round) -> None:
    """A round is possible if the rules allow its moves, and its plan wins."""
    round.open()
    _require(NEVER <= round.winnable_at <= round.history.moves_made() and round.streak >= 0)
    if round.plan:
        game = new_game(round.name, round.deal)
        game.copy_from(round.history.game)
        for move in reversed(round.plan):
            game.play(move)
        _require(game.status() == WON)
    round.close()


def _take(file: io.BytesIO, size: int) -> bytes:
    data = file.read(size)
    _require(len(data) == size)
    return data


def _require(works: bool) -> None:
    if not works:
        raise ValueError("the record is impossible")
