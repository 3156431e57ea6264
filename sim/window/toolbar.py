"""Lays out and draws the window's own buttons: Undo, Redo, Hint, New deal, Menu and Full screen.

They lie on the badge's face if that shows, and otherwise in a bar beside the screen. Boxes here
are in the window's pixels.
"""

from collections.abc import Collection, Mapping

import pygame
from pygame import Rect

from patience.hardware import events

from .keyboard import FULL_SCREEN

# This gives the label of each button that sends a command to the program.
_LABELS = {
    events.UNDO: "Undo",
    events.REDO: "Redo",
    events.HINT: "Hint",
    events.NEW_DEAL: "New deal",
    events.MENU: "Menu",
}

# These measures are in the badge's pixels, and those on the face count from its corner.
_FIRST_ON_FACE = Rect(66, 181, 32, 12)
_PITCH_ON_FACE = 34
_FULL_SCREEN_ON_FACE = Rect(42, 8, 38, 12)
BAR_WIDTH = 40
_FIRST_IN_BAR = Rect(3, 3, 34, 14)
_PITCH_IN_BAR = 17

_TEXT_SHARE = 0.66  # The type's size is this share of a button's height.
# Each pair is a button's colour and its label's.
_USUAL_COLOURS = "#d8d8e0", "#202028"
_HOVERED_COLOURS = "#ffffff", "#202028"
_HELD_COLOURS = "#ffd038", "#202028"
_DISABLED_COLOURS = "#3c4050", "#8c90a0"


def _scaled(box: Rect, scale: float, corner: tuple[int, int]) -> Rect:
    return Rect([round(scale * measure) for measure in box]).move(corner)


def boxes_on_face(face: Rect, scale: int) -> dict[str, Rect]:
    """Return each button's box, by its action, for a face that is drawn in this box."""
    boxes = {it: _FIRST_ON_FACE.move(_PITCH_ON_FACE * index, 0) for index, it in enumerate(_LABELS)}
    boxes[FULL_SCREEN] = _FULL_SCREEN_ON_FACE
    return {action: _scaled(box, scale, face.topleft) for action, box in boxes.items()}


def boxes_in_bar(bar: Rect) -> dict[str, Rect]:
    """Return each button's box, by its action. Full screen is at the foot, apart from the rest."""
    scale = min(bar.width / BAR_WIDTH, bar.height / (_PITCH_IN_BAR * (len(_LABELS) + 2)))
    boxes = {
        action: _scaled(_FIRST_IN_BAR.move(0, _PITCH_IN_BAR * index), scale, bar.topleft)
        for index, action in enumerate(_LABELS)
    }
    last = _scaled(
        _FIRST_IN_BAR.move(0, -_FIRST_IN_BAR.bottom - _FIRST_IN_BAR.top), scale, bar.bottomleft
    )
    return boxes | {FULL_SCREEN: last}


def draw_toolbar(
    surface: pygame.Surface,
    boxes: Mapping[str, Rect],
    commands: Collection[str],
    hovered: str | None,
    is_held: bool,
    is_full_screen: bool,
) -> None:
    """Draw the buttons, and dim those that are not among the `commands` that the screen offers."""
    labels = _LABELS | {FULL_SCREEN: "Window" if is_full_screen else "Full screen"}
    for action, box in boxes.items():
        colour, ink = _USUAL_COLOURS
        if action in _LABELS and action not in commands:
            colour, ink = _DISABLED_COLOURS
        elif action == hovered:
            colour, ink = _HELD_COLOURS if is_held else _HOVERED_COLOURS
        pygame.draw.rect(surface, colour, box, border_radius=box.height // 4)
        font = pygame.font.Font(None, round(_TEXT_SHARE * min(box.height, box.width * 3 // 8)))
        label = font.render(labels[action], True, ink)
        surface.blit(label, label.get_rect(center=box.center))
