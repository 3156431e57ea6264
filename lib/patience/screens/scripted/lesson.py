"""The lesson, or guided game: a real deal on the real table, with an instruction before each move.

The first line of a lesson's file holds the deal number. It may go on `|first line|second line`,
which is a notice for a player who finishes. Then comes a line for each step:

- `move|first line|second line` asks for a move.
- With two more lines, the player must find the move, and those lines are the nudge after a miss.
- With `A` or `B` for its move, it goes on when that button is pressed. B also undoes the last move.
- The last step has no move, and reaching it ends the lesson.

A step that asks for no move lights the cards that it names. The lesson is played under a blank
profile, so its moves enter none of the player's records.
"""

from __future__ import annotations

from engine.cards import NEXT_RANK
from engine.game import NO_MOVE
from engine.variants import rule_sets_of
from patience import POINTER, loader
from patience.assets import read_lines
from patience.hardware import keys
from patience.navigation import TABLE, TITLE
from patience.play import counting
from patience.play.profile import Profile, game_id
from patience.play.round import Round
from patience.screens.scripted.scripted_table import ScriptedTable
from patience.ui.cards import KING, card_label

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
_READ, _UNDO = "A", "B"  # A step has one of these for its move if it waits for that button.


class LessonScreen(ScriptedTable):
    def __init__(self, context: Context, route: routes.Lesson, cursor: int | None) -> None:
        self._game = game = route.game
        # A detour was offered on the way to a level or a run, and returns to the screen before.
        self._is_detour = route.is_detour
        # A lesson on a topic is for a player who knows the buttons, so it aims the cursor itself.
        self._topic = topic = route.topic
        file_name = (f"{game}_{topic}" if topic else game) + "_lesson.txt"
        self._steps = read_lines(file_name)
        deal, *self._closing_notice = self._steps.pop(0).split("|")
        game_round = Round(rule_sets_of(game)[0], int(deal))
        self._legal_moves = game_round.open().game.move_buffer()
        super().__init__(context, game_round, Profile())
        if POINTER:
            self.table.press_button = self._press_for_pointer
            # This file has the lines of each step, for someone who is using the mouse.
            for step, mouse_step in zip(self._steps, read_lines("mouse_" + file_name)):
                lines, mouse_lines = step.split("|")[1:], mouse_step.split("|")
                context.reword("\n".join(lines[:2]), "\n".join(mouse_lines[:2]))
                context.reword("\n".join(lines[2:]), "\n".join(mouse_lines[2:]))
        self._go_to_step(0)
        context.say(self._instruction)

    def press(self, button: int) -> None:
        """Play, or leave. If the table is about to change, the last step waits for a press."""
        if button == keys.START or not self._awaited:
            self._leave()
        else:
            self._press_at_table(button)
            if self._is_kept():
                self._leave()

    def _press_at_table(self, button: int) -> None:
        """Pass a press on to the table, but allow only the expected move. SELECT points at it."""
        table = self.table
        if button == keys.B:
            self._cancel_or_undo()
        elif not self._expected_move:
            if button == keys.A and self._awaited == _READ:
                self._go_to_step(self._step + 1)
        elif button == keys.SELECT:
            table.point_at(self._expected_move)
            if POINTER:
                table.hinted_move = self._expected_move
        elif button != keys.A:
            table.press_direction(button)
        else:
            move = table.choose()
            if move == self._expected_move:
                table.play(move)
                self._go_to_step(self._step + 1)
            elif move:
                self._turn_down_move()
                return
            elif self.context.reply:  # The table has refused the press, and its reason must show.
                return
        self.context.say(self._instruction)

    def _turn_down_move(self) -> None:
        """Give the step's nudge, or if it has none, put the cursor on the expected move."""
        context = self.context
        context.refuse("not that one yet: try this.\nⒶ plays it, START ends the lesson")
        if POINTER:
            for_mouse = "Not that yet: try what is outlined.\nMenu ends the lesson."
            context.reword(context.reply, for_mouse)
        if self._nudge:
            context.say(self._nudge)
        else:
            self.table.point_at(self._expected_move)

    def _cancel_or_undo(self) -> None:
        """Act on B. An undo goes back to the step that asked for that move.

        If the present step asks for the undo, the lesson goes on instead.
        """
        history = self.referee.history
        moves_made = history.moves_made()
        self.table.cancel_or_undo()
        if self._awaited == _UNDO:
            self._go_to_step(self._step + 1)
        elif history.moves_made() < moves_made:
            move_name = history.game.move_name(history.next_move())
            step = self._step - 1
            while self._steps[step].split("|")[0] != move_name:
                step -= 1
            self._go_to_step(step)

    def _go_to_step(self, step: int) -> None:
        """Take up a step. `_awaited` is its move as written, which is empty at the last step.

        `_expected_move` is that move as a number, or NO_MOVE if the step asks for none.
        """
        game, table = self.referee.game, self.table
        self._step = step
        self._awaited, *lines = self._steps[step].split("|")
        self._instruction, self._nudge = "\n".join(lines[:2]), "\n".join(lines[2:])
        self._expected_move = NO_MOVE
        for index in range(game.list_moves(self._legal_moves)):
            if game.move_name(self._legal_moves[index]) == self._awaited:
                self._expected_move = self._legal_moves[index]
        table.blockers = b""
        if not self._expected_move:
            cards = range(NEXT_RANK, (KING + 1) * NEXT_RANK)
            table.blockers = bytes([it for it in cards if card_label(it) in self._instruction])
        elif self._topic and not self._nudge:
            table.point_at(self._expected_move)

    def _is_kept(self) -> bool:
        """Return whether the player is to play on from the lesson's position, as their own round.

        They do so after finishing a game's first lesson, unless it was a detour or they already
        have a round of that game.
        """
        has_round = self._game in self.context.profile.rounds
        return not (self._awaited or self._topic or self._is_detour or has_round)

    def _leave(self) -> None:
        """End the lesson. A detour or a topic goes back to where it began, any other to the table.

        If the lesson is kept, the player plays on from its position. Otherwise they find the round
        that they were playing, unless they had none or were on their way to this game.
        """
        context = self.context
        profile, navigator = context.profile, context.navigator
        game_round = self.referee.round
        # The dealer is imported late, because there is room for it only once the table has gone.
        loader.let_go_of_attributes(self.table)
        del self.table
        loader.unload([loader.table_path(self._game)])
        from patience.play import dealer

        if not self._awaited:
            if dealer.start_newcomer_on_easy(profile, self._game):
                context.notices.append(_EASY_NOTICE)
            if self._closing_notice:
                context.notices.append("\n".join(self._closing_notice))
        if self._is_kept():
            # The lesson has taught the buttons, so the table need not introduce them.
            profile.buttons_explained.data += bytes((game_id(self._game),))
            dealer.keep_lesson(profile, game_round)
        else:
            if game_round.has_moves:
                counting.note_watched(profile, game_round)
            if self._is_detour or self._topic:
                context.say("The lesson is over.")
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
            """Draw the table. For the mouse, point out the move, unless it is there to be found."""
            if self.context.uses_mouse and not self._nudge:
                self.table.suggest(self._expected_move)
            super().draw()

        def list_targets(self) -> list[Target]:
            """List the table's targets. If no move is expected, a click anywhere presses A."""
            if self._expected_move:
                return self.table.list_targets()
            return [Target("go on", WHOLE_SCREEN, self.click_message)]

        def commands(self) -> dict[str, Action]:
            commands: dict[str, Action] = {events.MENU: self._leave, events.UNDO: self._step_back}
            if self._expected_move:
                commands = self.table.commands()
            return commands | {events.ENTER: bind(self.press, keys.A)}

        def _press_for_pointer(self, button: int) -> None:
            """Press a button. If words to read follow a move, a stray click must not skip them."""
            self.press(button)
            if not self._expected_move:
                self.context.clicks_paused_at = now()

        def _step_back(self) -> None:
            """Undo the last move, even at the last step, where B would end the lesson."""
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
                self.press(keys.A)

        def restore_message(self) -> None:
            self.context.say(self._instruction)
