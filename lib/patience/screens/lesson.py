"""The guided game: a real deal on the real table, with a word before each move.

The lesson's file holds the deal number, then `move|first line|second line` for
each step. The last step has no move.
"""

from __future__ import annotations

from engine.game import MOVES_END
from patience import DATA, dealing
from patience.hardware import buttons
from patience.round import Round
from patience.screens.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.app import App


class Lesson(Stage):
    name = "lesson"

    def __init__(self, app: App, _: None) -> None:
        self._path = DATA + app.game + "_lesson.txt"
        self._round = Round(app.game, 0, int(self._line(0)))
        self._round.aided = True
        super().__init__(app, self._round, may_hint=False)
        self._read_step()

    def press(self, button: int) -> None:
        table = self.table
        if button == buttons.START:
            dealing.resume(self.app)
            return
        if button == buttons.SELECT:
            table.point_at(self._move)
        elif button == buttons.B:
            if not table.cancel():
                table.undo(1)
        elif button != buttons.A:
            table.steer(button)
        else:
            move = table.choose()
            if move == self._move:
                table.play(move)
            elif move:
                table.point_at(self._move)
                self.app.refuse("not that one yet: try this.\nⒶ plays it, START ends the lesson")
                return
        self._read_step()

    def _read_step(self) -> None:
        game = self.table.game
        move, first, second = self._line(self._round.history.moves_made() + 1).split("|")
        self.app.say(first + "\n" + second)
        if move:
            self._move = [
                i for i in range(MOVES_END) if not game.refusal(i) and game.move_name(i) == move
            ][0]
        else:
            self._finish()

    def _finish(self) -> None:
        """Play on from here, unless that would cost the player a game."""
        app = self.app
        if app.player.is_under_way(app.game):
            app.say("The lesson is over.\nThis is your own game again.")
            app.home()
        else:
            self._round.winnable_at = self._round.history.moves_made()
            dealing.begin(app, self._round)

    def _line(self, number: int) -> str:
        with open(self._path) as lines:
            for _ in range(number):
                lines.readline()
            return lines.readline().rstrip()


SCREEN = Lesson
