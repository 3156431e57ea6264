"""`pocket-patience replay` plays a list of moves on a deal, and prints the resulting table."""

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
    """Yield the arguments' characters, with a space after each argument.

    The argument "-" stands for standard input. That is read a character at a time, and no further
    than is needed, because it may never end.
    """
    for argument in arguments:
        if argument == "-":
            yield from iter(partial(sys.stdin.read, 1), "")
        else:
            yield from argument
        yield " "


def _words(characters: Iterator[str], is_move: Callable[[str], bool]) -> Iterator[str]:
    """Split characters into words, and yield each word as soon as it is known to be complete.

    Spaces, commas and line ends separate words, except around a colon: "7H : 3" is the word "7H:3".
    A word that grows longer than LONGEST_WORD is yielded as it stands, and ends the reading.
    """
    word = ""
    # This is true when a space has followed the word, but a colon could still continue it.
    may_continue = False
    for character in characters:
        # If several files are piped in, each may start with a byte order mark.
        if character == "\N{BYTE ORDER MARK}":
            continue
        is_separator = character == "," or character.isspace()
        if not is_separator:
            if may_continue and character != ":":
                yield word
                word = ""
            word += character
            may_continue = False
            if len(word) > LONGEST_WORD:
                break
        elif word and not word.endswith(":"):
            may_continue = character not in ",\r\n" and ":" not in word and not is_move(word)
            if not may_continue:
                yield word
                word = ""
    if word:
        yield word


def _is_move(position: Position, word: str) -> bool:
    """Return whether the word is a complete move in the game's notation, legal or not."""
    try:
        parse_move(position, word)
    except ValueError:
        return False
    return True


def play_moves(game: Game, arguments: list[str]) -> Iterator[None]:
    """Make the moves that the arguments give, yielding after each. Raise UserError at a bad one."""
    is_move = partial(_is_move, new_game(game.name, game.deal, game.rules))
    for number, word in enumerate(_words(_characters(arguments), is_move), 1):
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
        yield


def run(options: Namespace) -> int:
    """Play the moves, and print the last table, or with --json every position as it arises."""
    game = Game(options.game, options.deal, options.rules)
    if options.json:
        print(json.dumps(game.position()), flush=True)
    for _ in play_moves(game, options.moves):
        if options.json:
            print(json.dumps(game.position()), flush=True)
    if not options.json:
        print(game)
    return 0
