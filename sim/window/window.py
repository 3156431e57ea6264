"""Runs the badge in real time, on the keyboard, the mouse and game controllers."""

import os

import pygame
from pygame._sdl2 import controller

from ..board.models import Model
from ..board.simulator import Simulator
from ..errors import UserError
from .face import POWER, SIZE, Face
from .sound import Sound, hushed

_KEYBOARD = {
    "up": [pygame.K_UP],
    "down": [pygame.K_DOWN],
    "left": [pygame.K_LEFT],
    "right": [pygame.K_RIGHT],
    "a": [pygame.K_a, pygame.K_SPACE, pygame.K_x],
    "b": [pygame.K_b, pygame.K_BACKSPACE, pygame.K_z],
    "start": [pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE],
    "select": [pygame.K_h, pygame.K_RSHIFT],
    POWER: [pygame.K_p],
}
_KEYS = {key: name for name, keys in _KEYBOARD.items() for key in keys}
_CONTROLLER = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
_FRAMES_A_SECOND = 60
_LONGEST_FRAME_MS = 50


class Window:
    def __init__(self, model: Model, scale: int) -> None:
        try:
            with hushed():
                pygame.display.init()
        except pygame.error as error:
            raise UserError(f"cannot open a window ({error}); --keys plays without one") from None
        if pygame.display.get_driver() in {"offscreen", "dummy"} - {os.getenv("SDL_VIDEODRIVER")}:
            raise UserError("there is no screen to open a window on; --keys plays without one")
        pygame.font.init()
        controller.init()
        pygame.display.set_caption("Pocket Patience")
        self.surface = pygame.display.set_mode((SIZE[0] * scale, SIZE[1] * scale))
        self._face, self._sound = Face(model, scale), Sound()
        self._controllers: list[controller.Controller] = []
        self._clicked: str | None = None
        self._owed_ms = 0.0

    def run(self, badge: Simulator) -> None:
        clock = pygame.time.Clock()
        while self.frame(badge, min(clock.tick(_FRAMES_A_SECOND), _LONGEST_FRAME_MS)):
            pygame.display.flip()
        # Closing the window is no power cut: let a move in flight reach the save.
        badge.run_until(lambda: not (badge.app and badge.app.desk.player.is_unsaved()))
        pygame.quit()

    def frame(self, badge: Simulator, ms: float) -> bool:
        """Take in the events, run the badge for `ms`, and draw. False once the window closes."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            self._take(badge, event)
        self._owed_ms = min(self._owed_ms, 0) + ms
        if self._owed_ms > 0:
            began = badge.ms
            badge.run_for(self._owed_ms)
            self._owed_ms -= badge.ms - began
        self._sound.follow(badge.parts.tone())
        self._face.draw(self.surface, badge)
        return True

    def _take(self, badge: Simulator, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._set(badge, _KEYS.get(event.key), event.type == pygame.KEYDOWN)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            self._set(badge, _CONTROLLER.get(event.button), is_down)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._controllers.append(controller.Controller(event.device_index))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._clicked = self._face.control_at(event.pos)
            self._set(badge, self._clicked, True)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._set(badge, self._clicked, False)

    def _set(self, badge: Simulator, control: str | None, is_down: bool) -> None:
        if control == POWER:
            if is_down:
                (badge.switch_off if badge.is_on else badge.switch_on)()
        elif control:
            (badge.hold if is_down else badge.release)(control)
            badge.run_for(0)  # a stick has no queue: a quick tap must be seen while it lasts
