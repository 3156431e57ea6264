"""How a game of Scoundrel ends."""

from __future__ import annotations

from engine.cards import suit_of
from engine.catalogue import title_of
from engine.scoundrel import is_monster, played_card
from patience.games.scoundrel.cards import damage, picture_of
from patience.ui.art import BLUE, BROWN, DUNGEON, GOLD, GREEN, GREY, INK, LIME, PAPER, RED, SLATE
from patience.ui.cards import label
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scoundrel import Scoundrel
    from patience.play.referee import Referee
    from patience.ui.canvas import Canvas

_BRICK_WIDTH, _BRICK_HEIGHT = 20, 8


def celebrate(canvas: Canvas) -> Iterator[int]:
    """A wall rises, its gate opens on daylight, and the day fills the screen."""
    for y in range(HEIGHT - _BRICK_HEIGHT, -1, -_BRICK_HEIGHT):
        canvas.fill(0, y, WIDTH, _BRICK_HEIGHT, INK)
        for x in range(-_BRICK_WIDTH // 2 if y % (2 * _BRICK_HEIGHT) else 0, WIDTH, _BRICK_WIDTH):
            left, right = max(0, x), min(WIDTH, x + _BRICK_WIDTH - 1)
            canvas.fill(left, y, right - left, _BRICK_HEIGHT - 1, SLATE)
        yield 20
    canvas.box(52, 24, 56, HEIGHT - 24, GREY, BROWN)
    yield 300
    for half in range(2, WIDTH // 2 + 1, 2):
        top = max(0, min(26, 52 - half))
        for x in (WIDTH // 2 - half, WIDTH // 2 + half - 2):
            _draw_day(canvas, x, top, 2)
        if half > 26:
            canvas.fill(WIDTH // 2 - half, top, 2 * half, 2, BLUE)
        yield 25
    for y in range(84, 30, -3):  # the sun comes up
        canvas.fill(64, y - 13, 32, min(32, 105 - y), BLUE)
        canvas.picture(WIDTH // 2, y, "sun")
        _draw_hills(canvas, 64, 32)
        yield 25
    yield 500


def _draw_day(canvas: Canvas, x: int, top: int, width: int) -> None:
    canvas.fill(x, top, width, 92 - top, BLUE)
    _draw_hills(canvas, x, width)


def _draw_hills(canvas: Canvas, x: int, width: int) -> None:
    canvas.fill(x, 92, width, 6, LIME)
    canvas.fill(x, 98, width, HEIGHT - 98, GREEN)


def draw(canvas: Canvas, height: int, referee: Referee) -> tuple[int, list[str]]:
    """Draws the picture and the title, and returns the middle and the lines of the words."""
    canvas.fill(0, 0, WIDTH, height, DUNGEON)
    game: Scoundrel = referee.game  # type: ignore[assignment]
    big = canvas.style.big
    if game.health():
        canvas.box(6, 5, 46, 50, GREY, BLUE)
        canvas.picture(29, 24, "sun")
        canvas.fill(7, 42, 44, 3, LIME)
        canvas.fill(7, 45, 44, 9, GREEN)
        canvas.text(110, 4, "ESCAPED", GOLD, big, CENTRE)
        return 108, [f"Score {game.score()}: your health."]
    move = referee.history.last_move()
    card = played_card(move)
    canvas.box(4, 8, 32, 44, RED, PAPER)
    canvas.picture(20, 36, picture_of(card))
    canvas.text(20, 11, label(card), canvas.style.suit_colours[suit_of(card)], big, CENTRE)
    canvas.text(100, 4, "YOU DIED", RED, big, CENTRE)
    left = len([card for card in game.room() + game.dungeon() if card and is_monster(card)])
    blow = f"The {title_of(picture_of(card))} hit you for {damage(game, move)}."
    if not left:
        return 98, [blow, f"Score {game.score()}: it was the", "very last monster."]
    return 98, [
        blow,
        f"Score {game.score()}: the strength",
        f"of the {left} monster{'' if left == 1 else 's'} left.",
    ]
