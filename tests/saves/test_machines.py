"""Has Hypothesis play, undo, give up and cut the power, against the model in model.py."""

import copy
from functools import cache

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

from engine.catalogue import GAMES, new_solver
from patience.play.settings import VOLUME
from sim.board.flash import PowerCut
from sim.build.program import source_files
from tests.cases import slow
from tests.saves.model import GAME_OF, HINT, KINDS, OUTCOMES, Attempt, Model
from tests.saves.rig import DAMAGED, NO_FILE, RESTORED, SKEWS, Rig

DEALS = [("standard", 1), ("standard", 2), ("standard", 3), ("classic", 5), ("wasp", 5)]
# These stand in for levels, so that the journey's deals also come up in free play.
LEVELS = [("standard", 1, 1), ("standard", 4, 60), ("classic", 5, 60), ("wasp", 6, 120)]
RUNS = [1, 2]


@cache
def solution(rules, deal, depth, health):
    """Return the moves that win a deal from its start, or none if it cannot be won."""
    game = Attempt(rules, deal, depth=depth, health=health).position()
    solver = new_solver(GAME_OF[rules])
    return list(solver.line()) if solver.solve(game) == "won" else []


def view_of(rig):
    """Return the board's records and rounds, in the form of the model's `view`."""
    profile = rig.profile
    statistics = rig.module("patience.play.records.statistics")
    journey = rig.module("patience.play.records.journey")
    names = {rule_set.id: name for name, rule_set in rig.rule_sets.items()}

    def listed(results):
        return [
            (names[rule_id], deal, level, OUTCOMES[outcome], score, seconds)
            for rule_id, deal, level, _, outcome, score, seconds in results
        ]

    return {
        "tallies": {rules: rig.tally(rules) for rules in GAME_OF},
        "best times": {
            rules: statistics.best_time(profile, rig.rule_sets[rules]) for rules in GAME_OF
        },
        "recent": listed(rig.recent.results_of(profile)),
        "kept": listed(rig.recent.kept_of(profile)),
        "stars": {
            (game, level): stars
            for game in GAMES
            for level, stars in enumerate(
                journey.stars_of(profile, game, 0) + journey.stars_of(profile, game, 1), 1
            )
            if stars
        },
        "level scores": {
            level: best
            for level, (_, best, _) in enumerate(journey.pars_of(profile, "scoundrel"), 1)
            if best
        },
        "best depths": rig.module("patience.play.records.statistics").best_depths(
            profile, "scoundrel"
        ),
        "rounds": {
            (it.rule_set.game, KINDS[it.kind()]): {
                "deal": (it.rule_set.name, it.deal, it.level),
                "run": (it.run, it.depth, it.starting_health),
                "help": (it.help_level, it.hints, it.is_seen_level),
                "play": (it.open().moves_made(), it.open().game.score(), it.seconds),
            }
            for it in profile.all_rounds()
        },
        "latest": (
            profile.current_game,
            {game: KINDS[it.kind()] for game, it in profile.rounds.items()},
        ),
        "volume": profile.setting(VOLUME),
    }


# A cut is the number of flash steps that finish before the power fails, or None for no failure.
CUTS = st.none() | st.integers(0, 110)
# A pace is the seconds that each move takes.
PACES = st.integers(0, 3)


