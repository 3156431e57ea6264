"""Does the work of the main loop, which calls `App.turn` over and over.

Each turn does one small thing, the most urgent first: drawing, saving, a press, a frame of
animation, or a slice of the screen's background work, such as solving. So a move is saved before
the next is taken, and no press waits long.

The context holds all that screens share. A route names a screen and its arguments, and a visit is
a route on the navigator's stack. A round is one deal being played.
"""

from __future__ import annotations

import gc

from engine._imports import load
from patience import POINTER, loader
from patience.clock import now, since
from patience.hardware.keys import NONE
from patience.navigation import TABLE, Route, Visit
from patience.play import counting
from patience.ui.screen import DRAW, Screen

if POINTER:
    from patience.ui.pointer import Pointer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.ui.context import Context

_BUSY_SLEEP_SECONDS = 0.001  # The loop sleeps this long after a turn that did something.

# A save, and loading a screen's code, can take this long. The speaker is warned before each,
# because a note sounds until the loop stops it.
_SAVE_MS = 130
_LOAD_MS = 400

_SECOND_MS = 1000

_LOW_BATTERY_NOTICE = "The battery is low."


class App:
    """Holds the present screen, and passes presses and time to it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        # These two are placeholders, until the first turn builds the navigator's screen.
        self.screen = Screen(context)
        self.visit = Visit(Route("start", ""))
        # These are the text and the position of the message that is on the display. A message is
        # the reply to the last press, or else the oldest notice that waits.
        self.message = ""
        self._message_bottom = 0
        # The animation's present frame was shown at this time, and lasts this long.
        self._frame_shown_at = self._frame_ms = 0
        self._time_counted_at = now()  # Playing time has been counted up to this moment.
        self._has_idle_chores = False
        self._may_back_up = False  # The backup save is considered once after each change of screen.
        if POINTER:
            self._follow_pointer(0)

    def turn(self) -> float:
        """Do the most urgent piece of work, and return how many seconds to sleep afterwards.

        A turn with nothing to do allocates no memory, so an idle badge never collects garbage.
        """
        context, speaker = self.context, self.context.badge.speaker
        if self.has_pending_draw():
            self._draw_or_change_screen()
        elif context.profile.is_unsaved():
            speaker.end_note_before(_SAVE_MS)
            context.save_writer.save()
        elif self._may_back_up:
            self._may_back_up = False
            if context.save_writer.is_backup_due():
                speaker.end_note_before(_SAVE_MS)
                context.save_writer.back_up()
        else:
            if since(self._time_counted_at) >= _SECOND_MS:
                self._count_time()
            is_sounding = speaker.tick()
            button = context.badge.read_button()
            if POINTER:
                if button != NONE and not self._pointer.should_pass_on(button):
                    return _BUSY_SLEEP_SECONDS
                if button == NONE and self._pointer.take_turn():
                    self._show_result_of_press()
                    return _BUSY_SLEEP_SECONDS
            if button != NONE:
                self._handle_press(button)
                self._show_result_of_press()
            elif context.animation:
                self._advance_animation(context.animation)
            elif not (self.screen.think() or is_sounding or self._do_idle_chores()):
                return context.badge.sleep_seconds()
        return _BUSY_SLEEP_SECONDS

    def has_pending_draw(self) -> bool:
        """Return whether a new screen or a redraw is due. A redraw waits for any animation."""
        context = self.context
        if context.navigator.has_changed:
            return True
        return not context.animation and (context.needs_redraw or context.message() != self.message)

    def draw(self) -> None:
        """Draw the screen and any message over it, and send the changes to the display."""
        context = self.context
        context.needs_redraw = False
        self._has_idle_chores = True
        if POINTER:
            context.match_wording()
        self.screen.draw()
        text, bottom = context.message(), self.screen.message_bottom
        if text != self.message or bottom != self._message_bottom:
            context.canvas.show_message(text, bottom)
            self.message, self._message_bottom = text, bottom
        context.canvas.show()

    def _count_time(self) -> None:
        """Add the whole seconds that have passed to the current round, if it is being played.

        This causes no save. The time is saved with the next move.
        """
        context = self.context
        elapsed = since(self._time_counted_at)
        self._time_counted_at = now() - elapsed % _SECOND_MS
        if self.visit.route is TABLE and not context.badge.is_dark():
            # The local matters: on the board, a call within an assignment's target allocates.
            game_round = context.profile.current_round()
            game_round.seconds += elapsed // _SECOND_MS

    def _handle_press(self, button: int) -> None:
        """Dismiss the message, skip the rest of any animation, and give the screen the press."""
        context = self.context
        context.reply = ""
        if self.message in context.notices and not self.screen.ignores_presses:
            context.notices.remove(self.message)
        if context.animation:
            self._end_animation()
            self.draw()
        context.needs_redraw = True
        self.screen.press(button)

    def _show_result_of_press(self) -> None:
        """Draw or change the screen at once, in the same turn as the press.

        This is not part of `_handle_press`, whose stack would keep the old screen's code in memory.
        """
        context = self.context
        if self.has_pending_draw():
            if context.profile.is_unsaved():  # The move's sound should not wait for the save.
                context.badge.speaker.tick()
            self._draw_or_change_screen()

    def _draw_or_change_screen(self) -> None:
        if self.context.navigator.has_changed:
            self._change_screen()
        else:
            self.draw()

    def _advance_animation(self, animation: Iterator[int]) -> None:
        """Show the animation's next frame, once the present frame has had its time.

        The animation yields each frame's milliseconds, or DRAW to have the screen draw itself.
        """
        if since(self._frame_shown_at) < self._frame_ms:
            return
        canvas = self.context.canvas
        try:
            frame_ms = next(animation)
        except StopIteration:
            self._end_animation()
            return
        if frame_ms == DRAW:
            canvas.drop_sprite()
            self.draw()
        else:
            canvas.show()
        self._frame_shown_at = now()
        self._frame_ms = frame_ms

    def _end_animation(self) -> None:
        self.context.animation = None
        self._frame_ms = 0
        self.context.canvas.drop_sprite()
        self.context.needs_redraw = True

    def _change_screen(self) -> None:
        """Replace the screen with the one on top of the navigator's stack, and draw it.

        The old screen and its code are freed first, because the heap has no room for both.
        """
        context = self.context
        context.navigator.has_changed = False
        self._may_back_up = True
        context.badge.speaker.end_note_before(_LOAD_MS)
        context.badge.buttons.stop_repeating()
        self._end_animation()
        self.visit.cursor = self.screen.cursor
        self.visit = context.navigator.stack[-1]
        route, profile = self.visit.route, context.profile
        if not route.holds_callbacks:
            loader.let_go_of_attributes(self.screen)
        self.screen = Screen(context)  # The old screen would otherwise keep its code in memory.
        # Scoring unloads the last screen's code, so it must wait if the route calls back into that.
        needs_scoring = profile.current_game and profile.current_round().needs_scoring
        if needs_scoring and not route.holds_callbacks:
            self._score_ending()
        # An open round needs its game's rules, which may be about to go. Closing it loses nothing.
        # This comes after the scoring, which opens the round.
        context.close_rounds_but(profile.current_round() if route.is_at_table else None)
        loader.load_only_for(route, route.game or profile.current_game)
        self.screen = load(route.screen)(context, route, self.visit.cursor)
        if POINTER:
            self._follow_pointer(self._pointer.screen_number + 1)
        self.draw()

    def _score_ending(self) -> None:
        """Enter the ended round in the player's records, and announce any new achievement."""
        self.context.close_rounds_but(None)
        loader.unload_all_but([])  # This makes room for the records' code.
        if notice := counting.score_ending(self.context.profile):
            self.context.notices.append(notice)

    def _do_idle_chores(self) -> bool:
        """Do chores that would slow a press. Return whether there is now something to show."""
        context = self.context
        if self._has_idle_chores:
            self._has_idle_chores = False
            context.save_writer.slots.sync()  # This makes the drive write out what it has cached.
            context.badge.speaker.warm_up()
            gc.collect()
        if context.badge.has_run_low():
            context.notices.append(_LOW_BATTERY_NOTICE)
            context.needs_redraw = True
        return context.needs_redraw

    if POINTER:

        def _follow_pointer(self, screen_number: int) -> None:
            """Connect the window to the screen that has just been built."""
            self._pointer = Pointer(
                self.context, self.screen, screen_number, self.draw, self._end_animation
            )
            self.context.badge.show_scene(self._pointer.describe)
