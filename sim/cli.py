"""Parses the command line, runs the chosen command, and turns errors into one-line messages.

Each command is the `run` function of its module in commands/, which is imported only when chosen.
A rule set is a named variant of a game, such as Scorpion's "wasp".
"""

import argparse
import inspect
import re
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from engine.cards import LAST_DEAL
from engine.catalogue import GAMES, rules_of, title_of
from engine.variants import RuleSet, find_rule_set, rule_sets_of
from patience import VERSION

from . import arguments as read
from . import streams
from .board.models import MODELS
from .deal_tables import GRADES
from .errors import UserError, describe_os_error, is_closed_pipe
from .game import DEFAULT_NODES

_PROGRAM = "pocket-patience"
_EXIT_ERROR = 2
_EXIT_INTERRUPTED = 130  # Shells use this status for Ctrl-C.

_LARGEST_SCALE = 12
_MOST_NODES = 10**9

# These flags choose a rule set by its options. Each key is an argument of a game's class.
_OPTION_FLAGS = {"face_down": "--face-down", "gaps": "--gaps"}


class _Parser(argparse.ArgumentParser):
    """An argument parser that raises UserError instead of printing its usage and exiting."""

    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def _build_parsers() -> tuple[_Parser, dict[str, _Parser]]:
    """Return the top-level parser, and each command's parser by the command's name."""
    titles = " and ".join(map(title_of, GAMES))
    top = _Parser(
        prog=_PROGRAM,
        description=f"{titles} for the PyBadge. With no command, opens the simulator.",
    )
    top.add_argument("--version", action="version", version=f"{_PROGRAM} {VERSION}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, purpose: str) -> _Parser:
        return commands.add_parser(name, help=purpose, description=purpose)

    play = command("play", "play in the simulator, or resume")
    replay = command("replay", "play moves on a deal and print the table")
    solve = command("solve", "find out whether deals can be won")
    review = command("review", "find the move that lost a game")
    deals = command("deals", "list the graded deals, or the journey's levels")
    stats = command("stats", "print a badge's or the simulator's statistics")
    install = command("install", "put the game on a badge, or take it off")
    bench = command("bench", "measure memory, and estimate the badge's speed")

    rule_sets = "; ".join(
        f"{game}: {', '.join(rule_set.name for rule_set in rule_sets_of(game))}" for game in GAMES
    )
    for parser in (play, replay, solve, review, deals):
        parser.add_argument(
            "game", type=read.word, choices=GAMES, nargs="?" if parser is play else None
        )
        parser.add_argument("--rules", metavar="NAME", help=rule_sets)
        parser.add_argument("--face-down", type=int, choices=(2, 3), help="default 3")
        parser.add_argument(
            "--gaps", type=read.word, choices=("kings", "any"), help="default kings"
        )
    for parser in (play, replay, review):
        parser.add_argument(
            "--deal",
            type=read.deal,
            required=parser is replay,
            metavar="N",
            help="1 to 31999; PySolFC's ms617 is 617",
        )

    add = play.add_argument
    add("--grade", type=read.word, choices=GRADES, help="play deals of this grade")
    add(
        "--descent",
        type=read.number("a run", LAST_DEAL),
        nargs="?",
        const=0,
        metavar="N",
        help="play Scoundrel's Descent: run N, or else the run under way or a new one",
    )
    add("--board", type=read.word, choices=MODELS, default="pybadge", help="default pybadge")
    add(
        "--scale",
        type=read.number("a scale", _LARGEST_SCALE),
        metavar="N",
        help="window pixels to a badge pixel",
    )
    add("--data-dir", type=read.path, metavar="DIR", help="keep the badge's saves here")
    add("--keys", type=read.keys, help='press these without a window, such as "right a b start"')
    add("--screenshot", type=read.path, metavar="F.png", help="save the last screen")
    add("--record", type=read.path, metavar="F.gif", help="record the screen")
    add("--json", action="store_true", help="print the last position and screen")

    add = replay.add_argument
    add("moves", nargs="*", default=[], metavar="MOVE", help="such as 7H:3; - reads standard input")
    add("--json", action="store_true", help="print every position, one a line")

    add = solve.add_argument
    add("--deal", type=read.deals, required=True, metavar="N|A-B", help="a deal or a range")
    add("--json", action="store_true", help="print a line a deal")
    add = solve.add_mutually_exclusive_group().add_argument
    nodes = read.number("a budget", _MOST_NODES)
    add("--nodes", type=nodes, default=DEFAULT_NODES, metavar="N", help="default %(default)s")
    add("--hints", action="store_true", help="play by the handheld's hint alone")

    add = review.add_argument
    add("moves", nargs="*", default=[], metavar="MOVE", help="as for replay; none reads the save")
    add("--nodes", type=nodes, default=DEFAULT_NODES, metavar="N", help="default %(default)s")
    add("--data-dir", type=read.path, metavar="DIR", help="where the simulator keeps its saves")
    add("--drive", type=read.path, metavar="PATH", help="a badge's drive, or a save file")
    add("--json", action="store_true", help="print the review as one object")

    add = deals.add_argument
    add("--grade", type=read.word, choices=GRADES, help="only those of this grade")
    add("--journey", action="store_true", help="the journey's levels")
    add("--json", action="store_true", help="print a line a deal")

    add = stats.add_argument
    add("drive", type=read.path, nargs="?", metavar="PATH", help="a badge's drive, or a save file")
    add("--data-dir", type=read.path, metavar="DIR", help="where the simulator keeps its saves")
    add("--json", action="store_true", help="print a line a rule set")

    add = install.add_argument
    add("drive", type=read.path, nargs="?", metavar="DRIVE", help="found by itself if left out")
    add("--zip", type=read.path, metavar="F.zip", help="write the files here, to copy by hand")
    add("--source", action="store_true", help="the game as text, which loads more slowly")
    add("--remove", action="store_true", help="take the game off, but keep its saves")

    add = bench.add_argument
    add(
        "--firmware", type=read.path, metavar="FILE", help="run this PyBadge .uf2 or .elf, emulated"
    )
    add("--source", action="store_true", help="with --firmware: measure `install --source`")
    add("--json", action="store_true", help="print the figures as JSON")
    return top, commands.choices


def _options_of(rule_set: RuleSet) -> dict[str, object]:
    """Return the arguments, by name and with defaults, that deal a rule set's game.

    The deal is always 1, so two results differ only where the rules do.
    """
    arguments = inspect.signature(rules_of(rule_set.game)).bind(1, *rule_set.options)
    arguments.apply_defaults()
    return arguments.arguments


def _chosen_rules(options: argparse.Namespace) -> RuleSet | None:
    """Return the rule set chosen by --rules, --face-down and --gaps, or None without those flags.

    Raise UserError if the flags lack a game, belong to another game, or contradict each other.
    """
    flags = {name: value for name in _OPTION_FLAGS if (value := getattr(options, name))}
    is_named = options.rules is not None
    if not options.game and (options.deal or options.grade or flags or is_named):
        games = " or ".join(GAMES)
        raise UserError(f"name the game that the deal, grade or rules are for: {games}")
    if not flags and not is_named:
        return None

    games_with_flags = [
        game for game in GAMES if flags.keys() <= _options_of(rule_sets_of(game)[0]).keys()
    ]
    if options.game not in games_with_flags:
        names = " and ".join(_OPTION_FLAGS.values())
        titles = " and ".join(map(title_of, games_with_flags))
        raise UserError(f"{names} are {titles}'s rules, not {options.game}'s")

    choices = rule_sets_of(options.game)
    try:
        base = find_rule_set(options.game, options.rules) if is_named else choices[0]
    except ValueError as error:
        raise UserError(str(error)) from None
    wanted_options = _options_of(base) | flags
    candidates = [base] if is_named else choices
    for rule_set in candidates:
        if _options_of(rule_set) == wanted_options:
            return rule_set
    typed = " ".join(f"{_OPTION_FLAGS[name]} {value}" for name, value in flags.items())
    if is_named:
        raise UserError(f"--rules {base.name} contradicts {typed}; give one or the other")
    raise UserError(f"no rule set of {options.game} has {typed}")


def _run(arguments: list[str]) -> int:
    """Run the command that the arguments name, or else `play`, and return its exit status.

    A command that takes a game also gets `options.rules`, the chosen rule set's name, and
    `options.rule_set`, its index among that game's rule sets. Both are None if none was chosen.
    """
    top, commands = _build_parsers()
    if not arguments or re.match("--(?!help|version)", arguments[0]):
        arguments = ["play", *arguments]
    name = read.word(arguments[0])
    if name not in commands:
        top.parse_args(arguments)  # This exits with the help or the version, or raises.
        raise UserError(f"choose a command: {', '.join(commands)}")
    for argument in arguments:
        # Given `--flag=--`, argparse would pass on a list as the flag's value.
        if re.fullmatch("--[^=]+=--", argument):
            raise UserError(f"argument {argument.removesuffix('=--')}: expected one argument")
    options = commands[name].parse_intermixed_args(arguments[1:])
    if "game" in options:
        chosen = _chosen_rules(options)
        options.rules = chosen.name if chosen else None
        options.rule_set = rule_sets_of(chosen.game).index(chosen) if chosen else None
    status: int = import_module(".commands." + name, __package__).run(options)
    sys.stdout.flush()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return the exit status. `arguments` defaults to the process's."""
    try:
        streams.prepare()
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        # If we own the process, ignore a second Ctrl-C, which would interrupt its clean exit.
        if arguments is None:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        return _EXIT_INTERRUPTED
    except OSError as error:
        if is_closed_pipe(error):  # The reader has had enough, as with `| head`.
            return 0
        return _report_error(describe_os_error(error))
    except MemoryError:
        return _report_error("the computer ran out of memory")
    except (UserError, UnicodeError) as error:
        return _report_error(str(error))
    finally:
        streams.finish()


def _report_error(cause: str) -> int:
    """Print the cause of a failure, and return the exit status for it."""
    streams.print_error(f"{_PROGRAM}: {cause}")
    return _EXIT_ERROR
