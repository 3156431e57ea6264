"""The main loop.

A turn of it does one small thing, the most urgent first: drawing, saving, a press,
a frame of motion, a slice of thinking. So a move is saved before the next is
shown, and no press waits long.
"""

from __future__ import annotations

import gc

from engine._imports import load
from patience import loader
from patience.clock import now, since
from patience.hardware.keys import NONE
from patience.navigation import TABLE, Route, Visit
from patience.play import counting
from patience.ui.screen import DRAW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.ui.context import Context

_BUSY_SECONDS = 0.001  # to sleep after a turn that did something

# How long each can keep the loop from ending a note.
_SAVE_MS = 130
_LOAD_MS = 400

_SECOND_MS = 1000

_LOW_BATTERY = "The battery is low."


class App:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.screen, self.visit = Screen(context), Visit(Route("start", ""))
        self.message = ""  # as shown
        self._message_bottom = 0
        self._since = self._wait = 0  # of the motion's frame
        self._timed_at = now()
        self._has_idle_chores = self._may_back_up = False

    def turn(self) -> float:
        """Returns the seconds to sleep. A turn with nothing to do allocates nothing."""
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
            if since(self._timed_at) >= _SECOND_MS:
                self._count_time()
            is_sounding = speaker.tick()
            button = context.badge.read_button()
            if button != NONE:
                self._press(button)
                self._answer()
            elif context.animation:
                self._advance_animation(context.animation)
            elif not (self.screen.think() or is_sounding or self._do_idle_chores()):
                return context.badge.rest_seconds()
        return _BUSY_SECONDS

    def has_pending_draw(self) -> bool:
        """Whether the display has yet to show something, other than by a motion."""
        context = self.context
        if context.navigator.has_changed:
            return True
        return not context.animation and (context.needs_redraw or context.message() != self.message)

    def draw(self) -> None:
        context = self.context
        context.needs_redraw, self._has_idle_chores = False, True
        self.screen.draw()
        text, bottom = context.message(), self.screen.message_bottom
        if text != self.message or bottom != self._message_bottom:
            context.canvas.message(text, bottom)
            self.message, self._message_bottom = text, bottom
        context.canvas.show()

    def _count_time(self) -> None:
        """It is saved with the next move."""
        elapsed, context = since(self._timed_at), self.context
        self._timed_at = now() - elapsed % _SECOND_MS
        if self.visit.route is TABLE and not context.badge.is_dark():
            game_round = (
                context.profile.current_round()
            )  # a call within an assignment's target would allocate
            game_round.seconds += elapsed // _SECOND_MS

    def _press(self, button: int) -> None:
        context = self.context
        context.reply = ""
        if self.message in context.notices and not self.screen.ignores_presses:
            context.notices.remove(self.message)
        if context.animation:
            self._end_animation()
            self.draw()
        context.needs_redraw = True
        self.screen.press(button)

    def _answer(self) -> None:
        """Apart from `_press`, whose stack would keep the old screen's code in memory."""
        context = self.context
        if self.has_pending_draw():
            if context.profile.is_unsaved():  # its sound should not wait for the save
                context.badge.speaker.tick()
            self._draw_or_change_screen()

    def _draw_or_change_screen(self) -> None:
        if self.context.navigator.has_changed:
            self._change_screen()
        else:
            self.draw()

    def _advance_animation(self, animation: Iterator[int]) -> None:
        if since(self._since) < self._wait:
            return
        canvas = self.context.canvas
        try:
            wait = next(animation)
        except StopIteration:
            self._end_animation()
            return
        if wait == DRAW:
            canvas.drop_sprite()
            self.draw()
        else:
            canvas.show()
        self._since, self._wait = now(), wait

    def _end_animation(self) -> None:
        self.context.animation, self._wait = None, 0
        self.context.canvas.drop_sprite()
        self.context.needs_redraw = True

    def _change_screen(self) -> None:
        context = self.context
        context.navigator.has_changed, self._may_back_up = False, True
        context.badge.speaker.end_note_before(_LOAD_MS)
        context.badge.buttons.stop_repeating()
        self._end_animation()
        self.visit.cursor, self.visit = self.screen.cursor, context.navigator.stack[-1]
        self.screen = Screen(context)  # or the old one would keep its code in memory
        route, profile = self.visit.route, context.profile
        context.close_rounds_but(profile.current_round() if route.is_at_table else None)
        if profile.current_game and profile.current_round().needs_scoring and not route.calls_back:
            self._count_ending()
        loader.load_only_for(route, route.game or profile.current_game)
        self.screen = load(route.screen)(context, route, self.visit.cursor)
        self.draw()

    def _count_ending(self) -> None:
        self.context.close_rounds_but(None)
        loader.unload_all_but([])  # to make room for the records' code
        if news := counting.score_ending(self.context.profile):
            self.context.notices.append(news)

    def _do_idle_chores(self) -> bool:
        """Do chores that would slow a press. Return whether there is now something to show."""
        context = self.context
        if self._has_idle_chores:
            self._has_idle_chores = False
            context.save_writer.slots.sync()
            context.badge.speaker.warm_up()
            gc.collect()
        if context.badge.has_run_low():
            context.notices.append(_LOW_BATTERY)
            context.needs_redraw = True
        return context.needs_redraw
