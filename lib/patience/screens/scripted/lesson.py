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
from patience.navigation import TABLE
from patience.play import counting
from patience.play.profile import Profile, game_id
from patience.play.round import Round
from patience.screens.scripted.scripted_table import ScriptedTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.ui.context import Context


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
        if button != keys.START:
            self._press_at_table(button)
        if button == keys.START or not self._expected_move:
            self._leave(is_finished=not self._expected_move)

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

    def _leave(self, is_finished: bool) -> None:
        """End the lesson. A detour goes back to where it began, and any other to the table.

        A player who finishes it with no round of this game plays on from the lesson's position.
        Anyone else finds their own round at the table, or a new deal if they had none.
        """
        context = self.context
        profile = context.profile
        game_round = self.referee.round
        # The dealer is imported late, because its code would take memory from the table.
        from patience.play import dealer

        if not is_finished:
            context.say("The lesson is over.")
        else:
            dealer.start_newcomer_on_easy(profile)
            if self._is_detour:
                counting.note_watched(profile, game_round)
                context.say("The lesson is over.\nⒶ plays the level.")
            elif self._game in profile.rounds:
                counting.note_watched(profile, game_round)
                context.say("The lesson is over.\nThis is your own game again.")
            else:
                # The lesson has taught the buttons, so the table need not introduce them.
                profile.buttons_explained.data += bytes((game_id(self._game),))
                dealer.keep_lesson(profile, game_round)
        if self._is_detour:
            context.navigator.back()
        else:
            dealer.switch_to(profile, self._game)
            context.navigator.start(TABLE)
