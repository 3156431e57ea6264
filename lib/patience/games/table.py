"""The base class of every game's table, which is the screen on which cards are played.

A table turns button presses into requests to the referee, and shows the result. The referee runs
one round, which is one deal being played. Its coach searches in the background for hints and for
a verdict: whether the position can still be won. Each game adds its own cursor and drawing.
"""

from __future__ import annotations

from engine._imports import load
from engine.game import LOST, NO_MOVE, WON
from engine.solver import SEARCHING
from patience import POINTER
from patience.hardware import keys, speaker
from patience.loader import table_path
from patience.navigation import Ending, Pause
from patience.play.profile import game_id
from patience.play.records.layouts import MOST_STARS
from patience.play.round import FREE_PLAY, GRADES, HINTED
from patience.ui.art import GOLD, GREY, SLATE
from patience.ui.screen import DRAW, Screen
from patience.ui.surface import RIGHT

if POINTER:
    from patience.hardware import events
    from patience.ui.targets import Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from patience.hardware.events import Box
    from patience.navigation import MenuRow, Route
    from patience.play.referee import Referee
    from patience.play.round import Round
    from patience.ui.context import Context
    from patience.ui.surface import Surface
    from patience.ui.targets import Action

# The progress of a hint's search is rounded down to a multiple of this.
_PROGRESS_STEP_PERCENT = 5
# A header must leave this many pixels for `draw_status`.
STATUS_WIDTH = 36


