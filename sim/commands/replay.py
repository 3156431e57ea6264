"""`pocket-patience replay`: plays moves on a deal, and prints the table."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial

from engine.catalogue import new_game
from engine.game import Game as Position
from engine.notation import parse_move

from ..errors import UserError
from ..game import Game

LONGEST_WORD = 40


def _characters(arguments: list[str]) -> Iterator[str]:
    """Standard input is read no further than is needed, as it may never end."""
    for argument in arguments:
        yield from iter(partial(sys.stdin.read, 1), "") if argument == "-" else argument
        yield " "


def _words(characters: Iterator[str], is_move: Callable[[str], bool]) -> Iterator[str]:
    """Each as soon as it is whole. Spaces, commas and line ends part them, but "7H : 3" is one."""
    word, may_be_whole = "", False
    for character in characters:
        if character == "\N{BYTE ORDER MARK}":  # one starts each file, if several are piped
            continue
        if character != "," and not character.isspace():
            if may_be_whole and character != ":":
                yield word
                word = ""
            word, may_be_whole = word + character, False
            if len(word) > LONGEST_WORD:
                break
        elif word and not word.endswith(":"):
            may_be_whole = character not in ",\r\n" and ":" not in word and not is_move(word)
            if not may_be_whole:
                yield word
                word = ""
    if word:
        yield word


def _is_move(position: Position, word: str) -> bool:
    try:
        parse_move(position, word)
    except ValueError:
        return False
    return True


def run(options: Namespace) -> int:
    game = Game(options.game, options.deal, options.rules)
    is_move = partial(_is_move, new_game(game.name, game.deal, game.rules))
    if options.json:
        print(json.dumps(game.position()), flush=True)
    for number, word in enumerate(_words(_characters(options.moves), is_move), 1):
        if "\N{REPLACEMENT CHARACTER}" in word:
            raise UserError(f"move {number} is not UTF-8 text; save the moves as UTF-8")
        if len(word) > LONGEST_WORD:
            raise UserError(
                f"move {number}, {word[:12]}...: too long, as a word has at most {LONGEST_WORD}"
                " characters; part the moves with spaces, commas or line ends"
            )
        try:
            game.play(word)
        except ValueError as error:
            raise UserError(f"move {number}, {word}: {error}") from None
        if options.json:
            print(json.dumps(game.position()), flush=True)
    if not options.json:
        print(game)
    return 0
