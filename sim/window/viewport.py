"""Owns the desktop window: its size and place, full screen, and where the picture lies within it.

The picture is either the badge's face (a drawing of the board, with the screen in it) or the
screen alone, beside a bar of buttons. It is always magnified by a whole number, the scale, and
centred. A window that is maximised or in full screen drops the face, to make the cards larger.

The desktop measures windows in points, which on a dense display such as a Retina are several
pixels wide. Sizes and places that are remembered are in points, and the boxes here are in pixels.
"""

import os

import pygame

from ..board.display import HEIGHT, WIDTH
from ..errors import UserError
from . import toolbar
from .preferences import Preferences, Size
from .skins import FACE_SIZE, SCREEN_ON_FACE
from .sound import silenced_stderr

# With no size remembered, the window takes at most this share of the desktop's width and height.
_DEFAULT_SHARE = 0.8
# This much of the desktop's height is left free for the window's frame.
_TITLE_BAR_HEIGHT = 40
# The bar of buttons narrows to this many points before the screen's scale is lowered.
_NARROWEST_BAR = 64
# A new size or place is remembered once it has lasted this long. A window that is being maximised
# reports its new size before it reports why.
_SETTLE_MS = 400
# SDL may fall back to these drivers, which show nothing. They are accepted only if asked for.
_INVISIBLE_DRIVERS = {"offscreen", "dummy"}


def _open_desktop() -> Size:
    """Start pygame's display and return the first desktop's size, or raise UserError."""
    try:
        with silenced_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise UserError(f"cannot open a window ({error}); --keys plays without one") from None
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE_DRIVERS and driver != os.getenv("SDL_VIDEODRIVER"):
        raise UserError("there is no screen to open a window on; --keys plays without one")
    return pygame.display.get_desktop_sizes()[0]


def _largest_scale(width: float, height: float, has_face: bool, density: float = 1) -> int:
    """Return the largest scale at which the face, or else the screen and its bar, fit a space."""
    if has_face:
        return max(1, int(min(width / FACE_SIZE[0], height / FACE_SIZE[1])))
    return max(1, int(min((width - _NARROWEST_BAR * density) / WIDTH, height / HEIGHT)))


