"""The window's main loop, which runs a simulated badge in real time.

Each frame advances the badge's virtual clock, handles the desktop's events, plays the speaker's
tone, and draws if anything has changed. While nothing happens, frames come less often.

An action is the string that a key or a button stands for: one of the badge's controls, such as
"a", or a command from `keyboard` or `events`. The face is the drawing of the board around the
screen, and the scene is the program's account of what can be clicked.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame

from patience.hardware import events

from ..board.desktop import Scene
from ..board.models import Model
from ..board.simulator import Simulator
from . import keyboard
from .controls import Controls
from .face import BACKGROUND, Face
from .key_list import draw_key_list
from .mouse import SCREEN
from .pads import Pads
from .picture import render_icon, render_screen
from .preferences import Preferences
from .screenshot import save_screenshot
from .sound import Sound
from .toolbar import draw_toolbar
from .viewport import Viewport

# These are the times from one frame to the next.
_BUSY_FRAME_MS = 16
_IDLE_FRAME_MS = 40
_HIDDEN_FRAME_MS = 200
# A late frame counts as no longer than this, so a slow computer slows the badge without leaps.
_LONGEST_FRAME_MS = 50
# The window may go idle once there has been no event for this long.
_IDLE_AFTER_MS = 1000
# An idle window runs the badge only this often.
_IDLE_RUN_MS = 500
_BANNER_MS = 4000
# The pointer is said to be here once it has left the window.
_FAR_AWAY = (-1000, -1000)

_MOUSE_BUTTON_ACTIONS = {
    pygame.BUTTON_RIGHT: events.BACK,
    pygame.BUTTON_MIDDLE: events.MENU,
    pygame.BUTTON_X1: events.BACK,
    pygame.BUTTON_X2: events.REDO,
}
_HIDE_EVENTS = (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
_SHOW_EVENTS = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


class Window:
    """A desktop window in which a badge is played with the keyboard, the mouse or a controller."""

    def __init__(self, model: Model, scale: int | None, folder: Path | None = None) -> None:
        """Open the window, with the face of a model of board.

        A `scale` overrules the remembered size. The preferences are kept in `folder`, if given.
        """
        self._preferences = Preferences(folder)
        self.viewport = Viewport(self._preferences, scale)
        pygame.font.init()
        # Otherwise an input method would keep the letter keys for itself.
        pygame.key.stop_text_input()
        self._face = Face(model)
        self._sound = Sound()
        self._pads = Pads()
        self._update_title()
        self.viewport.window.set_icon(render_icon())
        self.controls: Controls | None = None
        self.is_hidden = self._is_minimised = False
        self._shows_key_list = False
        # This is the window's own message, which shows over the screen for a few seconds.
        self.banner = ""
        self._banner_ms = 0.0
        self._hovered_tool: str | None = None
        self._shows_hand = False
        self._scene = Scene()
        self._scene_made_at: object = None
        # This is how far the badge's clock is behind real time. It is negative when ahead.
        self._lag_ms = 0.0
        self._since_event_ms = 0.0
        # This is all that the last drawing depended on. Setting it to None forces a redraw.
        self._drawn_state: object = None

    @property
    def surface(self) -> pygame.Surface:
        return self.viewport.surface

    def run(self, badge: Simulator) -> None:
        """Run frames in real time until the window is closed, and then shut pygame down."""
        frame_start = time.monotonic()
        elapsed_ms = 0.0
        while self.frame(badge, elapsed_ms):
            interval_ms = self._frame_interval_ms(badge)
            time.sleep(max(0, frame_start + interval_ms / 1000 - time.monotonic()))
            now = time.monotonic()
            elapsed_ms = min(1000 * (now - frame_start), max(interval_ms, _LONGEST_FRAME_MS))
            frame_start = now
        # Closing the window is not a power cut, so let a move in progress reach the save.
        controls = self._controls_for(badge)
        controls.release_all()
        badge.catch_up()
        self.viewport.remember_geometry()
        pygame.quit()

    def frame(self, badge: Simulator, ms: float) -> bool:
        """Let `ms` pass on the badge, handle events, and draw. Return False if asked to close."""
        controls = self._controls_for(badge)
        arrivals = pygame.event.get()
        self._since_event_ms = 0 if arrivals else self._since_event_ms + ms
        # The badge's time stands still while it cannot be seen.
        if not self.is_hidden:
            self._pass_time(controls, ms)
        for event in arrivals:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                return False
            self._handle_event(controls, event)
        is_audible = not (self.is_hidden or self._preferences.is_muted)
        self._sound.set_tone(badge.parts.tone() if is_audible else None)
        if self.viewport.is_settling:
            # The first frames after a resize may be shown at the old size, so keep drawing.
            self._drawn_state = None
        if not self.is_hidden:
            self._draw(controls)
        return True

    def _controls_for(self, badge: Simulator) -> Controls:
        """Return the controls, which are made afresh whenever the badge is a different one."""
        if not self.controls or self.controls.badge is not badge:
            self.controls = Controls(badge)
        return self.controls

    def _is_idle(self, badge: Simulator) -> bool:
        return self._since_event_ms > _IDLE_AFTER_MS and badge.is_resting and not badge.parts.held

    def _frame_interval_ms(self, badge: Simulator) -> int:
        if self.is_hidden:
            return _HIDDEN_FRAME_MS
        return _IDLE_FRAME_MS if self._is_idle(badge) else _BUSY_FRAME_MS

    def _pass_time(self, controls: Controls, ms: float) -> None:
        """Advance the window's timers, and run the badge if its clock is far enough behind."""
        badge = controls.badge
        controls.pass_time(ms)
        self.viewport.pass_time(ms)
        self._banner_ms -= ms
        if self._banner_ms <= 0:
            self.banner = ""
        self._lag_ms += ms
        allowed_lag_ms = _IDLE_RUN_MS if self._is_idle(badge) else 0
        if self._lag_ms > allowed_lag_ms:
            start_ms = badge.ms
            badge.run_for(self._lag_ms)
            # The badge stops only between turns of its loop, so it may have run too far.
            self._lag_ms = min(0, self._lag_ms - (badge.ms - start_ms))

    def _handle_event(self, controls: Controls, event: pygame.Event) -> None:
        mouse, viewport = controls.mouse, self.viewport
        if event.type == pygame.KEYDOWN:
            self._press(controls, event.scancode, keyboard.action_of(event))
        elif event.type == pygame.KEYUP:
            controls.release(event.scancode)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press_mouse_button(controls, event.button, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            controls.release(("mouse", event.button))
            if event.button == pygame.BUTTON_LEFT:
                mouse.release(viewport.to_screen(event.pos))
        elif event.type == pygame.MOUSEMOTION and not self._shows_key_list:
            mouse.move(viewport.to_screen(event.pos))
            self._hovered_tool = None if mouse.gesture else viewport.tool_at(event.pos)
        elif event.type == pygame.WINDOWLEAVE and not mouse.gesture:
            mouse.move(_FAR_AWAY)
            self._hovered_tool = None
        elif event.type == pygame.MOUSEWHEEL and not self._shows_key_list:
            mouse.scroll(-event.y)
        elif event.type == pygame.WINDOWFOCUSLOST:
            controls.release_all()
        elif event.type in _HIDE_EVENTS:
            self.is_hidden = True
            controls.release_all()
            controls.badge.catch_up()
        elif event.type in _SHOW_EVENTS:
            # A window that comes back from being minimised is as it was before.
            if event.type == pygame.WINDOWMAXIMIZED:
                viewport.note_maximised(True)
            elif event.type == pygame.WINDOWRESTORED and not self._is_minimised:
                viewport.note_maximised(False)
            self.is_hidden = False
            self._drawn_state = None
        elif event.type == pygame.WINDOWEXPOSED:
            self._drawn_state = None
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED):
            viewport.note_moved_or_resized()
        else:
            self._handle_pad_event(controls, event)
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._is_minimised = event.type == pygame.WINDOWMINIMIZED

    def _press(self, controls: Controls, source: object, action: str | None) -> None:
        """Carry out the action, if any, of a key or a button that has gone down."""
        if action == keyboard.ESCAPE:
            is_busy = self._shows_key_list or controls.mouse.gesture
            action = (
                keyboard.FULL_SCREEN if self.viewport.is_full_screen and not is_busy else "start"
            )
        if action:
            self.banner = ""
            if not self._handle_command(controls, action):
                controls.press(source, action)

    def _press_mouse_button(
        self, controls: Controls, button: int, position: tuple[int, int]
    ) -> None:
        """Handle a mouse button going down at a position in the window."""
        mouse, source = controls.mouse, ("mouse", button)
        point = self.viewport.to_screen(position)
        if self._shows_key_list:
            self._shows_key_list = False
            mouse.note_click(point, None)
        elif button != pygame.BUTTON_LEFT:
            self._press(controls, source, _MOUSE_BUTTON_ACTIONS.get(button))
        elif tool := self.viewport.tool_at(position):
            if not mouse.is_second_click(point, tool):
                self._press(controls, source, tool)
                # Full screen moves the picture, and so may put a card under the pointer.
                place = None if tool == keyboard.FULL_SCREEN else point
                mouse.note_click(place, tool if controls.may_repeat(tool) else None)
        elif SCREEN.collidepoint(point):
            self.banner = ""
            mouse.press(point)
        elif self.viewport.shows_face:
            self._press(controls, source, self._face.control_at(point))

    def _handle_pad_event(self, controls: Controls, event: pygame.Event) -> None:
        """Offer an event to the game controllers, and pass on any change in what they hold."""
        held_before = self._pads.held_buttons()
        self._pads.handle_event(event)
        held_after = self._pads.held_buttons()
        for button in held_before - held_after:
            controls.release(("pad", button))
        for button in held_after - held_before:
            self._press(controls, ("pad", button), button)

    def _handle_command(self, controls: Controls, action: str) -> bool:
        """Carry out an action if it is meant for the window itself, and return whether it was.

        While the list of keys shows, every action closes it, and none reaches the badge.
        """
        if action == keyboard.FULL_SCREEN:
            self.viewport.toggle_full_screen()
        elif action == keyboard.FACE:
            self.viewport.toggle_face()
        elif action in (keyboard.LARGER, keyboard.SMALLER):
            self.viewport.zoom(1 if action == keyboard.LARGER else -1)
        elif action == keyboard.MUTE:
            self._toggle_mute()
        elif action == keyboard.SCREENSHOT:
            self._take_screenshot(controls)
        elif action == keyboard.KEY_LIST or self._shows_key_list:
            self._shows_key_list = not self._shows_key_list
            return True
        else:
            return False
        self._shows_key_list = False
        return True

    def _toggle_mute(self) -> None:
        self._preferences.is_muted = not self._preferences.is_muted
        self._preferences.save()
        self._update_title()
        self._say("Muted." if self._preferences.is_muted else "No longer muted.")

    def _say(self, text: str) -> None:
        self.banner, self._banner_ms = text, _BANNER_MS

    def _update_title(self) -> None:
        suffix = " (muted)" if self._preferences.is_muted else ""
        self.viewport.window.title = "Pocket Patience" + suffix

    def _take_screenshot(self, controls: Controls) -> None:
        try:
            path = save_screenshot(controls.badge.screenshot())
        except OSError as error:
            print(f"cannot save a screenshot: {error}", file=sys.stderr)
            self._say(f"The screenshot was not saved:\n{error.strerror}.")
        else:
            print(f"saved {path}", file=sys.stderr)
            self._say(f"Saved among your pictures as\n{path.name}")

    def _visible_state(self, controls: Controls, scene: Scene) -> object:
        """Return a value that changes whenever the window's contents need to be redrawn."""
        badge, mouse = controls.badge, controls.mouse
        parts = badge.parts
        screen = parts.panel, parts.panel.pixels_sent, parts.display.brightness, badge.is_on
        face = tuple(parts.lights), frozenset(parts.held), self.viewport.shows_face
        tools = self._hovered_tool, controls.is_held(self._hovered_tool or "")
        hovered = mouse.point and scene.target_at(mouse.point)
        pointer = mouse.gesture and mouse.gesture.point, hovered
        return screen, face, tools, scene, pointer, self.banner, self._shows_key_list

    def _draw(self, controls: Controls) -> None:
        """Redraw the whole window, unless it would look the same as before."""
        badge, mouse, viewport = controls.badge, controls.mouse, self.viewport
        # The scene takes a moment to make, and cannot change unless the badge has run.
        if self._scene_made_at != (badge, badge.is_on, badge.ms):
            self._scene_made_at = badge, badge.is_on, badge.ms
            self._scene = badge.parts.desktop.scene()
        scene = self._scene
        state = self._visible_state(controls, scene)
        if state == self._drawn_state:
            return
        self._drawn_state = state
        surface = self.surface
        surface.fill(BACKGROUND)
        if viewport.shows_face:
            surface.blit(self._face.render(badge, viewport.scale), viewport.picture_box)
        screen = render_screen(badge, scene, mouse, self.banner, viewport.scale)
        surface.blit(screen, viewport.screen_box)
        tool = self._hovered_tool
        is_held = controls.is_held(tool or "")
        draw_toolbar(
            surface, viewport.tool_boxes, scene.commands, tool, is_held, viewport.is_full_screen
        )
        if self._shows_key_list:
            draw_key_list(surface, viewport.picture_box)
        viewport.window.flip()
        hovered = scene.target_at(mouse.point) if mouse.point else None
        self._show_hand(bool(hovered and hovered.look != events.PLAIN))

    def _show_hand(self, shows_hand: bool) -> None:
        """Make the pointer a hand or an arrow, if the desktop has such shapes."""
        if shows_hand != self._shows_hand:
            self._shows_hand = shows_hand
            with suppress(pygame.error):
                pygame.mouse.set_cursor(
                    pygame.SYSTEM_CURSOR_HAND if shows_hand else pygame.SYSTEM_CURSOR_ARROW
                )
