"""Cuts the power at every flash step, with the board's own saving code on the flash model."""

import pytest

from engine.catalogue import new_game
from engine.notation import parse_move
from patience import saves
from sim.board.flash import PowerCut
from sim.board.memory import Memory
from sim.board.simulator import Simulator
from sim.shipping.program import source_files
from tests.cases import ENDLESS_DEAL, random_moves
from tests.player import DEATH, winning_line


class Bench:
    """The saving code without the screens, so that a cut and a restart take a millisecond."""

    def __init__(self, skew, *edit):
        files = dict(source_files())
        if edit:
            path, old, new = edit
            assert old in files[path]
            files[path] = files[path].replace(old, new)
        self.memory = Memory(program=files)
        self.memory.drive.skew = skew
        badge = Simulator(memory=self.memory)
        badge.switch_on()
        badge.switch_off()
        self.load = badge.interpreter.load
        self.cuts = 0
        self.store, self.player = self.restart()
        self.memory.flash.erases.clear()

    def restart(self):
        self.memory.drive.switch_off()
        self.memory.drive.is_writable = True
        store = self.load("patience.saves.store").Store()
        return store, self.load("patience.saves.loading").load(store)

    def state(self, player):
        record = self.load("patience.saves.record")
        return [record.summary(player), *record.rounds(player)]

    def deal(self, name, deal, rule_set=0):
        self.round = self.load("patience.round").Round(name, rule_set, deal)
        self.round.open()
        self.player.begin(self.round)
        self.player.playing = name
        self.save_with_cuts()

    def play(self, move, with_cuts=True):
        self.round.history.play(move)
        self.player.played(self.round)
        self.save_with_cuts() if with_cuts else self.store.save(self.player)

    def save_with_cuts(self):
        memory = self.memory
        file, nvm = memory.drive.files[saves.PATH], memory.nvm.cells
        kept = bytes(file), bytes(nvm)
        store, old = self.restart()
        sequence, mirror = store.sequence, store.mirror
        allowed = self.state(old), self.state(self.player)
        for step in range(1000):
            file[:], nvm[:] = kept
            store.sequence, store.mirror = sequence, mirror
            memory.flash.steps_until_cut = step
            try:
                store.save(self.player)
            except PowerCut:
                self.cuts += 1
                assert self.state(self.restart()[1]) in allowed, "neither old nor new"
            else:
                break
        memory.flash.steps_until_cut = None
        self.store, loaded = self.restart()
        assert self.state(loaded) == allowed[1]

    def play_game(self, name, deal, moves):
        self.deal(name, deal)
        for text in moves:
            self.play(parse_move(new_game(name, deal), text))


def play_three_games(bench):
    bench.play_game("scoundrel", 1, DEATH)
    bench.play_game("scorpion", 5, winning_line("scorpion", 5))
    bench.play_game("scoundrel", 1, winning_line("scoundrel", 1))


@pytest.mark.parametrize("skew", [0, 1536, 3584])
def test_a_cut_at_any_step_leaves_the_old_state_or_the_new(skew):
    bench = Bench(skew)
    play_three_games(bench)
    assert bench.cuts > 10_000 / 3
    statistics = bench.restart()[1].statistics
    assert list(statistics["scoundrel"][0][:2]) == [2, 1]
    assert list(statistics["scorpion"][0][:2]) == [1, 1]
    sectors = set(bench.memory.flash.erases)
    assert {sector[0] for sector in sectors - {"nvm"}} == {"data"}, "no FAT, folder or other file"


def test_records_that_span_two_sectors_survive_too():
    bench = Bench(3584)
    bench.deal("scorpion", ENDLESS_DEAL, 3)
    history = bench.round.history
    for move in random_moves(history.game, ENDLESS_DEAL, 560):
        bench.play(move, with_cuts=history.moves_made() >= 525)
    assert history.moves_made() == 560
    assert bench.cuts > 35 * 2 * 34


STORE = "lib/patience/saves/store.py"


@pytest.mark.parametrize(
    "edit",
    [
        (STORE, b"if is_whole else", b"if True else"),
        (STORE, b"* _STRIDE % SLOTS", b"* 0"),
    ],
    ids=["no checksum", "one slot"],
)
def test_the_cuts_catch_a_weakened_design(edit):
    with pytest.raises(AssertionError, match="neither old nor new"):
        play_three_games(Bench(1536, *edit))


def test_cuts_at_a_games_end_through_code_py_count_it_once_and_mend_nvm(switch_on):
    player = switch_on("scoundrel", 1)
    player.change("Animations")
    player.play(DEATH[0])
    badge, memory = player.badge, player.badge.memory
    kept = bytes(memory.drive.files[saves.PATH]), bytes(memory.nvm.cells)
    for step in range(0, 100, 3):
        memory.drive.files[saves.PATH][:], memory.nvm.cells[:] = kept
        badge.switch_on()
        memory.flash.steps_until_cut = step
        player.press("right", "right", "a")
        assert not badge.is_on
        badge.switch_on()
        if player.screen == "table":
            player.play(DEATH[1])
        assert (player.screen, player.statistics("scoundrel")[0]) == ("lost", 1)
        memory.drive.files.clear()
        memory.drive.free_bytes += saves.FILE_SIZE
        badge.switch_on()
        assert player.statistics("scoundrel")[0] == 1


def test_a_cut_at_any_step_of_the_first_boot(switch_on):
    """Only a cut inside a rewrite of the FAT's sector is fatal, and that happens twice."""
    fatal = 0
    for step in range(10_000):
        badge = Simulator()
        badge.memory.flash.steps_until_cut = step
        badge.switch_on()
        if badge.is_on:
            badge.switch_off()
            break
        if not badge.memory.drive.program:
            fatal += 1
        elif step % 20 == 0:
            player = switch_on(memory=badge.memory)
            assert (player.screen, player.toast) == ("title", "")
        else:
            assert saves.PATH not in badge.memory.drive.files, "never a half-made file"
    assert step > 1000
    assert fatal == 2 * 34
