"""A test rig that runs the board's referee, dealer and saves on the flash model, with no screens.

A power cut and a reboot take about a millisecond, so a test can afford thousands. Saves go to a
file on the drive, with a backup in nvm, which is the chip's own memory.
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
from patience.play.records.layouts import MOST_HINTS
from patience.play.records.rows import MAX_COUNT
from sim.bench.full_records import fill_records
from sim.board.flash import PowerCut
from sim.board.interpreter import Interpreter
from sim.board.storage import BoardStorage
from sim.build.program import source_files, text_files
from tests.player import DEATH, winning_line

SAMPLES = Path(__file__).parents[1] / "samples"
# A skew is how many bytes into a flash sector the save file starts.
SKEWS = range(0, saves.SLOT_SIZE, saves.BLOCK)
WORST_SKEW = SKEWS[-1]

# These are the notices that loading a save can give.
DAMAGED = "A save was damaged.\nThis is the last good one."
RESTORED = "Restored from the backup copy."
NO_FILE = "The drive cannot take saves.\nPress START before switching off."

_WASP_LINE = winning_line("scorpion", 5, "wasp")
# This is a long line, with many rooms avoided.
_SCOUNDREL_LINE = winning_line("scoundrel", 2)


def sample(name):
    """Return the bytes of a save in tests/samples."""
    return (SAMPLES / f"{name}.sav").read_bytes()


class Rig:
    """A badge without screens, which starts with blank saves.

    Each of `edits` plants a change in the source: it is a path under lib/patience, some of that
    file's text, and the text to replace it. `module` imports one of the board's modules by name,
    and `cuts` counts the power cuts that `every_cut` has made.
    """

    def __init__(self, skew=WORST_SKEW, edits=()):
        files = {**source_files(), PACK: text_files()[PACK]}
        for path, old, new in edits:
            text = files["lib/patience/" + path].decode()
            assert old in text
            files["lib/patience/" + path] = text.replace(old, new).encode()
        self.storage = BoardStorage(program=files)
        self.drive, self.flash = self.storage.drive, self.storage.flash
        self.drive.skew = skew
        firmware = {
            module.__name__: vars(module) for module in (__future__, array, binascii, struct)
        }
        firmware |= {
            "os": {"sync": self.drive.sync},
            "random": {"randint": random.Random(1).randint},
        }
        self.module = Interpreter(files, firmware, {"open": self.drive.open}).load
        self.dealer = self.module("patience.play.dealer")
        self.descent = self.module("patience.play.descent")
        self.recent = self.module("patience.play.records.recent")
        self.counting = self.module("patience.play.counting")
        self.rule_sets = {
            rule_set.name: rule_set for rule_set in self.module("engine.variants").RULE_SETS
        }
        self.cuts = 0
        self.store(bytes(saves.FILE_SIZE))
        self.reboot()

    # These reach the storage that outlasts the power switch.

    @property
    def file(self):
        return self.drive.files[saves.PATH]

    @property
    def nvm(self):
        return self.storage.nvm.cells

    def stored(self):
        """Return copies of the save file and of nvm."""
        return bytes(self.file), bytes(self.nvm)

    def store(self, file, nvm=None):
        """Replace the save file, and nvm too if it is given, as if the badge were off."""
        self.drive.files[saves.PATH] = bytearray(file)
        if nvm is not None:
            self.nvm[:] = nvm.ljust(len(self.nvm), b"\xff")

    def reboot(self, is_writable=True):
        """Switch off and on, load the save, and return the notices for the player."""
        self.drive.switch_off()
        self.drive.is_writable = is_writable
        file = self.drive.open(saves.PATH, "r+b" if is_writable else "rb")
        slots = self.module("patience.saves.slots").Slots(file, self.storage.nvm, is_writable)
        self.save_writer = self.module("patience.saves.reading.loading").load(slots)
        self.profile, self._referee = self.save_writer.profile, None
        # The badge does this as it builds its first screen.
        self.score_ending()
        return list(self.save_writer.notices)

    # These do what the badge's main loop does.

    def save(self):
        if self.profile.is_unsaved():
            self.save_writer.save()

    def score_ending(self):
        """Count the current round in the statistics, if it has ended and is not yet counted."""
        if self.profile.current_game and self.profile.current_round().needs_scoring:
            self.counting.score_ending(self.profile)

    def change_screen(self):
        """Save, count any ending, save again, and back up if that is due, as between screens."""
        self.save()
        self.score_ending()
        self.save()
        if self.save_writer.is_backup_due():
            self.save_writer.back_up()

    # These do what a player does.

    @property
    def referee(self):
        game_round = self.profile.current_round()
        if not self._referee or self._referee.round is not game_round:
            self._referee = self.module("patience.play.referee").Referee(game_round, self.profile)
        return self._referee

    def deal(self, rules, number, level=0):
        """Deal a game under the named rule set, and save. Level 0 means free play."""
        self.dealer.deal(self.profile, self.rule_sets[rules], number, level)
        self.change_screen()

    def begin_run(self, run):
        """Start a run of the Descent, and save."""
        self.descent.begin(self.profile, "scoundrel", run)
        self.change_screen()

    def go_down(self):
        """Go on from a dungeon that has been won, and save."""
        self.descent.go_down(self.profile)
        self.change_screen()

    def resume(self, game, kind):
        """Come back to a game's round of one kind, without saving yet."""
        self.dealer.make_current(self.profile, self.dealer.round_of(self.profile, game, kind))
        self._referee = None

    def hint(self):
        """Ask for a hint until it is ready, and return its move."""
        while not (move := self.referee.hint()):
            self.referee.think()
        return move

    def toggle_kept(self, index=-1):
        """Keep the deal of one of the recent games, or stop keeping it, without saving yet."""
        self.recent.toggle_kept(self.profile, self.recent.results_of(self.profile)[index])

    def switch_to(self, game):
        self.dealer.switch_to(self.profile, game)
        self._referee = None

    def play(self, *moves):
        """Make moves given in the notation, and save after each."""
        for text in moves:
            self.referee.play(parse_move(self.referee.game, text))
            if self.profile.current_round().is_over:
                self.change_screen()
            else:
                self.save()

    def lose(self, games=1):
        """Deal and lose this many games of Scoundrel."""
        for _ in range(games):
            self.deal("standard", 1)
            self.play(*DEATH)

    def change_setting(self, setting, value):
        """Change a setting, without saving it yet."""
        self.profile.change_setting(setting, value)

    # These are for a test's assertions.

    def tally(self, rules):
        """Return the named rule set's statistics.

        They are played, won, won unaided, streak, best streak, best score and fewest moves.
        """
        return self.module("patience.play.records.statistics").tally_of(
            self.profile, self.rule_sets[rules]
        )

    def state(self):
        """Return all that a save must keep: the records' bytes, the current game, and the rounds.

        A game's latest round is keyed by the game's name, and a round set aside by its key.
        """
        profile = self.profile
        rounds = {game: _round_state(latest) for game, latest in profile.rounds.items()}
        rounds |= {aside.key(): _round_state(aside) for aside in profile.set_aside}
        return [record.data for record in profile.records], profile.current_game, rounds

    def every_cut(self, action=lambda: None, stride=1):
        """Reboot and run `action` with a power cut at each flash step in turn, and then with none.

        After each cut, the next boot must find the state from before the action or from after it.
        Only every `stride`th step is tried. Return the number of cuts.
        """
        stored, outcomes = self.stored(), []
        for step in itertools.count(0, stride):
            self.store(*stored)
            self.flash.steps_until_cut = step
            try:
                self.reboot()
                old = self.state()
                action()
                break
            except PowerCut:
                self.cuts += 1
                self.reboot()
                outcomes.append(self.state())
        self.flash.steps_until_cut, new = None, self.state()
        for step, outcome in enumerate(outcomes):
            assert outcome in (old, new), f"neither old nor new, after step {step * stride}"
        self.reboot()
        assert self.state() == new, "the new state was not kept"
        return len(outcomes)


