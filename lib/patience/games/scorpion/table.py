"""Says what the buttons do at Scorpion's table, and supplies its messages, sounds and lights.

The drawing is in the base class, ScorpionView, and games/table.py calls the methods here. The table
is in one of three modes:

- Normally, Left and Right step `move_cursor` between the places that can take a card.
- While `move_cursor.is_choosing`, the directions pick which card is to fill an empty column.
- While `looked_at` is a card and not 0, the directions step over all the face-up cards.
"""

from __future__ import annotations

from engine.game import NO_MOVE, WON
from engine.scorpion import COLUMNS
from patience import POINTER
from patience.games.scorpion import looking, move_animation, words
from patience.games.scorpion.view import ScorpionView
from patience.hardware import buttons, keys, speaker
from patience.hardware.badge import GREEN_LIGHT

if POINTER:
    from patience.games.scorpion.pointing import Pointing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.hardware.events import Point
    from patience.play.referee import Referee
    from patience.ui.context import Context
    from patience.ui.targets import Target


class ScorpionTable(ScorpionView):
    BUTTON_HELP = "←→ choose   Ⓐ move   Ⓑ undo\n↕ look   SELECT hint   START menu"
    _last_announcement = ""

    def press_direction(self, button: int) -> None:
        """Step the cursor of the present mode, or enter another mode on Up or Down."""
        move_cursor = self.move_cursor
        direction = buttons.step(button)
        is_sideways = button in (keys.LEFT, keys.RIGHT)
        if self.looked_at:
            self.looked_at = looking.next_card(self.game, self.looked_at, direction, is_sideways)
        elif move_cursor.is_choosing:
            if not is_sideways:
                move_cursor.step_candidate(direction)
            elif not move_cursor.step_candidate_sideways(direction):
                self.context.refuse("↕ picks a card in this column")
        elif is_sideways and not self.round.is_over:
            if not move_cursor.step_target(direction):
                self.context.refuse("no other place takes a card")
        elif self.round.is_over or not move_cursor.card:
            # No card is about to move, so start looking at the last card of the leftmost pile.
            self.looked_at = [pile[-1] for pile in move_cursor.piles if pile][0]
        else:
            self.looked_at = move_cursor.card

    def move_under_cursor(self) -> int:
        return self.move_cursor.move()

    def choose(self) -> int:
        """Act on a press of A. Return the move to make, or NO_MOVE if this press makes none.

        While looking, A only puts the cursor on the card's move. At an empty column that has no
        card picked, it begins the choice of a card.
        """
        if self.looked_at:
            move = looking.legal_move_of(self.game, self.looked_at)
            if move:
                self.point_at(move)
            else:
                self.context.refuse(looking.why_no_move(self.game, self.looked_at))
        elif self.move_cursor.move():
            return self.move_cursor.move()
        else:
            self.move_cursor.begin_choice()
        return NO_MOVE

    def cancel(self) -> bool:
        """Stop looking or choosing, and return whether the player was doing either.

        A choice that an undo has left open is not cancelled, so that B goes on undoing.
        """
        was_looking = bool(self.looked_at)
        self.looked_at = 0
        return was_looking or (not self.is_on_redo() and self.move_cursor.cancel())

    def point_at(self, move: int) -> None:
        self.looked_at = 0
        self.move_cursor.point_at(move)
        if POINTER:
            if self.context.uses_mouse:
                self.move_cursor.is_choosing = False

    def explain(self, move: int) -> str:
        """Return the words of a hint that suggests this move."""
        return words.explain(self.game, self.move_cursor, move, self.referee.coach.is_sure())

    def announce_verdict(self) -> None:
        """Say when the game can no longer be won, or when the coach can finish it.

        The same words are not said twice running, unless the solver has found the game winnable,
        with nothing to announce, in between.
        """
        announcement = self._last_announcement
        if self._is_dead_end():
            remedy = "Restart" if self.round.level else "New deal"
            if self.referee.steps_to_winnable():
                remedy = "Coach"
            announcement = f"Dead end: this cannot be won.\nPress START, then {remedy}."
        elif self.can_finish():
            announcement = "START, then Coach, can finish it."
        elif self.referee.coach.verdict == WON:
            announcement = ""
        if announcement and announcement != self._last_announcement:
            self.context.say(announcement)
            if POINTER:
                for_mouse = announcement.replace("Press", "Click").replace("START", "Menu")
                self.context.reword(announcement, for_mouse)
        if self._is_dead_end():
            # After this warning, even an immediate undo counts as help.
            self.referee.end_free_undo()
        self._last_announcement = announcement

    def may_reveal_loss(self) -> bool:
        """Return whether the player already knows of the loss, so that the menu may mention it."""
        return self._is_dead_end() or self.round.is_over

    def lights(self) -> bytes:
        """Return a green light for each finished suit."""
        return GREEN_LIGHT * len(self._finished_columns)

    def tune(self, move: int) -> bytes:
        """Return a chime if the move just made finished a suit, or else the usual sound."""
        finished_now = len(self._finished_columns)
        if finished_now and finished_now > sum(map(self._before.is_finished, range(COLUMNS))):
            return speaker.CHIME
        return speaker.MOVE

    def show_move(self, move: int) -> Iterator[int]:
        return move_animation.show_move(self.canvas, self.columns, self._before, self.game, move)

    def can_finish(self) -> bool:
        """Return whether a winning line is known, and every card is dealt and face up."""
        return bool(self.round.plan) and not any(self._face_down_counts) and not self.game.reserve()

    if POINTER:
        MOUSE_HELP = "Click or drag a card to move it.\nWhen stuck, click the top right."

        def __init__(self, context: Context, referee: Referee) -> None:
            super().__init__(context, referee)
            self._pointing = Pointing(self)

        def list_targets(self) -> list[Target]:
            return self._pointing.list_targets()

        def scroll(self, point: Point, step: int) -> None:
            self._pointing.scroll(point, step)

        def hover_over_nothing(self) -> None:
            self.looked_at = 0
            super().hover_over_nothing()

        def hides_cursor(self) -> bool:
            return super().hides_cursor() and not self.looked_at

        def forget_prompts(self) -> None:
            super().forget_prompts()
            self._pointing.answers = []
