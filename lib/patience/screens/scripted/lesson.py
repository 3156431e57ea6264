"""The lesson, or guided game: a real deal on the real table, with an instruction before each move.

The lesson's file holds the deal number, and then a line for each step:
`move|first line|second line`. The last step has no move, and reaching it ends the lesson. The
lesson is played under a blank profile, so its moves enter none of the player's records.
"""

from __future__ import annotations

from engine.game import NO_MOVE
from engine.variants import rule_sets_of
from patience import POINTER
from patience.assets import read_lines
from patience.hardware import keys
from patience.navigation import TABLE, TITLE
from patience.play import counting
from patience.play.profile import Profile, game_id
from patience.play.round import Round
from patience.screens.scripted.scripted_table import ScriptedTable

if POINTER:
    from patience.clock import now
    from patience.hardware import events
    from patience.ui.targets import WHOLE_SCREEN, Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.hardware.events import Point
    from patience.ui.context import Context
    from patience.ui.targets import Action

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
        if POINTER:
            self.table.press_button = self._press_for_pointer
            # This file has the two lines of each step, for someone who is using the mouse.
            for step, lines in zip(self._steps, read_lines(f"mouse_{game}_lesson.txt")):
                context.reword(step.split("|", 1)[1].replace("|", "\n"), lines.replace("|", "\n"))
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
                if POINTER:
                    for_mouse = "Not that yet: try what is outlined.\nMenu ends the lesson."
                    self.context.reword(self.context.reply, for_mouse)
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
                if POINTER:
                    context.reword(context.reply, "The lesson is over.\nClick a level to play it.")
                navigator.back()
                return
            if navigator.stack[-2].route is TITLE or not profile.current_game:
                context.say("The lesson is over.")
                dealer.switch_to(profile, self._game)
            else:
                context.say("The lesson is over.\nThis is your own game again.")
        navigator.start(TABLE)

    if POINTER:

        def draw(self) -> None:
            """Draw the table, with the expected move pointed out for someone using the mouse."""
            if self.context.uses_mouse:
                self.table.suggest(self._expected_move)
            super().draw()

        def list_targets(self) -> list[Target]:
            """List the table's targets. At the last step, a click anywhere ends the lesson."""
            if self._expected_move:
                return self.table.list_targets()
            return [Target("end", WHOLE_SCREEN, self._leave)]

        def commands(self) -> dict[str, Action]:
            commands: dict[str, Action] = {events.MENU: self._leave, events.UNDO: self._step_back}
            if self._expected_move:
                commands = self.table.commands()
            return commands | {events.ENTER: bind(self.press, keys.A)}

        def _press_for_pointer(self, button: int) -> None:
            """Press a button. After the last move, a click on the card's place must do nothing."""
            self.press(button)
            if not self._expected_move:
                self.context.clicks_paused_at = now()

        def _step_back(self) -> None:
            """Undo the last move, at the last step, where B would end the lesson."""
            while self.table.cancel():
                pass
            self._press_at_table(keys.B)

        def scroll(self, point: Point, step: int) -> None:
            self.table.scroll(point, step)

        def hover_over_nothing(self) -> None:
            self.table.hover_over_nothing()

        def forget_prompts(self) -> None:
            self.table.forget_prompts()

        def click_message(self) -> None:
            if not self._expected_move:
                self._leave()

        def restore_message(self) -> None:
            self.context.say(self._instruction)
