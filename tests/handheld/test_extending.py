"""Follows the docs' walk-throughs for extending the game: edit the source, build, and play."""

import json
import shutil
import subprocess
import sys

import pytest

from sim import DRIVE
from sim.board.storage import BoardStorage
from sim.build.program import as_text, source_files
from tests.player import DEATH


def upgrade(player, *edits, **new_files):
    """Put a changed game on a badge that has saves, and switch it on again.

    Each edit is a path, some text that occurs once in that file, and the text to replace it.
    """
    files = dict(source_files())
    for path, old, new in edits:
        assert files[path].count(old.encode()) == 1
        files[path] = files[path].replace(old.encode(), new.encode())
    files |= {path: text.encode() for path, text in new_files.items()}
    player.badge.storage.drive.program = dict(as_text(files))
    player.badge.switch_on()


@pytest.fixture
def veteran(switch_on):
    """Provide a player who has lost a game of Scoundrel and begun one of Scorpion.

    The loss must still be counted when the test ends.
    """
    player = switch_on("scoundrel", 1, storage=BoardStorage())
    player.play(*DEATH)
    player.open("scorpion", 5)
    player.play("5H:3")
    yield player
    assert player.statistics("scoundrel")[0] == 1


def rule_set(record):
    """Return the edit that adds a rule set, given as source text, after all the others."""
    end = ")\n\n\ndef rule_sets_of"
    return "engine/variants.py", end, f"    {record},\n{end}"


ONE_DOWN = 'RuleSet(99, "scorpion", "one-down", "One down", (1, "kings"), "One face down.")'


@pytest.mark.slow
def test_a_rule_set(veteran):
    before = veteran.position
    upgrade(veteran, rule_set(ONE_DOWN))
    assert (veteran.position, veteran.toast) == (before, "")
    check_the_new_rule_set(veteran)


def check_the_new_rule_set(veteran):
    veteran.from_menu("Rules", "One down")
    veteran.press("a")
    veteran.badge.switch_on()
    assert max(veteran.table.game.face_down(column) for column in range(7)) == 1
    veteran.from_menu("New deal")
    assert veteran.statistics("scorpion", 6)[0] == 1


SETTINGS_START = "SETTINGS: tuple[tuple[int, str, tuple[str, ...], int, str], ...] = (\n"
HAND_ROW = '    (20, "Hand", ("Left", "Right"), 1, "Which is used."),\n'
NEW_SETTING = ("lib/patience/play/settings.py", SETTINGS_START, SETTINGS_START + HAND_ROW)


@pytest.mark.slow
def test_a_setting(veteran):
    veteran.change("Sound")
    upgrade(veteran, NEW_SETTING)
    check_the_new_setting(veteran)


def check_the_new_setting(veteran):
    assert veteran.profile.setting(20) == 1
    veteran.change("Hand")
    veteran.badge.switch_on()
    assert (veteran.profile.setting(20), veteran.profile.setting(4)) == (0, 2)


ABOUT = """
from patience.ui.screen import Screen
class About(Screen):
    def __init__(self, context, route, cursor): super().__init__(context)
    def lay_out(self): self.heading("About")
    def press(self, button): self.context.navigator.back()
"""
ABOUT_FILE = {"lib/patience/screens/about.py": ABOUT}
ABOUT_ROUTE = 'Route("about", "patience.screens.about.About")'
LAST_ITEM = 'Item("Self-test", routes.SELF_TEST)'
NEW_SCREEN = (
    ("lib/patience/routes.py", "\nNUMBER =", f"\nABOUT = {ABOUT_ROUTE}\nNUMBER ="),
    (
        "lib/patience/screens/menus/submenus.py",
        LAST_ITEM,
        LAST_ITEM + ', Item("About", routes.ABOUT)',
    ),
)


@pytest.mark.slow
def test_a_screen(veteran):
    upgrade(veteran, *NEW_SCREEN, **ABOUT_FILE)
    check_the_new_screen(veteran)


def check_the_new_screen(veteran):
    veteran.from_menu("About")
    assert veteran.screen == "about"
    veteran.press("b")
    assert veteran.labels[veteran.badge.app.screen.cursor] == "About"


LOSSES = "    profile.losses.data = (profile.losses.data + bytes((game_round.deal % 256,)))[-3:]\n"
SCORING = "    _add_games_ended(profile, 1)\n"
SEEN = "        self.seen = "
NEW_RECORD = (
    ("lib/patience/play/records/scorer.py", SCORING, SCORING + LOSSES),
    ("lib/patience/play/profile.py", SEEN, "        self.losses = self._add_record(40)\n" + SEEN),
)


