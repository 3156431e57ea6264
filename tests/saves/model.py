"""A plain model of what the badge should count, written from the players' rules.

It shares only the cards' rules with the board. It keeps every result that there has been, and
works each record out from them afresh, where the board keeps running totals.
"""

from dataclasses import dataclass, field, replace

from engine.catalogue import new_game
from engine.variants import RULE_SETS

GAME_OF = {rule_set.name: rule_set.game for rule_set in RULE_SETS}
KINDS = ("free play", "journey", "descent")
OUTCOMES = ("given up", "lost", "aided win", "unaided win")
NO_HELP, UNDO, HINT = range(3)
NO_SCORE = -9999
LIST_LENGTH = 20
FULL_HEALTH, REST = 20, 3


@dataclass(eq=False)
class Result:
    """How one attempt ended. A later ending of the same attempt overwrites it."""

    rules: str
    deal: int
    level: int
    outcome: str = "given up"
    score: int = NO_SCORE
    # This is the highest score of all the attempt's endings.
    best_score: int = NO_SCORE
    # This is 0 if the time is unknown.
    seconds: int = 0
    moves: int = 0

    def is_win(self):
        return self.outcome.endswith("win")

    def rank(self):
        """Return a value that is higher for a better result on the same deal."""
        speed = 1 / self.seconds if self.seconds else 0
        return self.is_win(), self.score, speed, OUTCOMES.index(self.outcome)


