"""What each key stands for, under any layout: one of the badge's controls, or a command."""

import pygame

from .looks import POWER

ENTER, REDO, MUTE, SCREENSHOT, KEYS = "enter", "redo", "mute", "screenshot", "keys"
FULL_SCREEN, FACE, LARGER, SMALLER = "full screen", "face", "larger", "smaller"

_MEANINGS = {
    "up": [pygame.K_UP],
    "down": [pygame.K_DOWN],
    "left": [pygame.K_LEFT],
    "right": [pygame.K_RIGHT],
    "a": [pygame.K_a, pygame.K_SPACE, pygame.K_x],
    "b": [pygame.K_b, pygame.K_BACKSPACE, pygame.K_z],
    "start": [pygame.K_ESCAPE],
    "select": [pygame.K_h, pygame.K_RSHIFT],
    POWER: [pygame.K_p],
    ENTER: [pygame.K_RETURN, pygame.K_KP_ENTER],
    REDO: [pygame.K_r, pygame.K_y],
    MUTE: [pygame.K_m],
    SCREENSHOT: [pygame.K_F12, pygame.K_s],
    KEYS: [pygame.K_F1, pygame.K_k],
    FULL_SCREEN: [pygame.K_F11, pygame.K_f],
    FACE: [pygame.K_v],
    LARGER: [pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS],
    SMALLER: [pygame.K_MINUS, pygame.K_KP_MINUS],
} | {digit: [ord(digit), getattr(pygame, "K_KP" + digit)] for digit in "0123456789"}
_KEYS = {key: meaning for meaning, keys in _MEANINGS.items() for key in keys}

# What lies at each place on a US keyboard.
_LETTERS = {pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)}
_DIGITS = {getattr(pygame, "KSCAN_" + digit): ord(digit) for digit in "0123456789"}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI


def meaning_of(event: pygame.Event) -> str | None:
    """A Latin letter goes by what is printed on it, and any other by its place.

    So do the digits, which some layouts give only with Shift.
    """
    key = _DIGITS.get(event.scancode, event.key)
    if not ord(" ") < key <= ord("~") and key not in _KEYS:
        key = _LETTERS.get(event.scancode, key)
    if event.mod & _SHORTCUT:
        is_redo = key == pygame.K_y or (key == pygame.K_z and event.mod & pygame.KMOD_SHIFT)
        return REDO if is_redo else "b" if key == pygame.K_z else None
    return None if event.mod & pygame.KMOD_LALT else _KEYS.get(key)  # those are the desktop's
