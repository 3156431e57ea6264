"""A Player as bytes. Reading them back is in loading.py, which is needed only at the start."""

from __future__ import annotations

import struct

from engine.catalogue import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.player import Player

# Rule set, deal, standing, aided, streak, winnable at, bytes of history, bytes of plan.
ROUND = "<BHBBiiHH"


def summary(player: Player) -> bytes:
    """Settings and statistics: the part that nvm must mirror."""
    packed = bytes((len(player.settings), len(GAMES))) + player.settings
    for name in GAMES:
        for counts in player.statistics[name]:
            packed += bytes(counts)
    return packed


def rounds(player: Player) -> list[bytes]:
    """The rest, in pieces: which game is in play, and each one's round."""
    packed = [bytes((GAMES.index(player.playing) + 1 if player.playing else 0,))]
    for name in GAMES:
        round = player.rounds.get(name)
        if not round:
            packed.append(bytes(struct.calcsize(ROUND)))
            continue
        history, plan = round.pack()
        fields = round.rule_set, round.deal, round.standing, round.aided, round.streak
        header = struct.pack(ROUND, *(fields + (round.winnable_at, len(history), len(plan))))
        packed += [header, history, plan]
    return packed
