"""The few things that a screen may use."""

from __future__ import annotations

from engine.catalogue import title_of
from patience.hardware import speaker
from patience.navigation import Navigator
from patience.play.referee import Referee
from patience.play.settings import (
    ANIMATIONS,
    BRIGHTNESS,
    CARD_BACK,
    HIGH_CONTRAST,
    LIGHTS,
    SOUND,
    TABLE_COLOUR,
    TWO_COLOUR,
    VOLUME,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.hardware.badge import Badge
    from patience.play.round import Round
    from patience.saves.writer import SaveWriter
    from patience.ui.canvas import Canvas


class Context:
    def __init__(self, canvas: Canvas, badge: Badge, writer: SaveWriter) -> None:
        self.canvas, self.badge, self.save_writer = canvas, badge, writer
        self.profile = writer.profile
        self.navigator = Navigator()
        # A message shows until the next press. Notices wait their turn, so that none is lost.
        self.reply, self.notices = "", writer.notices
        self.animation: Iterator[int] | None = None
        self.needs_redraw = False  # the screen must be drawn; after a press it always is
        self._referee: Referee | None = None
        self.apply_settings()

    def referee(self, may_hint: bool = False) -> Referee:
        """That of the player's round on the table. Only the table's is worth a solver's memory."""
        game_round = self.profile.current_round()
        if not self._referee or self._referee.round is not game_round:
            if not may_hint:
                return Referee(game_round, self.profile, may_hint=False)
            self._referee = Referee(game_round, self.profile)
        return self._referee

    def close_rounds_but(self, kept: Round | None) -> None:
        """Free the memory of the other rounds and their referee, until they are next asked for."""
        if self._referee and self._referee.round is not kept:
            self._referee = None
        for game_round in self.profile.all_rounds():
            if game_round is not kept:
                game_round.close()

    def apply_settings(self) -> None:
        chosen = self.profile.setting
        self.canvas.set_look(
            chosen(TWO_COLOUR), chosen(HIGH_CONTRAST), chosen(CARD_BACK), chosen(TABLE_COLOUR)
        )
        volume = chosen(VOLUME) + 1 if chosen(SOUND) else 0
        self.badge.adjust(chosen(BRIGHTNESS) + 1, volume, bool(chosen(LIGHTS)))

    def message(self) -> str:
        return self.reply or (self.notices[0] if self.notices else "")

    def say(self, text: str) -> None:
        self.reply, self.needs_redraw = text, True

    def refuse(self, reason: str) -> None:
        self.say(title_of(reason) + ".")
        self.sound(speaker.REFUSE)

    def sound(self, tune: bytes) -> None:
        self.badge.speaker.play(tune)

    def animate(self, animation: Iterator[int]) -> None:
        """Run a generator that yields each frame's milliseconds, or DRAW for the new state."""
        if self.profile.setting(ANIMATIONS):
            self.animation = animation
        self.needs_redraw = True
