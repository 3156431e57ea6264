"""The board's referee, dealer and saves on the flash model, with no screens.

A cut and a restart take about a millisecond.
"""

import __future__

import array
import binascii
import itertools
import random
import struct
from pathlib import Path

from engine.notation import parse_move
from patience import saves
from patience.assets import PACK
from sim.bench.full_records import fill_records
from sim.board.flash import PowerCut
from sim.board.interpreter import Interpreter
from sim.board.memory import Memory
from sim.build.program import source_files, text_files
from tests.player import DEATH, winning_line

SAMPLES = Path(__file__).parents[1] / "samples"
SKEWS = range(0, saves.SLOT_SIZE, saves.BLOCK)
WORST_SKEW = SKEWS[-1]

DAMAGED = "A save was damaged.\nThis is the last good one."
RESTORED = "Restored from the backup copy."
NO_FILE = "The drive cannot take saves.\nPress START before switching off."

_WASP_LINE = winning_line("scorpion", 5, "wasp")
_SCOUNDREL_LINE = winning_line("scoundrel", 2)  # a long one, with many rooms avoided


def sample(name):
    return (SAMPLES / f"{name}.sav").read_bytes()


class Rig:
    """Each of `edits` is a path under lib/patience, some of its text, and what replaces that."""

    def __init__(self, skew=WORST_SKEW, edits=()):
        files = {**source_files(), PACK: text_files()[PACK]}
        for path, old, new in edits:
            text = files["lib/patience/" + path].decode()
            assert old in text
            files["lib/patience/" + path] = text.replace(old, new).encode()
        self.memory = Memory(program=files)
        self.drive, self.flash = self.memory.drive, self.memory.flash
        self.drive.skew = skew
        firmware = {
            module.__name__: vars(module) for module in (__future__, array, binascii, struct)
        }
        firmware |= {
            "os": {"sync": self.drive.sync},
            "random": {"randint": random.Random(1).randint},
        }
        self.load = Interpreter(files, firmware, {"open": self.drive.open}).load
        self.dealer = self.load("patience.play.dealer")
        self.counting = self.load("patience.play.counting")
        self.rule_sets = {it.name: it for it in self.load("engine.variants").RULE_SETS}
        self.cuts = 0
        self.put(bytes(saves.FILE_SIZE))
        self.restart()

    # What outlasts the switch.

    @property
    def file(self):
        return self.drive.files[saves.PATH]

    @property
    def nvm(self):
        return self.memory.nvm.cells

    def stored(self):
        return bytes(self.file), bytes(self.nvm)

    def put(self, file, nvm=None):
        """As a computer would, while the badge is off."""
        self.drive.files[saves.PATH] = bytearray(file)
        if nvm is not None:
            self.nvm[:] = nvm.ljust(len(self.nvm), b"\xff")

    def restart(self, is_writable=True):
        """Returns the notices."""
        self.drive.switch_off()
        self.drive.is_writable = is_writable
        file = self.drive.open(saves.PATH, "r+b" if is_writable else "rb")
        slots = self.load("patience.saves.slots").Slots(file, self.memory.nvm, is_writable)
        self.save_writer = self.load("patience.saves.reading.loading").load(slots)
        self.profile, self._referee = self.save_writer.profile, None
        self.settle()  # as the first screen is built
        return list(self.save_writer.notices)

    # What the loop does.

    def save(self):
        if self.profile.is_unsaved():
            self.save_writer.save()

    def settle(self):
        if self.profile.current_game and self.profile.current_round().needs_scoring:
            self.counting.score_ending(self.profile)

    def change_screen(self):
        """The last move of a game is saved before its ending is counted."""
        self.save()
        self.settle()
        self.save()
        if self.save_writer.is_backup_due():
            self.save_writer.back_up()

    # What the player does.

    @property
    def referee(self):
        game_round = self.profile.current_round()
        if not self._referee or self._referee.round is not game_round:
            self._referee = self.load("patience.play.referee").Referee(game_round, self.profile)
        return self._referee

    def deal(self, rules, number, level=0):
        self.dealer.deal(self.profile, self.rule_sets[rules], number, level)
        self.change_screen()

    def switch_to(self, game):
        self.dealer.switch_to(self.profile, game)
        self._referee = None

    def play(self, *moves):
        for text in moves:
            self.referee.play(parse_move(self.referee.game, text))
            self.change_screen() if self.profile.current_round().is_over else self.save()

    def lose(self, games=1):
        for _ in range(games):
            self.deal("standard", 1)
            self.play(*DEATH)

    def choose(self, id, value):
        """A setting. It is not saved yet."""
        self.profile.change_setting(id, value)

    # What the tests see.

    def tally(self, rules):
        return self.load("patience.play.records.statistics").tally_of(
            self.profile, self.rule_sets[rules]
        )

    def state(self):
        """All that a save must keep."""
        player = self.profile
        rounds = {
            key: (
                *(it.rule_set.id, it.deal, it.standing, it.aided, it.streak, it.winnable_at),
                *(it.history.pack() if it.history else it.packed or bytes(8), list(it.plan)),
                *(it.level, it.grade, it.seconds),
            )
            for key, it in [
                *player.rounds.items(),
                *(((game,), it) for game, it in player.set_aside.items()),
            ]
        }
        return [record.data for record in player.records], player.current_game, rounds

    def every_cut(self, action=lambda: None, stride=1):
        """Start, then act, with a cut at each flash step in turn; then with none.

        The next start must find what this one would have, or else what the action makes of that.
        """
        stored, outcomes = self.stored(), []
        for step in itertools.count(0, stride):
            self.put(*stored)
            self.flash.steps_until_cut = step
            try:
                self.restart()
                old = self.state()
                action()
                break
            except PowerCut:
                self.cuts += 1
                self.restart()
                outcomes.append(self.state())
        self.flash.steps_until_cut, new = None, self.state()
        for step, outcome in enumerate(outcomes):
            assert outcome in (old, new), f"neither old nor new, after step {step * stride}"
        self.restart()
        assert self.state() == new, "the new state was not kept"
        return len(outcomes)


def long_wasp_line(extra):
    """Wins deal 5, with a King going to and fro between two gaps for `extra` moves on the way."""
    return _WASP_LINE[:46] + ["KS:3", "KS:1"] * (extra // 2) + _WASP_LINE[46:]


def fill(rig):
    """Give the player all that a record can hold, and save it."""
    player, rows = rig.profile, rig.load("patience.play.records.rows")
    coach, history = rig.load("engine.coach"), rig.load("engine.history")
    scorpion = long_wasp_line(history.LIMIT + 100)
    for level, (rules, deal, line, undone) in itertools.product(
        (60, 0),
        (
            ("standard", 2, _SCOUNDREL_LINE, len(_SCOUNDREL_LINE)),
            ("wasp", 5, scorpion, coach.LONGEST_PLAN),
        ),
    ):
        rig.deal(rules, deal, level)
        moves = [parse_move(rig.referee.game, text) for text in line]
        for move in moves:
            rig.referee.play(move)
        rig.settle()
        rig.referee.undo(undone)
        player.current_round().plan[:] = array.array("H", moves[::-1][:undone])
        player.current_round().seconds = rows.MOST
    fill_records(player)
    rig.save()
    rig.save_writer.back_up()
