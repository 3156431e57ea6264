"""How the badge looks in the window. Sizes are in the badge's own pixels."""

import pygame

from ..board.display import HEIGHT, WIDTH
from ..board.models import Model
from ..board.simulator import Simulator

SIZE = (300, 196)
POWER = "power"

_SCREEN = pygame.Rect(70, 32, WIDTH, HEIGHT)
# Each control's place, its name on the badge, and its key on the keyboard.
_CONTROLS = {
    "up": (pygame.Rect(25, 67, 20, 20), "", "Up"),
    "down": (pygame.Rect(25, 107, 20, 20), "", "Down"),
    "left": (pygame.Rect(5, 87, 20, 20), "", "Left"),
    "right": (pygame.Rect(45, 87, 20, 20), "", "Right"),
    "a": (pygame.Rect(266, 72, 29, 29), "A", "A / Space"),
    "b": (pygame.Rect(237, 94, 29, 29), "B", "B / Bksp"),
    "select": (pygame.Rect(14, 32, 42, 19), "SELECT", "H"),
    "start": (pygame.Rect(244, 32, 42, 19), "START", "Enter"),
    POWER: (pygame.Rect(244, 4, 42, 19), "", "P"),
}
_DESK, _BOARD, _BEZEL = "#15151a", "#2b2350", "#050507"
_BUTTON, _PRESSED, _INK, _PRINT = "#d8d8e0", "#ffd038", "#202028", "#b8b0e0"
_LIGHT_GAIN = 40  # a NeoPixel at 6 of 255 is plain to see; a monitor's pixel is not


class Face:
    def __init__(self, model: Model, scale: int) -> None:
        self._model, self._scale = model, scale
        self._large = pygame.font.Font(None, 11 * scale)
        self._small = pygame.font.Font(None, 8 * scale)

    def control_at(self, point: tuple[int, int]) -> str | None:
        hits = (
            name for name, (at, *_) in _CONTROLS.items() if self._scaled(at).collidepoint(point)
        )
        return next(hits, None)

    def draw(self, surface: pygame.Surface, badge: Simulator) -> None:
        surface.fill(_DESK)
        self._box(surface, _BOARD, pygame.Rect(1, 1, SIZE[0] - 2, SIZE[1] - 2), 14)
        self._box(surface, _BEZEL, _SCREEN.inflate(8, 8), 3)
        self._write(surface, f"Pocket Patience on a {self._model.title}", 150, 15, _PRINT, True)
        if badge.is_on:
            picture = pygame.image.frombytes(badge.screenshot().tobytes(), _SCREEN.size, "RGB")
            glow = round(255 * min(1, badge.parts.display.brightness / 0.8) ** 0.5)
            picture.fill((glow, glow, glow), special_flags=pygame.BLEND_RGB_MULT)
            surface.blit(pygame.transform.scale_by(picture, self._scale), self._scaled(_SCREEN))
        lights = badge.parts.lights
        for i, light in enumerate(lights):
            colour = pygame.Color([min(255, 40 + _LIGHT_GAIN * part) for part in light])
            self._box(surface, colour, pygame.Rect(156 - 10 * len(lights) + 20 * i, 174, 8, 8), 2)
        for name, (place, title, key) in _CONTROLS.items():
            is_down = name in badge.parts.held
            if name == POWER:
                title, is_down = ("ON", True) if badge.is_on else ("OFF", False)
            self._box(surface, _PRESSED if is_down else _BUTTON, place, 14 if name in "ab" else 4)
            self._write(surface, title, place.centerx, place.centery - 4, _INK, True)
            self._write(surface, key, place.centerx, place.centery + 5 * bool(title), _INK, False)

    def _scaled(self, place: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([self._scale * side for side in place])

    def _box(
        self, surface: pygame.Surface, colour: str | pygame.Color, place: pygame.Rect, radius: int
    ) -> None:
        pygame.draw.rect(surface, colour, self._scaled(place), border_radius=radius * self._scale)

    def _write(
        self, surface: pygame.Surface, text: str, x: int, y: int, colour: str, is_large: bool
    ) -> None:
        label = (self._large if is_large else self._small).render(text, True, colour)
        surface.blit(label, label.get_rect(center=(x * self._scale, y * self._scale)))
