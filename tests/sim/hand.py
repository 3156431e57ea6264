"""A simulated hand on the mouse, which works the window's controls without opening a window.

A point is an x and a y in the badge's own pixels, counted from the corner of its screen.
"""

from engine.notation import parse_move
from engine.scorpion import moved_card
from patience.hardware import events
from patience.ui.surface import LINE_HEIGHT
from sim.window.controls import Controls

# These are points on the tables.
RESERVE = (146, 6)
WEAPON, FISTS, DUNGEON, HEALTH = (15, 81), (105, 81), (138, 81), (40, 6)
OFF_SCREEN = (-40, 60)
# This Scoundrel deal's first room is 5D 3S 6H 9C.
MIXED_ROOM = 28480

# After this long, a click is neither half of a double click nor a follow-up to the last.
_PAUSE_MS = 1600


def column(number):
    """Return a point low in one of Scorpion's columns, which are numbered from 1."""
    return 23 * number - 12, 100


def centre(target):
    x, y, width, height = target.box
    return x + width // 2, y + height // 2


class Aim:
    """Finds points on the screen of `player`'s badge."""

    def __init__(self, player):
        self.player, self.badge = player, player.badge

    @property
    def screen(self):
        """The badge's current screen object."""
        return self.badge.app.screen

    @property
    def scene(self):
        return self.badge.parts.desktop.scene()

    @property
    def last_move(self):
        """The name of the last move made at the table, or None."""
        history = self.badge.table.referee.history
        return history.game.move_name(history.last_move()) if history.moves_made() else None

    @property
    def moves_made(self):
        return self.player.profile.current_round().open().moves_made()

    def target(self, start):
        """Return the first target whose name starts with this text."""
        return next(it for it in self.scene.targets if it.name.startswith(start))

    def named(self, start):
        """Return the middle of that target, such as a button's name."""
        return centre(self.target(start))

    def row(self, label):
        """Return a point on the first row of a menu whose label and value start with this text."""
        menu = self.screen
        index = [f"{it.label} {it.value}".startswith(label) for it in menu.items].index(True)
        return 20, menu.TOP + LINE_HEIGHT * (index % menu.ROWS) + LINE_HEIGHT // 2

    def card(self, name):
        """Return a point near the top of a card in Scorpion, such as "JC"."""
        card = moved_card(parse_move(self.badge.table.game, name + ":1"))
        x, y, width, _ = self.scene.target_named(f"card {card}").box
        return x + width // 2, y + 3

    def slot(self, name, y=40):
        """Return a point on a card in Scoundrel's room. Its foot is at 60, and Fists at 67."""
        return 21 + 39 * self.player.position["room"].index(name), y


class Hand(Aim):
    """Each action ends with a pause of `ms`, which by default sets it apart from the next."""

    def __init__(self, player):
        super().__init__(player)
        self.controls = Controls(self.badge)
        self.mouse = self.controls.mouse
        self.mouse.move(OFF_SCREEN)

    def wait(self, ms):
        self.controls.pass_time(ms)
        # Once the badge is at rest, only its clock has to move.
        end = self.badge.ms + ms
        self.badge.run_until(lambda: self.badge.ms >= end or self.badge.is_resting)
        self.badge._slept_ms += max(0, end - self.badge.ms)
        if self.badge.errors and not self.player.expects_errors:
            raise self.badge.errors[0]

    def hover(self, point):
        self.mouse.move(point)
        self.badge.run_for(30)

    def click(self, point, ms=_PAUSE_MS):
        self.drag(point, point, ms)

    def drag(self, start, end, ms=_PAUSE_MS):
        self.mouse.move(start)
        self.badge.catch_up()
        self.mouse.press(start)
        self.mouse.release(end)
        self.wait(ms)

    def choose(self, *labels):
        for label in labels:
            self.click(self.row(label))

    def wheel(self, point, notches):
        self.hover(point)
        self.mouse.scroll(notches)

    def do(self, *actions, ms=_PAUSE_MS):
        """Press and release the keys or buttons for these commands, or for the badge's buttons."""
        for action in actions:
            self.controls.press("key", action)
            self.controls.release("key")
            self.wait(ms)

    def right_click(self, ms=_PAUSE_MS):
        self.do(events.BACK, ms=ms)