class Playing(RuleBasedStateMachine):
    """A state machine that acts on both the rig and the model. Any turn's save may be cut."""

    edits = ()

    @initialize(skew=st.sampled_from(SKEWS), choice=st.sampled_from(DEALS))
    def switch_on(self, skew, choice):
        self.rig, self.model = Rig(skew, self.edits), Model()
        self.deal(choice, None)

    def turn(self, cut, on_board, in_model):
        """Do one action on the board and in the model, and then save with this power cut.

        If the cut loses the action, the model is put back as it was.
        """
        rig = self.rig
        model, old = (None, None) if cut is None else (copy.deepcopy(self.model), self.saved())
        on_board()
        in_model()
        rig.flash.steps_until_cut = cut
        try:
            rig.change_screen()
        except PowerCut:
            # The badge's loop was about to do this.
            rig.score_ending()
            new = self.saved()
            assert set(rig.reboot()) <= {DAMAGED}
            if self.saved() != new:
                assert self.saved() == old, "neither old nor new"
                self.model = model
            self.model.resume()
        rig.flash.steps_until_cut = None

    def saved(self):
        """Return the rig's state without the coach's findings, which wait for the next save."""
        records, playing, rounds = self.rig.state()
        return records, playing, {key: it[:5] + it[6:7] + it[8:] for key, it in rounds.items()}

    @rule(choice=st.sampled_from(DEALS + LEVELS), cut=CUTS)
    def deal(self, choice, cut):
        """Deal free play or a level. `choice` is the rules, the deal, and the level if any."""
        rig = self.rig
        self.turn(
            cut,
            lambda: rig.dealer.deal(rig.profile, rig.rule_sets[choice[0]], *choice[1:]),
            lambda: self.model.deal(*choice),
        )

    def move(self, move, position, cut, seconds=1):
        """Make a move after thinking for some seconds, which are saved with it."""

        def think_and_move():
            self.rig.profile.current_round().seconds += seconds
            self.rig.referee.play(move)

        position.play(move)
        self.turn(cut, think_and_move, lambda: self.model.play(move, position, seconds))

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

    @rule(pace=PACES, cut=CUTS)
    def win(self, pace, cut):
        """Undo whatever is off the winning line, and follow it."""
        attempt = self.model.attempt
        line = solution(attempt.rules, attempt.deal, attempt.depth, attempt.health)
        good = next(n for n in range(len(line), -1, -1) if attempt.moves[:n] == line[:n])
        self.undo(len(attempt.moves) - good, None)
        position = attempt.position()
        for number in range(good, len(line)):
            self.move(line[number], position, cut if number == len(line) - 1 else None, pace)

    @rule(choice=st.sampled_from(DEALS + LEVELS), pace=PACES, cut=CUTS)
    def deal_and_win(self, choice, pace, cut):
        self.deal(choice, None)
        self.win(pace, cut)

    @rule(choice=st.integers(0, 9), pace=PACES, cut=CUTS)
    def lose_and_then_win(self, choice, pace, cut):
        self.stray(choice, 60, None)
        self.win(pace, cut)

    def deal_of(self, run, depth):
        """Return a dungeon's deal. The model takes the board's word for this alone."""
        return self.rig.descent.dungeon_of("scoundrel", run, depth).deal

    @rule(run=st.sampled_from(RUNS), cut=CUTS)
    def begin_run(self, run, cut):
        self.turn(
            cut,
            lambda: self.rig.descent.begin(self.rig.profile, "scoundrel", run),
            lambda: self.model.begin_run(run, self.deal_of(run, 1)),
        )

    @rule(cut=CUTS)
    def win_and_go_down(self, cut):
        """Go to the run, or begin one, and win its dungeon if that can be done."""
        if ("scoundrel", "descent") not in self.model.attempts:
            self.begin_run(RUNS[0], None)
        elif not self.model.attempt.depth:
            self.resume("scoundrel", "descent", None)
        if self.model.attempt.position().status() != "won":
            self.win(1, None)
        above = self.model.attempt
        if above.position().status() == "won":
            self.turn(
                cut,
                lambda: self.rig.descent.go_down(self.rig.profile),
                lambda: self.model.go_down(self.deal_of(above.run, above.depth + 1)),
            )

    @precondition(lambda self: ("scoundrel", "descent") in self.model.attempts)
    @rule(cut=CUTS)
    def deal_the_dungeon_in_free_play(self, cut):
        self.deal(("standard", self.model.attempts["scoundrel", "descent"].deal), cut)

    @precondition(lambda self: self.model.results)
    @rule(choice=st.integers(0, 19), cut=CUTS)
    def toggle_kept(self, choice, cut):
        index = -1 - choice % len(self.model.recent())
        self.turn(cut, lambda: self.rig.toggle_kept(index), lambda: self.model.toggle_kept(index))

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
        """Ask for a hint. Only the first is saved at once, so any other is repeated and taken."""
        if self.model.attempt.help < HINT:
            self.turn(cut, self.rig.hint, self.model.hint)
            return
        position, moves = self.model.attempt.position(), []

        def on_board():
            self.rig.hint()
            moves.append(self.rig.hint())
            self.rig.referee.play(moves[0])

        def in_model():
            self.model.hint()
            self.model.hint()
            position.play(moves[0])
            self.model.play(moves[0], position, 0)

        self.turn(cut, on_board, in_model)

    @rule(cut=CUTS)
    def watch(self, cut):
        rig = self.rig
        self.turn(
            cut,
            lambda: rig.counting.note_watched(rig.profile, rig.profile.current_round()),
            self.model.watch,
        )

    @precondition(lambda self: len(self.model.latest) == 2)
    @rule(cut=CUTS)
    def switch_game(self, cut):
        [other] = set(self.model.latest) - {self.model.current_game}
        self.turn(cut, lambda: self.rig.switch_to(other), lambda: self.model.resume(other))

    @rule(game=st.sampled_from(GAMES), kind=st.sampled_from(KINDS), cut=CUTS)
    def resume(self, game, kind, cut):
        if (game, kind) in self.model.attempts:
            self.turn(
                cut,
                lambda: self.rig.resume(game, KINDS.index(kind)),
                lambda: self.model.resume(game, kind),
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
        saved = self.saved()
        assert (self.rig.reboot(), self.saved()) == ([], saved)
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
        saved = self.saved()
        assert set(self.rig.reboot(is_writable)) <= {RESTORED if is_writable else NO_FILE}
        assert self.saved() == saved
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
    "a move hides a result": ("saves/writer.py", "and not has_unsaved_record and", "and"),
    "nvm overrules the owner": ("saves/reading/scan.py", "or not self.backup_profile", "or True"),
}

