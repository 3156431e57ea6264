"""Renders the badge's screen as the window shows it, and the window's icon.

The window dims the badge's own pixels to match the backlight. Over them it draws the outlines and
labels that the scene asks for, the cards that are being carried, and its own message, the banner.
"""

import pygame
from PIL.Image import Image
from pygame import Rect

from patience.hardware import events
from patience.ui import art

from ..board.desktop import Scene
from ..board.simulator import Simulator
from .lettering import NORMAL, SMALL, Font
from .mouse import SCREEN, Gesture, Mouse, Point


def palette_colour(index: int) -> pygame.Color:
    """Return one of the game's colours. The palette pairs each with a high-contrast version."""
    return pygame.Color(f"#{art.PALETTE[2 * index]:06x}")


_INK, _PAPER, _SLATE, _GOLD, _BLUE, _LIME = map(
    palette_colour, (art.INK, art.PAPER, art.SLATE, art.GOLD, art.BLUE, art.LIME)
)
_LIFTED_SHADE = 70  # The place that carried cards were lifted from is darkened to this level.
_LINE_HEIGHT = 11
_ICON_SIDE = 16
_ICON_SCALE = 4
# At this brightness of the backlight, or above it, the pixels are not dimmed at all.
_USUAL_BRIGHTNESS = 0.8


def render_screen(
    badge: Simulator, scene: Scene, mouse: Mouse, banner: str, scale: int
) -> pygame.Surface:
    """Return the screen, magnified by a scale."""
    painter = _Painter(scale)
    if badge.is_on:
        painter.paste(_to_surface(badge.screenshot()), SCREEN)
        if mouse.gesture and mouse.gesture.carried_box:
            _draw_drag(painter, mouse.gesture)
        else:
            _draw_targets(painter, scene, mouse.point)
        if (brightness := badge.parts.display.brightness / _USUAL_BRIGHTNESS) < 1:
            painter.shade(SCREEN, round(255 * brightness**0.5))
    lines = banner.splitlines()
    for row, line in enumerate(lines, -len(lines)):
        box = Rect(0, SCREEN.bottom + _LINE_HEIGHT * row, SCREEN.width, _LINE_HEIGHT)
        painter.label(box, line, NORMAL, _PAPER, _BLUE)
    return painter.surface


def render_icon() -> pygame.Surface:
    """Return an Ace of spades, for the task bar."""
    card = pygame.Surface((_ICON_SIDE, _ICON_SIDE))
    card.fill(_PAPER)
    NORMAL.write(card, card.get_rect().center, "A♠", _INK)
    pygame.draw.rect(card, _INK, card.get_rect(), 1)
    return pygame.transform.scale_by(card, _ICON_SCALE)


def _to_surface(image: Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


class _Painter:
    """Draws on a new, magnified screen. The boxes that it takes are in the badge's pixels."""

    def __init__(self, scale: int) -> None:
        self._scale = scale
        self.surface = pygame.Surface(self._scaled(SCREEN).size)

    def paste(self, picture: pygame.Surface, box: Rect) -> None:
        scaled = self._scaled(box)
        self.surface.blit(pygame.transform.scale(picture, scaled.size), scaled)

    def shade(self, box: Rect, level: int) -> None:
        """Darken a box, to a level from 0 for black to 255 for no change."""
        self.surface.fill((level, level, level), self._scaled(box), pygame.BLEND_RGB_MULT)

    def outline(self, box: Rect, colour: pygame.Color) -> None:
        """Draw a line round a box, with a thin dark edge that shows against white cards."""
        edge = max(1, self._scale // 3)
        line = self._scaled(box).inflate(2 * edge, 2 * edge)
        pygame.draw.rect(self.surface, _INK, line.inflate(2 * edge, 2 * edge), 2 * edge)
        pygame.draw.rect(self.surface, colour, line, self._scale)

    def label(
        self, box: Rect, text: str, font: Font, ink: pygame.Color, ground: pygame.Color
    ) -> None:
        picture = pygame.Surface(box.size)
        picture.fill(ground)
        font.write(picture, picture.get_rect().center, text, ink)
        self.paste(picture, box)

    def _scaled(self, box: Rect) -> Rect:
        return Rect([self._scale * measure for measure in box])


def _draw_targets(painter: _Painter, scene: Scene, pointer: Point | None) -> None:
    hovered = scene.target_at(pointer) if pointer else None
    for target in scene.targets:
        if target.label:
            colours = (_INK, _GOLD) if target is hovered else (_PAPER, _SLATE)
            painter.label(Rect(target.box), target.label, SMALL, *colours)
    for target in scene.targets:
        if target.look == events.OUTLINED:
            painter.outline(Rect(target.box), _LIME)


def _draw_drag(painter: _Painter, gesture: Gesture) -> None:
    """Draw the places that would take the carried cards, the cards, and the places' labels."""
    target, carried_box = gesture.target, gesture.carried_box
    assert target.carried and carried_box
    painter.shade(Rect(target.carried).union(target.box), _LIFTED_SHADE)
    places = [
        (Rect(drop.outline), drop.label, _GOLD if index == gesture.drop_index else _LIME)
        for index, drop in enumerate(target.drops)
        if drop.outline
    ]
    for box, _, colour in places:
        painter.outline(box, colour)
    painter.outline(carried_box, _INK)
    painter.paste(_to_surface(gesture.screenshot).subsurface(target.carried), carried_box)
    for box, label, colour in places:
        if label:
            tag = Rect(0, 0, NORMAL.width(label) + 3, _LINE_HEIGHT)
            tag = tag.move(box.centerx - tag.centerx, box.bottom + 1).clamp(SCREEN)
            painter.label(tag, label, NORMAL, _INK, colour)
