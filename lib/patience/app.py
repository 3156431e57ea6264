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
from patience.ui.screen import DRAW, Screen
from patience.way import TABLE, Route, Visit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.ui.desk import Desk

_BUSY_SECONDS = 0.001  # to sleep after a turn that did something

# How long each can keep the loop from ending a note.
_SAVE_MS = 130
_LOAD_MS = 400

_SECOND_MS = 1000

_LOW_BATTERY = "The battery is low."


class App:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.screen, self.visit = Screen(desk), Visit(Route("start", ""))
        self.message = ""  # as shown
        self._message_bottom = 0
        self._since = self._wait = 0  # of the motion's frame
        self._timed_at = now()
        self._is_untidy = self._may_back_up = False

    def turn(self) -> float:
        """Returns the seconds to sleep. A turn with nothing to do allocates nothing."""
        desk, speaker = self.desk, self.desk.badge.speaker
        if self.is_behind():
            self._catch_up()
        elif desk.player.is_unsaved():
            speaker.make_way(_SAVE_MS)
            desk.keeper.save()
        elif self._may_back_up:
            self._may_back_up = False
            if desk.keeper.is_backup_due():
                speaker.make_way(_SAVE_MS)
                desk.keeper.back_up()
        else:
            if since(self._timed_at) >= _SECOND_MS:
                self._count_time()
            is_sounding = speaker.tick()
            button = desk.badge.read_button()
            if button != NONE:
                self._press(button)
                self._answer()
            elif desk.motion:
                self._move_on(desk.motion)
            elif not (self.screen.think() or is_sounding or self._tidy()):
                return desk.badge.rest_seconds()
        return _BUSY_SECONDS

    def is_behind(self) -> bool:
        """Whether the display has yet to show something, other than by a motion."""
        desk = self.desk
        if desk.way.has_changed:
            return True
        return not desk.motion and (desk.is_stale or desk.message() != self.message)

    def draw(self) -> None:
        desk = self.desk
        desk.is_stale, self._is_untidy = False, True
        self.screen.draw()
        text, bottom = desk.message(), self.screen.message_bottom
        if text != self.message or bottom != self._message_bottom:
            desk.canvas.message(text, bottom)
            self.message, self._message_bottom = text, bottom
        desk.canvas.show()

    def _count_time(self) -> None:
        """It is saved with the next move."""
        elapsed, desk = since(self._timed_at), self.desk
        self._timed_at = now() - elapsed % _SECOND_MS
        if self.visit.route is TABLE and not desk.badge.is_dark():
            round = desk.player.round()  # a call within an assignment's target would allocate
            round.seconds += elapsed // _SECOND_MS

    def _press(self, button: int) -> None:
        desk = self.desk
        desk.reply = ""
        if self.message in desk.notices:
            desk.notices.remove(self.message)
        if desk.motion:
            self._end_motion()
            self.draw()
        desk.is_stale = True
        self.screen.press(button)

    def _answer(self) -> None:
        """Apart from `_press`, whose stack would keep the old screen's code in memory."""
        desk = self.desk
        if self.is_behind():
            if desk.player.is_unsaved():  # its sound should not wait for the save
                desk.badge.speaker.tick()
            self._catch_up()

    def _catch_up(self) -> None:
        if self.desk.way.has_changed:
            self._change_screen()
        else:
            self.draw()

    def _move_on(self, motion: Iterator[int]) -> None:
        if since(self._since) < self._wait:
            return
        canvas = self.desk.canvas
        try:
            wait = next(motion)
        except StopIteration:
            self._end_motion()
            return
        if wait == DRAW:
            canvas.drop_sprite()
            self.draw()
        else:
            canvas.show()
        self._since, self._wait = now(), wait

    def _end_motion(self) -> None:
        self.desk.motion, self._wait = None, 0
        self.desk.canvas.drop_sprite()
        self.desk.is_stale = True

    def _change_screen(self) -> None:
        desk = self.desk
        desk.way.has_changed, self._may_back_up = False, True
        desk.badge.speaker.make_way(_LOAD_MS)
        desk.badge.buttons.stop_repeating()
        self._end_motion()
        self.visit.cursor, self.visit = self.screen.cursor, desk.way.trail[-1]
        self.screen = Screen(desk)  # or the old one would keep its code in memory
        route, player = self.visit.route, desk.player
        desk.close_rounds_but(player.round() if route.is_at_table else None)
        if player.playing and player.round().is_due and not route.calls_back:
            self._count_ending()
        loader.load_only_for(route, route.game or player.playing)
        self.screen = load(route.screen)(desk, route, self.visit.cursor)
        self.draw()

    def _count_ending(self) -> None:
        self.desk.close_rounds_but(None)
        loader.unload_all_but([])  # to make room for the records' code
        from patience.play.records.scorer import settle

        if news := settle(self.desk.player):
            self.desk.notices.append(news)

    def _tidy(self) -> bool:
        """Do chores that would slow a press. Return whether there is now something to show."""
        desk = self.desk
        if self._is_untidy:
            self._is_untidy = False
            desk.keeper.slots.sync()
            desk.badge.speaker.warm_up()
            gc.collect()
        if desk.badge.has_run_low():
            desk.notices.append(_LOW_BATTERY)
            desk.is_stale = True
        return desk.is_stale
