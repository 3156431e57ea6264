"""Offers a game's lesson, once, on the way to its first table."""

from __future__ import annotations

from engine.catalogue import title_of
from patience import routes
from patience.play.player import game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.ui.desk import Desk

_OFFER = "Learn it by playing a few\nguided moves of a real game."


def offer_lesson(desk: Desk, game: str, play: Callable[[], None], is_detour: bool = False) -> None:
    """Or just `play`, if the game is not new to the player."""
    player = desk.player
    if game in player.rounds or game_id(game) in player.offered_lessons.data:
        play()
        return
    player.offered_lessons.data += bytes((game_id(game),))

    def teach() -> None:
        desk.way.back()
        desk.way.open(routes.Lesson(game, is_detour))

    answers = ("Teach me", teach), ("Just play", play)
    title = f"New to {title_of(game)}?"
    desk.way.open(routes.Question(title, _OFFER, *answers, is_safe=True))
