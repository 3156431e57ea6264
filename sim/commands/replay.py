"""`pocket-patience replay`: plays moves on a deal, and prints the table."""

import json
import sys
from argparse import Namespace
from itertools import zip_longest
from typing import Any

from engine.catalogue import new_game
from engine.notation import parse_move, position

from ..errors import UserError


def _as_text(fields: dict[str, Any]) -> str:
    lines = []
    if "columns" in fields:
        columns = [
            ["##"] * down + cards[down:]
            for cards, down in zip(fields.pop("columns"), fields.pop("face_down"), strict=True)
        ]
        rows = [[f"{number:2}" for number in range(1, len(columns) + 1)]]
        rows += map(list, zip_longest(*columns, fillvalue="  "))
        lines = ["  ".join(row).rstrip() for row in rows] + [""]
        fields["reserve"] = ["##"] * len(fields["reserve"])
    if "dungeon" in fields:
        fields["dungeon"] = f"{len(fields['dungeon'])} cards"
    for name, value in fields.items():
        if isinstance(value, list):
            value = " ".join(item or "--" for item in value) or None
        lines.append(f"{name.replace('_', ' ')}: {'none' if value is None else value}")
    return "\n".join(lines)


def _texts(arguments: list[str]) -> list[str]:
    text = " ".join(sys.stdin.read() if argument == "-" else argument for argument in arguments)
    text = text.replace("\N{BYTE ORDER MARK}", "")
    # "7H : 3" is one move; spaces, commas and line ends part the rest.
    return ":".join(part.strip() for part in text.split(":")).replace(",", " ").split()


def run(options: Namespace) -> int:
    game = new_game(options.game, options.deal, options.rule_set or 0)
    if options.json:
        print(json.dumps(position(game)))
    for number, text in enumerate(_texts(options.moves), 1):
        try:
            game.play(parse_move(game, text))
        except ValueError as error:
            raise UserError(f"move {number}, {text}: {error}") from None
        if options.json:
            print(json.dumps(position(game)))
    if not options.json:
        print(_as_text(position(game)))
    return 0