class Viewport:
    """The window and its geometry. The player's changes to it are saved in the preferences."""

    def __init__(self, preferences: Preferences, scale: int | None) -> None:
        """Open the window. A `scale` overrules the remembered size, maximising and full screen."""
        self._preferences = preferences
        self._desktop_size = width, height = _open_desktop()
        pygame.display.set_allow_screensaver(True)
        self.is_full_screen = self._is_maximised = False
        # The player has asked for the face although the window fills the desktop.
        self._keeps_face = False
        # After full screen, the desktop no longer knows where a maximised window used to be.
        self._has_lost_place = False
        self._until_settled_ms: float | None = None
        default_scale = self._windowed_scale(_DEFAULT_SHARE * width, _DEFAULT_SHARE * height)
        self._windowed_size = (
            self._size_at(scale) if scale else self._remembered_size(default_scale)
        )
        self.window = pygame.Window(
            "Pocket Patience", self._windowed_size, resizable=True, hidden=True, allow_high_dpi=True
        )
        # SDL may recreate the window to give it a surface, which would flicker once it shows.
        self.window.get_surface()
        self.window.minimum_size = self._size_at(1)
        position = self._remembered_position()
        if position:
            self.window.position = position
        self.window.show()
        if position:
            # Only now is the width of the frame known, by which the first placing may be out.
            self.window.position = position
        self._windowed_position = self.window.position
        if preferences.is_maximised and not scale:
            self._maximise()
        if preferences.is_full_screen and not scale:
            self.toggle_full_screen()

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def shows_face(self) -> bool:
        return self._keeps_face if self._fills_desktop else not self._preferences.is_screen_alone

    @property
    def scale(self) -> int:
        """The width of one of the badge's pixels, in the window's pixels."""
        return _largest_scale(*self.surface.get_size(), self.shows_face, self._density)

    @property
    def picture_box(self) -> pygame.Rect:
        """The part of the window that the face covers, or else the screen and its bar."""
        space, scale = self.surface.get_rect(), self.scale
        width, height = FACE_SIZE[0] * scale, FACE_SIZE[1] * scale
        if not self.shows_face:
            bar_width = max(toolbar.BAR_WIDTH * scale, round(_NARROWEST_BAR * self._density))
            width, height = min(WIDTH * scale + bar_width, space.width), HEIGHT * scale
        return pygame.Rect((space.width - width) // 2, (space.height - height) // 2, width, height)

    @property
    def screen_box(self) -> pygame.Rect:
        """The part of the window that the badge's screen covers."""
        box = SCREEN_ON_FACE if self.shows_face else pygame.Rect(0, 0, WIDTH, HEIGHT)
        scale = self.scale
        return pygame.Rect([scale * measure for measure in box]).move(self.picture_box.topleft)

    @property
    def tool_boxes(self) -> dict[str, pygame.Rect]:
        """The boxes of the window's own buttons, by their actions."""
        picture, screen = self.picture_box, self.screen_box
        if self.shows_face:
            return toolbar.boxes_on_face(picture, self.scale)
        return toolbar.boxes_in_bar(
            pygame.Rect(screen.topright, (picture.right - screen.right, screen.height))
        )

    def to_screen(self, position: tuple[int, int]) -> tuple[int, int]:
        """Convert the pointer's position to the badge's pixels, counted from its screen's corner.

        The result may lie outside the screen.
        """
        box, scale = self.screen_box, self.scale
        x, y = self._to_pixels(position)
        return (x - box.x) // scale, (y - box.y) // scale

    def tool_at(self, position: tuple[int, int]) -> str | None:
        """Return the action of the window's own button at the pointer's position, if any."""
        pixel = self._to_pixels(position)
        return next((it for it, box in self.tool_boxes.items() if box.collidepoint(pixel)), None)

    def toggle_full_screen(self) -> None:
        if not self._is_maximised:
            self.remember_geometry()
        self.is_full_screen = self._preferences.is_full_screen = not self.is_full_screen
        if self.is_full_screen:
            is_x11 = pygame.display.get_driver() == "x11"
            if is_x11 and pygame.display.get_num_displays() == 1 and not self._is_maximised:
                # SDL leaves this to the window manager, and a bare X server has none.
                self.window.position = (0, 0)
                self.window.size = self._desktop_size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._windowed_size
            self.window.position = self._windowed_position
            if self._is_maximised:
                self._maximise()
                self._has_lost_place = True
        self._preferences.save()

    def toggle_face(self) -> None:
        """Switch between the face and the screen alone, each of which remembers its own size.

        A picture with no remembered size gets the largest that is no taller than the window was.
        """
        if self._fills_desktop:
            self._keeps_face = not self._keeps_face
            return
        self.remember_geometry()
        self._preferences.size = self._windowed_size
        self._preferences.is_screen_alone = not self._preferences.is_screen_alone
        self.window.minimum_size = self._size_at(1)
        scale = self._windowed_scale(self._desktop_size[0], self._windowed_size[1])
        while scale > 1 and not self._fits_desktop(self._size_at(scale)):
            scale -= 1
        self._resize(self._remembered_size(scale))

    def zoom(self, step: int) -> None:
        """Add `step` to the scale, unless the window fills the desktop or would outgrow it."""
        scale = self._windowed_scale(*self.window.size) + step
        is_possible = scale >= 1 and (step < 0 or self._fits_desktop(self._size_at(scale)))
        if is_possible and not self._fills_desktop:
            self._resize(self._size_at(scale))

    def note_maximised(self, is_maximised: bool) -> None:
        if not self.is_full_screen:
            self._is_maximised = self._preferences.is_maximised = is_maximised
            if self._has_lost_place and not is_maximised:
                self._has_lost_place = False
                self.window.position = self._windowed_position
            self._preferences.save()

    @property
    def is_settling(self) -> bool:
        """Whether the window has only just been moved or resized."""
        return self._until_settled_ms is not None

    def note_moved_or_resized(self) -> None:
        self._until_settled_ms = _SETTLE_MS

    def pass_time(self, ms: float) -> None:
        if self._until_settled_ms is not None:
            self._until_settled_ms -= ms
            if self._until_settled_ms <= 0:
                self.remember_geometry()

    def remember_geometry(self) -> None:
        """Save the window's size and place, if they may have changed and are the player's choice.

        A size that fills a desktop is ignored, since it can be reported just after full screen.
        """
        has_changed, self._until_settled_ms = self._until_settled_ms is not None, None
        size, desktops = self.window.size, pygame.display.get_desktop_sizes()
        if has_changed and self._is_maximised and size == self._windowed_size:
            # The desktop has not obeyed, or has restored the window unannounced.
            self.note_maximised(False)
        if has_changed and not self._fills_desktop and size not in desktops:
            if size != self._windowed_size:
                self._windowed_size = self._preferences.size = size
            self._windowed_position = self._preferences.position = self.window.position
            self._preferences.desktops = list(desktops)
            self._preferences.save()

    @property
    def _fills_desktop(self) -> bool:
        return self.is_full_screen or self._is_maximised

    @property
    def _density(self) -> float:
        """The number of pixels to a point."""
        return self.surface.get_width() / self.window.size[0]

    def _to_pixels(self, position: tuple[int, int]) -> tuple[int, int]:
        density = self._density
        return round(position[0] * density), round(position[1] * density)

    def _windowed_scale(self, width: float, height: float) -> int:
        """Return the largest scale for which `_size_at` fits a space, but at least 1."""
        if self._preferences.is_screen_alone:
            return max(1, int(min(width / (WIDTH + toolbar.BAR_WIDTH), height / HEIGHT)))
        return _largest_scale(width, height, has_face=True)

    def _size_at(self, scale: int) -> Size:
        """Return the size of an ordinary window that just holds its picture at a scale."""
        if self._preferences.is_screen_alone:
            return WIDTH * scale + max(toolbar.BAR_WIDTH * scale, _NARROWEST_BAR), HEIGHT * scale
        return FACE_SIZE[0] * scale, FACE_SIZE[1] * scale

    def _fits_desktop(self, size: Size) -> bool:
        desktop_width, desktop_height = self._desktop_size
        return size[0] <= desktop_width and size[1] + _TITLE_BAR_HEIGHT <= desktop_height

    def _remembered_size(self, default_scale: int) -> Size:
        """Return the saved size if there is one that fits this desktop, or else the default."""
        size = self._preferences.size
        if size and self._fits_desktop(size):
            least_width, least_height = self._size_at(1)
            return max(size[0], least_width), max(size[1], least_height)
        return self._size_at(default_scale)

    def _remembered_position(self) -> tuple[int, int] | None:
        """Return the saved place, unless the displays have changed or it would be out of reach."""
        position, desktops = self._preferences.position, pygame.display.get_desktop_sizes()
        if not position or self._preferences.desktops != desktops:
            return None
        # SDL does not say how the displays are arranged, so the others may lie on any side.
        reach = pygame.Rect((0, 0), desktops[0])
        for width, height in desktops[1:]:
            reach.inflate_ip(2 * width, 2 * height)
        top_middle = position[0] + self._windowed_size[0] // 2, position[1]
        return position if reach.collidepoint(top_middle) else None

    def _maximise(self) -> None:
        """Maximise the window. SDL reports this only when the player does it."""
        self.window.maximize()
        self.note_maximised(True)
        self.note_moved_or_resized()

    def _resize(self, size: Size) -> None:
        self._windowed_size = self._preferences.size = self.window.size = size
        self._preferences.save()
