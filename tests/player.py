"""A simulated player, who presses a badge's buttons and reads what is on its screen."""

from functools import cache

from engine.catalogue import new_game, new_solver
from engine.coach import Coach
from engine.game import PLAYING
from engine.notation import parse_move
from patience.play import settings
from patience.ui.surface import left_edge
from sim.board.button_driver import ButtonDriver
from sim.commands.play import describe_screen, desktop_game, open_descent, open_table, show_table

# These two moves lose Scoundrel's deal 1.
DEATH = ("bare:JS", "bare:9S")
# The tenth of these moves loses Scorpion's deal 8320, and after the last a column ends 3D AD 2D.
KNOTTED = "2H:2 4H:1 8D:7 JD:6 8H:1 AH:2 KS:5 6C:5 9H:6 6H:1 3S:4 deal".split()
JOURNEY_LEVELS = 60


def winning_line(name, deal, rule_set=0):
    """Return the solver's moves that win a deal of the named game, in the notation."""
    return list(_solve(name, deal, rule_set))


@cache
def _solve(name, deal, rule_set):
    game, solver = new_game(name, deal, rule_set), new_solver(name)
    assert solver.solve(game) == "won"
    return tuple(game.move_name(move) for move in solver.line())


def hinted_line(game, name="scoundrel"):
    """Follow every hint to the end of a position of the named game, and return the moves made."""
    coach, line = Coach(game, new_solver(name)), []
    while game.status() == PLAYING:
        while not (move := coach.hint()):
            coach.think()
        line.append(game.move_name(move))
        game.play(move)
        coach.played(move)
    return line


class Player(ButtonDriver):
    """Plays on one simulated badge, and counts the buttons that it presses in `presses`.

    A press raises any exception that the board's code has raised, unless `expects_errors` is set.
    """

    presses = 0
    expects_errors = False

    def press(self, *buttons):
        self.presses += len(buttons)
        super().press(*buttons)
        if self.badge.errors and not self.expects_errors:
            raise self.badge.errors[0]

    def open(self, game, deal=None, rule_set=None):
        """Go straight to a game's table, without the menus. `rule_set` is an index."""
        open_table(self.badge, game, deal, rule_set)

    def descend(self, run):
        """Go straight to the table in a run of Scoundrel's Descent, without the menus."""
        open_descent(self.badge, "scoundrel", run)

    def change(self, *labels):
        """Press A on each of the settings with these labels, and come back to the table."""
        self.from_menu("Settings", *labels)
        self.press("start")

    def turn_off_animations(self):
        """Change the setting directly, to speed up a test that is not about animations."""
        self.profile.change_setting(settings.ANIMATIONS, 0)
        self.badge.settle()

    def aim_at(self, text):
        """Put the table's cursor on a move that is given in the notation, without making it."""
        self.aim(parse_move(self.table.game, text))

    def follow_hints(self, most=200):
        """Ask for a hint and play it, `most` times or until the game ends."""
        for _ in range(most):
            if self.screen != "table":
                return
            self.press("select")
            self.confirm()

    def line_from_here(self):
        """Return moves that win from the position on the table, in the notation."""
        game, solver = self.game, new_solver(self.profile.current_game)
        assert solver.solve(game, 100_000) == "won"
        return [game.move_name(move) for move in solver.line()]

    def hurry_through(self, moves):
        """Make moves quickly, for a test of what follows. Only the last is made by the buttons."""
        for text in moves[:-1]:
            self.table.referee.play(parse_move(self.table.game, text))
        show_table(self.badge)
        self.play(moves[-1])

    def win(self):
        """Win quickly from the position on the table, with nothing that counts as help."""
        self.hurry_through(self.line_from_here())

    def give_stars(self, levels, road=0):
        """Set the stars on a road of the current game, given as a byte for each level in order."""
        game_id = self.badge.module("patience.play.profile").game_id(self.profile.current_game)
        record = self.profile.second_road_stars if road else self.profile.stars
        record.data = bytes([game_id]) + levels.ljust(JOURNEY_LEVELS, b"\0")

    def fresh_picture(self):
        """Redraw the whole screen from nothing, and return a screenshot."""
        app = self.badge.app
        app.screen.invalidate()
        app.draw()
        return self.badge.screenshot()

    def placed_texts(self):
        """Redraw the whole screen, and return each line of text with its left, right and top."""
        canvas, found = self.badge.app.context.canvas, []
        draw_text = canvas.text

        def note_text(x, y, text, colour, font=None, align=0, *others, **options):
            width = draw_text(x, y, text, colour, font, align, *others, **options)
            if width:
                left = left_edge(x, width, align) if align else x
                line = text if isinstance(text, str) else bytes(text).decode()
                found.append((line, left, left + width, y))
            return width

        canvas.text = note_text
        self.fresh_picture()
        canvas.text = draw_text
        return found

    def statistics(self, game, rule_set=0):
        """Return the tally of a game's rule set, which is given by its index.

        The tally is a list: played, won, won unaided, streak, best streak, best score and fewest
        moves.
        """
        chosen = self.badge.module("engine.variants").rule_sets_of(game)[rule_set]
        return self.badge.module("patience.play.records.statistics").tally_of(self.profile, chosen)

    @property
    def profile(self):
        """The board's Profile, which holds all that is saved."""
        return self.badge.app.context.profile

    @property
    def game(self):
        """The position on the table, replayed in the desktop's own copy of the engine."""
        return desktop_game(self.table.round)

    @property
    def position(self):
        """The screen's name and the position, as `play --json` reports them."""
        return describe_screen(self.badge)

    @property
    def screen(self):
        return self.badge.screen_name

    @property
    def table(self):
        return self.badge.table

    @property
    def texts(self):
        """Every line of text on the screen, apart from any message."""
        return [text for text, _, _, _ in self.placed_texts()]

    @property
    def toast(self):
        """The message that is showing over the screen, or ""."""
        return self.badge.app.message

    @property
    def labels(self):
        """The labels of the rows of the menu on the screen."""
        return [item.label for item in self.badge.app.screen.items]

    @property
    def offered(self):
        """The labels of the rows that are not dimmed."""
        return [item.label for item in self.badge.app.screen.items if not item.why_not]
