"""Shows on the table what went wrong in a lost round, as a review found it.

There are up to three pages: the move that the player made at the turning point (the last winnable
position), the cards that then blocked each other, and a better move. They use a copy of the round
and a blank profile, so that looking changes nothing.
"""

from __future__ import annotations

from engine.game import NO_MOVE
from patience import POINTER
from patience.hardware import buttons, keys
from patience.navigation import TABLE
from patience.play.profile import Profile
from patience.play.round import REVIEWED
from patience.screens.scripted.scripted_table import ScriptedTable

if POINTER:
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.hardware.events import Point
    from patience.screens.review.finding import Finding, TurningPoint
    from patience.ui.context import Context

_PLAYED_PAGE, _BLOCKED_PAGE, _BETTER_PAGE = range(3)


class TurningPointScreen(ScriptedTable):
    """`cursor` is an index into the list of those pages that the finding has material for."""

    SHOWS_BUTTON_NAMES = False

    def __init__(self, context: Context, route: TurningPoint, cursor: int | None) -> None:
        self._finding = finding = route.finding
        super().__init__(context, context.profile.current_round().copy(), Profile())
        self._pages = [_BLOCKED_PAGE] if finding.blockers else []
        if finding.played_move:
            self._pages.insert(0, _PLAYED_PAGE)
        if finding.plan:
            self._pages.append(_BETTER_PAGE)
        self._show_page()

    def press(self, button: int) -> None:
        # Left and Up step back, and every other button steps on.
        new_index = self.cursor + buttons.step(button)
        if button == keys.A and self._pages[self.cursor] == _BETTER_PAGE:
            resume_from_turning_point(self.context, self._finding)
        elif button in (keys.B, keys.START) or (button == keys.A and new_index == len(self._pages)):
            self.context.navigator.back()
        else:
            self.cursor = max(0, min(new_index, len(self._pages) - 1))
            self._show_page()

    def _show_page(self) -> None:
        """Put the page's position on the table, point out its move or cards, and explain them."""
        finding, table = self._finding, self.table
        page = self._pages[self.cursor]
        moves = finding.blocked_at if page == _BLOCKED_PAGE else finding.turning_point
        self.referee.seek(moves)
        table.reset_cursor(NO_MOVE, NO_MOVE)
        table.blockers = finding.blockers if page == _BLOCKED_PAGE else b""
        if page == _PLAYED_PAGE:
            table.point_at(finding.played_move)
            next_prompt = "Ⓐ What it led to" if finding.blockers else "Ⓐ The better move"
            self.context.say(f"Move {moves + 1}: you played this.\n{next_prompt}   Ⓑ Back")
        elif page == _BETTER_PAGE:
            table.point_at(finding.plan[-1])  # A plan holds its first move last.
            self.context.say("This would keep it winnable.\nⒶ Play on from here   Ⓑ Back")
        else:
            self.context.say(finding.reason)

    if POINTER:

        def list_targets(self) -> list[Target]:
            """Let a click turn the page. Only the name of A plays on, as that takes moves back."""
            button = keys.RIGHT if self._finding.plan else keys.A
            return [
                Target("next page", WHOLE_SCREEN, bind(self.press, button)).plain().repeatable()
            ]

        def scroll(self, point: Point, step: int) -> None:
            self.press(keys.RIGHT if step > 0 else keys.LEFT)

        def restore_message(self) -> None:
            self._show_page()


def resume_from_turning_point(context: Context, finding: Finding) -> None:
    """Undo the player's round to the turning point, and go to the table. This counts as help.

    The round takes up the finding's plan, and the table's cursor starts on that plan's first move.
    """
    referee = context.referee()
    steps = referee.history.moves_made() - finding.turning_point
    referee.undo(steps, REVIEWED)
    referee.adopt(finding.plan)
    context.navigator.start(TABLE)
    context.navigator.stack[0].cursor = finding.plan[-1]
    context.report_jump(steps, "The cursor is on the better move.")
    if POINTER:
        context.move_to_outline = finding.plan[-1]
        first_line = context.reply.split("\n")[0]
        context.reword(context.reply, first_line + "\nThe better move is outlined.")
