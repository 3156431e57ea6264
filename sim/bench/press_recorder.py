"""Plays on the simulator what both benchmarks then replay, and notes what each press did."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from engine.catalogue import GAMES, title_of

from ..board.button_driver import ButtonDriver
from ..board.simulator import Simulator
from ..game import Game

_TIMELESS = ("table", "menu", "title", "settings", "number", "rules", "help", "journey")
_PAGES = (
    ("Records", "a right b down a down b down a up b down a b b"),
    ("Self-test", "a b b"),
    ("Settings", "up b"),
    ("Rules", "down b"),
    ("Enter a deal", "up b"),
)
_MOVES_A_STRAY = 9


@dataclass
class Press:
    button: str
    # cursor, move, hint, stray (a hint after a move off the line), open, close, table or other
    kind: str
    is_hasty: bool  # it comes as soon as the press before shows, with no time to think
    settles: bool
    pixels_sent: int
    pixels_changed: int
    picture: bytes | None  # the screen afterwards, unless it depends on the clock


class PressRecorder(ButtonDriver):
    def __init__(self) -> None:
        dealt = count(1)
        super().__init__(Simulator(randint=lambda lowest, highest: next(dealt)))
        self.presses: list[Press] = []
        self.erases_in_games: list[int] = []
        self._chance = Random(1)
        self._has_strayed = False

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.note_press(button)

    def note_press(self, button: str, is_hasty: bool = False, settles: bool = True) -> None:
        badge, panel = self.badge, self.badge.parts.panel
        screen, before, sent = badge.screen_name, panel.pixels[:], panel.pixels_sent
        stood = self._standing()
        (badge.press if settles else badge.tap)(button)
        now = badge.screen_name
        picture = badge.screenshot().tobytes() if settles and now in _TIMELESS else None
        changed = sum(map(int.__ne__, before, panel.pixels))
        kind = self._kind(button, screen, stood)
        self.presses.append(
            Press(button, kind, is_hasty, settles, panel.pixels_sent - sent, changed, picture)
        )

    def steer_to_a_win(self, name: str, deal: int, rules: str | None = None) -> None:
        erases = self.badge.memory.flash.erases.total()
        self.enter_deal(deal)
        self.play(*Game(name, deal, rules).solve().moves)
        self.erases_in_games.append(self.badge.memory.flash.erases.total() - erases)

    def follow_hints(self, most: int = 200) -> None:
        for _ in range(most):
            if self.badge.screen_name != "table":
                return
            self.note_press("select", is_hasty=True)
            self.confirm()

    def stray(self, times: int) -> None:
        """Now and then along the hints, make another move, ask for a hint at once, and go back."""
        for _ in range(times):
            self.press("select")
            table = self.badge.table
            others = [
                move for move in table.game.legal_moves() if move != table.move_under_cursor()
            ]
            if others:
                self.play(table.game.move_name(self._chance.choice(others)))
                if self.badge.screen_name == "table":
                    self._has_strayed = True
                    self.note_press("select", is_hasty=True)
                    self._has_strayed = False
                self.press("b")
            self.follow_hints(self._chance.randrange(1, _MOVES_A_STRAY))

    def tour(self) -> Iterator[str]:
        """Every screen but the endings, from each game's table. Yields each game when done."""
        for game in GAMES:
            title = title_of(game)
            self.from_menu("Switch game", title)
            self.press("start", "b", "down", "right", "select")
            self.from_menu("How to play", f"{title} Guided")
            while self.badge.screen_name == "lesson":
                self.press("select", "a")
            self.from_menu("How to play", f"{title} Rules")
            while self.badge.screen_name == "help":
                self.press("a")
            self.press("b")
            self.choose("More")
            for label, keys in _PAGES:
                self.choose(label)
                self.press(*keys.split())
            self.press("b", "b")
            if game == "scoundrel":
                self.from_menu("Tracker")
                self.press("b", "b")
            self.press("start")
            self.choose("More")
            self.choose("Watch")
            self._agree()
            self.press("left", "right", "b")
            self._tour_journey(title)
            yield game

    def _tour_journey(self, title: str) -> None:
        """Lose a level, see why, and leave it under way."""
        self.from_menu("Switch game", "Journey", title)
        self.press("down", "down", "down", "down", "up", "up", "up", "up", "right", "right", "a")
        self._agree()
        self.play_badly()
        self.choose("What went wrong")
        self.choose("Show me")
        while self.badge.screen_name == "turning-point":
            self.press("a")
        self.follow_hints(2)
        self.from_menu("Switch game", title)

    def _standing(self) -> tuple[object, int]:
        profile = self.badge.app.context.profile
        if not profile.current_game:
            return None, 0
        game_round = profile.current_round()
        return game_round, game_round.history.moves_made() if game_round.history else -1

    def _kind(self, button: str, screen: str, stood: tuple[object, int]) -> str:
        now, (game_round, moves) = self.badge.screen_name, self._standing()
        if now == "table" and game_round != stood[0]:
            return "table"
        if (screen, now) == ("table", "table"):
            if button == "select":
                return "stray" if self._has_strayed else "hint"
            return "cursor" if moves == stood[1] else "move"
        return {("table", "menu"): "open", ("menu", "table"): "close"}.get((screen, now), "other")
