"""Starting a round of the chosen game."""

from __future__ import annotations

from patience import deals, settings
from patience.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App


def deal(app: App, rule_set: int, number: int = 0) -> None:
    """Deal a number, or else one at random, and go to the table."""
    number = number or deals.pick(app.game, rule_set, app.player.settings[settings.ANY_DEAL] > 0)
    round = Round(app.game, rule_set, number)
    if deals.is_winnable(app.game, rule_set, number):
        round.winnable_at = 0
    take_up(app, round)


def take_up(app: App, round: Round) -> None:
    app.player.begin(round)
    app.is_unsaved = True
    app.home()


def ask_to_deal(app: App, rule_set: int, number: int = 0) -> None:
    """The same, asking first if a game would be given up."""
    if app.player.is_under_way(app.game):
        question = "Give up this game?", "It will count as a loss.", "Yes, deal", "Keep playing"
        app.open("confirm", (question, lambda: deal(app, rule_set, number), True))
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
    app.player.rounds[app.game] = app.player.rounds[app.game].restarted()
    app.is_unsaved = True
    app.home()
