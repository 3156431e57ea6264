"""The walk-through in docs/adding-a-game.md, with the least game there is."""

from sim.board.memory import Memory
from sim.shipping.program import source_files

RULES = b"""
from engine.game import Game
class Count(Game):
    def __init__(self, deal): self.count = 0
    def refusal(self, move): return "" if move == 1 and self.count < 3 else "no such move"
    def status(self): return "won" if self.count == 3 else "playing"
    def score(self): return self.count
    def copy_from(self, other): self.count = other.count
    def _apply(self, move): self.count += 1
"""
SOLVER = b"""
from engine.solver import Solver
class CountSolver(Solver):
    def _begin(self, game): self.verdict = "unknown"
    def guess(self, game): return 1
"""
TABLE = b"""
from patience.screens.table import Table
class SCREEN(Table):
    def draw_cells(self): self.heading("Count", str(self.game.count))
    def aim(self): return 1
    choose = aim
    def point_at(self, move): pass
    def explain(self, move): return "Count on."
    def show_move(self, move): yield 0
    def tune(self, move): return b""
    def lights(self): return b""
"""


def test_a_third_game_gets_saves_undo_hints_and_statistics_and_old_saves_open(switch_on):
    files = source_files()
    last = b'"scoundrel|Standard",'
    player = switch_on("scorpion", 5, memory=Memory(program=files))
    player.press("a")
    scorpion = player.position
    player.badge.memory.drive.program |= {
        "engine/catalogue.py": files["engine/catalogue.py"].replace(last, last + b'"count|One",'),
        "engine/count.py": RULES,
        "engine/count_solver.py": SOLVER,
        "lib/patience/screens/count/__init__.py": b"",
        "lib/patience/screens/count/table.py": TABLE,
        "lib/patience/data/count0.deals": b"\xff" * 4000,
    }
    player.badge.switch_on()
    assert player.position == scorpion
    player.from_menu("Switch game", "Count", "Just play")
    player.press("a", "a", "b", "select")
    assert player.toast == "Count on."
    player.badge.switch_on()
    player.press("a", "a")
    assert player.screen == "won"
    assert player.statistics("count") == [1, 1, 0, 1, 1, 3, 3]
