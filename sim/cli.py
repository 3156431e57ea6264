"""The command line. Each command is the `run` of its module in commands/."""

import argparse
import inspect
import re
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from engine.catalogue import GAMES, rules_of, title_of
from engine.variants import RuleSet, find_rule_set, rule_sets_of
from patience import VERSION

from . import arguments as read
from . import streams
from .board.models import MODELS
from .deal_tables import GRADES
from .errors import UserError, in_words
from .game import DEFAULT_NODES

_PROGRAM = "pocket-patience"
_BAD_USE, _INTERRUPTED = 2, 130

# Flags that choose a rule set by its options, each named after an argument of a game's class.
_OPTION_FLAGS = {"face_down": "--face-down", "gaps": "--gaps"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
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
    deals = command("deals", "list the graded deals, or the journey's levels")
    stats = command("stats", "print a badge's or the simulator's statistics")
    install = command("install", "put the game on a badge, or take it off")
    bench = command("bench", "measure memory, and estimate the badge's speed")

    rule_sets = "; ".join(
        f"{game}: {', '.join(rule_set.name for rule_set in rule_sets_of(game))}" for game in GAMES
    )
    for parser in (play, replay, solve, deals):
        parser.add_argument(
            "game", type=read.word, choices=GAMES, nargs="?" if parser is play else None
        )
        parser.add_argument("--rules", metavar="NAME", help=rule_sets)
        parser.add_argument("--face-down", type=int, choices=(2, 3), help="default 3")
        parser.add_argument(
            "--gaps", type=read.word, choices=("kings", "any"), help="default kings"
        )
    for parser in (play, replay):
        parser.add_argument(
            "--deal",
            type=read.deal,
            required=parser is replay,
            metavar="N",
            help="1 to 31999; PySolFC's ms617 is 617",
        )

    add = play.add_argument
    add("--grade", type=read.word, choices=GRADES, help="play deals of this grade")
    add("--board", type=read.word, choices=MODELS, default="pybadge", help="default pybadge")
    add(
        "--scale",
        type=read.number("a scale", 12),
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
    nodes = read.number("a budget", 10**9)
    add("--nodes", type=nodes, default=DEFAULT_NODES, metavar="N", help="default %(default)s")
    add("--hints", action="store_true", help="play by the handheld's hint alone")

    add = deals.add_argument
    add("--grade", type=read.word, choices=GRADES, help="only those of this grade")
    add("--journey", action="store_true", help="the journey's levels")
    add("--json", action="store_true", help="print a line a deal")

    add = stats.add_argument
    add("drive", type=read.path, nargs="?", metavar="DRIVE", help="a badge's drive")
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
    """A rule set's options by name, with the defaults of any that it leaves out."""
    arguments = inspect.signature(rules_of(rule_set.game)).bind(1, *rule_set.options)
    arguments.apply_defaults()
    return arguments.arguments


def _chosen_rules(options: argparse.Namespace) -> RuleSet | None:
    """The rule set that the flags choose; None if there are none."""
    flags = {name: value for name in _OPTION_FLAGS if (value := getattr(options, name))}
    is_named = options.rules is not None
    if not options.game and (options.deal or options.grade or flags or is_named):
        games = " or ".join(GAMES)
        raise UserError(f"name the game that the deal, grade or rules are for: {games}")
    if not flags and not is_named:
        return None

    owners = [game for game in GAMES if flags.keys() <= _options_of(rule_sets_of(game)[0]).keys()]
    if options.game not in owners:
        names, titles = " and ".join(_OPTION_FLAGS.values()), " and ".join(map(title_of, owners))
        raise UserError(f"{names} are {titles}'s rules, not {options.game}'s")

    choices = rule_sets_of(options.game)
    try:
        base = find_rule_set(options.game, options.rules) if is_named else choices[0]
    except ValueError as error:
        raise UserError(str(error)) from None
    for rule_set in [base] if is_named else choices:
        if _options_of(rule_set) == _options_of(base) | flags:
            return rule_set
    typed = " ".join(f"{_OPTION_FLAGS[name]} {value}" for name, value in flags.items())
    if is_named:
        raise UserError(f"--rules {base.name} contradicts {typed}; give one or the other")
    raise UserError(f"no rule set of {options.game} has {typed}")


def _run(arguments: list[str]) -> int:
    top, commands = _parsers()
    if not arguments or re.match("--(?!help|version)", arguments[0]):
        arguments = ["play", *arguments]
    name = read.word(arguments[0])
    if name not in commands:
        top.parse_args(arguments)  # prints the help or the version, or raises
        raise UserError(f"choose a command: {', '.join(commands)}")
    for argument in arguments:
        if re.fullmatch("--[^=]+=--", argument):  # argparse would hand on a list for its value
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
    try:
        streams.prepare()
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        if arguments is None:  # the process is ours, and another Ctrl-C would spoil its exit
            signal.signal(signal.SIGINT, signal.SIG_IGN)
        return _INTERRUPTED
    except BrokenPipeError:  # such as `| head`
        return 0
    except OSError as error:
        return _refuse(in_words(error))
    except MemoryError:
        return _refuse("the computer ran out of memory")
    except (UserError, UnicodeError) as error:
        return _refuse(str(error))
    finally:
        streams.finish()


def _refuse(cause: str) -> int:
    streams.complain(f"{_PROGRAM}: {cause}")
    return _BAD_USE
