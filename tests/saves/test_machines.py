"""Has Hypothesis play, undo, give up and cut the power, against a plain model of the counts."""

import copy
from dataclasses import dataclass, field, replace

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine.catalogue import new_game
from engine.notation import parse_move
from engine.variants import RULE_SETS
from patience.play.settings import VOLUME
from sim.board.flash import PowerCut
from tests.cases import slow
from tests.player import winning_line
from tests.saves.rig import DAMAGED, NO_FILE, RESTORED, SKEWS, Rig

GAME_OF = {rule_set.name: rule_set.game for rule_set in RULE_SETS}
DEALS = [("standard", 1), ("standard", 2), ("standard", 3), ("classic", 5), ("wasp", 5)]
LINES = {(rules, deal): winning_line(GAME_OF[rules], deal, rules) for rules, deal in DEALS}


@dataclass
class Attempt:
    """The model's record of one deal being played."""

    rules: str
    deal: int
    aided: bool
    moves: list = field(default_factory=list)
    # A move has been made. Resetting the statistics clears this for an attempt that was lost.
    is_begun: bool = False
    # The player has seen into the deal by making a move.
    is_known: bool = False
    has_just_moved: bool = False
    # This is the attempt's entry in the model's results, once it has ended.
    result: dict | None = None

    def position(self):
        game = new_game(GAME_OF[self.rules], self.deal, self.rules)
        for move in self.moves:
            game.play(move)
        return game

    def is_won(self):
        return bool(self.result and self.result["won"])


def hidden(game):
    """Return a value that changes whenever a move shows a card that was hidden."""
    if hasattr(game, "dungeon"):
        return list(game.dungeon())
    return [game.face_down(column) for column in range(7)], len(game.reserve())


def undo_aids(attempt, steps):
    """Return whether an undo counts as help.

    It does, unless it at once takes back one move that showed nothing new.
    """
    if steps > 1 or not attempt.has_just_moved:
        return True
    before, after = replace(attempt, moves=attempt.moves[:-1]).position(), attempt.position()
    return after.status() != "playing" or hidden(after) != hidden(before)


class Model:
    """A simple account of what the badge should count, worked out from a list of results."""

    def __init__(self):
        self.results, self.seen, self.attempts = [], [], {}
        self.current_game, self.volume = "", 1

    @property
    def attempt(self):
        return self.attempts[self.current_game]

    def deal(self, rules, deal):
        game = self.current_game = GAME_OF[rules]
        last = self.attempts.get(game)
        if last and last.is_begun and not last.result:
            self._end(last, False, [])
        elif last and (last.is_known or last.aided):
            self._see(last)
        self.attempts[game] = Attempt(rules, deal, (game, deal) in self.seen)

    def play(self, move, position):
        attempt = self.attempt
        attempt.moves.append(move)
        attempt.is_begun = attempt.is_known = attempt.has_just_moved = True
        if position.status() != "playing" and not attempt.is_won():
            self._end(attempt, position.status() == "won", [position.score()])

    def undo(self, steps):
        if 0 < steps <= len(self.attempt.moves):
            if undo_aids(self.attempt, steps):
                self.note_help()
            del self.attempt.moves[-steps:]
            self.attempt.has_just_moved = False

    def restart(self):
        # A restart always counts as help, even after a single move.
        self.attempt.has_just_moved = False
        self.undo(len(self.attempt.moves))

    def resume(self, game=None):
        """Come back to the table after the power switch, or go to another game's table."""
        self.current_game = game or self.current_game
        self.attempt.has_just_moved = False

    def note_help(self):
        self.attempt.aided |= not self.attempt.is_won()

    def watch(self):
        self._see(self.attempt)
        self.note_help()

    def reset(self):
        self.results = []
        for attempt in self.attempts.values():
            if attempt.result and not attempt.is_won():
                attempt.result, attempt.is_begun = None, False

    def tally(self, rules):
        results = [result for result in self.results if result["rules"] == rules]
        wins = [result for result in results if result["won"]]
        runs = "".join("w" if result["won"] else " " for result in results).split(" ")
        return [
            len(results),
            len(wins),
            sum(not win["aided"] for win in wins),
            len(runs[-1]),
            max(map(len, runs)),
            max([score for result in results for score in result["scores"]], default=-9999),
            min([win["moves"] for win in wins], default=0),
        ]

    def _end(self, attempt, won, scores):
        if not attempt.result:
            attempt.result = {"rules": attempt.rules, "scores": []}
            self.results.append(attempt.result)
        attempt.result["scores"] += scores
        attempt.result.update(won=won, aided=attempt.aided, moves=len(attempt.moves))
        self._see(attempt)

    def _see(self, attempt):
        key = GAME_OF[attempt.rules], attempt.deal
        self.seen = [*(other for other in self.seen if other != key), key][-20:]

    def view(self):
        """Return the tallies, the rounds, the current game and the volume, as `view_of` does."""
        rounds = {
            game: (
                attempt.rules,
                attempt.deal,
                attempt.aided,
                len(attempt.moves),
                attempt.position().score(),
            )
            for game, attempt in self.attempts.items()
        }
        return (
            {rules: self.tally(rules) for rules in GAME_OF},
            rounds,
            self.current_game,
            self.volume,
        )


