"""`pocket-patience replay`: plays moves on a deal, and prints the table."""

import json
import sys
from argparse import Namespace

from ..errors import UserError
from ..game import Game


def _texts(arguments: list[str]) -> list[str]:
    text = " ".join(sys.stdin.read() if argument == "-" else argument for argument in arguments)
    text = text.replace("\N{BYTE ORDER MARK}", "")
    # "7H : 3" is one move; spaces, commas and line ends part the rest.
    return ":".join(part.strip() for part in text.split(":")).replace(",", " ").split()


def run(options: Namespace) -> int:
    game = Game(options.game, options.deal, options.rules)
    if options.json:
        print(json.dumps(game.position()))
    for number, text in enumerate(_texts(options.moves), 1):
        try:
            game.play(text)
        except ValueError as error:
            raise UserError(f"move {number}, {text}: {error}") from None
        if options.json:
            print(json.dumps(game.position()))
    if not options.json:
        print(game)
    return 0
