"""Make the README's pictures, by playing in the simulator."""

import os

import pygame

from sim import DRIVE
from sim.board.models import MODELS
from sim.board.simulator import Simulator
from sim.cli import main
from sim.commands.play import open_table
from sim.window.window import Window

_FOLDER = DRIVE / "docs" / "pictures"
_GAMES = {
    "scorpion": ("5387", "a a right right a a select a select a right left select a select a"),
    "scoundrel": ("16678", "a right a down a left a a select a select a select a select a"),
}


def _photograph_window() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    badge, window = Simulator(), Window(MODELS["pybadge"], 3)
    badge.switch_on()
    open_table(badge, "scorpion", 5, 0)
    badge.press(*["select", "a"] * 6)
    window.frame(badge, 0)
    pygame.image.save(window.surface, _FOLDER / "window.png")


if __name__ == "__main__":
    _photograph_window()
    for game, (deal, keys) in _GAMES.items():
        main(["play", game, "--deal", deal, "--keys", keys, "--record", f"{_FOLDER / game}.gif"])