def view_of(rig):
    """Return the board's tallies, rounds, current game and volume, to compare with the model's."""
    profile = rig.profile
    rounds = {
        game: (
            game_round.rule_set.name,
            game_round.deal,
            bool(game_round.help_level),
            game_round.open().moves_made(),
            game_round.open().game.score(),
        )
        for game, game_round in profile.rounds.items()
    }
    tallies = {rules: rig.tally(rules) for rules in GAME_OF}
    return tallies, rounds, profile.current_game, profile.setting(VOLUME)


# A cut is the number of flash steps that finish before the power fails, or None for no failure.
CUTS = st.none() | st.integers(0, 110)


class Playing(RuleBasedStateMachine):
    """A state machine that acts on both the rig and the model. Any turn's save may be cut."""

    edits = ()

    @initialize(skew=st.sampled_from(SKEWS), rules_and_deal=st.sampled_from(DEALS))
    def switch_on(self, skew, rules_and_deal):
        self.rig, self.model = Rig(skew, self.edits), Model()
        self.deal(rules_and_deal, None)

    def turn(self, cut, on_board, in_model):
        """Do one action on the board and in the model, and then save with this power cut.

        If the cut loses the action, the model is put back as it was.
        """
        rig = self.rig
        model, old = (None, None) if cut is None else (copy.deepcopy(self.model), self.kept())
        on_board()
        in_model()
        rig.flash.steps_until_cut = cut
        try:
            rig.change_screen()
        except PowerCut:
            # The badge's loop was about to do this.
            rig.score_ending()
            new = self.kept()
            assert set(rig.reboot()) <= {DAMAGED}
            if self.kept() != new:
                assert self.kept() == old, "neither old nor new"
                self.model = model
            self.model.resume()
        rig.flash.steps_until_cut = None

    def kept(self):
        """Return the rig's state without the coach's findings, which wait for the next save."""
        records, playing, rounds = self.rig.state()
        return records, playing, {game: fields[:5] + fields[6:7] for game, fields in rounds.items()}

    @rule(rules_and_deal=st.sampled_from(DEALS), cut=CUTS)
    def deal(self, rules_and_deal, cut):
        rig, (rules, deal) = self.rig, rules_and_deal
        self.turn(
            cut,
            lambda: rig.dealer.deal(rig.profile, rig.rule_sets[rules], deal),
            lambda: self.model.deal(rules, deal),
        )

    def move(self, move, position, cut):
        position.play(move)
        self.turn(cut, lambda: self.rig.referee.play(move), lambda: self.model.play(move, position))

    @rule(choice=st.integers(0, 9), count=st.sampled_from([1, 2, 60]), cut=CUTS)
    def stray(self, choice, count, cut):
        """Make up to `count` arbitrary moves, with the cut at the last."""
        position = self.model.attempt.position()
        ahead, moves = position.copy(), []
        while len(moves) < count and ahead.status() == "playing":
            legal = ahead.legal_moves()
            moves.append(legal[choice % len(legal)])
            ahead.play(moves[-1])
        for number, move in enumerate(moves, 1):
            self.move(move, position, cut if number == len(moves) else None)

    @rule(cut=CUTS)
    def win(self, cut):
        """Undo whatever is off the winning line, and follow it."""
        attempt = self.model.attempt
        line = [parse_move(attempt.position(), text) for text in LINES[attempt.rules, attempt.deal]]
        good = next(n for n in range(len(line), -1, -1) if attempt.moves[:n] == line[:n])
        self.undo(len(attempt.moves) - good, None)
        position = attempt.position()
        for number in range(good, len(line)):
            self.move(line[number], position, cut if number == len(line) - 1 else None)

    @rule(rules_and_deal=st.sampled_from(DEALS), cut=CUTS)
    def deal_and_win(self, rules_and_deal, cut):
        self.deal(rules_and_deal, None)
        self.win(cut)

    @rule(steps=st.integers(1, 3), cut=CUTS)
    def undo(self, steps, cut):
        self.turn(cut, lambda: self.rig.referee.undo(steps), lambda: self.model.undo(steps))

    @rule(cut=CUTS)
    def restart(self, cut):
        self.turn(cut, self.rig.referee.restart, self.model.restart)

    @precondition(lambda self: self.rig.referee.history.next_move())
    @rule(cut=CUTS)
    def redo(self, cut):
        self.move(self.rig.referee.history.next_move(), self.model.attempt.position(), cut)

    # Only Scoundrel's hint needs no search.
    @precondition(lambda self: self.model.current_game == "scoundrel")
    @precondition(lambda self: not self.rig.profile.current_round().is_over)
    @rule(cut=CUTS)
    def hint(self, cut):
        def ask():
            while not self.rig.referee.hint():
                self.rig.referee.think()

        self.turn(cut, ask, self.model.note_help)

    @rule(cut=CUTS)
    def watch(self, cut):
        rig = self.rig
        self.turn(
            cut,
            lambda: rig.counting.note_watched(rig.profile, rig.profile.current_round()),
            self.model.watch,
        )

    @precondition(lambda self: len(self.model.attempts) == 2)
    @rule(cut=CUTS)
    def switch_game(self, cut):
        rig, [other] = self.rig, set(self.model.attempts) - {self.model.current_game}
        self.turn(
            cut,
            lambda: rig.switch_to(other),
            lambda: self.model.resume(other),
        )

    @rule(cut=CUTS)
    def reset_statistics(self, cut):
        self.turn(
            cut, lambda: self.rig.counting.reset_statistics(self.rig.profile), self.model.reset
        )

    @rule(volume=st.integers(0, 4), cut=CUTS)
    def set_volume(self, volume, cut):
        self.turn(
            cut,
            lambda: self.rig.change_setting(VOLUME, volume),
            lambda: setattr(self.model, "volume", volume),
        )

    @rule()
    def switch_off_and_on(self):
        kept = self.kept()
        assert (self.rig.reboot(), self.kept()) == ([], kept)
        self.model.resume()

    @invariant()
    def agrees(self):
        assert view_of(self.rig) == self.model.view()


