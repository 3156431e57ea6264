"""Starting a round of the chosen game.

The tables of winnable deals hold a bit for each deal number, and stay in flash.
"""

from __future__ import annotations

import random

from engine.cards import LAST_DEAL
from patience import DATA, settings
from patience.round import UNTOUCHED, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App

_TRIES = 1000  # one classic Scorpion deal in nine is winnable, so this never runs out
_GIVE_UP = "Give up this game?|It will count as a loss.|Yes, deal|Keep playing"


def table_path(name: str, rule_set: int) -> str:
    return f"{DATA}{name}{rule_set}.deals"


def is_winnable(name: str, rule_set: int, number: int) -> bool:
    """Whether the solver wins this deal within the board's budget."""
    with open(table_path(name, rule_set), "rb") as file:
        file.seek(number // 8)
        return bool(file.read(1)[0] >> number % 8 & 1)


def deal(app: App, rule_set: int, number: int = 0) -> None:
    """Deal a number, or else one at random, and go to the table."""
    for _ in range(_TRIES):
        round = Round(app.game, rule_set, number or random.randint(1, LAST_DEAL))
        if is_winnable(app.game, rule_set, round.deal):
            round.winnable_at = 0
        elif not (number or app.player.settings[settings.ANY_DEAL]):
            continue
        return begin(app, round)
    raise ValueError(table_path(app.game, rule_set) + " is damaged")


def begin(app: App, round: Round) -> None:
    app.player.begin(round)
    app.is_unsaved = True
    app.home()


def ask_to_deal(app: App, rule_set: int, number: int = 0) -> None:
    """Like `deal`, but asks first if a game would be given up."""
    if app.player.is_under_way(app.game):
        app.open("confirm", (_GIVE_UP, lambda: deal(app, rule_set, number), app.back, 0))
    else:
        deal(app, rule_set, number)


def resume(app: App) -> None:
    """Go on with the game's round, or deal another if it is over."""
    round = app.player.rounds.get(app.game)
    if round and not round.is_over():
        app.home()
    else:
        deal(app, round.rule_set if round else 0)


def restart(app: App) -> None:
    """The same round from its first move. It still counts once."""
    round = app.player.rounds[app.game]
    round.aided |= round.standing != UNTOUCHED
    round.winnable_at = min(round.winnable_at, 0)
    round.clear()
    app.is_unsaved = True
    app.home()
