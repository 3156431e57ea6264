"""`pocket-patience play`: the simulator, in a window or driven by a list of keys."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

import platformdirs

from engine.catalogue import new_game
from engine.history import History
from engine.notation import position

from ..board.memory import Memory
from ..board.models import MODELS
from ..board.simulator import Simulator
from ..errors import UserError
from ..recorder import Recorder

_RECORDED_PAUSE_MS = 600


def open_table(badge: Simulator, game: str, deal: int | None, rule_set: int | None) -> None:
    """Go to a game as the menus would. Without a deal or other rules, its round is resumed."""
    app = badge.app
    dealing = badge.interpreter.load("patience.dealing")
    app.game = game
    round = app.player.rounds.get(game)
    if deal or (rule_set is not None and (not round or round.rule_set != rule_set)):
        dealing.deal(app, rule_set or 0, deal or 0)
    else:
        dealing.resume(app)
    if app.store.has_newer:
        app.say("A newer version's save is kept.\nThis game will not be saved.")
    badge.settle()


def describe(badge: Simulator) -> dict[str, Any]:
    """The screen's name, and the position on the table if there is one."""
    app = badge.app
    if not app:
        return {"screen": "error"}
    round = app.screen.table.round if app.screen.table else app.player.rounds.get(app.game)
    if not round:
        return {"screen": app.screen.name}
    # The board has its own copy of the engine's classes, and only while it needs them.
    history = History(lambda: new_game(round.name, round.deal, round.rule_set))
    if packed := round.pack()[0]:
        history.unpack(packed)
    return position(history.game) | {
        "game": round.name,
        "deal": round.deal,
        "screen": app.screen.name,
    }


def run(options: Namespace) -> int:
    is_scripted = options.keys is not None
    folder = options.data_dir
    if not folder and not is_scripted:
        folder = Path(platformdirs.user_data_dir("pocket-patience", appauthor=False))
    for path in (options.screenshot, options.record):
        if path and not path.parent.is_dir():
            raise UserError(f"cannot write {path}: there is no folder {path.parent}")
    if not is_scripted:
        from ..window.window import Window  # pygame is slow to import, and needs a screen

        window = Window(MODELS[options.board], options.scale)
    badge = Simulator(MODELS[options.board], Memory(folder))
    badge.serial = sys.stderr
    badge.switch_on()
    if options.game and badge.app:
        open_table(badge, options.game, options.deal, options.rule_set)
    recorder = Recorder(badge) if options.record else None
    if is_scripted:
        for key in options.keys:
            if recorder:
                badge.run_for(_RECORDED_PAUSE_MS)
            badge.press(key)
    else:
        window.run(badge)
    if options.screenshot:
        badge.screenshot().save(options.screenshot, "PNG")
    if recorder:
        recorder.save(options.record)
    if options.json:
        print(json.dumps(describe(badge)))
    badge.switch_off()
    return 1 if badge.errors else 0
