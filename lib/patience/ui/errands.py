"""What menus do to the round on the table. Each asks first if it would cost the player moves."""

from __future__ import annotations

from engine.catalogue import title_of
from patience import routes
from patience.hardware import speaker
from patience.play import dealer, deals
from patience.play.round import BEGUN, HINTED, UNDONE
from patience.ui.menu import Item
from patience.way import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.variants import RuleSet
    from patience.play.round import Round
    from patience.ui.desk import Desk


def _keep(desk: Desk, round: Round) -> routes.Answer:
    """It goes to the table, if that is where the round is."""
    is_at_home = round is desk.player.round() and desk.way.trail[0].route is TABLE
    return "Keep playing", desk.way.home if is_at_home else None


def deal(desk: Desk, rule_set: RuleSet, number: int = 0, level: int = 0) -> None:
    def do_it() -> None:
        dealer.deal(desk.player, rule_set, number, level)
        desk.way.start(TABLE)

    round = dealer.round_of(desk.player, rule_set.game, bool(level))
    if not round or round.is_over or not (round.has_moves or round.standing == BEGUN):
        do_it()
        return
    is_loss = round.standing == BEGUN and not level
    cost = "It will count as a loss." if is_loss else "Your moves will be gone."
    title, yes = "Give up this game?", "Yes, deal"
    if level and level == round.level:
        title, yes = f"Start level {level} again?", "Yes, restart"
        cost += "\nAll three stars can be won."
    elif round is not desk.player.round() or level:
        title = f"Give up {title_of(rule_set.game)} {round.name()}?"
    desk.way.open(routes.Question(title, cost, (yes, do_it), _keep(desk, round)))


def restart(desk: Desk) -> None:
    def do_it() -> None:
        desk.referee().restart()
        desk.way.start(TABLE)

    round = desk.player.round()
    if round.level:  # another attempt, to be judged afresh
        deal(desk, round.rule_set, round.deal, round.level)
        return
    referee = desk.referee()
    made = referee.history.moves_made()
    can_redo = referee.history.undoable() == made
    if not made or (referee.round.is_over and can_redo):
        do_it()
        return
    cost = "Redo can bring your moves back." if can_redo else "Your moves will be gone."
    text = cost + "\nA win will count as aided."
    answers = ("Yes, restart", do_it), _keep(desk, round)
    desk.way.open(routes.Question("Start again?", text, *answers))


def watch(desk: Desk) -> Item:
    """The badge finds a solution to just those deals that its tables list."""

    def do_it() -> None:
        desk.way.back()
        desk.way.open(routes.SOLVING)

    round = desk.player.round()
    route = routes.SOLVING
    if not round.is_over and round.aided < (HINTED if round.level else UNDONE):
        cost = "It counts as a hint." if round.level else "A win will count as aided."
        answers = ("Yes, watch", do_it), _keep(desk, round)
        route = routes.Question("Watch a solution?", cost, *answers)
    is_known = deals.first_winnable(round.rule_set, [round.deal])
    item = Item("Watch a solution", route)
    return item.unless("" if is_known else "this deal has no known solution")


def back_to_winnable(desk: Desk, steps: int) -> None:
    undo(desk, steps, HINTED)


def undo(desk: Desk, steps: int, help: int = UNDONE) -> None:
    desk.referee().undo(steps, help)
    desk.sound(speaker.MOVE)
    desk.way.start(TABLE)


def redo(desk: Desk) -> None:
    referee = desk.referee()
    referee.play(referee.history.next_move())
    desk.sound(speaker.MOVE)
    desk.way.start(TABLE)
