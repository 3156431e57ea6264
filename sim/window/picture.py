"""The game's screen as the window shows it: lit by its backlight, under cards and notes."""

import pygame
from PIL.Image import Image

from patience.ui import art

from ..board.simulator import Simulator
from . import lettering
from .mouse import SCREEN, Grip
from .notes import LINE, Note
from .pointer.job import Cards

_INK, _PAPER, _BLUE, _LIME = (
    pygame.Color(f"#{art.PALETTE[2 * it]:06x}") for it in (art.INK, art.PAPER, art.BLUE, art.LIME)
)
_SHADE = (70, 70, 70)  # where cards have been lifted from
_ICON_SIDE = 16
_FULL_GLOW = 0.8  # the backlight's usual brightness


def picture(badge: Simulator, note: Note | None, grip: Grip | None) -> pygame.Surface:
    surface = pygame.Surface(SCREEN.size)
    if grip and grip.cards and grip.is_drag:
        _draw_drag(surface, grip, grip.cards)
    elif badge.is_on:
        surface.blit(_surface_of(badge.screenshot()))
        glow = round(255 * min(1, badge.parts.display.brightness / _FULL_GLOW) ** 0.5)
        surface.fill((glow, glow, glow), special_flags=pygame.BLEND_RGB_MULT)
    if grip and not grip.is_drag:
        note = note or grip.question
    if note:
        _draw_note(surface, note)
    return surface


def icon() -> pygame.Surface:
    """An Ace, for the task bar."""
    card = pygame.Surface((_ICON_SIDE, _ICON_SIDE))
    card.fill(_PAPER)
    lettering.write(card, _ICON_SIDE // 2, 4, "A♠", _INK)
    pygame.draw.rect(card, _INK, card.get_rect(), 1)
    return pygame.transform.scale_by(card, 4)


def _surface_of(screen: Image) -> pygame.Surface:
    return pygame.image.frombytes(screen.tobytes(), screen.size, "RGB")


def _outline(surface: pygame.Surface, place: pygame.Rect, label: str) -> None:
    if label:
        surface.fill(_BLUE, place)
        lettering.write(surface, place.centerx, place.centery - 3, label, _PAPER)
    pygame.draw.rect(surface, _LIME, place, 1)
    pygame.draw.rect(surface, _INK, place.inflate(2, 2), 1)


def _draw_drag(surface: pygame.Surface, grip: Grip, cards: Cards) -> None:
    table, carried = _surface_of(grip.seen), grip.carried(cards)
    surface.blit(table)
    surface.fill(_SHADE, cards.box, pygame.BLEND_RGB_MULT)
    for place in grip.job.places_for(cards):
        _outline(surface, place, grip.job.label_of(cards, place))
    pygame.draw.rect(surface, _INK, carried.inflate(2, 2))
    surface.blit(table, carried, cards.box)


def _draw_note(surface: pygame.Surface, note: Note) -> None:
    for answer in note.answers:
        _outline(surface, answer.place, answer.label)
    is_at_top = note.box.top < LINE  # where a sliver of the heading would show above it
    surface.fill(_BLUE, note.box.union((0, 0, 1, 1)) if is_at_top else note.box)
    for row, line in enumerate(note.text.splitlines()):
        lettering.write(surface, SCREEN.centerx, note.box.y + LINE * row + 2, line, _PAPER)
