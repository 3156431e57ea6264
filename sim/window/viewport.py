"""Owns the desktop window: its size, full screen, and where the picture lies within it.

The picture is either the badge's face (a drawing of the board, with the screen in it) or the
screen alone. It is always magnified by a whole number, the scale, and centred in the window.
"""

import os

import pygame

from ..board.display import HEIGHT, WIDTH
from ..errors import UserError
from .preferences import Preferences, Size
from .skins import FACE_SIZE, SCREEN_ON_FACE
from .sound import silenced_stderr

# With no size remembered, the window takes at most this share of the desktop's width and height.
_DEFAULT_SHARE = 0.8
# This much of the desktop's height is left free for the window's frame.
_TITLE_BAR_HEIGHT = 40
# SDL may fall back to these drivers, which show nothing. They are accepted only if asked for.
_INVISIBLE_DRIVERS = {"offscreen", "dummy"}


def _largest_scale(space: Size, picture: Size, share: float = 1) -> int:
    """Return the largest scale at which a picture fits a share of a space, but at least 1."""
    return max(1, int(share * min(space[0] / picture[0], space[1] / picture[1])))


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


class Viewport:
    """The window and its geometry. The player's changes to it are saved in the preferences."""

    def __init__(self, preferences: Preferences, scale: int | None) -> None:
        """Open the window. A `scale` overrules the remembered size and full screen."""
        self._preferences = preferences
        self._desktop_size = _open_desktop()
        pygame.display.set_allow_screensaver(True)
        self._is_full_screen = False
        default_scale = _largest_scale(self._desktop_size, self._picture_size, _DEFAULT_SHARE)
        self._windowed_size = (
            self._size_at(scale) if scale else self._remembered_size(default_scale)
        )
        self.window = pygame.Window(
            "Pocket Patience", self._windowed_size, resizable=True, hidden=True
        )
        # SDL may recreate the window to give it a surface, which would flicker once it shows.
        self.window.get_surface()
        self.window.minimum_size = self._picture_size
        self.window.show()
        if preferences.is_full_screen and not scale:
            self.toggle_full_screen()

    @property
    def scale(self) -> int:
        """The width of one of the badge's pixels, in the window's pixels."""
        return _largest_scale(self.window.size, self._picture_size)

    @property
    def picture_box(self) -> pygame.Rect:
        """The part of the window that the whole picture covers."""
        window_width, window_height = self.window.size
        width, height = self._size_at(self.scale)
        return pygame.Rect(
            (window_width - width) // 2, (window_height - height) // 2, width, height
        )

    @property
    def screen_box(self) -> pygame.Rect:
        """The part of the window that the badge's screen covers."""
        if self._preferences.is_screen_alone:
            return self.picture_box
        scaled = pygame.Rect([self.scale * measure for measure in SCREEN_ON_FACE])
        return scaled.move(self.picture_box.topleft)

    def to_screen(self, position: tuple[int, int]) -> tuple[int, int]:
        """Convert a position in the window to the badge's pixels, counted from its screen's corner.

        The result may lie outside the screen.
        """
        box, scale = self.screen_box, self.scale
        return (position[0] - box.x) // scale, (position[1] - box.y) // scale

    def toggle_full_screen(self) -> None:
        self._is_full_screen = self._preferences.is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._windowed_position = self.window.position
            if pygame.display.get_driver() == "x11" and pygame.display.get_num_displays() == 1:
                # SDL leaves this to the window manager, and a bare X server has none.
                self.window.position = (0, 0)
                self.window.size = self._desktop_size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._windowed_size
            self.window.position = self._windowed_position
        self._preferences.save()

    def toggle_face(self) -> None:
        """Switch between the face and the screen alone, each of which remembers its own size.

        A picture with no remembered size gets the largest that is no taller than the window was.
        """
        self._preferences.size = self._windowed_size
        self._preferences.is_screen_alone = not self._preferences.is_screen_alone
        self.window.minimum_size = self._picture_size
        usable_desktop = self._desktop_size[0], self._desktop_size[1] - _TITLE_BAR_HEIGHT
        scale_for_desktop = _largest_scale(usable_desktop, self._picture_size)
        scale_for_height = self._windowed_size[1] // self._picture_size[1]
        default_scale = max(1, min(scale_for_height, scale_for_desktop))
        self._resize(self._remembered_size(default_scale))

    def zoom(self, step: int) -> None:
        """Add `step` to the scale, except in full screen or beyond what the desktop can hold."""
        scale = self.scale + step
        is_possible = scale >= 1 and (step < 0 or self._fits_desktop(self._size_at(scale)))
        if is_possible and not self._is_full_screen:
            self._resize(self._size_at(scale))

    def remember_size(self) -> None:
        """Save the window's size, if the player has changed it.

        A size that fills a desktop is ignored, since it can be reported just after full screen.
        """
        size = self.window.size
        is_whole_desktop = size in pygame.display.get_desktop_sizes()
        if size != self._windowed_size and not (self._is_full_screen or is_whole_desktop):
            self._windowed_size = self._preferences.size = size
            self._preferences.save()

    @property
    def _picture_size(self) -> Size:
        """The picture's size at a scale of 1."""
        return (WIDTH, HEIGHT) if self._preferences.is_screen_alone else FACE_SIZE

    def _size_at(self, scale: int) -> Size:
        width, height = self._picture_size
        return width * scale, height * scale

    def _fits_desktop(self, size: Size) -> bool:
        desktop_width, desktop_height = self._desktop_size
        return size[0] <= desktop_width and size[1] + _TITLE_BAR_HEIGHT <= desktop_height

    def _remembered_size(self, default_scale: int) -> Size:
        """Return the saved size if there is one that fits this desktop, or else the default."""
        size = self._preferences.size
        if size and self._fits_desktop(size):
            least_width, least_height = self._picture_size
            return max(size[0], least_width), max(size[1], least_height)
        return self._size_at(default_scale)

    def _resize(self, size: Size) -> None:
        self._windowed_size = self._preferences.size = size
        if not self._is_full_screen:
            self.window.size = size
        self._preferences.save()
