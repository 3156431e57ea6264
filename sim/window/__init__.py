"""The simulator's window."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the pixels
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "pocket-patience")  # its name on a task bar
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")  # or KDE's effects stop