def _round_state(game_round):
    """Return a round's saved fields as a tuple. The test machines pick fields out by index."""
    history = game_round.history
    packed_moves = history.pack() if history else game_round.packed_history or bytes(8)
    return (
        game_round.rule_set.id,
        game_round.deal,
        game_round.standing,
        game_round.help_level,
        game_round.streak,
        game_round.winnable_at,
        packed_moves,
        list(game_round.plan),
        game_round.level,
        game_round.grade,
        game_round.seconds,
        game_round.is_partly_timed,
        game_round.hints,
        game_round.is_seen_level,
        game_round.run,
        game_round.depth,
        game_round.starting_health,
    )


def long_wasp_line(extra):
    """Return a win of Wasp's deal 5, padded with `extra` moves of a King between two gaps."""
    return _WASP_LINE[:46] + ["KS:3", "KS:1"] * (extra // 2) + _WASP_LINE[46:]


def fill(rig):
    """Give the profile all five rounds and full records, and save it to the file and to nvm."""
    coach, history = rig.module("engine.coach"), rig.module("engine.history")
    rig.begin_run(1)
    _fill_round(rig, winning_line("scoundrel", rig.profile.current_round().deal))
    for level in (60, 0):
        rig.deal("standard", 2, level)
        _fill_round(rig, _SCOUNDREL_LINE)
        rig.deal("wasp", 5, level)
        _fill_round(rig, long_wasp_line(history.LIMIT + 100), coach.LONGEST_PLAN)
    fill_records(rig.profile)
    rig.save()
    rig.save_writer.back_up()


def _fill_round(rig, line, undone=None):
    """Win the current round, and take back some moves, or else all, which become its plan."""
    game_round, undone = rig.profile.current_round(), undone or len(line)
    moves = [parse_move(rig.referee.game, text) for text in line]
    for move in moves:
        rig.referee.play(move)
    rig.score_ending()
    rig.referee.undo(undone)
    game_round.plan[:] = array.array("H", moves[::-1][:undone])
    game_round.seconds, game_round.hints = MAX_COUNT, MOST_HINTS
