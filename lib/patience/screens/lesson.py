"""The guided game: a real deal on the real table, with a word before each move.

The lesson's file holds the deal number, then `move|first line|second line` for
each step. The last step has no move.
"""

from __future__ import annotations

from engine.game import NO_MOVE
from engine.variants import rule_sets_of
from patience.assets import read_lines
from patience.hardware import keys
from patience.play.player import Player, game_id
from patience.play.round import Round
from patience.screens.stage import Stage
from patience.way import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience import routes
    from patience.ui.desk import Desk


class Lesson(Stage):
    def __init__(self, desk: Desk, route: routes.Lesson, cursor: int | None) -> None:
        self._game = game = route.game
        self._is_detour = route.is_detour
        self._steps = read_lines(game + "_lesson.txt")
        round = Round(rule_sets_of(game)[0], int(self._steps.pop(0)))
        self._moves = round.open().game.move_buffer()
        super().__init__(desk, round, Player())
        self._read_step()
        desk.say(self._words)

    def press(self, button: int) -> None:
        if button != keys.START:
            self._follow(button)
        if button == keys.START or not self._move:
            self._leave(is_finished=not self._move)

    def _follow(self, button: int) -> None:
        table = self.table
        if button == keys.SELECT:
            table.point_at(self._move)
        elif button == keys.B:
            table.go_back()
            self._read_step()
        elif button != keys.A:
            table.steer(button)
        else:
            move = table.choose()
            if move == self._move:
                table.play(move)
                self._read_step()
            elif move:
                table.point_at(self._move)
                self.desk.refuse("not that one yet: try this.\nⒶ plays it, START ends the lesson")
                return
            elif self.desk.reply:  # the table has said why not
                return
        self.desk.say(self._words)

    def _read_step(self) -> None:
        game = self.referee.game
        name, first, second = self._steps[self.referee.history.moves_made()].split("|")
        self._words, self._move = first + "\n" + second, NO_MOVE
        for index in range(game.list_moves(self._moves)):
            if game.move_name(self._moves[index]) == name:
                self._move = self._moves[index]

    def _leave(self, is_finished: bool) -> None:
        """A newcomer plays on from its end. Anyone else gets their own round back, as it was."""
        desk, player, round = self.desk, self.desk.player, self.referee.round
        from patience.play import dealer  # only now, since it would take room from the table

        if not is_finished:
            desk.say("The lesson is over.")
        elif self._is_detour:
            dealer.note_watched(player, round)
            desk.say("The lesson is over.\nⒶ plays the level.")
        elif dealer.round_of(player, self._game):
            dealer.note_watched(player, round)
            desk.say("The lesson is over.\nThis is your own game again.")
        else:
            player.told_buttons.data += bytes((game_id(self._game),))
            dealer.play_on(player, round)
        dealer.welcome_pupil(player)
        if self._is_detour:
            desk.way.back()
        else:
            dealer.switch_to(player, self._game)
            desk.way.start(TABLE)
