"""The lesson, or guided game: a real deal on the real table, with an instruction before each move.

The lesson's file holds the deal number, and then a line for each step:
`move|first line|second line`. The last step has no move, and reaching it ends the lesson. The
lesson is played under a blank profile, so its moves enter none of the player's records.
"""

from __future__ import annotations

from engine.game import NO_MOVE
from engine.variants import rule_sets_of
from patience.assets import read_lines
from patience.hardware import keys
from patience.navigation import TABLE, TITLE
from patience.play import counting
from patience.play.profile import Profile, game_id
from patience.play.round import Round
from patience.screens.scripted.scripted_table import ScriptedTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.ui.context import Context

_EASY_NOTICE = "Your next deals are Easy.\nThe menu can change that."


class LessonScreen(ScriptedTable):
    def __init__(self, context: Context, route: routes.Lesson, cursor: int | None) -> None:
        self._game = game = route.game
        # A detour was offered on the way to a journey's level, and returns to the journey's map.
        self._is_detour = route.is_detour
        self._steps = read_lines(game + "_lesson.txt")
        game_round = Round(rule_sets_of(game)[0], int(self._steps.pop(0)))
        self._legal_moves = game_round.open().game.move_buffer()
        super().__init__(context, game_round, Profile())
        self._read_step()
        context.say(self._instruction)

    def press(self, button: int) -> None:
        """Play, or leave. If the table is about to change, the last step waits for a press."""
        if button == keys.START or not self._expected_move:
            self._leave()
        else:
            self._press_at_table(button)
            if self._is_kept():
                self._leave()

    def _press_at_table(self, button: int) -> None:
        """Pass a press on to the table, but allow only the expected move. SELECT points at it."""
        table = self.table
        if button == keys.SELECT:
            table.point_at(self._expected_move)
        elif button == keys.B:
            table.cancel_or_undo()
            self._read_step()
        elif button != keys.A:
            table.press_direction(button)
        else:
            move = table.choose()
            if move == self._expected_move:
                table.play(move)
                self._read_step()
            elif move:
                table.point_at(self._expected_move)
                self.context.refuse(
                    "not that one yet: try this.\nⒶ plays it, START ends the lesson"
                )
                return
            elif self.context.reply:  # The table has refused the press, and its reason must show.
                return
        self.context.say(self._instruction)

    def _read_step(self) -> None:
        """Set the instruction and the expected move for the position, or NO_MOVE at the end."""
        game = self.referee.game
        step = self._steps[self.referee.history.moves_made()]
        move_name, first_line, second_line = step.split("|")
        self._instruction = first_line + "\n" + second_line
        self._expected_move = NO_MOVE
        for index in range(game.list_moves(self._legal_moves)):
            if game.move_name(self._legal_moves[index]) == move_name:
                self._expected_move = self._legal_moves[index]

    def _is_kept(self) -> bool:
        """Return whether the lesson is finished, and its player has no round of this game."""
        has_round = self._game in self.context.profile.rounds
        return not (self._expected_move or self._is_detour or has_round)

    def _leave(self) -> None:
        """End the lesson. A detour goes back to where it began, and any other to the table.

        If the lesson is kept, the player plays on from its position. Otherwise they find the round
        that they were playing, unless they had none or were on their way to this game.
        """
        context = self.context
        profile, navigator = context.profile, context.navigator
        game_round = self.referee.round
        # The dealer is imported late, because its code would take memory from the table.
        from patience.play import dealer

        if not self._expected_move and dealer.start_newcomer_on_easy(profile, self._game):
            context.notices.append(_EASY_NOTICE)
        if self._is_kept():
            # The lesson has taught the buttons, so the table need not introduce them.
            profile.buttons_explained.data += bytes((game_id(self._game),))
            dealer.keep_lesson(profile, game_round)
        else:
            if game_round.has_moves:
                counting.note_watched(profile, game_round)
            if self._is_detour:
                context.say("The lesson is over.\nⒶ plays the level.")
                navigator.back()
                return
            if navigator.stack[-2].route is TITLE or not profile.current_game:
                context.say("The lesson is over.")
                dealer.switch_to(profile, self._game)
            else:
                context.say("The lesson is over.\nThis is your own game again.")
        navigator.start(TABLE)
