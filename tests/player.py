"""Hands, with eyes."""

from engine.catalogue import new_game, new_solver
from engine.history import History
from sim.board.button_driver import ButtonDriver
from sim.commands.play import describe, open_table


def winning_line(name, deal, rule_set=0):
    game, solver = new_game(name, deal, rule_set), new_solver(name)
    assert solver.solve(game) == "won"
    return [game.move_name(move) for move in solver.line()]


DEATH = ("bare:JS", "bare:9S")  # Scoundrel's deal 1


class Player(ButtonDriver):
    presses = 0

    def press(self, *buttons):
        self.presses += len(buttons)
        super().press(*buttons)
        if self.badge.errors and not getattr(self, "expects_errors", False):
            raise self.badge.errors[0]

    def open(self, game, deal=None, rule_set=None):
        open_table(self.badge, game, deal, rule_set)

    def change(self, *settings):
        """Press A on each of these settings, and come back to the table."""
        self.from_menu("Settings", *settings)
        self.press("start")

    def follow_hints(self, most=200):
        for _ in range(most):
            if self.screen != "table":
                return
            self.press("select")
            self.confirm()

    def line_from_here(self):
        game, solver = self.game, new_solver(self.saved.current_game)
        assert solver.solve(game, 100_000) == "won"
        return [game.move_name(move) for move in solver.line()]

    def give_stars(self, levels):
        """As if they had been won, in the journey of the game on the table."""
        id = self.badge.module("patience.play.profile").game_id(self.saved.current_game)
        self.saved.stars.data = bytes([id]) + levels.ljust(60, b"\0")

    def fresh_picture(self):
        """The screen as it would be if it were drawn from nothing."""
        app = self.badge.app
        app.screen.invalidate()
        app.draw()
        return self.badge.screenshot()

    def statistics(self, game, rule_set=0):
        """Played, won, unaided, streak, best streak, best score, fewest moves."""
        chosen = self.badge.module("engine.variants").rule_sets_of(game)[rule_set]
        return self.badge.module("patience.play.records.statistics").tally_of(self.saved, chosen)

    @property
    def saved(self):
        """The board's Player."""
        return self.badge.app.context.profile

    @property
    def game(self):
        """The position on the table, in the desktop's own engine."""
        game_round = self.table.round
        history = History(
            lambda: new_game(game_round.rule_set.game, game_round.deal, game_round.rule_set.name)
        )
        history.unpack(game_round.history.pack())
        return history.game

    @property
    def position(self):
        return describe(self.badge)

    @property
    def screen(self):
        return self.badge.screen_name

    @property
    def table(self):
        return self.badge.table

    @property
    def toast(self):
        return self.badge.app.message

    @property
    def labels(self):
        return [item.label for item in self.badge.app.screen.items]

    @property
    def offered(self):
        """The labels of the rows that are not dimmed."""
        return [item.label for item in self.badge.app.screen.items if not item.why_not]
