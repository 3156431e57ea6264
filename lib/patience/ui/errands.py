"""What menus do to the round on the table. Each asks first if it would cost the player moves."""

from __future__ import annotations

from patience import routes
from patience.hardware import speaker
from patience.play import dealer
from patience.play.round import BEGUN
from patience.ui.menu import Item
from patience.way import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.ui.desk import Desk

_KEEP = "Keep playing"


def deal(desk: Desk, rule_set: RuleSet, number: int = 0) -> None:
    def do_it() -> None:
        dealer.deal(desk.player, rule_set, number)
        desk.way.start(TABLE)

    round = desk.player.round()
    if round.is_over or not (round.has_moves or round.standing == BEGUN):
        do_it()
        return
    cost = "It will count as a loss." if round.standing == BEGUN else "Your moves will be gone."
    desk.way.open(routes.Question("Give up this game?", cost, ("Yes, deal", do_it), (_KEEP, None)))


def restart(desk: Desk) -> None:
    def do_it() -> None:
        desk.referee().restart()
        desk.way.start(TABLE)

    referee = desk.referee()
    made = referee.history.moves_made()
    can_redo = referee.history.undoable() == made
    if not made or (referee.round.is_over and can_redo):
        do_it()
        return
    cost = "Redo can bring your moves back." if can_redo else "Your moves will be gone."
    text = cost + "\nA win will count as aided."
    desk.way.open(routes.Question("Start again?", text, ("Yes, restart", do_it), (_KEEP, None)))


def watch(desk: Desk) -> Item:
    """The badge finds a solution to just those deals that its tables list."""

    def do_it() -> None:
        desk.way.back()
        desk.way.open(routes.SOLVING)

    round = desk.player.round()
    route = routes.SOLVING
    if not (round.aided or round.is_over):
        answers = ("Yes, watch", do_it), (_KEEP, None)
        route = routes.Question("Watch a solution?", "A win will count as aided.", *answers)
    is_known = dealer.first_winnable(round.rule_set, [round.deal])
    item = Item("Watch a solution", route)
    return item.unless("" if is_known else "this deal has no known solution")


def undo(desk: Desk, steps: int) -> None:
    desk.referee().undo(steps)
    desk.sound(speaker.MOVE)
    desk.way.start(TABLE)


def redo(desk: Desk) -> None:
    referee = desk.referee()
    referee.play(referee.history.next_move())
    desk.sound(speaker.MOVE)
    desk.way.start(TABLE)
