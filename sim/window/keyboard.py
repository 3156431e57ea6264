"""Translates a key into an action, under any keyboard layout.

An action is a string: the name of one of the badge's controls, a command from `events`, or a
command below.
"""

import pygame

from patience.hardware import events

from .skins import POWER

# These commands are for the window itself. FACE shows or hides the board around the screen.
MUTE = "mute"
SCREENSHOT = "screenshot"
KEY_LIST = "keys"
FULL_SCREEN = "full screen"
FACE = "face"
LARGER = "larger"
SMALLER = "smaller"
# This leaves full screen, and otherwise presses Start.
ESCAPE = "escape"

_KEYS_BY_ACTION = {
    "up": [pygame.K_UP],
    "down": [pygame.K_DOWN],
    "left": [pygame.K_LEFT],
    "right": [pygame.K_RIGHT],
    "a": [pygame.K_a, pygame.K_SPACE, pygame.K_x],
    "b": [pygame.K_b, pygame.K_z],
    ESCAPE: [pygame.K_ESCAPE],
    "select": [pygame.K_h, pygame.K_RSHIFT],
    POWER: [pygame.K_p],
    events.ERASE: [pygame.K_BACKSPACE],
    events.ENTER: [pygame.K_RETURN, pygame.K_KP_ENTER],
    events.UNDO: [pygame.K_u],
    events.NEW_DEAL: [pygame.K_n],
    events.REDO: [pygame.K_r, pygame.K_y],
    MUTE: [pygame.K_m],
    SCREENSHOT: [pygame.K_F12, pygame.K_s],
    KEY_LIST: [pygame.K_F1, pygame.K_k],
    FULL_SCREEN: [pygame.K_F11, pygame.K_f],
    FACE: [pygame.K_v],
    LARGER: [pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS],
    SMALLER: [pygame.K_MINUS, pygame.K_KP_MINUS],
} | {digit: [ord(digit), getattr(pygame, "K_KP" + digit)] for digit in events.DIGITS}
_ACTIONS_BY_KEY = {key: action for action, keys in _KEYS_BY_ACTION.items() for key in keys}

# A scancode is a key's physical position. These give the key that a US keyboard has there.
_US_LETTERS = {pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)}
_US_DIGITS = {getattr(pygame, "KSCAN_" + digit): ord(digit) for digit in events.DIGITS}
_CTRL_OR_CMD = pygame.KMOD_CTRL | pygame.KMOD_GUI


def action_of(event: pygame.Event) -> str | None:
    """Return the action for a key that has gone down, or None if it has none."""
    key = _key_of(event)
    if event.mod & _CTRL_OR_CMD:
        if key == pygame.K_z:
            return events.REDO if event.mod & pygame.KMOD_SHIFT else events.UNDO
        return events.REDO if key == pygame.K_y else None
    if event.mod & pygame.KMOD_LALT:
        # Combinations with Alt belong to the desktop.
        return None
    return _ACTIONS_BY_KEY.get(key)


def _key_of(event: pygame.Event) -> int:
    """Return the key code to look up for an event.

    A Latin letter goes by what is printed on the key, and any other letter by its position. The
    row of digits also goes by position, because some layouts give digits only with Shift.
    """
    key: int = _US_DIGITS.get(event.scancode, event.key)
    is_visible_ascii = ord(" ") < key <= ord("~")
    if is_visible_ascii or key in _ACTIONS_BY_KEY:
        return key
    return _US_LETTERS.get(event.scancode, key)
