"""Finds references: the strings by which the game names code to load, like "patience.app.App".

The linker follows such a reference like an import, and rewrites it to name the linked code.
"""

import ast
import re
from collections.abc import Collection, Iterable

from engine.catalogue import title_of

from .portable import BuildError
from .symbols import module_of
from .trees import replace

_OUR_PACKAGES = ("engine.", "patience.")
_DOTTED_PATH = re.compile(r"\w+(\.\w+)+")


def find(nodes: Iterable[ast.AST]) -> list[tuple[ast.Constant, str]]:
    """Return each of these nodes that is a reference, with its path."""
    return [
        (node, node.value)
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if node.value.startswith(_OUR_PACKAGES) and _DOTTED_PATH.fullmatch(node.value)
    ]


def spell_out(tree: ast.Module, path: str, games: list[str], modules: Collection[str]) -> None:
    """Turn each `f"engine.{game}.NAME"` into a look-up among plain references, one a game."""

    def for_game(part: ast.expr, game: str) -> str:
        if not isinstance(part, ast.FormattedValue):
            return str(ast.literal_eval(part))
        fields = {"game": game, "title_of(game)": title_of(game)}
        if (field := ast.unparse(part.value)) not in fields:
            reason = "a path to our code may hold only {game} and {title_of(game)}"
            raise BuildError(path, part.lineno, reason)
        return fields[field]

    def change(node: ast.AST) -> ast.AST:
        match node:
            case ast.JoinedStr(values=[ast.Constant(str(start)), *_]):
                if start.startswith(_OUR_PACKAGES):
                    paths = {
                        it: "".join(for_game(part, it) for part in node.values) for it in games
                    }
                    found = {game: it for game, it in paths.items() if module_of(it) in modules}
                    look_up = ast.parse(f"{found}[game]", mode="eval").body
                    return ast.increment_lineno(look_up, node.lineno - 1)
        return node

    replace(tree, change)
