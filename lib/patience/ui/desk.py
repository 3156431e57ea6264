"""The few things that a screen may use."""

from __future__ import annotations

from engine.catalogue import title_of
from patience.hardware import speaker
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
from patience.way import Way

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.hardware.badge import Badge
    from patience.play.round import Round
    from patience.saves.keeper import Keeper
    from patience.ui.canvas import Canvas


class Desk:
    def __init__(self, canvas: Canvas, badge: Badge, keeper: Keeper) -> None:
        self.canvas, self.badge, self.keeper = canvas, badge, keeper
        self.player = keeper.player
        self.way = Way()
        # A message shows until the next press. Notices wait their turn, so that none is lost.
        self.reply, self.notices = "", keeper.notices
        self.motion: Iterator[int] | None = None
        self.is_stale = False  # the screen must be drawn; after a press it always is
        self._referee: Referee | None = None
        self.apply_settings()

    def referee(self, may_hint: bool = False) -> Referee:
        """That of the player's round on the table. Only the table's is worth a solver's memory."""
        round = self.player.round()
        if not self._referee or self._referee.round is not round:
            if not may_hint:
                return Referee(round, self.player, may_hint=False)
            self._referee = Referee(round, self.player)
        return self._referee

    def close_rounds_but(self, kept: Round | None) -> None:
        """Free the memory of the other rounds and their referee, until they are next asked for."""
        if self._referee and self._referee.round is not kept:
            self._referee = None
        for rounds in (self.player.rounds, self.player.set_aside):
            for round in rounds.values():
                if round is not kept:
                    round.close()

    def apply_settings(self) -> None:
        chosen = self.player.setting
        self.canvas.set_look(
            chosen(TWO_COLOUR), chosen(HIGH_CONTRAST), chosen(CARD_BACK), chosen(TABLE_COLOUR)
        )
        volume = chosen(VOLUME) + 1 if chosen(SOUND) else 0
        self.badge.adjust(chosen(BRIGHTNESS) + 1, volume, bool(chosen(LIGHTS)))

    def message(self) -> str:
        return self.reply or (self.notices[0] if self.notices else "")

    def say(self, text: str) -> None:
        self.reply, self.is_stale = text, True

    def refuse(self, reason: str) -> None:
        self.say(title_of(reason) + ".")
        self.sound(speaker.REFUSE)

    def sound(self, tune: bytes) -> None:
        self.badge.speaker.play(tune)

    def animate(self, motion: Iterator[int]) -> None:
        """Run a generator that yields each frame's milliseconds, or DRAW for the new state."""
        if self.player.setting(ANIMATIONS):
            self.motion = motion
        self.is_stale = True
