"""The list of keys, which F1 lays over the window."""

import pygame

from patience.ui.art import GOLD, PALETTE, PANEL, PAPER

ROWS = (
    ("Arrows", "Move the cursor"),
    ("A, Space, X", "A: play, choose"),
    ("B, Backspace, Z", "B: undo, back"),
    ("H, right Shift", "Select: hint"),
    ("Esc", "Start: the menu"),
    ("Enter", "Choose, or open the menu"),
    ("R, Y", "Redo"),
    ("0 to 9", "Type a deal number"),
    ("M", "Mute"),
    ("F12, S", "Screenshot"),
    ("F11, F", "Full screen"),
    ("V", "The screen alone"),
    ("+, -", "Larger, smaller"),
    ("P", "Power switch"),
    ("F1, K", "This list"),
    ("Click, drag", "Play a card, choose"),
    ("Right click", "Undo, back"),
    ("Wheel", "Scroll, look along a column"),
)


def draw_key_list(surface: pygame.Surface, box: pygame.Rect) -> None:
    ground, key_ink, ink = (f"#{PALETTE[2 * it]:06x}" for it in (PANEL, GOLD, PAPER))
    pitch = box.height // (len(ROWS) + 1)
    font, top = pygame.font.Font(None, pitch * 5 // 4), box.centery - pitch * len(ROWS) // 2
    surface.fill(ground, box)
    for row, (keys, purpose) in enumerate(ROWS):
        y = top + pitch * row + pitch // 2
        left, right = font.render(keys, True, key_ink), font.render(purpose, True, ink)
        surface.blit(left, left.get_rect(midright=(box.centerx - pitch // 2, y)))
        surface.blit(right, right.get_rect(midleft=(box.centerx + pitch // 2, y)))