@pytest.mark.slow
def test_a_saved_record(veteran):
    upgrade(veteran, *NEW_RECORD)
    check_the_new_record(veteran)
    upgrade(veteran)
    assert "Overwrite that save" in veteran.labels, "an older version does not lose it unasked"


def check_the_new_record(veteran):
    assert veteran.profile.losses.data == b""
    veteran.from_menu("New deal")
    veteran.badge.switch_on()
    assert veteran.profile.losses.data == b"\5"


def test_a_rule_set_a_setting_a_screen_and_a_record_in_one_build(veteran):
    """This is the quick twin of the four tests above, which each pay for a build."""
    veteran.change("Sound")
    upgrade(veteran, rule_set(ONE_DOWN), NEW_SETTING, *NEW_SCREEN, *NEW_RECORD, **ABOUT_FILE)
    check_the_new_record(veteran)
    check_the_new_rule_set(veteran)
    check_the_new_setting(veteran)
    check_the_new_screen(veteran)


# These are the files of a third game, which is won by counting to three.
COUNT = {
    "engine/count/__init__.py": """
from engine.game import Game
class Count(Game):
    MOST_MOVES = 1
    def __init__(self, deal): self.total = 0
    def list_moves(self, moves):
        moves[0] = 1
        return int(self.total < 3)
    def refusal(self, move): return "" if move == 1 and self.total < 3 else "no such move"
    def status(self): return "won" if self.total == 3 else "playing"
    def score(self): return self.total
    def copy_from(self, other): self.total = other.total
    def move_name(self, move): return "up" if move == 1 else ""
    def _apply(self, move): self.total += 1
""",
    "engine/count/_solver.py": """
from engine.solver import Solver
class CountSolver(Solver):
    def _begin(self, game): self.verdict = "unknown"
    def guess(self, game): return 1
""",
    "engine/count/_text.py": """
def fields(game): return {"total": game.total}
def lines(game): return []
def extra_state(game): return None
""",
    "lib/patience/games/count/table.py": """
from patience.games.table import Table
class CountTable(Table):
    def draw_cells(self): self.heading("Count", str(self.referee.game.total))
    def reset_cursor(self, move, move_to_avoid): pass
    def move_under_cursor(self): return 1
    choose = move_under_cursor
    def point_at(self, move): pass
    def explain(self, move): return "Count on."
    def show_move(self, move): yield 0
    def tune(self, move): return b""
    def lights(self): return b""
""",
    "lib/patience/games/count/ending.py": """
def celebrate(canvas): yield 10
def draw(canvas, height, referee): return 80, ["Counted."]
""",
    "lib/patience/play/records/count.py": """
is_won_by_score = False
def achievements_earned(history, is_won): return ()
""",
    "assets/count_lesson.txt": "1\nup|Count one.|Press A.\n|Go on.|\n",
}
COUNT_RULES = rule_set('RuleSet(99, "count", "to-three", "To three", (), "Count to three.")')


def test_a_game(veteran):
    upgrade(veteran, COUNT_RULES, **COUNT)
    veteran.from_menu("Title screen")
    title = veteran.badge.app.screen
    assert len(title.items) > title.ROWS and title.TOP + title.ROWS * 11 <= 119, "'more' is at 119"
    veteran.choose("Count", "Teach me")
    veteran.press("a", "a", "b", "select")
    assert veteran.toast == "Count on."
    veteran.press("start")
    assert all(veteran.labels) and len(veteran.labels) == 8
    veteran.badge.switch_on()
    veteran.press("a", "a")
    assert veteran.screen == "won"
    assert veteran.statistics("count") == [1, 1, 0, 1, 1, 3, 3]


def test_the_commands_take_a_new_game(tmp_path):
    shutil.copytree(DRIVE / "sim", tmp_path / "sim")
    path, old, new = COUNT_RULES
    files = dict(source_files()) | {name: text.encode() for name, text in COUNT.items()}
    files[path] = files[path].replace(old.encode(), new.encode())
    for name, content in files.items():
        path_in_copy = tmp_path / name.replace("assets/", "sim/assets/")
        path_in_copy.parent.mkdir(parents=True, exist_ok=True)
        path_in_copy.write_bytes(content)
    command = [sys.executable, *"-m sim replay count --deal 1 --json up up up".split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout.splitlines()[-1]) == {
        "total": 3,
        "legal": [],
        "status": "won",
        "score": 3,
    }
