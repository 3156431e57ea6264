"""What the buttons do at Scorpion's table, and what it says."""

from __future__ import annotations

from engine.game import WON
from engine.scorpion import COLUMNS
from patience.games.scorpion import looking, move_animation, words
from patience.games.scorpion.view import ScorpionView
from patience.hardware import buttons, keys, speaker
from patience.hardware.badge import GREEN_LIGHT
from patience.navigation import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from patience.navigation import MenuRow

_FINISH = Route("finish", "patience.screens.scripted.finish.FinishScreen", needs_table=True)


class ScorpionTable(ScorpionView):
    BUTTONS = "←→ choose   Ⓐ move   Ⓑ undo\n↕ look   SELECT hint   START menu"
    _news = ""  # what was last announced

    def press_direction(self, button: int) -> None:
        game, move_cursor, direction = self.game, self.move_cursor, buttons.step(button)
        is_across = button in (keys.LEFT, keys.RIGHT)
        if self.looked_at:
            self.looked_at = looking.step(game, self.looked_at, direction, is_across)
        elif move_cursor.is_choosing:
            (move_cursor.leap if is_across else move_cursor.step)(direction)
        elif not is_across and move_cursor.has_others() and not self.round.is_over:
            move_cursor.is_choosing = True
            move_cursor.step(direction)
        elif not is_across or self.round.is_over:
            ends = [pile[-1] for pile in move_cursor.piles if pile]
            self.looked_at = (
                move_cursor.card if move_cursor.card and not self.round.is_over else ends[0]
            )
        elif not move_cursor.step(direction):
            self.context.refuse("no other place takes a card")

    def move_under_cursor(self) -> int:
        return self.move_cursor.move()

    def choose(self) -> int:
        if self.looked_at:
            move = looking.move_of(self.game, self.looked_at)
            if move:
                self.point_at(move)
            else:
                self.context.refuse(looking.why_stuck(self.game, self.looked_at))
        elif self.move_cursor.move():
            return self.move_cursor.move()
        else:
            self.move_cursor.begin_choice()
        return 0

    def cancel(self) -> bool:
        was_looking, self.looked_at = self.looked_at, 0
        return bool(was_looking) or self.move_cursor.cancel()

    def point_at(self, move: int) -> None:
        self.looked_at = 0
        self.move_cursor.point_at(move)

    def explain(self, move: int) -> str:
        return words.explain(self.game, self.move_cursor, move, self.referee.coach.is_sure())

    def announce(self) -> None:
        news = self._news
        if self._is_dead_end():
            way = "go back" if self.referee.steps_to_winnable() else "deal again"
            news = f"Dead end: this cannot be won.\nPress START to {way}."
        elif self._can_finish():
            news = "All face up, and winnable.\nThe menu can finish it, as a hint."
        elif self.referee.coach.verdict == WON:
            news = ""
        if news and news != self._news:
            self.context.say(news)
        if self._is_dead_end():
            self.referee.end_slip()
        self._news = news

    def menu_row(self) -> MenuRow:
        why_not = "" if self._can_finish() else "it needs all cards face up,\nand a sure way to win"
        return "Finish for me", _FINISH, why_not

    def may_offer_way_back(self) -> bool:
        return self._is_dead_end() or self.round.is_over

    def lights(self) -> bytes:
        return GREEN_LIGHT * len(self._finished)

    def tune(self, move: int) -> bytes:
        were_finished = sum(map(self._before.is_finished, range(COLUMNS))) if self._finished else 0
        return speaker.CHIME if len(self._finished) > were_finished else speaker.MOVE

    def show_move(self, move: int) -> Iterator[int]:
        return move_animation.show_move(self.canvas, self.columns, self._before, self.game, move)

    def _can_finish(self) -> bool:
        return bool(self.round.plan) and not any(self._face_down) and not self.game.reserve()
