"""Plays on the simulator and records each press, for either benchmark to replay.

The two scripts subclass PressRecorder, and are built from the stretches of play that it offers.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from engine.catalogue import GAMES, title_of

from ..board.button_driver import ButtonDriver
from ..board.simulator import Simulator
from ..game import Game

# These screens do not depend on the clock, so their pictures can be compared in a replay.
_STILL_SCREENS = (
    "table",
    "menu",
    "coach",
    "title",
    "settings",
    "number",
    "rules",
    "help",
    "journey",
)
# Each entry is an item of the More menu, and the presses that explore its page and come back.
_PAGE_VISITS = (
    ("Records", "a right b down a right b down a select b down a b down a up b down a b b"),
    ("Self-test", "a b b"),
    ("Settings", "up b"),
    ("Enter a deal", "up b"),
)
_HINTS_BETWEEN_STRAYS_LIMIT = 9


@dataclass
class Press:
    """One press of a button, and what it did on the simulator.

    Attributes:
        kind: What the press did. At the table, it is "cursor", "move", "hint", or "stray" for a
            hint just after a move that ignored the last one. It is "open" or "close" for the pause
            menu, "table" for reaching the table of a different round, and otherwise "other".
        is_hasty: Whether a replay makes this press as soon as the one before shows, which leaves
            the solver no time to think.
        settles: Whether the board was left to come to rest afterwards.
        pixels_sent: How many pixels went to the display.
        pixels_changed: How many pixels ended up with another colour.
        picture: The screen afterwards, or None if that depends on the clock.
    """

    button: str
    kind: str
    is_hasty: bool
    settles: bool
    pixels_sent: int
    pixels_changed: int
    picture: bytes | None


class PressRecorder(ButtonDriver):
    """Drives a simulator of its own, and appends each press to `presses`.

    The simulator's random numbers are 1, 2, 3 and so on, so that every run meets the same deals.
    """

    def __init__(self) -> None:
        dealt = count(1)
        super().__init__(Simulator(randint=lambda lowest, highest: next(dealt)))
        self.presses: list[Press] = []
        self.erases_in_games: list[int] = []
        self._random = Random(1)
        self._has_strayed = False

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.record_press(button)

    def record_press(self, button: str, is_hasty: bool = False, settles: bool = True) -> None:
        """Press one button and record it. Press explains `is_hasty` and `settles`."""
        badge, panel = self.badge, self.badge.parts.panel
        old_screen = badge.screen_name
        old_pixels = panel.pixels[:]
        sent_before = panel.pixels_sent
        old_round, old_moves = self._round_and_moves()
        if settles:
            badge.press(button)
        else:
            badge.tap(button)
        is_still = settles and badge.screen_name in _STILL_SCREENS
        picture = badge.screenshot().tobytes() if is_still else None
        sent = panel.pixels_sent - sent_before
        changed = sum(map(int.__ne__, old_pixels, panel.pixels))
        kind = self._classify(button, old_screen, old_round, old_moves)
        self.presses.append(Press(button, kind, is_hasty, settles, sent, changed, picture))

    def steer_to_a_win(self, name: str, deal: int, rules: str | None = None) -> None:
        """Enter a deal and win it with the cursor, without hints. Record the erases it took.

        The table must already have this game and these rules.
        """
        erases = self.badge.storage.flash.erases.total()
        self.enter_deal(deal)
        self.play(*Game(name, deal, rules).solve().moves)
        self.erases_in_games.append(self.badge.storage.flash.erases.total() - erases)

    def follow_hints(self, most: int = 200) -> None:
        """Ask for a hint and play it, `most` times or until the round ends."""
        for _ in range(most):
            if self.badge.screen_name != "table":
                return
            self.record_press("select", is_hasty=True)
            self.confirm()

    def stray_from_hints(self, times: int) -> None:
        """Ignore a hint, ask for another at once, undo, and follow a few hints, `times` over.

        Leaving the solver's line makes it search again, so this records the slowest hints.
        """
        for _ in range(times):
            self.press("select")
            table = self.badge.table
            others = [
                move for move in table.game.legal_moves() if move != table.move_under_cursor()
            ]
            if others:
                self.play(table.game.move_name(self._random.choice(others)))
                if self.badge.screen_name == "table":
                    self._has_strayed = True
                    self.record_press("select", is_hasty=True)
                    self._has_strayed = False
                self.press("b")
            self.follow_hints(self._random.randrange(1, _HINTS_BETWEEN_STRAYS_LIMIT))

    def tour(self) -> Iterator[str]:
        """Visit the menus, lessons, records and journey, starting from each game's table in turn.

        After each game's tour, yield its name, with its table open for the caller to play on.
        """
        for game in GAMES:
            title = title_of(game)
            self.from_menu("Title screen", title)
            self.press("start", "b", "down", "right")
            self.follow_hints(1)
            self.from_menu("Restart")
            self.press("b")
            self._take_lesson(f"{title} Guided")
            self.from_menu("How to play", f"{title} Rules")
            while self.badge.screen_name == "help":
                self.press("a")
            self.press("b")
            self.choose("More")
            for label, keys in _PAGE_VISITS:
                self.choose(label)
                self.press(*keys.split())
            self.press("b")
            self.choose("Rules")
            self.press("down", "b", "b")
            if game == "scoundrel":
                self.from_menu("Tracker")
                self.press("b", "b")
                self._tour_descent()
            else:
                self._take_lesson(f"{title} Deadlock")
            self.press("start")
            self.choose("Coach", "Watch")
            self._agree_if_asked()
            self.press("left", "right", "b")
            self._tour_journey(title)
            yield game

    def open_first_road(self, title: str) -> None:
        """Open the map of a game's levels 1 to 60, after a look at any second road."""
        self.from_menu("Title screen", "Journey", title)
        if self.badge.app.visit.route.road:
            self.press("b", "down", "a")

    def enter_descent(self) -> None:
        """Resume the run of the Descent, or else begin run 1."""
        self.from_menu("Title screen", "Journey", "The Descent")
        if not self._has_row("Resume"):
            self.choose("Enter a run")
        self.press("a")

    def _take_lesson(self, label: str) -> None:
        """Follow a lesson to its end, and go back to the table."""
        self.from_menu("How to play", label)
        while self.badge.screen_name == "lesson":
            lesson = self.badge.app.screen
            if lesson._expected_move:
                self.press("select")
            self.press("b" if lesson._awaited == "B" else "a")
        if self.badge.screen_name == "how-to":
            self.press("start")

    def _tour_descent(self) -> None:
        """Clear a dungeon, go down to the next, and return to free play."""
        self.enter_descent()
        self.follow_hints()
        self.choose("Go down")
        self.follow_hints(1)
        self.from_menu("Title screen", "Scoundrel")

    def _tour_journey(self, title: str) -> None:
        """Lose a level, step through what went wrong, and leave the level under way."""
        self.open_first_road(title)
        self.press("down", "down", "down", "down", "up", "up", "up", "up", "right", "right", "a")
        self._agree_if_asked()
        self.from_menu("Restart")  # This loads the most code that is ever beside a table.
        self.play_badly()
        self.choose("What went wrong")
        self.choose("Show me")
        while self.badge.screen_name == "turning-point":
            self.press("a")
        self.follow_hints(2)
        self.from_menu("Title screen", title)

    def _round_and_moves(self) -> tuple[object, int]:
        """Return the current round, or None, and its count of moves, or -1 if it is not open."""
        profile = self.badge.app.context.profile
        if not profile.current_game:
            return None, 0
        game_round = profile.current_round()
        return game_round, game_round.history.moves_made() if game_round.history else -1

    def _classify(self, button: str, old_screen: str, old_round: object, old_moves: int) -> str:
        """Return the kind of the press just made, given how things stood before it."""
        screen = self.badge.screen_name
        game_round, moves = self._round_and_moves()
        if screen == "table" and game_round != old_round:
            return "table"
        change = old_screen, screen
        if change == ("table", "table"):
            if button == "select":
                return "stray" if self._has_strayed else "hint"
            return "cursor" if moves == old_moves else "move"
        return {("table", "menu"): "open", ("menu", "table"): "close"}.get(change, "other")
