"""Says which modules are linked into one file, which is called a unit.

The badge loads and unloads whole units, so a unit holds modules that are needed at the same time.
docs/dev/architecture.md lists the units that are in memory on each screen.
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
        engine.variants  patience.app  patience.clock  patience.loader  patience.navigation
        patience.hardware.badge  patience.hardware.buttons  patience.hardware.keys
        patience.hardware.speaker  patience.play.counting  patience.play.profile
        patience.play.referee  patience.play.round  patience.saves.writer  patience.ui.animation
        patience.ui.cells  patience.ui.context  patience.ui.menu  patience.ui.screen
        patience.games.table  patience.screens.menus.pause
        patience.hardware.events  patience.ui.pointer  patience.ui.targets
    """,
    # Every screen that shows no table has this.
    "routes": "patience.routes  patience.screens.review.finding",
    "shared": "patience.play.settings  patience.play.records.layouts  patience.play.records.rows",
    "format1": "patience.saves.reading.format1",
    "start": "patience.start  patience.saves.reading.*",
    "packing": "engine.*._packing",
    # The pause menu loads this beside a table, so it holds no more than dealing needs.
    "dealer": """
        patience.play.dealer  patience.play.deals  patience.play.records.journey
        patience.play.records.recent  patience.play.records.scorer  patience.play.records.statistics
    """,
    "actions": """
        patience.ui.round_actions  patience.ui.caption_menu  patience.screens.menus.question
    """,
    "descent": "patience.play.descent",
    "achievements": "patience.play.records.*",
    "results": """
        patience.screens.records.recent  patience.screens.records.times
        patience.screens.records.statistics
    """,
    "records": "patience.screens.records.*  patience.screens.menus.settings",
    "help": "patience.screens.menus.help",
    "self_test": "patience.screens.menus.self_test",
    "level_map": "patience.screens.journey.level_map",
    "journey": "patience.screens.journey.*  patience.screens.menus.deal_number",
    "menus": "patience.screens.menus.*",
    "ending": "patience.screens.ending",
    "crash": "patience.screens.crash",
    "stick": "patience.hardware.stick",
    # These three share the heap with a table, so they are kept apart.
    "lesson": "patience.screens.scripted.lesson",
    "turning_point": "patience.screens.review.turning_point",
    "scripted": "patience.screens.scripted.scripted_table  patience.screens.scripted.autoplay",
    "review": "patience.screens.review.*  patience.screens.scripted.solving  patience.ui.progress",
    "{game}": "engine.{game}  engine.{game}._layout  patience.games.{game}.cards",
    "{game}_review": "engine.{game}._prover  patience.games.{game}.review",
    "{game}_solver": "engine.{game}.*",
    "{game}_ending": "patience.games.{game}.ending",
    "{game}_table": "patience.games.{game}.*",
}


def unit_of(module: str, games: Iterable[str]) -> str:
    """Return the name of a module's unit. A module that no pattern matches gets its own."""
    for game in ("", *games):
        for unit, patterns in _UNITS.items():
            if any(fnmatchcase(module, it) for it in patterns.format(game=game).split()):
                return unit.format(game=game)
    return module.removeprefix("patience.").replace(".", "_")
