"""The simulator's window, which shows a simulated badge and passes the player's input to it.

`window.Window` is the entry point. The settings below must be made before pygame is imported.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Without this, Windows scales the window itself and blurs the pixels.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
# This is the window's name on a task bar.
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pocket-patience")
# Without this, KDE turns its desktop effects off while the window is open.
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
