"""Draws the board around the screen. Sizes are in the badge's own pixels."""

from functools import lru_cache

import pygame

from ..board.models import Model
from ..board.simulator import Simulator
from .looks import LOOKS, POWER, SCREEN, SIZE

DESK = "#0c0c10"

# Each control's name on the badge, and its key on the keyboard.
_LABELS = {
    "up": ("", "Up"),
    "down": ("", "Down"),
    "left": ("", "Left"),
    "right": ("", "Right"),
    "a": ("A", "A / Space"),
    "b": ("B", "B / Bksp"),
    "select": ("SELECT", "H"),
    "start": ("START", "Esc"),
    POWER: ("", "P"),
}
_PUSHES = {"up": (0, -10), "down": (0, 10), "left": (-10, 0), "right": (10, 0)}
_BEZEL, _WELL, _KNOB, _SOCKET = "#050507", "#111114", "#55555f", "#e8e0c8"
_BUTTON, _PRESSED, _INK, _PRINT = "#d8d8e0", "#ffd038", "#202028", "#d0d8f0"
_LIGHT_GAIN = 40  # a NeoPixel at 6 of 255 is plain to see; a monitor's pixel is not
_LARGE, _SMALL = 11, 8
_ADVICE = "Click or drag the cards.  F1 lists the keys."


class Face:
    def __init__(self, model: Model) -> None:
        self._model, self._look = model, LOOKS[model]
        self._picture = lru_cache(maxsize=1)(self._draw)

    def control_at(self, point: tuple[int, int]) -> str | None:
        """The point is counted from the screen's corner."""
        x, y = point[0] + SCREEN.x, point[1] + SCREEN.y
        controls = self._look.controls
        return next((name for name, at in controls.items() if at.collidepoint(x, y)), None)

    def picture(self, badge: Simulator, scale: int) -> pygame.Surface:
        parts = badge.parts
        return self._picture(scale, badge.is_on, frozenset(parts.held), tuple(parts.lights))

    def _draw(
        self, scale: int, is_on: bool, held: frozenset[str], lights: tuple[tuple[int, ...], ...]
    ) -> pygame.Surface:
        look, pen = self._look, _Pen(scale)
        pen.box(look.colour, pygame.Rect(1, 1, SIZE[0] - 2, SIZE[1] - 2), look.corner)
        for hole in look.holes:
            pen.box(DESK, hole, hole.height)
        for socket in look.sockets:
            pen.box(_SOCKET, socket, 1)
            pen.box(_INK, socket.inflate(-6, -6).move(0, 3), 0)
        pen.box(_BEZEL, SCREEN.inflate(8, 8), 3)
        pen.write(self._model.title, (SCREEN.centerx, 15), _PRINT, 16)
        pen.write(_ADVICE, (SCREEN.centerx, 187), _PRINT, _SMALL)
        for i, light in enumerate(lights):
            place = pygame.Rect(156 - 10 * len(lights) + 20 * i, 170, 8, 8)
            pen.box(_BUTTON, place.inflate(2, 2), 1)
            pen.box(pygame.Color([min(255, 40 + _LIGHT_GAIN * part) for part in light]), place, 4)
        if look.stick:
            _draw_stick(pen, look.stick, held)
        for name, place in look.controls.items():
            if look.stick and name in _PUSHES:
                continue
            (title, key), is_down = _LABELS[name], name in held
            if name == POWER:
                title, is_down = ("ON", True) if is_on else ("OFF", False)
            colour = _PRESSED if is_down else look.caps.get(name, _BUTTON)
            pen.box(colour, place, place.width if place.width == place.height else 4)
            pen.write(title, (place.centerx, place.centery - 3), _INK, _LARGE)
            pen.write(key, (place.centerx, place.centery + 5 * bool(title)), _INK, _SMALL)
        return pen.surface


class _Pen:
    def __init__(self, scale: int) -> None:
        self._scale = scale
        self.surface = pygame.Surface((SIZE[0] * scale, SIZE[1] * scale))
        self.surface.fill(DESK)

    def box(self, colour: str | pygame.Color, place: pygame.Rect, radius: int) -> None:
        scaled = [self._scale * side for side in place]
        pygame.draw.rect(self.surface, colour, scaled, border_radius=radius * self._scale)

    def write(self, text: str, middle: tuple[int, int], colour: str, size: int) -> None:
        label = pygame.font.Font(None, size * self._scale).render(text, True, colour)
        self.surface.blit(label, label.get_rect(center=[self._scale * it for it in middle]))


def _draw_stick(pen: _Pen, well: pygame.Rect, held: frozenset[str]) -> None:
    pen.box(_WELL, well, well.width)
    knob, pushes = well.inflate(-24, -24), held & _PUSHES.keys()
    for name in pushes:
        knob.move_ip(_PUSHES[name])
    pen.box(_PRESSED if pushes else _KNOB, knob, knob.width)
    pen.box(_INK, knob.inflate(-8, -8), knob.width)
    pen.write("Arrows", knob.center, _PRINT, _SMALL)
