"""The motion of a move."""

from __future__ import annotations

from engine.cards import suit_of
from engine.scorpion import COLUMNS, DEAL, destination, moved_card
from patience.games.scorpion.fitting import TOP
from patience.games.scorpion.header import RESERVE_X
from patience.ui import animation
from patience.ui.art import CLEAR, FELT, GOLD, INK, SUITS
from patience.ui.cards import SIZE
from patience.ui.screen import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scorpion import Scorpion
    from patience.games.scorpion.column import Column
    from patience.ui.canvas import Canvas

_OVERLAP = 12  # of a card on the last of a column


def _newly_finished(before: Scorpion, game: Scorpion) -> list[int]:
    return [i for i in range(COLUMNS) if game.is_finished(i) and not before.is_finished(i)]


def show_move(
    canvas: Canvas, columns: list[Column], before: Scorpion, game: Scorpion, move: int
) -> Iterator[int]:
    def landing(column: int) -> tuple[int, int]:
        y = max(TOP, columns[column].bottom - _OVERLAP) if before.last_card(column) else TOP
        return columns[column].x, y

    if move == DEAL:
        for column, card in enumerate(before.reserve()):
            yield from animation.fly(canvas, card, RESERVE_X, 0, *landing(column))
    else:
        source = columns[before.column_of(moved_card(move))]
        _lift(canvas, source.x, source.lit_y, source.bottom - source.lit_y)
        source.drawn = []
        yield from animation.slide(canvas, source.x, source.lit_y, *landing(destination(move)))
    yield DRAW
    for column in _newly_finished(before, game):
        sprite, symbol = canvas.new_sprite(24, 24), SUITS[suit_of(game.last_card(column))]
        for distance in range(1, 9):  # four suit marks fly apart
            sprite.bitmap.fill(CLEAR)
            for x_sign, y_sign in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                sprite.text(8 + x_sign * distance, 8 + y_sign * distance, symbol, GOLD)
            sprite.place(columns[column].x - 1, TOP + 36)
            yield 45


def _lift(canvas: Canvas, x: int, y: int, height: int) -> None:
    """Take the lit cards off the picture, and make them the sprite."""
    sprite = canvas.new_sprite(SIZE + 2, height + 2)
    sprite.bitmap.fill(INK)  # an outline, to show against other cards
    sprite.blit_from(1, 1, canvas, x, y, x + SIZE, y + height)
    canvas.fill(x, y, SIZE, height, FELT)
