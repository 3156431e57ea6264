"""Animates a move in Scorpion, and the finishing of a suit.

What moves is the canvas's sprite: a small picture that floats above the table.
"""

from __future__ import annotations

from engine.cards import suit_of
from engine.scorpion import COLUMNS, DEAL, destination, moved_card
from patience.games.scorpion.fitting import TOP
from patience.games.scorpion.header import RESERVE_X
from patience.ui import animation
from patience.ui.art import FELT, GOLD, INK, SUITS, TRANSPARENT
from patience.ui.cards import SMALL_CARD_SIZE
from patience.ui.screen import DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scorpion import Scorpion
    from patience.games.scorpion.column import Column
    from patience.ui.canvas import Canvas

# A moving card comes to rest over this many pixels of the foot of its new column.
_LANDING_OVERLAP = 12

# A finished suit gets a burst, in which four of its symbols fly apart from the middle of a sprite.
_BURST_SIZE = 24
_BURST_RADIUS = 8
_BURST_Y = TOP + 36
_BURST_FRAME_MS = 45


def _newly_finished(before: Scorpion, game: Scorpion) -> list[int]:
    """List the columns that hold a finished suit in `game`, but did not in `before`."""
    return [
        column
        for column in range(COLUMNS)
        if game.is_finished(column) and not before.is_finished(column)
    ]


def show_move(
    canvas: Canvas, columns: list[Column], before: Scorpion, game: Scorpion, move: int
) -> Iterator[int]:
    """Animate the move that led from the position `before` to the position `game`.

    Yield each frame's wait in milliseconds, and DRAW when the table is to draw the new position.
    Until then, `columns` still show the old position, with the moving cards highlighted.
    """

    def landing_point(column: int) -> tuple[int, int]:
        """Return the x and y at which cards that move to this column come to rest."""
        y = TOP
        if before.last_card(column):
            y = max(TOP, columns[column].bottom - _LANDING_OVERLAP)
        return columns[column].x, y

    if move == DEAL:
        for column, card in enumerate(before.reserve()):
            yield from animation.fly_card(canvas, card, RESERVE_X, 0, *landing_point(column))
    else:
        source = columns[before.column_of(moved_card(move))]
        _lift_cards(canvas, source.x, source.lit_y, source.bottom - source.lit_y)
        # The column no longer looks as it remembers, so make it draw every row next time.
        source.drawn = []
        to_x, to_y = landing_point(destination(move))
        yield from animation.slide_sprite(canvas, source.x, source.lit_y, to_x, to_y)
    yield DRAW
    for column in _newly_finished(before, game):
        sprite = canvas.new_sprite(_BURST_SIZE, _BURST_SIZE)
        symbol = SUITS[suit_of(game.last_card(column))]
        for distance in range(1, _BURST_RADIUS + 1):
            sprite.bitmap.fill(TRANSPARENT)
            for x_sign, y_sign in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                x, y = _BURST_RADIUS + x_sign * distance, _BURST_RADIUS + y_sign * distance
                sprite.text(x, y, symbol, GOLD)
            sprite.show_at(columns[column].x - 1, _BURST_Y)
            yield _BURST_FRAME_MS


def _lift_cards(canvas: Canvas, x: int, y: int, height: int) -> None:
    """Copy this part of a column into a new sprite, and erase it from the table."""
    # A dark outline, one pixel wide, makes the sprite stand out against other cards.
    sprite = canvas.new_sprite(SMALL_CARD_SIZE + 2, height + 2)
    sprite.bitmap.fill(INK)
    sprite.blit_from(1, 1, canvas, x, y, x + SMALL_CARD_SIZE, y + height)
    canvas.fill(x, y, SMALL_CARD_SIZE, height, FELT)
