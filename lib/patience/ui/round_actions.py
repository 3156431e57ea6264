"""What menus do to the player's rounds: deal, restart, undo, redo, and open levels and lessons.

A round is one deal being played. A game has one round of free play and one of its journey, a series
of fixed deals called levels; `level` is 0 in free play. The current round is the one on the table,
the screen where it is played. A round is aided once it has had help, such as undo or hints.

Dealing and restarting ask first if they would cost the player something. The function then
returns with the question open, and the action runs only if the player agrees.
"""

from __future__ import annotations

from engine.catalogue import title_of
from patience import routes
from patience.hardware import speaker
from patience.navigation import TABLE
from patience.play import dealer
from patience.play.profile import game_id
from patience.play.records import journey, layouts, recent
from patience.play.round import BEGUN, COUNTED_WON, FREE_PLAY, HINTED, JOURNEY, UNDONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.variants import RuleSet
    from patience.play.records.rows import Row
    from patience.play.round import Round
    from patience.ui.context import Context

_LESSON_OFFER = "Learn it by playing a few\nguided moves of a real game."


def count_text(count: int, noun: str) -> str:
    """Return text such as "1 move" or "2 moves"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def keep_playing_answer(context: Context, game_round: Round) -> routes.Answer:
    """Return the answer that declines a question about a round: its label, and its action.

    The action returns to the table, if the round is on it and the menus were opened from there.
    Otherwise the action is None, which goes back one screen.
    """
    is_at_table = (
        game_round is context.profile.current_round() and context.navigator.stack[0].route is TABLE
    )
    return "Keep playing", context.navigator.home if is_at_table else None


def show_new_round(context: Context) -> None:
    """Go to the table of a round that was just dealt. If it starts out aided, say why."""
    if context.profile.current_round().help_level:
        context.say("You have seen this deal lately,\nso it counts as aided.")
    context.navigator.start(TABLE)


def deal(context: Context, rule_set: RuleSet, number: int = 0, level: int = 0) -> None:
    """Deal a new round and go to the table, asking first if that gives up a round under way.

    With no deal `number`, the dealer picks one of the kind that the player has set.
    """

    def deal_now() -> None:
        dealer.deal(context.profile, rule_set, number, level)
        show_new_round(context)

    replaced = dealer.round_of(context.profile, rule_set.game, JOURNEY if level else FREE_PLAY)
    if not replaced or replaced.is_over or not (replaced.has_moves or replaced.standing == BEGUN):
        deal_now()
        return
    is_loss = replaced.standing == BEGUN and not level
    cost = "It will count as a loss." if is_loss else "Your moves will be gone."
    title = "Give up this game?"
    yes_label = "Yes, deal"
    if level and level == replaced.level:
        title = f"Start level {level} again?"
        yes_label = "Yes, restart"
        cost += "\nAll three stars can be won."
    elif replaced is not context.profile.current_round() or level:
        title = f"Give up {title_of(rule_set.game)} {replaced.name()}?"
    keep_playing = keep_playing_answer(context, replaced)
    context.navigator.open(routes.Question(title, cost, (yes_label, deal_now), keep_playing))


def restart(context: Context) -> None:
    """Take the current round back to its first position, and go to the table.

    The player is asked first, unless no move has been made, or the round is over and Redo could
    bring every move back. A level is dealt again instead, as a new attempt that is judged afresh.
    """

    def restart_now() -> None:
        referee = context.referee()
        referee.restart()
        context.navigator.start(TABLE)
        if moves_made and can_redo:
            context.report_jump(moves_made)
            context.navigator.stack[0].cursor = referee.history.next_move()

    game_round = context.profile.current_round()
    if game_round.level:
        deal(context, game_round.rule_set, game_round.deal, game_round.level)
        return
    referee = context.referee()
    moves_made = referee.history.moves_made()
    # The history of a very long round has dropped its earliest moves.
    can_redo = referee.history.undoable() == moves_made
    # A round that is over has nothing to lose, except a cleared dungeon, whose run goes on.
    is_cleared_dungeon = game_round.depth and game_round.standing == COUNTED_WON
    if not moves_made or (game_round.is_over and can_redo and not is_cleared_dungeon):
        restart_now()
        return
    cost = "Redo can bring your moves back." if can_redo else "Your moves will be gone."
    text = cost + ("\nThe run" if game_round.depth else "\nA win") + " will count as aided."
    answers = ("Yes, restart", restart_now), keep_playing_answer(context, game_round)
    context.navigator.open(routes.Question("Start again?", text, *answers))


def back_to_winnable(context: Context, steps: int) -> None:
    """Undo `steps` moves to a position known to be winnable, which counts as a hint.

    A save does not hold the line that wins from there, so that may have to be found again first.
    """
    is_plan_forgotten = context.profile.current_round().abandoned_plan is None
    if is_plan_forgotten:
        context.navigator.open(routes.WAY_BACK)
        return
    undo(context, steps, HINTED)
    context.report_jump(steps)


def undo(context: Context, steps: int, help_level: int = UNDONE) -> None:
    """Undo `steps` moves and go to the table. `help_level` is the help that this counts as."""
    context.referee().undo(steps, help_level)
    context.sound(speaker.MOVE)
    context.navigator.start(TABLE)


def redo(context: Context, steps: int) -> None:
    """Play again this many of the moves that were undone, and go to the table."""
    context.referee().redo(steps)
    context.sound(speaker.MOVE)
    context.navigator.start(TABLE)


def attempt_level(context: Context, game: str, level: int) -> None:
    """Resume a level if it is under way, and otherwise deal it.

    If the level's rules are new to the player's journey, they are explained first.
    """
    rule_set, number = journey.level_of(game, level)

    def begin() -> None:
        deal(context, rule_set, number, level)

    game_round = dealer.round_of(context.profile, game, JOURNEY)
    if game_round and level == dealer.level_under_way(context.profile, game):
        dealer.make_current(context.profile, game_round)
        context.navigator.start(TABLE)
    elif journey.is_new_rule_set(context.profile, game, level):
        answers = (f"Play level {level}", begin), ("Not now", None)
        title = "New rules: " + rule_set.title
        context.navigator.open(
            routes.Question(title, rule_set.summary, *answers, starts_on_yes=True)
        )
    else:
        begin()


def keep_button(context: Context, result: Row) -> str:
    """Return the footer's words for the button that calls `toggle_kept`."""
    return "SELECT Drop" if recent.is_kept(context.profile, result) else "SELECT Keep"


def toggle_kept(context: Context, result: Row) -> None:
    """Keep the deal of a result, or stop keeping it, and say what came of that."""
    if not recent.toggle_kept(context.profile, result):
        context.refuse(
            f"you have kept {layouts.KEPT_LIMIT} deals. First drop\none, in Records, Kept deals"
        )
        return
    is_kept = recent.is_kept(context.profile, result)
    context.sound(speaker.MOVE)
    context.say("Kept, under Records." if is_kept else "This deal is no longer kept.")


def offer_lesson(
    context: Context, game: str, play: Callable[[], None], is_detour: bool = False
) -> None:
    """Offer a game's lesson, once, to a player who is new to that game. Otherwise call `play`.

    Declining the offer also calls `play`. After a lesson that `is_detour`, the player returns to
    the screen that made the offer; after any other, the player goes to the table.
    """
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
    context.navigator.open(routes.Question(title, _LESSON_OFFER, *answers, starts_on_yes=True))
