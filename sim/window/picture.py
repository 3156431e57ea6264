"""Renders the badge's screen as the window shows it, and the window's icon.

The window dims the badge's own pixels to match the backlight, and draws two things of its own over
them: cards that are being dragged, and a banner, which is a message or a question.
"""

import pygame
from PIL.Image import Image

from patience.ui import art

from ..board.simulator import Simulator
from . import lettering
from .mouse import SCREEN, Gesture
from .overlay import LINE_HEIGHT, Banner
from .pointer.handler import Cards


def palette_colour(index: int) -> pygame.Color:
    """Return one of the game's colours. The palette pairs each with a high-contrast version."""
    return pygame.Color(f"#{art.PALETTE[2 * index]:06x}")


_INK, _PAPER, _BLUE, _LIME = map(palette_colour, (art.INK, art.PAPER, art.BLUE, art.LIME))
# Multiplying by this darkens the area that dragged cards were lifted from.
_SHADE = (70, 70, 70)
_ICON_SIDE = 16
_ICON_SCALE = 4
# At this brightness of the backlight, or above it, the pixels are not dimmed at all.
_USUAL_BRIGHTNESS = 0.8


def render_screen(
    badge: Simulator, banner: Banner | None, gesture: Gesture | None
) -> pygame.Surface:
    """Return the screen, unscaled. `gesture` is the mouse's click or drag in progress."""
    surface = pygame.Surface(SCREEN.size)
    if gesture and gesture.cards and gesture.is_drag:
        _draw_drag(surface, gesture, gesture.cards)
    elif badge.is_on:
        surface.blit(_to_surface(badge.screenshot()))
        brightness = min(1, badge.parts.display.brightness / _USUAL_BRIGHTNESS)
        grey = round(255 * brightness**0.5)
        surface.fill((grey, grey, grey), special_flags=pygame.BLEND_RGB_MULT)
    if gesture and not gesture.is_drag:
        # A question stays in sight until the click that may answer it is complete.
        banner = banner or gesture.question
    if banner:
        _draw_banner(surface, banner)
    return surface


def render_icon() -> pygame.Surface:
    """Return an Ace of spades, for the task bar."""
    card = pygame.Surface((_ICON_SIDE, _ICON_SIDE))
    card.fill(_PAPER)
    lettering.write(card, _ICON_SIDE // 2, 4, "A♠", _INK)
    pygame.draw.rect(card, _INK, card.get_rect(), 1)
    return pygame.transform.scale_by(card, _ICON_SCALE)


def _to_surface(image: Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


def _draw_target(surface: pygame.Surface, box: pygame.Rect, label: str) -> None:
    """Outline an area that takes a click or a drop. A label, if any, covers what was there."""
    if label:
        surface.fill(_BLUE, box)
        lettering.write(surface, box.centerx, box.centery - 3, label, _PAPER)
    pygame.draw.rect(surface, _LIME, box, 1)
    pygame.draw.rect(surface, _INK, box.inflate(2, 2), 1)


def _draw_drag(surface: pygame.Surface, gesture: Gesture, cards: Cards) -> None:
    """Draw the table as it was when the drag began, the drop targets, and the moving cards."""
    table = _to_surface(gesture.screenshot)
    surface.blit(table)
    surface.fill(_SHADE, cards.box, pygame.BLEND_RGB_MULT)
    for target in gesture.handler.drop_targets(cards):
        _draw_target(surface, target, gesture.handler.target_label(cards, target))
    dragged_box = gesture.dragged_box(cards)
    pygame.draw.rect(surface, _INK, dragged_box.inflate(2, 2))
    surface.blit(table, dragged_box, cards.box)


def _draw_banner(surface: pygame.Surface, banner: Banner) -> None:
    for answer in banner.answers:
        _draw_target(surface, answer.box, answer.label)
    background = banner.box
    if background.top < LINE_HEIGHT:
        # Reach the top of the screen, or a sliver of the heading would show above the banner.
        background = background.union((0, 0, 1, 1))
    surface.fill(_BLUE, background)
    for row, line in enumerate(banner.text.splitlines()):
        top = banner.box.y + LINE_HEIGHT * row + 2
        lettering.write(surface, SCREEN.centerx, top, line, _PAPER)
