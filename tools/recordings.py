"""Makes the README's pictures, by playing the games in the simulator."""

import os

import pygame

from sim import DRIVE
from sim.board.models import MODELS
from sim.board.simulator import Simulator
from sim.cli import main
from sim.commands.play import open_table
from sim.window.window import Window

_FOLDER = DRIVE / "docs" / "pictures"
# Each game's animated GIF shows this deal number, played with these button presses.
_RECORDINGS = {
    "scorpion": ("5387", "a a right right a a a select a right left a select a a select a a"),
    "scoundrel": ("16678", "a left down up a left a select a select a select a select a"),
}
_WINDOW_SCALE = 3


def _save_window_screenshot() -> None:
    """Save a picture of the simulator's window, a few moves into a game of Scorpion."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    badge = Simulator()
    window = Window(MODELS["pybadge"], _WINDOW_SCALE)
    badge.switch_on()
    open_table(badge, "scorpion", deal=5, rule_set=0)
    # Select asks for a hint, and A plays it.
    badge.press(*["select", "a"] * 6)
    window.frame(badge, 0)
    pygame.image.save(window.surface, _FOLDER / "window.png")


if __name__ == "__main__":
    _save_window_screenshot()
    for game, (deal, keys) in _RECORDINGS.items():
        main(["play", game, "--deal", deal, "--keys", keys, "--record", f"{_FOLDER / game}.gif"])
