"""Runs the badge in real time. While nothing happens, it draws nothing and seldom wakes."""

import sys
import time
from pathlib import Path

import pygame

from ..board.models import Model
from ..board.simulator import Simulator
from . import keyboard
from .controls import Controls
from .face import DESK, Face
from .key_list import draw_key_list
from .mouse import SCREEN
from .pads import Pads
from .pane import Pane
from .picture import icon, picture
from .preferences import Preferences
from .screenshot import save_screenshot
from .sound import Sound

# The time from one frame to the next.
_BUSY_MS, _IDLE_MS, _HIDDEN_MS = 16, 40, 200
_LONGEST_FRAME_MS = 50  # a slow computer slows the badge, and does not make it leap
_ALERT_MS = 1000  # after an event, before the window idles
_DOZE_MS = 500  # a resting badge is run only this often

_MOUSE = {
    pygame.BUTTON_RIGHT: "b",
    pygame.BUTTON_MIDDLE: "start",
    pygame.BUTTON_X1: "b",
    pygame.BUTTON_X2: keyboard.REDO,
}
_HIDING = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
_SHOWING = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


class Window:
    def __init__(self, model: Model, scale: int | None, folder: Path | None = None) -> None:
        """It keeps its preferences in `folder`."""
        self._preferences = Preferences(folder)
        self.pane = Pane(self._preferences, scale)
        pygame.font.init()
        pygame.key.stop_text_input()  # or an input method would keep the letters for itself
        self._face, self._sound, self._pads = Face(model), Sound(), Pads()
        self._name()
        self.pane.window.set_icon(icon())
        self.controls: Controls | None = None
        self.is_hidden = self.lists_keys = False
        self._owed_ms = self._quiet_ms = 0.0
        self._shown: object = None

    @property
    def surface(self) -> pygame.Surface:
        return self.pane.window.get_surface()

    def run(self, badge: Simulator) -> None:
        began, ms = time.monotonic(), 0.0
        while self.frame(badge, ms):
            pause = self._pause_ms(badge)
            time.sleep(max(0, began + pause / 1000 - time.monotonic()))
            before, began = began, time.monotonic()
            ms = min(1000 * (began - before), max(pause, _LONGEST_FRAME_MS))
        # Closing the window is no power cut: let a move in flight reach the save.
        self._controls_of(badge).let_go()
        self._controls_of(badge).fingers.catch_up()
        pygame.quit()

    def frame(self, badge: Simulator, ms: float) -> bool:
        """Run the badge for `ms`, take in the events, and draw. False once the window closes."""
        controls, events = self._controls_of(badge), pygame.event.get()
        self._quiet_ms = 0 if events else self._quiet_ms + ms
        if not self.is_hidden:  # the badge's time stands still while it cannot be seen
            self._pass_time(controls, ms)
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return False
            self._take(controls, event)
        is_heard = not (self.is_hidden or self._preferences.is_muted)
        self._sound.follow(badge.parts.tone() if is_heard else None)
        if not self.is_hidden:
            self._draw(controls)
        return True

    def _controls_of(self, badge: Simulator) -> Controls:
        if not self.controls or self.controls.badge is not badge:
            self.controls = Controls(badge)
        return self.controls

    def _is_idle(self, badge: Simulator) -> bool:
        return self._quiet_ms > _ALERT_MS and badge.is_resting and not badge.parts.held

    def _pause_ms(self, badge: Simulator) -> int:
        return _HIDDEN_MS if self.is_hidden else _IDLE_MS if self._is_idle(badge) else _BUSY_MS

    def _pass_time(self, controls: Controls, ms: float) -> None:
        badge = controls.badge
        controls.notes.age(ms)
        controls.mouse.age(ms)
        self._owed_ms += ms
        if self._owed_ms > (_DOZE_MS if self._is_idle(badge) else 0):
            began = badge.ms
            badge.run_for(self._owed_ms)
            self._owed_ms = min(0, self._owed_ms - (badge.ms - began))

    def _take(self, controls: Controls, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            meaning, is_backspace = keyboard.meaning_of(event), event.key == pygame.K_BACKSPACE
            if meaning and not self._obey(controls, meaning):
                controls.press(event.scancode, meaning, is_backspace)
        elif event.type == pygame.KEYUP:
            controls.release(event.scancode)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press_mouse(controls, event.button, self.pane.on_screen(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP:
            controls.release(("mouse", event.button))
            if event.button == pygame.BUTTON_LEFT:
                controls.mouse.release(self.pane.on_screen(event.pos))
        elif event.type == pygame.MOUSEMOTION and not self.lists_keys:
            controls.mouse.move(self.pane.on_screen(event.pos))
        elif event.type == pygame.MOUSEWHEEL and not self.lists_keys:
            controls.mouse.scroll(-event.y)
        elif event.type == pygame.WINDOWFOCUSLOST:
            controls.let_go()
        elif event.type in _HIDING:
            self.is_hidden = True
            controls.let_go()
            controls.fingers.catch_up()
        elif event.type in _SHOWING:
            self.is_hidden, self._shown = False, None
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown = None
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._shown = None
            self.pane.note_size()
        else:
            self._follow_pads(controls, event)

    def _press_mouse(self, controls: Controls, button: int, point: tuple[int, int]) -> None:
        is_left = button == pygame.BUTTON_LEFT
        has_face = not self._preferences.is_screen_alone
        meaning = self._face.control_at(point) if is_left and has_face else _MOUSE.get(button)
        if self.lists_keys:
            self.lists_keys = False
        elif meaning:
            controls.press(("mouse", button), meaning)
        elif is_left and SCREEN.collidepoint(point):
            controls.mouse.press(point)
        elif is_left:
            controls.mouse.cancel()

    def _follow_pads(self, controls: Controls, event: pygame.Event) -> None:
        before = self._pads.held()
        self._pads.take(event)
        for button in before - self._pads.held():
            controls.release(("pad", button))
        for button in self._pads.held() - before:
            if not self._obey(controls, button):
                controls.press(("pad", button), button)

    def _obey(self, controls: Controls, meaning: str) -> bool:
        """Carry out a command that is the window's own, and say whether it was one."""
        if meaning == keyboard.FULL_SCREEN:
            self.pane.toggle_full_screen()
        elif meaning == keyboard.FACE:
            self.pane.toggle_face()
        elif meaning in (keyboard.LARGER, keyboard.SMALLER):
            self.pane.zoom(1 if meaning == keyboard.LARGER else -1)
        elif meaning == keyboard.MUTE:
            self._toggle_sound(controls)
        elif meaning == keyboard.SCREENSHOT:
            self._photograph(controls)
        elif meaning == keyboard.KEYS or self.lists_keys:
            self.lists_keys = not self.lists_keys
            return True
        else:
            return False
        self.lists_keys = False
        return True

    def _toggle_sound(self, controls: Controls) -> None:
        self._preferences.is_muted = not self._preferences.is_muted
        self._preferences.keep()
        self._name()
        controls.notes.say("Muted." if self._preferences.is_muted else "No longer muted.")

    def _name(self) -> None:
        self.pane.window.title = "Pocket Patience" + " (muted)" * self._preferences.is_muted

    def _photograph(self, controls: Controls) -> None:
        try:
            path = save_screenshot(controls.badge.screenshot())
        except OSError as error:
            print(f"cannot save a screenshot: {error}", file=sys.stderr)
            controls.notes.say(f"The screenshot was not saved:\n{error.strerror}.")
        else:
            print(f"saved {path}", file=sys.stderr)
            controls.notes.say(f"Saved among your pictures as\n{path.name}")

    def _draw(self, controls: Controls) -> None:
        badge, note, grip = controls.badge, controls.notes.shown, controls.mouse.grip
        parts, pane = badge.parts, self.pane
        shown = (
            (parts.panel, parts.panel.pixels_sent, parts.display.brightness, badge.is_on),
            (tuple(parts.lights), frozenset(parts.held), note, grip and grip.point),
            (self.lists_keys, self._preferences.is_screen_alone),
        )
        if shown == self._shown:
            return
        self._shown, surface = shown, self.surface
        surface.fill(DESK)
        if not self._preferences.is_screen_alone:
            surface.blit(self._face.picture(badge, pane.scale), pane.box)
        screen = pygame.transform.scale(picture(badge, note, grip), pane.screen_box.size)
        surface.blit(screen, pane.screen_box)
        if self.lists_keys:
            draw_key_list(surface, pane.box)
        pane.window.flip()
