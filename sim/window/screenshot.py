"""Saves a screenshot of the badge's screen in the user's pictures folder."""

from itertools import count
from pathlib import Path

import platformdirs
from PIL import Image

_SCALE = 4


def save_screenshot(screen: Image.Image) -> Path:
    """Save a magnified PNG under the first unused number, and return its path, or raise OSError."""
    folder = platformdirs.user_pictures_path()
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"pocket-patience-{number}.png" for number in count(1))
    path = next(path for path in paths if not path.exists())
    size = screen.width * _SCALE, screen.height * _SCALE
    with path.open("xb") as file:
        screen.resize(size, Image.Resampling.NEAREST).save(file, "PNG")
    return path
