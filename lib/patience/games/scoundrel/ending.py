"""Scoundrel's part of the ending screen: the animation of a win, and the picture and words."""

from __future__ import annotations

from engine.cards import suit_of
from engine.catalogue import title_of
from engine.scoundrel import is_monster, played_card
from patience.games.scoundrel.cards import damage, picture_of
from patience.ui.art import BLUE, BROWN, DUNGEON, GOLD, GREEN, GREY, INK, LIME, PAPER, RED, SLATE
from patience.ui.cards import card_label
from patience.ui.surface import CENTRE, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.scoundrel import Scoundrel
    from patience.play.referee import Referee
    from patience.ui.canvas import Canvas

_BRICK_WIDTH, _BRICK_HEIGHT = 20, 8
_CENTRE_X = WIDTH // 2
_GATE_WIDTH = 56
_GATE_Y = 24
# The doorway is the opening inside the gate's frame.
_DOORWAY_HALF_WIDTH = 26
_DOORWAY_Y = 26
# The daylight spreads by this many pixels each way in a frame.
_SPREAD = 2
_HORIZON_Y = 92
_NEAR_HILLS_Y = 98
# The sun rises within a square patch of sky, whose top is this far above the sun's centre.
_SUN_RADIUS = 13
_SUN_PATCH_SIZE = 32
_SUN_PATCH_X = _CENTRE_X - _SUN_PATCH_SIZE // 2
_SUN_START_Y, _SUN_END_Y = 84, 30

# A win shows a scene in a frame. A picture's place is that of its centre.
_FRAME_X, _FRAME_Y, _FRAME_WIDTH, _FRAME_HEIGHT = 1, 1, 58, 49
_SCENE_X, _SCENE_Y = 30, 25
_HERO_X, _HERO_Y = 32, 34
_WEAPON_X, _WEAPON_Y = 40, 22

_WIN_TEXT_CENTRE_X = 110
_DEATH_TEXT_CENTRE_X = 98


def celebrate(canvas: Canvas) -> Iterator[int]:
    """Animate the escape from the dungeon, and yield each frame's wait in milliseconds."""
    # A wall rises from the bottom, with every second course shifted by half a brick.
    for y in range(HEIGHT - _BRICK_HEIGHT, -1, -_BRICK_HEIGHT):
        canvas.fill(0, y, WIDTH, _BRICK_HEIGHT, INK)
        first_x = -_BRICK_WIDTH // 2 if y % (2 * _BRICK_HEIGHT) else 0
        for x in range(first_x, WIDTH, _BRICK_WIDTH):
            left, right = max(0, x), min(WIDTH, x + _BRICK_WIDTH - 1)
            canvas.fill(left, y, right - left, _BRICK_HEIGHT - 1, SLATE)
        yield 20
    # A gate appears in the wall.
    canvas.box(_CENTRE_X - _GATE_WIDTH // 2, _GATE_Y, _GATE_WIDTH, HEIGHT - _GATE_Y, GREY, BROWN)
    yield 300
    # Daylight spreads from the middle. Once it is wider than the doorway, it spreads upward too.
    for half_width in range(_SPREAD, _CENTRE_X + 1, _SPREAD):
        beyond_doorway = max(0, half_width - _DOORWAY_HALF_WIDTH)
        top = max(0, _DOORWAY_Y - beyond_doorway)
        for x in (_CENTRE_X - half_width, _CENTRE_X + half_width - _SPREAD):
            _draw_sky_and_hills(canvas, x, top, _SPREAD)
        if beyond_doorway:
            canvas.fill(_CENTRE_X - half_width, top, 2 * half_width, _SPREAD, BLUE)
        yield 25
    # The sun comes up from behind the hills.
    for y in range(_SUN_START_Y, _SUN_END_Y, -3):
        top = y - _SUN_RADIUS
        sky_height = min(_SUN_PATCH_SIZE, _HORIZON_Y - top)
        canvas.fill(_SUN_PATCH_X, top, _SUN_PATCH_SIZE, sky_height, BLUE)
        canvas.picture(_CENTRE_X, y, "sun")
        _draw_hills(canvas, _SUN_PATCH_X, _SUN_PATCH_SIZE)
        yield 25
    yield 500


def _draw_sky_and_hills(canvas: Canvas, x: int, top: int, width: int) -> None:
    canvas.fill(x, top, width, _HORIZON_Y - top, BLUE)
    _draw_hills(canvas, x, width)


def _draw_hills(canvas: Canvas, x: int, width: int) -> None:
    canvas.fill(x, _HORIZON_Y, width, _NEAR_HILLS_Y - _HORIZON_Y, LIME)
    canvas.fill(x, _NEAR_HILLS_Y, width, HEIGHT - _NEAR_HILLS_Y, GREEN)


def _draw_hero(canvas: Canvas, game: Scoundrel, scene: str) -> None:
    """Draw the hero, with any weapon, in front of the picture named `scene`."""
    canvas.box(_FRAME_X, _FRAME_Y, _FRAME_WIDTH, _FRAME_HEIGHT, GOLD, INK)
    canvas.picture(_SCENE_X, _SCENE_Y, scene)
    if game.weapon():
        canvas.picture(_WEAPON_X, _WEAPON_Y, picture_of(game.weapon()))
    canvas.picture(_HERO_X, _HERO_Y, "hero")


def draw(canvas: Canvas, height: int, referee: Referee) -> tuple[int, list[str]]:
    """Draw the picture and the title of a win or a death, in the top `height` rows of pixels.

    Return the x on which to centre the lines of text, and those lines, for the caller to write.
    """
    canvas.fill(0, 0, WIDTH, height, DUNGEON)
    game: Scoundrel = referee.game  # type: ignore[assignment]
    big = canvas.style.big
    if game.health():
        scene, title, words = "escape", "ESCAPED", f"Score {game.score()}: your health."
        if referee.round.depth:
            scene, title, words = "stairs", "DESCEND", f"Health left: {game.health()}."
        _draw_hero(canvas, game, scene)
        canvas.text(_WIN_TEXT_CENTRE_X, 3, title, GOLD, big, CENTRE)
        return _WIN_TEXT_CENTRE_X, [words]
    # A death shows the card of the monster that caused it.
    move = referee.history.last_move()
    killer = played_card(move)
    canvas.box(4, 8, 32, 44, RED, PAPER)
    canvas.picture(20, 36, picture_of(killer))
    canvas.text(20, 11, card_label(killer), canvas.style.suit_colours[suit_of(killer)], big, CENTRE)
    canvas.text(100, 3, "YOU DIED", RED, big, CENTRE)
    unplayed = game.room() + game.dungeon()
    monsters_left = len([card for card in unplayed if card and is_monster(card)])
    cause = f"The {title_of(picture_of(killer))} hit you for {damage(game, move)}."
    if not monsters_left:
        lines = [cause, f"Score {game.score()}: it was the", "very last monster."]
    else:
        plural = "" if monsters_left == 1 else "s"
        lines = [
            cause,
            f"Score {game.score()}: the strength",
            f"of the {monsters_left} monster{plural} left.",
        ]
    return _DEATH_TEXT_CENTRE_X, lines
