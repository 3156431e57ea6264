"""The guided game: a real deal on the real table, with a word before each move.

The lesson's file holds the deal number, then `move|first line|second line` for
each step. The last step has no move.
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
        self._is_detour = route.is_detour
        self._steps = read_lines(game + "_lesson.txt")
        game_round = Round(rule_sets_of(game)[0], int(self._steps.pop(0)))
        self._moves = game_round.open().game.move_buffer()
        super().__init__(context, game_round, Profile())
        self._read_step()
        context.say(self._words)

    def press(self, button: int) -> None:
        if button != keys.START:
            self._follow(button)
        if button == keys.START or not self._move:
            self._leave(is_finished=not self._move)

    def _follow(self, button: int) -> None:
        table = self.table
        if button == keys.SELECT:
            table.point_at(self._move)
        elif button == keys.B:
            table.go_back()
            self._read_step()
        elif button != keys.A:
            table.press_direction(button)
        else:
            move = table.choose()
            if move == self._move:
                table.play(move)
                self._read_step()
            elif move:
                table.point_at(self._move)
                self.context.refuse(
                    "not that one yet: try this.\nⒶ plays it, START ends the lesson"
                )
                return
            elif self.context.reply:  # the table has said why not
                return
        self.context.say(self._words)

    def _read_step(self) -> None:
        game = self.referee.game
        name, first, second = self._steps[self.referee.history.moves_made()].split("|")
        self._words, self._move = first + "\n" + second, NO_MOVE
        for index in range(game.list_moves(self._moves)):
            if game.move_name(self._moves[index]) == name:
                self._move = self._moves[index]

    def _leave(self, is_finished: bool) -> None:
        """A newcomer plays on from its end. Anyone else gets their own round back, as it was."""
        context, profile, game_round = self.context, self.context.profile, self.referee.round
        from patience.play import dealer  # only now, since it would take room from the table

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
                profile.buttons_explained.data += bytes((game_id(self._game),))
                dealer.play_on(profile, game_round)
        if self._is_detour:
            context.navigator.back()
        else:
            dealer.switch_to(profile, self._game)
            context.navigator.start(TABLE)
