"""The benchmark's fixed script. It is played on the simulator, which counts pixels and erases."""

from dataclasses import dataclass
from itertools import count

from engine.catalogue import new_game, new_solver

from ..board.models import BUTTONS
from ..board.simulator import Simulator
from ..commands.play import describe
from ..hands import Hands

_LONG_COLUMN_DEAL = 717
_LONG_COLUMN_MOVES = """
8C:5 6S:5 9D:3 3D:5 QS:3 JS:3 QH:6 2D:5 TS:3 7S:7 deal JD:2 4H:5 JH:6 TH:6 9C:2 8S:3 4D:5 7H:3
TC:1 JC:4 6D:2 5H:3 5D:2 QC:3 2H:3 6C:2 AH:3 5C:2 3H:3 AS:2 5S:3 TD:2 7D:3 KS:7 9H:7 KC:6 4S:7
8D:7 4C:7 2S:3 8H:7 7C:6 AC:6 QD:6 3S:7 KH:5 2C:6 KD:4
""".split()


@dataclass
class Press:
    kind: str  # cursor, move, hint or other
    pixels_sent: int
    pixels_changed: int


class Script(Hands):
    """Plays, and writes down the presses: all in `text`, and the first part in `timed`."""

    def __init__(self) -> None:
        dealt = count(1)
        super().__init__(Simulator(randint=lambda lowest, highest: next(dealt)))
        self.text = ""
        self.presses: list[Press] = []
        self.states: list[str] = []  # what each `?` must print
        self.erases_in_games: list[int] = []
        self._is_timed = True
        self.badge.switch_on()
        self._games()
        self.timed, self.text = self.text, self.text.replace("F", "")
        self._is_timed = False
        self._tour()
        self.badge.switch_off()

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self._press(button, "0")

    def _tour(self) -> None:
        """Every other screen, with animations on."""
        self.from_menu("Settings", "Animations")
        self.press("start")
        self._follow_hints()
        for game in ("Scorpion", "Scoundrel"):
            self.from_menu("How to play", f"{game} Guided")
            while self.badge.app.screen.name == "lesson":
                self.press("select", "a")
            self.from_menu("How to play", f"{game} Rules")
            while self.badge.app.screen.name == "help":
                self.press("a")
            self.press("start")
            self.from_menu("Statistics")
            self.press("right", "a", "b", "b", "b")
            self.from_menu("Self-test")
            self.press("a", "b", "b", "b", "start")
            self.point_at("Watch")
            self._press("a", "0", settles=False)
            self._press("b", "a")
            self._follow_hints()
        self.choose("New deal")
        self.press("a")
        self.from_menu("Tracker")
        self.press("b", "b")
        self._note_state()

    def _games(self) -> None:
        """Whole games by steering and by hints, with animations off."""
        self.choose("Settings", "Animations")
        self.press("b")
        self.choose("Scoundrel", "Just play")
        for deal in (1, 2):
            self._steer_to_a_win("scoundrel", deal, 0)
        for deal in (3, 4):
            self.enter_deal(deal)
            self._follow_hints()
        self.from_menu("Switch game", "Scorpion", "Just play")
        self.enter_deal(_LONG_COLUMN_DEAL)
        for move in _LONG_COLUMN_MOVES:
            self.play(move)
            if max(map(len, describe(self.badge)["columns"])) == 52:
                self.press("up", "down")
        self._note_state()
        self._steer_to_a_win("scorpion", 5, 0)
        for deal in (1, 33, 37):  # the first cannot be won
            self.enter_deal(deal)
            self._follow_hints()
        self.from_menu("Rules", "Wasp")
        self._steer_to_a_win("scorpion", 1, 1)
        self.enter_deal(2)
        self._follow_hints()
        self.enter_deal(3)
        for _ in range(30):  # a game in progress, for the next start to resume
            self.press("select", "a")
        self._note_state()

    def _steer_to_a_win(self, name: str, deal: int, rule_set: int) -> None:
        game, solver = new_game(name, deal, rule_set), new_solver(name)
        solver.solve(game)
        erases = self.badge.memory.flash.erases.total()
        self.enter_deal(deal)
        self.play(*map(game.move_name, solver.line()))
        self.erases_in_games.append(self.badge.memory.flash.erases.total() - erases)
        self._note_state()

    def _follow_hints(self) -> None:
        while self.badge.app.screen.name == "table":
            self._press("select", "a")  # with no time to think
            self._press("a", "0")
        self._note_state()

    def _note_state(self) -> None:
        app = self.badge.app
        checksum = sum(app.player.rounds[app.game].pack()[0])
        self.text += "?"
        self.states.append(f"state {self.badge.app.screen.name} {checksum}")

    def _press(self, button: str, first_letter: str, settles: bool = True) -> None:
        app, panel = self.badge.app, self.badge.parts.panel
        screen, before, sent = app.screen.name, panel.pixels[:], panel.pixels_sent
        moves = screen == "table" and app.screen.round.history.moves_made()
        (self.badge.press if settles else self.badge.tap)(button)
        kind = "other"
        if screen == app.screen.name == "table":
            has_moved = moves != app.screen.round.history.moves_made()
            kind = "hint" if button == "select" else "move" if has_moved else "cursor"
        changed = sum(map(int.__ne__, before, panel.pixels))
        self.text += chr(ord(first_letter) + BUTTONS.index(button))
        if self._is_timed:
            self.presses.append(Press(kind, panel.pixels_sent - sent, changed))
            self.text += "F" * (kind in ("cursor", "move"))
