"""What menus do to the round on the table. Each asks first if it would cost the player moves."""

from __future__ import annotations

from engine.catalogue import title_of
from patience import routes
from patience.hardware import speaker
from patience.navigation import TABLE
from patience.play import dealer, deals
from patience.play.profile import game_id
from patience.play.records import journey
from patience.play.round import BEGUN, HINTED, UNDONE
from patience.ui.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.variants import RuleSet
    from patience.play.round import Round
    from patience.ui.context import Context

_LESSON_OFFER = "Learn it by playing a few\nguided moves of a real game."


def _keep(context: Context, game_round: Round) -> routes.Answer:
    """It goes to the table, if that is where the round is."""
    is_at_home = (
        game_round is context.profile.current_round() and context.navigator.stack[0].route is TABLE
    )
    return "Keep playing", context.navigator.home if is_at_home else None


def deal(context: Context, rule_set: RuleSet, number: int = 0, level: int = 0) -> None:
    def do_it() -> None:
        dealer.deal(context.profile, rule_set, number, level)
        context.navigator.start(TABLE)

    game_round = dealer.round_of(context.profile, rule_set.game, bool(level))
    if (
        not game_round
        or game_round.is_over
        or not (game_round.has_moves or game_round.standing == BEGUN)
    ):
        do_it()
        return
    is_loss = game_round.standing == BEGUN and not level
    cost = "It will count as a loss." if is_loss else "Your moves will be gone."
    title, yes = "Give up this game?", "Yes, deal"
    if level and level == game_round.level:
        title, yes = f"Start level {level} again?", "Yes, restart"
        cost += "\nAll three stars can be won."
    elif game_round is not context.profile.current_round() or level:
        title = f"Give up {title_of(rule_set.game)} {game_round.name()}?"
    context.navigator.open(routes.Question(title, cost, (yes, do_it), _keep(context, game_round)))


def restart(context: Context) -> None:
    def do_it() -> None:
        context.referee().restart()
        context.navigator.start(TABLE)

    game_round = context.profile.current_round()
    if game_round.level:  # another attempt, to be judged afresh
        deal(context, game_round.rule_set, game_round.deal, game_round.level)
        return
    referee = context.referee()
    made = referee.history.moves_made()
    can_redo = referee.history.undoable() == made
    if not made or (referee.round.is_over and can_redo):
        do_it()
        return
    cost = "Redo can bring your moves back." if can_redo else "Your moves will be gone."
    text = cost + "\nA win will count as aided."
    answers = ("Yes, restart", do_it), _keep(context, game_round)
    context.navigator.open(routes.Question("Start again?", text, *answers))


def watch(context: Context) -> Item:
    """The badge finds a solution to just those deals that its tables list."""

    def do_it() -> None:
        context.navigator.back()
        context.navigator.open(routes.SOLVING)

    game_round = context.profile.current_round()
    route = routes.SOLVING
    if not game_round.is_over and game_round.aided < (HINTED if game_round.level else UNDONE):
        cost = "It counts as a hint." if game_round.level else "A win will count as aided."
        answers = ("Yes, watch", do_it), _keep(context, game_round)
        route = routes.Question("Watch a solution?", cost, *answers)
    is_known = deals.first_winnable(game_round.rule_set, [game_round.deal])
    item = Item("Watch a solution", route)
    return item.dimmed_if("" if is_known else "this deal has no known solution")


def back_to_winnable(context: Context, steps: int) -> None:
    undo(context, steps, HINTED)


def undo(context: Context, steps: int, help: int = UNDONE) -> None:
    context.referee().undo(steps, help)
    context.sound(speaker.MOVE)
    context.navigator.start(TABLE)


def redo(context: Context) -> None:
    referee = context.referee()
    referee.play(referee.history.next_move())
    context.sound(speaker.MOVE)
    context.navigator.start(TABLE)


def attempt_level(context: Context, game: str, level: int) -> None:
    """Go on with it, or begin it: after a word on its rules, if they are new to the journey."""
    rule_set, number = journey.level_of(game, level)

    def begin() -> None:
        deal(context, rule_set, number, level)

    game_round = dealer.round_of(context.profile, game, True)
    if game_round and level == dealer.level_under_way(context.profile, game):
        dealer.bring_out(context.profile, game_round)
        context.navigator.start(TABLE)
    elif journey.is_new_rule_set(context.profile, game, level):
        answers = (f"Play level {level}", begin), ("Not now", None)
        title = "New rules: " + rule_set.title
        context.navigator.open(routes.Question(title, rule_set.summary, *answers, is_safe=True))
    else:
        begin()


def offer_lesson(
    context: Context, game: str, play: Callable[[], None], is_detour: bool = False
) -> None:
    """Or just `play`, if the game is not new to the player."""
    profile = context.profile
    if game in profile.rounds or game_id(game) in profile.offered_lessons.data:
        play()
        return
    profile.offered_lessons.data += bytes((game_id(game),))

    def teach() -> None:
        context.navigator.back()
        context.navigator.open(routes.Lesson(game, is_detour))

    answers = ("Teach me", teach), ("Just play", play)
    title = f"New to {title_of(game)}?"
    context.navigator.open(routes.Question(title, _LESSON_OFFER, *answers, is_safe=True))
