"""Runs the installed files on MicroPython, or on whatever interpreter MICROPYTHON names.

That has a small heap, as the badge does. A script for `play` is a letter for each step, as
sim/bench/small/runner.py describes: "?" prints the state, and "ZI" measures what idling allocates.
"""

import json

import pytest

from patience.assets import PACK, key_of
from sim.bench import measure
from sim.bench.script import Script
from sim.bench.small_board import HEAP_KIB, ScriptFailedError, SmallBoard
from sim.build.program import copied_by_hand, text_files
from sim.commands.solve import follow_hints
from tests.cases import RULE_SETS, load, moves_of, rule_set_of, slow

PRELUDE = """
import gc, json, sys, stand_ins
sys.modules["__future__"] = stand_ins
from engine.catalogue import new_game, new_solver
"""


def run(board, code):
    """Run a program that uses engine/ on the drive, and return its lines of JSON, parsed."""
    board.add("check.py", PRELUDE + code, looks_inside=False)
    return [json.loads(line) for line in board.python("check.py", heap_kib=4000).splitlines()]


@pytest.mark.slow
def test_the_whole_app_plays_both_games_and_every_screen_in_its_heap(small_board):
    script = Script()
    assert {state.split()[1] for state in script.states} == {"won", "lost", "table"}
    assert measure.fits_in_heap(small_board, script, HEAP_KIB)
    assert small_board.play("?")[-1] == script.states[-1], "it resumes"
    assert not measure.fits_in_heap(small_board, script, 60)


@pytest.mark.parametrize(("presses", "seed"), [(200, 0), *(slow(2500, seed) for seed in range(4))])
def test_random_presses_fit_the_heap_and_idling_allocates_nothing(small_board, presses, seed):
    assert small_board.play(measure.random_keys(presses, seed) + "ZI")[-1] == "idle 0"


def test_an_exception_fails_the_run(small_board):
    pack = small_board.folder / PACK
    pack.write_bytes(pack.read_bytes().replace(key_of("skeleton.pic"), key_of("gone.pic")))
    with pytest.raises(ScriptFailedError, match="OSError"):
        small_board.play("1")


@pytest.mark.parametrize("stride", [10, slow(1)])
def test_the_reference_games_come_out_the_same_and_moves_allocate_nothing(small_board, stride):
    cases = load("scorpion_games") + load("scorpion_wins") + load("scoundrel_games")
    cases = cases[::stride]
    games = [(case["game"], case["deal"], rule_set_of(case), moves_of(case)) for case in cases]
    code = f"""
from engine.notation import position
def play(game, moves, buffer):
    before = gc.mem_alloc()
    for move in moves:
        game.list_moves(buffer)
        game.play(move)
        game.status()
    return gc.mem_alloc() - before
for name, deal, rule_set, moves in json.loads({json.dumps(games)!r}):
    game = new_game(name, deal, rule_set)
    gc.collect()
    print(json.dumps([play(game, moves, game.move_buffer()), position(game)]))
"""
    for case, (allocated, found) in zip(cases, run(small_board, code), strict=True):
        expected = {key: value for key, value in case["expect"][-1].items() if key != "legal"}
        assert {key: found[key] for key in expected} == expected
        assert allocated == 0


@pytest.mark.parametrize("name", ["scorpion", "scoundrel"])
def test_a_game_takes_under_512_bytes_and_a_solver_under_12_kib(small_board, name):
    code = f"""
def size(make):
    kept = [make() for _ in range(10)]
    gc.collect()
    before = gc.mem_alloc()
    more = [make() for _ in range(10)]
    gc.collect()
    print((gc.mem_alloc() - before) // len(more))
size(lambda: new_game({name!r}, 1))
size(lambda: new_solver({name!r}))
"""
    game, solver = run(small_board, code)
    assert 100 < game < 512
    assert 1000 < solver <= 12 * 1024


@pytest.mark.parametrize(("name", "rule_set"), RULE_SETS)
@pytest.mark.parametrize("deals", [1, slow(20)])
def test_hints_are_the_desktops(small_board, name, rule_set, deals):
    code = f"""
from engine.coach import Coach
solver = new_solver({name!r})
for deal in range(1, {deals + 1}):
    game = new_game({name!r}, deal, {rule_set})
    coach, moves = Coach(game, solver), []
    while game.status() == "playing":
        while not coach.hint():
            coach.think()
        move = coach.hint()
        game.play(move)
        coach.played(move)
        moves.append(game.move_name(move))
    print(json.dumps(moves))
"""
    expected = [follow_hints(name, rule_set, deal)["moves"] for deal in range(1, deals + 1)]
    assert run(small_board, code) == expected


@pytest.mark.parametrize("presses", [40, slow(400)])
def test_the_text_form_plays_in_a_larger_heap(tmp_path, small_board, presses):
    board = SmallBoard(tmp_path / "text", text_files())
    board.wipe()
    assert board.play(measure.random_keys(presses, 1) + "ZI", 224)[-1] == "idle 0"


def test_on_a_real_fat_filesystem_a_save_writes_only_its_own_blocks(tmp_path, small_board):
    """This uses the board's FatFs over blocks in memory, which the simulator only models."""
    code = """
import vfs
class Blocks:
    data, written = bytearray(2 << 20), []
    def readblocks(self, number, buffer):
        buffer[:] = self.data[512 * number : 512 * number + len(buffer)]
        return 0
    def writeblocks(self, number, buffer):
        self.written.append([number, bytes(buffer[:4]) == b"PPat", len(buffer)])
        self.data[512 * number : 512 * number + len(buffer)] = buffer
        return 0
    def ioctl(self, request, argument):
        return {4: len(self.data) // 512, 5: 512}.get(request, 0)
blocks = Blocks()
vfs.VfsFat.mkfs(blocks)
fat = vfs.VfsFat(blocks)
sys.path.append("lib")
from patience.play import dealer
from patience.saves import PATH, prepare
from patience.saves.reading.loading import load
from patience.saves.slots import Slots
prepare.open = fat.open
stand_ins.stat, stand_ins.statvfs, stand_ins.mkdir = fat.stat, fat.statvfs, fat.mkdir
stand_ins.listdir = lambda: [entry[0] for entry in fat.ilistdir("/")]
prepare.prepare()
del blocks.written[:]
slots = Slots(fat.open(PATH, "r+b"), stand_ins.nvm, True)
writer = load(slots)
dealer.switch_to(writer.profile, "scorpion")
for i in range(40):
    writer.profile.current_round().streak = i
    writer.save()
prepare.prepare()
print(json.dumps([blocks.written, load(slots).profile.current_round().streak]))
"""
    board = SmallBoard(tmp_path / "source", copied_by_hand())
    board.wipe()
    modules = (
        "import sys, stand_ins\nfor name in stand_ins.names.split(): sys.modules[name] = stand_ins"
    )
    board.add("check.py", modules + PRELUDE + code, looks_inside=False)
    written, streak = json.loads(board.python("check.py", heap_kib=4000))
    assert streak == 39
    assert [write[1:] for write in written] == [[True, 512]] * 40
    assert len({write[0] // 8 for write in written}) == 27