# Random play takes long to meet some of these, so the fixed steps of `tour` must catch them.
TOUR_FAULTS = {
    "any undo is a slip": ("play/referee.py", "    self._is_move_fresh\n", "    True\n"),
    "health does not carry down": ("play/descent.py", "= health_after_rest(above)", "= 20"),
    "help does not carry down": ("play/counting.py", "= above.help_level", "= 0"),
    "help in a won dungeon is free": ("play/counting.py", "WON and not game_round.depth", "WON"),
    "a won dungeon can become seen": (
        "play/counting.py",
        "if game_round.standing != COUNTED_WON:",
        "if not _is_settled(game_round):",
    ),
    "an aided depth is unaided": (
        "play/records/statistics.py",
        "bool(dungeon.help_level)",
        "False",
    ),
    "a dungeon is a recent game": ("play/records/scorer.py", "kind == DESCENT", "False"),
    "a dungeon is in the statistics": ("play/records/scorer.py", "== FREE_PLAY", "!= JOURNEY"),
    "a level drops the run": ("play/profile.py", "self.set_aside + [", "["),
    "a run's number is not loaded": ("saves/reading/format2.py", "= run, depth,", "= 9, depth,"),
    "the roads share their stars": (
        "play/records/journey.py",
        "if road_of(game_round.level) else",
        "if False else",
    ),
    "a level keeps its latest": ("play/records/journey.py", "max(bests[index], value)", "value"),
    "a level's score is lost": ("play/records/scorer.py", "round, score)", "round, 0)"),
    "a slower win is the best": ("play/records/statistics.py", "best = min(", "best = max("),
    "an aided win is the best": (
        "play/records/statistics.py",
        "    _add_unaided_time(profile",
        "_add_unaided_time(profile",
    ),
    "a reset game is timed": ("play/counting.py", "= 0, True", "= 0, False"),
    "a reset is forgotten": ("saves/writer.py", "flags |= layout.PARTLY_TIMED_FLAG", "pass"),
    "a reset spares best times": ("play/records/scorer.py", " = profile.best_times.data", ""),
    "a reset drops kept deals": (
        "play/records/scorer.py",
        "profile.recent.data =",
        "profile.kept.data = profile.recent.data =",
    ),
    "recent times are reversed": (
        "play/records/recent.py",
        "(games, times)",
        "(games, times[::-1])",
    ),
    "a kept deal keeps its first": ("play/records/recent.py", "(result, [latest])", "(result, [])"),
    "a kept deal keeps its worst": ("play/records/recent.py", "best = max(", "best = min("),
    "a hint counts twice": ("play/referee.py", "move and not self._is_hinted", "move"),
    "hints are not saved": ("saves/writer.py", "time if game_round.hints", "time if False"),
    "hints count after a win": (
        "play/counting.py",
        "MOST_HINTS and not _is_settled(game_round)",
        "MOST_HINTS",
    ),
}
QUICK_FAULTS = ("a seen deal is unaided", "health does not carry down")