@dataclass(eq=False)
class Attempt:
    """The model's record of one deal being played."""

    rules: str
    deal: int
    level: int = 0
    run: int = 0
    depth: int = 0
    health: int = 0
    help: int = NO_HELP
    moves: list = field(default_factory=list)
    seconds: int = 0
    hints: int = 0
    # Resetting the statistics has wiped some of this attempt's time.
    has_lost_time: bool = False
    # This is a level whose deal the player knew before.
    is_seen_level: bool = False
    # A move has been made. Resetting the statistics clears this for an attempt that was lost.
    is_begun: bool = False
    # The player has seen into the deal by making a move.
    is_known: bool = False
    has_just_moved: bool = False
    is_hint_showing: bool = False
    result: Result | None = None

    def game(self):
        return GAME_OF[self.rules]

    def kind(self):
        return "descent" if self.depth else "journey" if self.level else "free play"

    def position(self):
        game = new_game(self.game(), self.deal, self.rules)
        if self.depth:
            game._start_with(self.health)
        for move in self.moves:
            game.play(move)
        return game

    def is_won(self):
        return bool(self.result and self.result.is_win())

    def is_final(self):
        """Return whether nothing can change the result now. A dungeon's always can change."""
        return self.is_won() and not self.depth

    def has_shown_cards(self):
        return self.is_known or self.help != NO_HELP

    def note_help(self, amount):
        if not self.is_final():
            self.help = max(self.help, amount)

    def note_deal_is_known(self):
        """A known deal counts as a hint, except for a level's stars, and except after a win."""
        if self.is_won():
            return
        if self.level:
            self.is_seen_level = True
        else:
            self.note_help(HINT)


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
    """A simple account of what the badge should count."""

    def __init__(self):
        # The attempts are keyed by game and kind, and `latest` has each game's last kind played.
        self.attempts, self.latest, self.current_game = {}, {}, ""
        # These are the results since the statistics were reset, in the order of their last endings.
        self.results = []
        # These hold (game, level, stars, score) for each level won, and (depth, was aided) for each
        # dungeon gone down to or ended.
        self.levels_won, self.arrivals = [], []
        # For each kept deal, by its rules and number, this lists the results that may be its best.
        self.kept = {}
        self.seen = []
        self.volume = 1

    @property
    def attempt(self):
        return self.attempts[self.current_game, self.latest[self.current_game]]

    # These are the things that a player does.

    def deal(self, rules, deal, level=0):
        self._start(Attempt(rules, deal, level))

    def begin_run(self, run, deal):
        self._start(Attempt("standard", deal, run=run, depth=1, health=FULL_HEALTH))

    def go_down(self, deal):
        above = self.attempt
        health = min(above.position().health() + REST, FULL_HEALTH)
        self._arrive(Attempt("standard", deal, 0, above.run, above.depth + 1, health, above.help))

    def play(self, move, position, seconds):
        attempt = self.attempt
        attempt.moves.append(move)
        attempt.seconds += seconds
        attempt.is_begun = attempt.is_known = attempt.has_just_moved = True
        attempt.is_hint_showing = False
        if position.status() != "playing" and not attempt.is_final():
            if any(other.has_shown_cards() for other in self._others_of_deal(attempt)):
                attempt.note_deal_is_known()
            win = "aided win" if attempt.help or attempt.is_seen_level else "unaided win"
            self._end(attempt, win if position.status() == "won" else "lost", position.score())

    def undo(self, steps):
        attempt = self.attempt
        if 0 < steps <= len(attempt.moves):
            if undo_aids(attempt, steps):
                attempt.note_help(UNDO)
            del attempt.moves[-steps:]
            attempt.has_just_moved = attempt.is_hint_showing = False

    def restart(self):
        # A restart always counts as help, even after a single move.
        self.attempt.has_just_moved = False
        self.undo(len(self.attempt.moves))

    def hint(self):
        """Asking again for the hint that is showing is not another hint."""
        attempt = self.attempt
        attempt.note_help(HINT)
        attempt.hints += not attempt.is_hint_showing and not attempt.is_final()
        attempt.is_hint_showing = True

    def watch(self):
        self._see(self.attempt)
        for attempt in [self.attempt, *self._others_of_deal(self.attempt)]:
            attempt.note_help(HINT)

    def resume(self, game=None, kind=None):
        """Come back to the table after the power switch, or go to another round's table."""
        game = self.current_game = game or self.current_game
        self.latest[game] = kind or self.latest[game]
        self.attempt.has_just_moved = self.attempt.is_hint_showing = False

    def toggle_kept(self, index):
        """Keep the deal of one of the recent games, or stop keeping it."""
        chosen = self.recent()[index]
        key = chosen.rules, chosen.deal
        if not self.kept.pop(key, None):
            self.kept[key] = [replace(it) for it in self.recent() if (it.rules, it.deal) == key]

    def reset(self):
        self.results = []
        for attempt in self.attempts.values():
            attempt.has_lost_time |= attempt.seconds > 0
            attempt.seconds = 0
            if attempt.result and not attempt.is_won() and not attempt.depth:
                attempt.result, attempt.is_begun = None, False

    def _arrive(self, dungeon):
        self.arrivals.append((dungeon.depth, dungeon.help != NO_HELP))
        self._start(dungeon)

    def _start(self, attempt):
        game, kind = attempt.game(), attempt.kind()
        last = self.attempts.get((game, kind))
        if last and last.is_begun and not last.result:
            self._end(last, "given up", NO_SCORE)
        elif last and last.has_shown_cards():
            self._see(last)
        if (game, attempt.deal) in self.seen:
            attempt.note_deal_is_known()
        self.attempts[game, kind] = attempt
        self.resume(game, kind)

    def _end(self, attempt, outcome, score):
        result = attempt.result or Result(attempt.rules, attempt.deal, attempt.level)
        attempt.result = result
        result.outcome, result.score, result.moves = outcome, score, len(attempt.moves)
        result.best_score = max(result.best_score, score)
        result.seconds = 0 if attempt.has_lost_time else max(attempt.seconds, 1)
        self._see(attempt)
        if attempt.depth:
            self.arrivals.append((attempt.depth, attempt.help != NO_HELP))
            return
        self.results = [other for other in self.results if other is not result] + [result]
        if (attempt.rules, attempt.deal) in self.kept:
            self.kept[attempt.rules, attempt.deal].append(replace(result))
        if attempt.level and result.is_win():
            stars = {NO_HELP: 3, UNDO: 2, HINT: 1}[attempt.help]
            self.levels_won.append((attempt.game(), attempt.level, stars, score))

    def _see(self, attempt):
        key = attempt.game(), attempt.deal
        self.seen = [*(other for other in self.seen if other != key), key][-LIST_LENGTH:]
        for other in self._others_of_deal(attempt):
            other.note_deal_is_known()

    def _others_of_deal(self, attempt):
        return [
            other
            for other in self.attempts.values()
            if other is not attempt and (other.game(), other.deal) == (attempt.game(), attempt.deal)
        ]

    # These work out the records.

    def recent(self):
        return self.results[-LIST_LENGTH:]

    def free_play(self, rules):
        return [result for result in self.results if result.rules == rules and not result.level]

    def tally(self, rules):
        results = self.free_play(rules)
        wins = [result for result in results if result.is_win()]
        runs = "".join("w" if result.is_win() else " " for result in results).split(" ")
        return [
            len(results),
            len(wins),
            sum(win.outcome == "unaided win" for win in wins),
            len(runs[-1]),
            max(map(len, runs)),
            max([result.best_score for result in results], default=NO_SCORE),
            min([win.moves for win in wins], default=0),
        ]

    def best_time(self, rules):
        times = [it.seconds for it in self.free_play(rules) if it.outcome == "unaided win"]
        return min(filter(None, times), default=0)

    def best_depth(self, is_aided):
        return max([depth for depth, aided in self.arrivals if aided == is_aided], default=0)

    def view(self):
        """Return all that the board should show. The state machines read the same from it."""
        # The wins are in ascending order, so the best on each level is the last to be stored.
        stars = sorted((game, level, stars) for game, level, stars, _ in self.levels_won)
        scores = sorted((it[1], it[3]) for it in self.levels_won if it[0] == "scoundrel")
        bests = [max(results, key=Result.rank) for results in self.kept.values()]
        return {
            "tallies": {rules: self.tally(rules) for rules in GAME_OF},
            "best times": {rules: self.best_time(rules) for rules in GAME_OF},
            "recent": [
                (it.rules, it.deal, it.level, it.outcome, it.score, it.seconds)
                for it in self.recent()
            ],
            "kept": [(it.rules, it.deal, 0, it.outcome, it.score, it.seconds) for it in bests],
            "stars": {(game, level): count for game, level, count in stars},
            "level scores": dict(scores),
            "best depths": [self.best_depth(False), self.best_depth(True)],
            "rounds": {
                key: {
                    "deal": (it.rules, it.deal, it.level),
                    "run": (it.run, it.depth, it.health),
                    "help": (it.help, it.hints, it.is_seen_level),
                    "play": (len(it.moves), it.position().score(), it.seconds),
                }
                for key, it in self.attempts.items()
            },
            "latest": (self.current_game, self.latest),
            "volume": self.volume,
        }