class CopyingTheFile(Playing):
    """A machine whose owner also copies the file and puts it back, with the drive at times
    read-only.
    """

    copied = None

    def turn(self, cut, on_board, in_model):
        """Allow no cut while the drive is read-only, since one could lose the only copy, in nvm."""
        super().turn(cut if self.rig.save_writer.slots.can_write else None, on_board, in_model)

    @rule(is_writable=st.booleans())
    def switch_off_and_on(self, is_writable):
        kept = self.kept()
        assert set(self.rig.reboot(is_writable)) <= {RESTORED if is_writable else NO_FILE}
        assert self.kept() == kept
        self.model.resume()

    @precondition(lambda self: self.rig.save_writer.slots.can_write)
    @rule()
    def copy_the_file(self):
        self.copied = bytes(self.rig.file), copy.deepcopy(self.model)

    @precondition(lambda self: self.copied and self.rig.save_writer.slots.can_write)
    @rule(cut=CUTS)
    def put_it_back(self, cut):
        rig, self.model = self.rig, copy.deepcopy(self.copied[1])
        rig.store(self.copied[0])
        self.model.resume()
        rig.flash.steps_until_cut = cut
        try:
            rig.reboot()
        except PowerCut:
            rig.reboot()
        rig.flash.steps_until_cut = None


def run(machine, examples, **options):
    chosen = settings(
        max_examples=examples,
        stateful_step_count=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        **options,
    )
    run_state_machine_as_test(machine, settings=chosen)


@pytest.mark.parametrize("examples", [8, slow(150)])
@pytest.mark.parametrize("machine", [Playing, CopyingTheFile])
def test_the_board_agrees_with_the_model(machine, examples):
    run(machine, examples)


# Each fault is an edit for Rig: a path, some of that file's text, and the text to replace it.
FAULTS = {
    "a rescue counts twice": (
        "play/records/statistics.py",
        "game_round.standing != COUNTED_LOST",
        "True",
    ),
    "a seen deal is unaided": ("play/counting.py", "recent.has_seen(profile, game_round)", "False"),
    "any undo is a slip": ("play/referee.py", "    self._is_move_fresh\n", "    True\n"),
    "a move hides a result": ("saves/writer.py", "and not has_unsaved_record and", "and"),
    "nvm overrules the owner": ("saves/reading/scan.py", "or not self.backup_profile", "or True"),
}


QUICK_FAULTS = ("a seen deal is unaided",)


@pytest.mark.parametrize("fault", [name if name in QUICK_FAULTS else slow(name) for name in FAULTS])
def test_the_machines_catch_a_planted_fault(fault):
    # This fails if the text to replace has gone, which must not pass for catching the fault.
    Rig(edits=[FAULTS[fault]])
    faulty = type("Faulty", (CopyingTheFile,), {"edits": [FAULTS[fault]]})
    with pytest.raises(AssertionError):
        run(faulty, 150, phases=[Phase.generate], report_multiple_bugs=False)


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_can_still_be_planted(fault):
    Rig(edits=[FAULTS[fault]])
