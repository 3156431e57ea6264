"""The context that every screen is given: its access to the display, the badge and the saved state.

The badge is the handheld's hardware. The profile is all that is saved for the player. A round is
one deal being played, and a referee makes the moves in a round.
"""

from __future__ import annotations

from engine.catalogue import title_of
from patience import POINTER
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
    """What screens share with each other and with the main loop, which acts on their requests."""

    def __init__(self, canvas: Canvas, badge: Badge, writer: SaveWriter) -> None:
        self.canvas = canvas
        self.badge = badge
        self.save_writer = writer
        self.profile = writer.profile
        self.navigator = Navigator()
        # There are two kinds of message, and either shows until the next press. A reply replaces
        # the last reply. Notices wait in a queue behind any reply, so that none is lost.
        self.reply = ""
        self.notices = writer.notices
        # While the reply reports a jump back, this is how many moves B would redo. Otherwise 0.
        self.moves_jumped = 0
        self.animation: Iterator[int] | None = None
        # A screen sets this to be drawn again. After a press, it is drawn again without asking.
        self.needs_redraw = False
        self._referee: Referee | None = None
        if POINTER:
            # This is true from a move of the pointer until a press of A or of a direction.
            self.uses_mouse = False
            self.first_digit = ""  # This was typed at a screen that opened the one for a number.
            self.move_to_outline = 0  # The next table points this out, if it is a move.
            # Clicks are ignored for a moment after this time, as they may belong to the last move.
            self.clicks_paused_at: int | None = None
            self._mouse_wordings: dict[str, str] = {}
        self.apply_settings()

    def referee(self, may_hint: bool = False) -> Referee:
        """Return a referee for the player's current round.

        A referee made with `may_hint` has a solver, which takes much memory, and is kept for
        later calls. If none is kept for this round, a call without `may_hint` gets a temporary
        referee that has no solver.
        """
        game_round = self.profile.current_round()
        if not self._referee or self._referee.round is not game_round:
            if not may_hint:
                return Referee(game_round, self.profile, may_hint=False)
            self._referee = Referee(game_round, self.profile)
        return self._referee

    def close_rounds_but(self, kept: Round | None) -> None:
        """Free memory by packing up every round except `kept`, and dropping their referee.

        A closed round loses nothing, and opens again when it is next needed.
        """
        if self._referee and self._referee.round is not kept:
            self._referee = None
        for game_round in self.profile.all_rounds():
            if game_round is not kept:
                game_round.close()

    def apply_settings(self) -> None:
        """Make the colours, the backlight, the speaker and the lights follow the settings."""
        setting = self.profile.setting
        self.canvas.set_colours(
            setting(TWO_COLOUR), setting(HIGH_CONTRAST), setting(CARD_BACK), setting(TABLE_COLOUR)
        )
        # A setting counts from 0, but the badge's levels count from 1. A volume of 0 is silent.
        volume = setting(VOLUME) + 1 if setting(SOUND) else 0
        self.badge.apply_settings(setting(BRIGHTNESS) + 1, volume, bool(setting(LIGHTS)))

    def message(self) -> str:
        """Return the message to show: the reply, or else the oldest notice, or else ""."""
        return self.reply or (self.notices[0] if self.notices else "")

    def say(self, text: str) -> None:
        """Show a reply of one or two lines until the next press."""
        self.reply = text
        self.moves_jumped = 0
        self.needs_redraw = True

    def report_jump(self, moves: int, second_line: str = "") -> None:
        """Say that a menu has undone some moves. At the table, A accepts that and B redoes them."""
        first_line = f"Undid {moves} move{'' if moves == 1 else 's'}.  Ⓐ OK  Ⓑ Redo all"
        self.say(first_line + "\n" + second_line if second_line else first_line)
        self.moves_jumped = moves

    def refuse(self, reason: str) -> None:
        """Sound a refusal and show the reason, which is given a capital and a full stop."""
        self.say(title_of(reason) + ".")
        self.sound(speaker.REFUSE)

    def sound(self, tune: bytes) -> None:
        self.badge.speaker.play(tune)

    def animate(self, animation: Iterator[int]) -> None:
        """Ask the main loop to play an animation, unless animations are off, and then to redraw.

        The generator yields each frame's milliseconds, or `screen.DRAW` to have the screen drawn.
        """
        if self.profile.setting(ANIMATIONS):
            self.animation = animation
        self.needs_redraw = True

    if POINTER:

        def reword(self, message: str, for_mouse: str) -> None:
            """Give the words that replace a message's whenever the player is using the mouse."""
            if message and for_mouse:
                self._mouse_wordings[message] = for_mouse

        def match_wording(self) -> None:
            """Put the reply and the notices in the words that suit the mouse, or the buttons."""
            wordings = self._mouse_wordings
            if not self.uses_mouse:
                wordings = {for_mouse: message for message, for_mouse in wordings.items()}
            self.reply = wordings.get(self.reply, self.reply)
            self.notices[:] = [wordings.get(notice, notice) for notice in self.notices]
