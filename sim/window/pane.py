"""The desktop's window: its size, and where the picture lies in it, in whole pixels."""

import os

import pygame

from ..board.display import HEIGHT, WIDTH
from ..errors import UserError
from .looks import SCREEN, SIZE
from .preferences import Preferences, Size
from .sound import hushed

_SHARE = 0.8  # of the desktop's width or height, at most, for a first window
_TITLE_BAR = 40  # pixels of the desktop's height that a window's frame may take


def _scale_within(room: Size, picture: Size, share: float = 1) -> int:
    return max(1, int(share * min(room[0] / picture[0], room[1] / picture[1])))


def _find_desktop() -> Size:
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise UserError(f"cannot open a window ({error}); --keys plays without one") from None
    if pygame.display.get_driver() in {"offscreen", "dummy"} - {os.getenv("SDL_VIDEODRIVER")}:
        raise UserError("there is no screen to open a window on; --keys plays without one")
    return pygame.display.get_desktop_sizes()[0]


class Pane:
    def __init__(self, preferences: Preferences, scale: int | None) -> None:
        """A `scale` overrules the size and the full screen that are remembered."""
        self._preferences, self._desktop = preferences, _find_desktop()
        pygame.display.set_allow_screensaver(True)
        self._is_full_screen = False
        first = _scale_within(self._desktop, self._picture, _SHARE)
        self._asked = self._scaled(scale) if scale else self._remembered(first)
        self.window = pygame.Window("Pocket Patience", self._asked, resizable=True, hidden=True)
        self.window.get_surface()  # SDL may make the window again for this, which would flicker
        self.window.minimum_size = self._picture
        self.window.show()
        if preferences.is_full_screen and not scale:
            self.toggle_full_screen()

    @property
    def scale(self) -> int:
        """The window's pixels to one of the badge's."""
        return _scale_within(self.window.size, self._picture)

    @property
    def box(self) -> pygame.Rect:
        """The whole picture, in the middle of the window."""
        (width, height), size = self.window.size, self._scaled(self.scale)
        return pygame.Rect(((width - size[0]) // 2, (height - size[1]) // 2), size)

    @property
    def screen_box(self) -> pygame.Rect:
        if self._preferences.is_screen_alone:
            return self.box
        return pygame.Rect([self.scale * side for side in SCREEN]).move(self.box.topleft)

    def on_screen(self, place: tuple[int, int]) -> tuple[int, int]:
        """The pixel of the badge's screen at a place in the window. It may lie off the screen."""
        box, scale = self.screen_box, self.scale
        return (place[0] - box.x) // scale, (place[1] - box.y) // scale

    def toggle_full_screen(self) -> None:
        self._is_full_screen = self._preferences.is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._corner = self.window.position
            if pygame.display.get_driver() == "x11" and pygame.display.get_num_displays() == 1:
                # SDL leaves this to the window manager, and a bare X server has none.
                self.window.position, self.window.size = (0, 0), self._desktop
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size, self.window.position = self._asked, self._corner
        self._preferences.keep()

    def toggle_face(self) -> None:
        room = self._preferences.size = self._asked
        self._preferences.is_screen_alone = not self._preferences.is_screen_alone
        self.window.minimum_size = self._picture
        most = _scale_within((self._desktop[0], self._desktop[1] - _TITLE_BAR), self._picture)
        tallest = min(room[1] // self._picture[1], most)
        self._resize(self._remembered(max(1, tallest)))

    def zoom(self, step: int) -> None:
        scale = self.scale + step
        is_possible = scale >= 1 and (step < 0 or self._fits(self._scaled(scale)))
        if is_possible and not self._is_full_screen:
            self._resize(self._scaled(scale))

    def note_size(self) -> None:
        """The player may have resized it. Sizes on the way out of full screen are not theirs."""
        size = self.window.size
        is_whole_desktop = size in pygame.display.get_desktop_sizes()
        if size != self._asked and not (self._is_full_screen or is_whole_desktop):
            self._asked = self._preferences.size = size
            self._preferences.keep()

    @property
    def _picture(self) -> Size:
        return (WIDTH, HEIGHT) if self._preferences.is_screen_alone else SIZE

    def _scaled(self, scale: int) -> Size:
        return self._picture[0] * scale, self._picture[1] * scale

    def _fits(self, size: Size) -> bool:
        return size[0] <= self._desktop[0] and size[1] + _TITLE_BAR <= self._desktop[1]

    def _remembered(self, otherwise: int) -> Size:
        """Unless it was chosen on a larger desktop than this."""
        size = self._preferences.size
        if size and self._fits(size):
            return max(size[0], self._picture[0]), max(size[1], self._picture[1])
        return self._scaled(otherwise)

    def _resize(self, size: Size) -> None:
        self._asked = self._preferences.size = size
        if not self._is_full_screen:
            self.window.size = size
        self._preferences.keep()
