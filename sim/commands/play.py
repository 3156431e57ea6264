"""`pocket-patience play` runs the simulator, either in a window or driven by a list of keys.

`badge.app` and `badge.module` reach into the program that the simulated board is running. A round
is one attempt at one deal, and free play is any round outside the journey and the Descent.
"""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from engine.game import Game
from engine.notation import position
from engine.variants import find_rule_set
from patience.play import settings
from patience.play.round import EASY, Round

from ..board.models import MODELS
from ..board.simulator import Simulator
from ..board.storage import BoardStorage, default_folder
from ..deal_tables import GRADES, games_with_descent
from ..errors import UserError
from ..lock import lock_data_folder
from ..recorder import Recorder

_RECORDED_PAUSE_MS = 600  # A recording waits this long before each key, so that it can be followed.


def open_table(
    badge: Simulator, game: str, deal: int | None, rule_set: int | None, grade: int | None = None
) -> None:
    """Open a game's table in free play, as the menus would.

    The saved round is resumed if no deal is given and it has the rules and grade asked for.
    Otherwise a new round is dealt. `rule_set` is an index among the game's rule sets. A `grade`
    is also kept for this game's later deals.
    """
    context = badge.app.context
    dealer = badge.module("patience.play.dealer")
    game_round = dealer.round_of(context.profile, game)
    # The board has its own copy of the engine, and needs a rule set from that copy.
    chosen = badge.module("engine.variants").rule_sets_of(game)[rule_set or 0]
    if game_round and not deal and rule_set is None:
        chosen = game_round.rule_set
    if grade:
        context.profile.choose_deals(game, settings.EASY_DEALS + grade - EASY)
    can_resume = game_round and game_round.rule_set == chosen and grade in (None, game_round.grade)
    if deal or not can_resume:
        dealer.deal(context.profile, chosen, deal or 0)
    else:
        dealer.resume(context.profile, game)
    show_table(badge)


def open_descent(badge: Simulator, game: str, run: int) -> None:
    """Open the table in a game's Descent, with a random run if `run` is 0.

    A run that is under way is resumed, unless another number is asked for.
    """
    profile = badge.app.context.profile
    descent = badge.module("patience.play.descent")
    dungeon = descent.run_under_way(profile, game)
    if dungeon and run in (0, dungeon.run):
        badge.module("patience.play.dealer").make_current(profile, dungeon)
    else:
        descent.begin(profile, game, run)
    show_table(badge)


def show_table(badge: Simulator) -> None:
    """Go to the table of the current round."""
    context = badge.app.context
    context.navigator.start(badge.module("patience.navigation").TABLE)
    if context.save_writer.has_newer_save:
        context.say("A newer version's save is kept.\nThis game will not be saved.")
    badge.settle()


def desktop_game(game_round: Any) -> Game:
    """Return the position of one of the board's rounds, in the desktop's own copy of the engine.

    The board's copy of the engine is not always loaded, so the moves are replayed.
    """
    rule_set = game_round.rule_set
    twin = Round(find_rule_set(rule_set.game, rule_set.name), game_round.deal)
    twin.depth, twin.starting_health = game_round.depth, game_round.starting_health
    twin.packed_history = game_round.copy().packed_history
    return twin.open().game


def describe_screen(badge: Simulator) -> dict[str, Any]:
    """Return the screen's name and any current round's game, deal and position, ready for JSON.

    The screen is "error" if the game failed to start.
    """
    if not badge.app:
        return {"screen": "error"}
    profile = badge.app.context.profile
    table = badge.table
    game_round = table.round if table else profile.rounds.get(profile.current_game)
    if not game_round:
        return {"screen": badge.screen_name}
    facts = {"game": game_round.rule_set.game, "deal": game_round.deal, "screen": badge.screen_name}
    if game_round.depth:
        facts["depth"] = game_round.depth
    return position(desktop_game(game_round)) | facts


def _check_descent(options: Namespace) -> None:
    games = games_with_descent()
    if options.game not in games:
        raise UserError(f"name the game that has the Descent, as in: play {games[0]} --descent")
    if options.deal or options.grade or options.rule_set:
        raise UserError("--descent fixes the deals and rules, so it takes no other choice of them")


def run(options: Namespace) -> int:
    """Check the options, lock the folder of saves, and play.

    With --keys, saves are neither read nor kept unless --data-dir is given too.
    """
    if options.deal and options.grade:
        raise UserError("give --deal or --grade, not both: a deal's grade is fixed")
    if options.descent is not None:
        _check_descent(options)
    folder = options.data_dir
    if not folder and options.keys is None:
        folder = default_folder()
    for path in (options.screenshot, options.record):
        if path and not path.parent.is_dir():
            raise UserError(f"cannot write {path}: there is no folder {path.parent}")
    with lock_data_folder(folder) if folder else nullcontext():
        return _play(options, folder)


def _play(options: Namespace, folder: Path | None) -> int:
    """Run a badge until its window closes or the keys run out. Return 1 if its code crashed."""
    is_scripted = options.keys is not None
    if not is_scripted:
        # The window uses pygame, which is slow to import and needs a screen.
        from ..window.window import Window

        window = Window(MODELS[options.board], options.scale, folder)
    badge = Simulator(MODELS[options.board], BoardStorage(folder))
    badge.serial = sys.stderr
    badge.switch_on()
    if options.descent is not None and badge.app:
        open_descent(badge, options.game, options.descent)
    elif options.game and badge.app:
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
        print(json.dumps(describe_screen(badge)))
    badge.switch_off()
    badge.storage.write_before_exit()
    return 1 if badge.errors else 0
