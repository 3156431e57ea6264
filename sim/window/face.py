"""Draws the badge's face: the circuit board around the screen, with its buttons and lights.

Measures are in the badge's pixels, counted from the face's corner, and are magnified by a scale
as they are drawn. A skin gives the colours and the layout of one model of board.
"""

from functools import lru_cache

import pygame

from ..board.models import Model
from ..board.simulator import Simulator
from .skins import FACE_SIZE, POWER, SCREEN_ON_FACE, SKINS

# This is the colour of the window around the board.
BACKGROUND = "#0c0c10"

# Each control is labelled with its name on the badge, and its key on the keyboard.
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
# A joystick's knob is drawn this far off centre while it is pushed in each direction.
_KNOB_OFFSETS = {"up": (0, -10), "down": (0, 10), "left": (-10, 0), "right": (10, 0)}

_BEZEL_COLOUR = "#050507"
_STICK_BASE_COLOUR = "#111114"
_KNOB_COLOUR = "#55555f"
_SOCKET_COLOUR = "#e8e0c8"
_BUTTON_COLOUR = "#d8d8e0"
_PRESSED_COLOUR = "#ffd038"
_DARK_INK = "#202028"
_PALE_INK = "#d0d8f0"

_TITLE_FONT_SIZE = 16
_NAME_FONT_SIZE = 11
_SMALL_FONT_SIZE = 8
_ADVICE = "F1 lists the keys"

_LIGHT_SIZE = 8
_LIGHT_PITCH = 20
_LIGHTS_TOP = 168
_UNLIT_LEVEL = 40
# A NeoPixel at 6 of 255 is plain to see but a monitor's pixel is not, so levels are multiplied.
_LIGHT_GAIN = 40

# Each light is its levels of red, green and blue.
_Lights = tuple[tuple[int, ...], ...]


class Face:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._skin = SKINS[model]
        self._draw_cached = lru_cache(maxsize=1)(self._draw)

    def control_at(self, point: tuple[int, int]) -> str | None:
        """Return the name of the control at a point, which is counted from the screen's corner."""
        x, y = point[0] + SCREEN_ON_FACE.x, point[1] + SCREEN_ON_FACE.y
        controls = self._skin.controls
        return next((name for name, box in controls.items() if box.collidepoint(x, y)), None)

    def render(self, badge: Simulator, scale: int) -> pygame.Surface:
        """Return the face with a blank screen. The last drawing is reused if nothing changed."""
        parts = badge.parts
        return self._draw_cached(scale, badge.is_on, frozenset(parts.held), tuple(parts.lights))

    def _draw(
        self, scale: int, is_on: bool, held: frozenset[str], lights: _Lights
    ) -> pygame.Surface:
        painter = _Painter(scale)
        self._draw_board(painter)
        _draw_lights(painter, lights)
        if self._skin.stick:
            _draw_stick(painter, self._skin.stick, held)
        self._draw_buttons(painter, is_on, held)
        return painter.surface

    def _draw_board(self, painter: "_Painter") -> None:
        """Draw the parts that never change."""
        skin = self._skin
        board = pygame.Rect((0, 0), FACE_SIZE).inflate(-2, -2)
        painter.fill(skin.colour, board, skin.corner_radius)
        for hole in skin.holes:
            painter.fill(BACKGROUND, hole, hole.height)
        for socket in skin.sockets:
            painter.fill(_SOCKET_COLOUR, socket, 1)
            painter.fill(_DARK_INK, socket.inflate(-6, -6).move(0, 3), 0)
        painter.fill(_BEZEL_COLOUR, SCREEN_ON_FACE.inflate(8, 8), 3)
        centre_x = SCREEN_ON_FACE.centerx
        painter.write(self._model.title, (centre_x, 12), _PALE_INK, _TITLE_FONT_SIZE)
        painter.write(_ADVICE, (centre_x, 22), _PALE_INK, _SMALL_FONT_SIZE)

    def _draw_buttons(self, painter: "_Painter", is_on: bool, held: frozenset[str]) -> None:
        """Draw the buttons and the power switch. A joystick replaces the four directions."""
        skin = self._skin
        for control, box in skin.controls.items():
            if skin.stick and control in _KNOB_OFFSETS:
                continue
            name, key = _LABELS[control]
            is_down = control in held
            if control == POWER:
                name = "ON" if is_on else "OFF"
                is_down = is_on
            colour = _PRESSED_COLOUR if is_down else skin.cap_colours.get(control, _BUTTON_COLOUR)
            is_round = box.width == box.height
            painter.fill(colour, box, box.width if is_round else 4)
            painter.write(name, (box.centerx, box.centery - 3), _DARK_INK, _NAME_FONT_SIZE)
            key_y = box.centery + 5 if name else box.centery
            painter.write(key, (box.centerx, key_y), _DARK_INK, _SMALL_FONT_SIZE)


class _Painter:
    """Draws on a new surface as large as the face, multiplying every measure by a scale."""

    def __init__(self, scale: int) -> None:
        self._scale = scale
        self.surface = pygame.Surface((FACE_SIZE[0] * scale, FACE_SIZE[1] * scale))
        self.surface.fill(BACKGROUND)

    def fill(self, colour: str | pygame.Color, box: pygame.Rect, radius: int) -> None:
        """Fill a box with rounded corners. A large enough radius makes a square into a circle."""
        scaled = [self._scale * measure for measure in box]
        pygame.draw.rect(self.surface, colour, scaled, border_radius=radius * self._scale)

    def write(self, text: str, centre: tuple[int, int], colour: str, size: int) -> None:
        label = pygame.font.Font(None, size * self._scale).render(text, True, colour)
        scaled_centre = [self._scale * coordinate for coordinate in centre]
        self.surface.blit(label, label.get_rect(center=scaled_centre))


def _draw_lights(painter: _Painter, lights: _Lights) -> None:
    """Draw the NeoPixels in a row, centred below the screen."""
    row_width = _LIGHT_PITCH * (len(lights) - 1) + _LIGHT_SIZE
    left = SCREEN_ON_FACE.centerx - row_width // 2
    for index, light in enumerate(lights):
        box = pygame.Rect(left + _LIGHT_PITCH * index, _LIGHTS_TOP, _LIGHT_SIZE, _LIGHT_SIZE)
        painter.fill(_BUTTON_COLOUR, box.inflate(2, 2), 1)
        levels = [min(255, _UNLIT_LEVEL + _LIGHT_GAIN * level) for level in light]
        painter.fill(pygame.Color(levels), box, _LIGHT_SIZE // 2)


def _draw_stick(painter: _Painter, base: pygame.Rect, held: frozenset[str]) -> None:
    """Draw a joystick, with its knob leaning towards the directions that are held."""
    painter.fill(_STICK_BASE_COLOUR, base, base.width)
    knob = base.inflate(-24, -24)
    directions = held & _KNOB_OFFSETS.keys()
    for direction in directions:
        knob.move_ip(_KNOB_OFFSETS[direction])
    painter.fill(_PRESSED_COLOUR if directions else _KNOB_COLOUR, knob, knob.width)
    painter.fill(_DARK_INK, knob.inflate(-8, -8), knob.width)
    painter.write("Arrows", knob.center, _PALE_INK, _SMALL_FONT_SIZE)