def cases_of(faults):
    return [name if name in QUICK_FAULTS else slow(name) for name in faults]


def assert_can_be_planted(fault):
    """Fail if the text to replace has gone, which must not pass for catching the fault."""
    path, old, _ = fault
    assert old in source_files()["lib/patience/" + path].decode()


@pytest.mark.parametrize("fault", FAULTS | TOUR_FAULTS)
def test_each_fault_can_still_be_planted(fault):
    assert_can_be_planted((FAULTS | TOUR_FAULTS)[fault])


@pytest.mark.parametrize("fault", cases_of(FAULTS))
def test_the_machines_catch_a_planted_fault(fault):
    assert_can_be_planted(FAULTS[fault])
    faulty = type("Faulty", (CopyingTheFile,), {"edits": [FAULTS[fault]]})
    with pytest.raises(AssertionError):
        run(faulty, 150, phases=[Phase.generate], report_multiple_bugs=False)


def tour(machine):
    """Play a fixed session, which meets the rules that random play seldom reaches."""

    def do(action, *arguments):
        action(*arguments, cut=None)
        machine.agrees()

    def switch_off_and_on():
        machine.switch_off_and_on()
        machine.agrees()

    machine.switch_on(SKEWS[0], ("standard", 1))
    # A best time outlasts a slower win and a quicker aided one. A kept deal's best only improves.
    do(machine.win, 1)
    do(machine.toggle_kept, 0)
    do(machine.deal_and_win, ("standard", 2), 3)
    do(machine.toggle_kept, 0)
    do(machine.deal_and_win, ("standard", 2), 0)
    do(machine.deal, ("standard", 1))
    do(machine.stray, 0, 60)
    # A run goes down unaided, and waits through levels of both games and the power switch.
    do(machine.begin_run, 1)
    do(machine.win_and_go_down)
    do(machine.deal_and_win, ("standard", 4, 60), 1)
    do(machine.deal, ("standard", 4, 60))
    for _ in range(3):
        do(machine.hint)
    switch_off_and_on()
    do(machine.win, 1)
    do(machine.deal_and_win, ("wasp", 6, 120), 1)
    do(machine.resume, "scoundrel", "descent")
    # Meeting a won dungeon's deal elsewhere is no help to the run, but an undo in it is.
    do(machine.win, 1)
    do(machine.deal_the_dungeon_in_free_play)
    do(machine.stray, 0, 60)
    do(machine.resume, "scoundrel", "descent")
    do(machine.undo, 1)
    do(machine.win_and_go_down)
    do(machine.stray, 0, 60)
    # A reset leaves a game under way without a time. Hints after its win are not counted.
    do(machine.deal, ("standard", 3))
    do(machine.move, solution("standard", 3, 0, 0)[0], machine.model.attempt.position())
    do(machine.reset_statistics)
    switch_off_and_on()
    do(machine.win, 1)
    do(machine.undo, 1)
    do(machine.hint)
    # A move that showed no card can be undone for nothing, but not after the power switch.
    do(machine.deal, ("standard", 5))
    position = machine.model.attempt.position()
    move = next(it for it in position.legal_moves() if position.move_name(it) != "avoid")
    do(machine.move, move, position)
    switch_off_and_on()
    do(machine.undo, 1)


def test_the_board_agrees_with_the_model_on_the_tour():
    machine = Playing()
    tour(machine)
    view = machine.model.view()
    assert view["best depths"] == [2, 3]
    assert view["stars"] == {("scoundrel", 60): 3, ("scorpion", 120): 3}
    assert [result[3:6:2] for result in view["recent"]] == [("unaided win", 0)]
    assert (len(view["kept"]), view["best times"]["standard"]) == (2, 0)


@pytest.mark.parametrize("fault", cases_of(TOUR_FAULTS))
def test_the_tour_catches_a_planted_fault(fault):
    assert_can_be_planted(TOUR_FAULTS[fault])
    machine = Playing()
    machine.edits = [TOUR_FAULTS[fault]]
    with pytest.raises(AssertionError):
        tour(machine)
