"""`pocket-patience play`: the simulator, in a window or driven by a list of keys."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from engine.catalogue import new_game
from engine.history import History
from engine.notation import position
from patience.play import settings
from patience.play.round import EASY

from ..board.memory import Memory, default_folder
from ..board.models import MODELS
from ..board.simulator import Simulator
from ..deal_tables import GRADES
from ..errors import UserError
from ..lock import sole_use
from ..recorder import Recorder

_RECORDED_PAUSE_MS = 600


def open_table(
    badge: Simulator, game: str, deal: int | None, rule_set: int | None, grade: int | None = None
) -> None:
    """Go to free play as the menus would. Its round is resumed, if it is of the kind asked for."""
    context, load = badge.app.context, badge.module
    dealer = load("patience.play.dealer")
    game_round = dealer.round_of(context.profile, game)
    chosen = load("engine.variants").rule_sets_of(game)[rule_set or 0]  # the board's own record
    if game_round and not deal and rule_set is None:
        chosen = game_round.rule_set
    if grade:
        context.profile.change_setting(settings.DEALS, settings.EASY_DEALS + grade - EASY)
    if (
        deal
        or not game_round
        or game_round.rule_set != chosen
        or grade not in (None, game_round.grade)
    ):
        dealer.deal(context.profile, chosen, deal or 0)
    else:
        dealer.resume(context.profile, game)
    context.navigator.start(load("patience.navigation").TABLE)
    if context.save_writer.has_newer:
        context.say("A newer version's save is kept.\nThis game will not be saved.")
    badge.settle()


def describe(badge: Simulator) -> dict[str, Any]:
    """The screen's name, and the position on the table if there is one."""
    if not badge.app:
        return {"screen": "error"}
    profile, table = badge.app.context.profile, badge.table
    game_round = table.round if table else profile.rounds.get(profile.current_game)
    if not game_round:
        return {"screen": badge.screen_name}
    # The board has its own copy of the engine's classes, and only while it needs them.
    game = game_round.rule_set.game
    history = History(lambda: new_game(game, game_round.deal, game_round.rule_set.name))
    if packed := game_round.history.pack() if game_round.history else game_round.packed:
        history.unpack(packed)
    return position(history.game) | {
        "game": game,
        "deal": game_round.deal,
        "screen": badge.screen_name,
    }


def run(options: Namespace) -> int:
    if options.deal and options.grade:
        raise UserError("give --deal or --grade, not both: a deal's grade is fixed")
    folder = options.data_dir
    if not folder and options.keys is None:
        folder = default_folder()
    for path in (options.screenshot, options.record):
        if path and not path.parent.is_dir():
            raise UserError(f"cannot write {path}: there is no folder {path.parent}")
    with sole_use(folder) if folder else nullcontext():
        return _play(options, folder)


def _play(options: Namespace, folder: Path | None) -> int:
    is_scripted = options.keys is not None
    if not is_scripted:
        from ..window.window import Window  # pygame is slow to import, and needs a screen

        window = Window(MODELS[options.board], options.scale, folder)
    badge = Simulator(MODELS[options.board], Memory(folder))
    badge.serial = sys.stderr
    badge.switch_on()
    if options.game and badge.app:
        open_table(badge, options.game, options.deal, options.rule_set, GRADES.get(options.grade))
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
