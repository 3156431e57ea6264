"""Says which modules are linked into one file, which is called a unit.

The badge loads and unloads whole units, so a unit holds modules that are needed at the same time.
docs/architecture.md lists the units that are in memory on each screen.
"""

from collections.abc import Iterable
from fnmatch import fnmatchcase

# A module goes to the first unit with a pattern that matches it. Each game has its own copy of
# the units that are named with {game}.
_UNITS = {
    # These two are always in memory. The first holds just enough to show the logo.
    "launch": """
        engine.cards  patience  patience.launch  patience.assets  patience.hardware
        patience.saves  patience.saves.layout  patience.saves.slots  patience.ui.art
        patience.ui.canvas  patience.ui.cards  patience.ui.logo  patience.ui.surface
    """,
    "core": """
        engine._imports  engine.catalogue  engine.coach  engine.game  engine.history  engine.solver
        engine.variants  patience.app  patience.clock  patience.loader  patience.way
        patience.hardware.badge  patience.hardware.buttons  patience.hardware.keys
        patience.hardware.speaker  patience.play.player  patience.play.referee  patience.play.round
        patience.saves.keeper  patience.ui.cells  patience.ui.desk  patience.ui.menu
        patience.ui.motion  patience.ui.screen  patience.games.table  patience.screens.menu
    """,
    # A route keeps its unit in memory while its screen waits behind another, so this is small.
    "routes": "patience.routes  patience.screens.finding",
    "shared": """
        patience.play.settings  patience.play.records.layouts  patience.play.records.rows
        patience.ui.noted
    """,
    "format1": "patience.saves.reading.format1",
    "start": "patience.start  patience.saves.reading.*",
    "packing": "engine.*._packing",
    "dealer": """
        patience.play.dealer  patience.play.deals  patience.play.records.journey
        patience.play.records.recent  patience.play.records.scorer
        patience.play.records.statistics  patience.ui.errands  patience.screens.confirm
        patience.screens.levels
    """,
    "records": "patience.play.records.*",
    "menus": """
        patience.screens.title  patience.screens.more  patience.screens.how_to
        patience.screens.rules  patience.screens.number  patience.screens.journey
        patience.screens.journeys  patience.screens.welcome
    """,
    "pages": """
        patience.screens.achievements  patience.screens.recent  patience.screens.records
        patience.screens.settings  patience.screens.statistics
    """,
    "review": """
        patience.play.review  patience.screens.reviewing  patience.screens.solving
        patience.screens.waiting  patience.screens.what_went_wrong
    """,
    "autoplay": "patience.screens.autoplay  patience.screens.finish  patience.screens.watch",
    "scripted": "patience.screens.stage  patience.screens.final_table",
    "{game}": "engine.{game}  engine.{game}._layout  patience.games.{game}.cards",
    "{game}_solver": "engine.{game}.*",
    "{game}_ending": "patience.games.{game}.ending  patience.games.{game}.review",
    "{game}_table": "patience.games.{game}.*",
}


def unit_of(module: str, games: Iterable[str]) -> str:
    """Return the name of a module's unit. A module that no pattern matches gets its own."""
    for game in ("", *games):
        for unit, patterns in _UNITS.items():
            if any(fnmatchcase(module, it) for it in patterns.format(game=game).split()):
                return unit.format(game=game)
    return module.removeprefix("patience.").replace(".", "_")
