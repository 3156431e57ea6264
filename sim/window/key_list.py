"""Draws the list of keys and mouse actions, which F1 lays over the window."""

import pygame

from patience.ui.art import GOLD, PANEL, PAPER

from .picture import palette_colour

ROWS = (
    ("Arrows", "Move the cursor"),
    ("A, Space, X", "A: play, choose"),
    ("B, Backspace, Z", "B: undo, back"),
    ("H, right Shift", "Select: hint"),
    ("Esc", "Menu, or leave full screen"),
    ("Enter", "Choose, or open the menu"),
    ("U, Ctrl-Z", "Undo"),
    ("R, Y, Ctrl-Y", "Redo"),
    ("N", "New deal"),
    ("0 to 9", "Type a deal number"),
    ("M", "Mute"),
    ("F12, S", "Screenshot"),
    ("F11, F", "Full screen"),
    ("V", "The screen alone"),
    ("+, -", "Larger, smaller"),
    ("P", "Power switch"),
    ("F1, K", "This list"),
    ("Click, drag", "Play a card, choose"),
    ("Right click", "Back, cancel"),
    ("Wheel", "Turn a page, look along a column"),
)


def draw_key_list(surface: pygame.Surface, box: pygame.Rect) -> None:
    """Fill a box with the list, in two columns and in type that is sized to fit its height."""
    row_height = box.height // (len(ROWS) + 1)
    font = pygame.font.Font(None, row_height * 5 // 4)
    top = box.centery - row_height * len(ROWS) // 2
    half_gap = row_height // 2
    surface.fill(palette_colour(PANEL), box)
    for row, (keys, purpose) in enumerate(ROWS):
        y = top + row_height * row + row_height // 2
        left = font.render(keys, True, palette_colour(GOLD))
        right = font.render(purpose, True, palette_colour(PAPER))
        surface.blit(left, left.get_rect(midright=(box.centerx - half_gap, y)))
        surface.blit(right, right.get_rect(midleft=(box.centerx + half_gap, y)))