class Table(Screen):
    """Shows a referee's round, which may be the player's own, a lesson or a solution.

    The inherited `cursor` holds the move that was under the cursor when another screen was
    opened. It is handed back to `player_table` when the player returns.
    """

    # This notice explains the buttons. It shows once, at the player's first new deal of the game.
    BUTTON_HELP = ""
    # A new deal is animated in this many steps, each of which takes this many milliseconds.
    DEAL_STEPS = DEAL_STEP_MS = 0

    # A scripted table is shown by another screen, which decides what the buttons do.
    is_scripted = False
    # That screen clears this flag if the buttons do not play the move under the cursor.
    shows_button_names = True
    # The "What went wrong" screens set these cards, to be highlighted in place of the cursor.
    blockers = b""
    # This is true while the player waits for a hint that the coach has yet to find.
    wants_hint = False
    _has_moved = False
    _has_explained_buttons = False
    _deal_animation: Iterator[int] | None = None

    def __init__(self, context: Context, referee: Referee) -> None:
        super().__init__(context, NO_MOVE)
        self.referee = referee
        self.round = referee.round
        if POINTER:
            # A click presses a button through this, which the owner of a scripted table replaces.
            self.press_button: Callable[[int], None] = self.press
            context.reword(self.BUTTON_HELP, self.MOUSE_HELP)
            self.hinted_move, context.move_to_outline = context.move_to_outline, NO_MOVE
        # If a menu has just undone moves, the player wants to try something else this time.
        undone_move = referee.history.next_move()
        self.reset_cursor(NO_MOVE, undone_move)

    def draw(self) -> None:
        """Draw the table and set the lights. A round that has never been shown is dealt first."""
        if self.round.is_just_dealt:
            self.round.is_just_dealt = False
            self._steps_dealt = 0
            self._deal_animation = self._animate_deal()
            self.context.animate(self._deal_animation)
        if not self.context.reply:
            self.context.moves_jumped = 0  # B returns from a jump only while the screen says so.
        super().draw()
        self.context.badge.set_lights(self.lights())

    def steps_dealt(self) -> int:
        """Return how many steps of the deal to draw: all of them, unless it is being animated."""
        if self._deal_animation and self.context.animation is self._deal_animation:
            return self._steps_dealt
        return self.DEAL_STEPS

    def press(self, button: int) -> None:
        """Act on a button: A chooses, B cancels or undoes, SELECT hints and START pauses."""
        self.wants_hint = False
        if self.round.needs_scoring:
            # The round must not change until it is scored, so any press opens the ending screen.
            self.think()
        elif button == keys.START:
            self.open(self._pause_route())
        elif self.round.is_over and self.referee.game.status() == WON:
            self.think()  # No press that runs on may undo a win.
        elif button == keys.B and self.context.moves_jumped:
            self._return_from_jump()
        elif button == keys.A and self.context.moves_jumped:
            self.context.moves_jumped = 0  # An A that runs on from the menu must not play a move.
        elif button == keys.B:
            self.cancel_or_undo()
        elif self.round.is_over:
            self.think()
        elif button == keys.SELECT:
            self.show_hint()
        elif button == keys.A:
            was_on_redo = self.is_on_redo()
            move = self.choose()
            if move:
                self.play(move)
                if was_on_redo and self.is_on_redo():
                    self.context.badge.buttons.repeat_a_once()
        else:
            self.context.sound(speaker.TICK)
            self.press_direction(button)

    def think(self) -> bool:
        """Open the ending screen if the round is over, or else let the coach search a little.

        Return whether there was anything to do. The main loop calls this when it is idle.
        """
        referee = self.referee
        coach = referee.coach
        if self.round.is_over:
            self.open(Ending(referee.game.status(), self._has_moved, self._pause_route()))
            return True
        if self._deal_animation and not self._has_explained_buttons:
            self._explain_buttons()
        if coach.verdict != SEARCHING:
            return False
        referee.think()
        if coach.verdict != SEARCHING:
            self.context.needs_redraw = True
            if not self.context.moves_jumped:
                self.announce_verdict()
        if self.wants_hint:
            self.show_hint()
        return True

    def open(self, route: Route) -> None:
        """Leave for another screen, and remember the cursor. Any later undo counts as help."""
        self.cursor = NO_MOVE if self.round.is_over else self.move_under_cursor()
        self.referee.end_free_undo()
        self.context.navigator.open(route)

    def play(self, move: int) -> None:
        """Make a legal move, with its sound and its animation."""
        context = self.context
        self.referee.play(move)
        self._has_moved = True
        self.reset_cursor(move, NO_MOVE)
        if next_redo := self.referee.history.next_move():
            self.restore_cursor(next_redo)
        if self.round.is_over:
            context.sound(speaker.WIN if self.referee.game.status() == WON else speaker.LOSE)
        else:
            context.sound(self.tune(move))
            if not self.is_scripted:
                self.announce_verdict()
        context.animate(self.show_move(move))

    def cancel_or_undo(self) -> None:
        """Cancel what the player has begun, or else undo a move. Holding B repeats only undos."""
        context = self.context
        if self.cancel():
            context.badge.buttons.stop_repeating()
        elif self.referee.undo():
            self.reset_cursor(NO_MOVE, NO_MOVE)
            self.restore_cursor(self.referee.history.next_move())
            context.sound(speaker.MOVE)
        else:
            context.badge.buttons.stop_repeating()
            context.refuse("there is no move to undo")

    def is_on_redo(self) -> bool:
        """Return whether A would play again the move last undone, and so keep the later ones."""
        next_redo = self.referee.history.next_move()
        return bool(next_redo) and next_redo == self.move_under_cursor() and not self.is_scripted

    def restore_cursor(self, move: int) -> None:
        """Put the cursor back on a move that was just undone, or that it was on before a menu.

        A game may override this to keep the cursor off a dangerous move.
        """
        self.point_at(move)

    def menu_row(self) -> MenuRow | None:
        """Return the game's own row for the pause menu, or None if it has no such row.

        A row is its label, and the screen that it opens.
        """
        return None

    def can_finish(self) -> bool:
        """Return whether the coach may offer to play the round out to its win."""
        return False

    def may_reveal_loss(self) -> bool:
        """Return whether the pause menu may offer ways out of a position that cannot be won.

        The offer gives away the coach's verdict, so it must wait until the player knows anyway.
        """
        return self.round.is_over

    def cancel(self) -> bool:
        """Leave a mode such as a half-made choice, and return whether there was one to leave."""
        return False

    def announce_verdict(self) -> None:
        """Tell the player of the coach's verdict, which may be new. By default, say nothing."""

    def _return_from_jump(self) -> None:
        """Redo all the moves that a menu has just taken back."""
        context = self.context
        self.referee.redo(context.moves_jumped)
        context.badge.buttons.stop_repeating()
        self.reset_cursor(NO_MOVE, NO_MOVE)
        context.sound(speaker.MOVE)
        context.say("Back where you were.")
        if POINTER:
            self.hinted_move = NO_MOVE

    def _animate_deal(self) -> Iterator[int]:
        """Yield a wait in milliseconds, and then DRAW, for each step of the deal."""
        while self._steps_dealt < self.DEAL_STEPS:
            yield self.DEAL_STEP_MS
            self._steps_dealt += 1
            yield DRAW

    def _explain_buttons(self) -> None:
        """Queue BUTTON_HELP as a notice, unless the profile says that it has been shown before."""
        explained_games = self.context.profile.buttons_explained
        this_game = game_id(self.round.rule_set.game)
        self._has_explained_buttons = True
        if self.BUTTON_HELP and this_game not in explained_games.data:
            explained_games.data += bytes((this_game,))
            self.context.notices.append(self.BUTTON_HELP)

    def _pause_route(self) -> Pause:
        """Return the route to the pause menu, which carries what that menu needs of the table."""
        is_lost = self.may_reveal_loss() and self.referee.coach.verdict == LOST
        undos_to_winnable = self.referee.steps_to_winnable() if is_lost else 0
        return Pause(self.menu_row(), is_lost, undos_to_winnable, self.can_finish())

    def show_hint(self) -> None:
        """Explain the coach's move and put the cursor on it, or say how far the search has come."""
        move = self.referee.hint()
        self.wants_hint = not move
        if move:
            self.context.say(self.explain(move))
            self.point_at(move)
            if POINTER:
                self.hinted_move = move
        else:
            percent = self.referee.coach.progress()
            self.context.reply = f"Thinking... {percent - percent % _PROGRESS_STEP_PERCENT}%"

    if POINTER:
        ENTER_BUTTON = keys.START
        MOUSE_HELP = ""  # This replaces BUTTON_HELP for someone who is using the mouse.
        # Until the next press or click, one move may be pointed out, and one be under a warning.
        hinted_move = _warned_move = NO_MOVE
        # This is true while the cursor shows what a click would do.
        _is_previewing = False

        def commands(self) -> dict[str, Action]:
            """Return the commands. None is taken once the round is over, as it must be scored."""
            if self.round.is_over:
                return {}
            history = self.referee.history
            commands: dict[str, Action] = {
                events.BACK: self.cancel,
                events.ENTER: bind(self.press_button, self.ENTER_BUTTON),
                events.MENU: bind(self.press_button, keys.START),
                events.HINT: bind(self.press_button, keys.SELECT),
            }
            if history.undoable():
                commands[events.UNDO] = self._undo
            if self.context.moves_jumped:
                commands[events.REDO] = self._return_from_jump
            elif next_redo := history.next_move():
                commands[events.REDO] = self._attempt(next_redo)
            if self._warned_move:
                commands[events.CONFIRM] = self._attempt(self._warned_move)
            if not self.is_scripted:
                commands.update(self.digit_commands())
                if self.round.kind() == FREE_PLAY:
                    commands[events.NEW_DEAL] = self._deal_again
            return commands

        def move_target(self, name: str, box: Box, move: int) -> Target:
            """Return a target that shows a move under the pointer, and tries it at a click."""
            target = Target(name, box, self._attempt(move), bind(self.preview, move))
            return target.outlined_if(move == self.hinted_move)

        def _attempt(self, move: int) -> Action:
            """Return the action that tries a move, or confirms it if it is under a warning."""
            return bind(self.try_move, move, move == self._warned_move)

        def try_move(self, move: int, is_confirmed: bool = False) -> None:
            """Put the cursor on a move and press A. A confirmed move needs no further warning.

            Just after a jump back, a stray click must not wipe the moves that can be redone. So
            any move but the next of those, or one that is pointed out, only accepts the jump.
            """
            if self.context.moves_jumped:
                self.context.moves_jumped = 0
                if move not in (self.referee.history.next_move(), self.hinted_move):
                    return
                self.hinted_move = NO_MOVE
            self.preview(move)
            self.draw()  # The animation starts from the cards as the cursor has lit them.
            if is_confirmed:
                self.waive_warning()
            # The press may end a lesson, which empties this table and unloads its game's code.
            # So the navigator is taken first, to tell whether the table can still be called.
            navigator = self.context.navigator
            self.press_button(keys.A)
            self._is_previewing = False
            if not navigator.has_changed and self.is_warning():
                self._warned_move = move

        def is_warning(self) -> bool:
            """Return whether A has just warned of the move under the cursor, and not made it."""
            return False

        def waive_warning(self) -> None:
            """Let A make the move under the cursor, even one that it would first warn of."""

        def preview(self, move: int) -> None:
            self.point_at(move)
            self._is_previewing = True

        def suggest(self, move: int) -> None:
            """Point out a move as a hint does, but leave the cursor on any that is previewed."""
            if move != self.hinted_move:
                self.hinted_move = move
                if not self._is_previewing:
                    self.hover_over_nothing()

        def hover_over_nothing(self) -> None:
            self._is_previewing = False
            if self.hinted_move:
                self.point_at(self.hinted_move)

        def hides_cursor(self) -> bool:
            """Return whether the cursor would only distract someone who is using the mouse."""
            is_shown = self._is_previewing or self.hinted_move or not self.shows_button_names
            return self.context.uses_mouse and not is_shown

        def forget_prompts(self) -> None:
            """Forget any hint or warning, except a move that a jump back is pointing out."""
            if not self.context.moves_jumped:
                self.hinted_move = NO_MOVE
            self._warned_move = NO_MOVE
            self._is_previewing = self.wants_hint = False

        def _undo(self) -> None:
            """Undo a move, even where B would cancel something or return from a jump."""
            self.context.moves_jumped = 0
            self.hinted_move = NO_MOVE
            while self.cancel():
                pass
            self.press_button(keys.B)

        def _deal_again(self) -> None:
            from patience.ui.round_actions import deal

            deal(self.context, self.round.rule_set)

    # Each game supplies these methods. Only the type checker sees these stubs, to save memory.
    if TYPE_CHECKING:

        def reset_cursor(self, move: int, move_to_avoid: int) -> None:
            """Place the cursor afresh, because the position has changed.

            `move` is the move just made. The cursor starts on `move_to_avoid` only as a last
            resort. Either may be NO_MOVE.
            """

        def press_direction(self, button: int) -> None:
            """Act on a press of Up, Down, Left or Right."""

        def move_under_cursor(self) -> int:
            """Return the move under the cursor, or NO_MOVE if there is none."""

        def choose(self) -> int:
            """Act on a press of A. Return a legal move to make, or NO_MOVE to make none yet."""

        def point_at(self, move: int) -> None:
            """Put the cursor where A makes this move."""

        def explain(self, move: int) -> str:
            """Return the words of a hint that suggests this move."""

        def show_move(self, move: int) -> Iterator[int]:
            """Return the animation of the move just made.

            It yields each frame's wait in milliseconds. It must also yield DRAW once, at the
            moment when the new position is to be drawn.
            """

        def tune(self, move: int) -> bytes:
            """Return the sound of the move just made."""

        def lights(self) -> bytes:
            """Return the colours of the badge's row of lights, one after another."""


def draw_status(canvas: Surface, right: int, y: int, game_round: Round) -> None:
    """Draw the stars that a level can still earn, or a depth, or a grade. It ends at `right`."""
    if game_round.level:
        width = canvas.text(right, y, "★" * MOST_STARS, SLATE, None, RIGHT)
        stars = MOST_STARS - min(game_round.help_level, HINTED)
        canvas.text(right - width + 1, y, "★" * stars, GOLD)
    elif game_round.depth:
        canvas.text(right, y, game_round.name(), GOLD, None, RIGHT)
    else:
        canvas.text(right, y, GRADES[game_round.grade], GREY, None, RIGHT)


def table_class(game: str) -> type[Table]:
    """Load the code of the named game's table, and return its class."""
    table: type[Table] = load(table_path(game))
    return table


def player_table(context: Context, route: Route, move_under_cursor: int | None) -> Table:
    """Build the table for the player's current round. A route calls this like a screen's class.

    `move_under_cursor` is where the cursor was when the player left, or None on a first visit.
    """
    table = table_class(context.profile.current_game)(context, context.referee(may_hint=True))
    if move_under_cursor and not table.round.is_over:
        table.restore_cursor(move_under_cursor)
    return table
