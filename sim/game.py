"""The public interface for Python programs: one deal of one game, with its moves given as text.

A deal is the number that fixes the shuffle. Moves are in the notation of docs/rules.md, such as
"5H:3". This wraps `engine`, which the badge runs too, and in which a move is a small integer.
"""

from array import array
from dataclasses import dataclass
from typing import Any, Literal, Self, cast

from engine.catalogue import deal_game, new_solver
from engine.coach import Coach
from engine.game import PLAYING, WON
from engine.game import Game as Position
from engine.notation import _comparison_key, _table_text, parse_move, position
from engine.scoundrel import Scoundrel
from engine.solver import UNKNOWN
from engine.variants import find_rule_set, rule_sets_of

from .exhaustive import solve_exhaustively

DEFAULT_NODES = 100_000

_Status = Literal["playing", "won", "lost"]
_Verdict = Literal["won", "lost", "unknown"]


@dataclass(frozen=True)
class Solution:
    """The result of a search. "lost" is a proof; "unknown" means that the search gave up."""

    verdict: _Verdict
    moves: list[str]
    """The moves that win from here. Empty unless the verdict is "won"."""


class Game:
    """A numbered deal of one game, and the moves made in it.

    A wrong game, rule set, deal or move raises ValueError, which names the choices.
    Two games are equal if their rules and positions are, however they came about.
    """

    def __init__(self, name: str, deal: int, rules: str | None = None) -> None:
        """Deal a game under the named rule set, or its default. Names may be in any case."""
        self._rule_set = rule_sets_of(name)[0] if rules is None else find_rule_set(name, rules)
        self._position = deal_game(self._rule_set, deal)
        self._deal = int(deal)
        # Each entry is the position before a move, and that move.
        self._past: list[tuple[Position, int]] = []
        # The coach gives hints, and keeps in `_plan` the winning moves that they follow.
        # It is not made until it is needed, because it holds a solver.
        self._plan = array("H")
        self._coach: Coach | None = None

    @property
    def name(self) -> str:
        """The game's name, in lower case."""
        return self._rule_set.game

    @property
    def deal(self) -> int:
        return self._deal

    @property
    def rules(self) -> str:
        """The rule set's name, such as "two-down-wasp"."""
        return self._rule_set.name

    @property
    def status(self) -> _Status:
        return cast(_Status, self._position.status())

    @property
    def score(self) -> int:
        return self._position.score()

    @property
    def moves(self) -> list[str]:
        """The moves made since the deal, as a new list."""
        return [self._position.move_name(move) for _, move in self._past]

    def legal_moves(self) -> list[str]:
        """List the moves that the rules allow. A lost game may still allow some futile ones."""
        return [self._position.move_name(move) for move in self._position.legal_moves()]

    def play(self, move: str) -> None:
        """Make a move, such as "5H:3". Raise ValueError, changing nothing, if it is not legal."""
        number = parse_move(self._position, move)
        before = self._position.copy()
        self._position.play(number)
        self._past.append((before, number))
        if self._coach:
            self._coach.played(number)

    def undo(self) -> str:
        """Take back the last move, and return it. Raise IndexError if there is none."""
        if not self._past:
            raise IndexError("there is no move to undo")
        before, move = self._past.pop()
        self._position.copy_from(before)
        if self._coach:
            self._coach.undone(move)
        return self._position.move_name(move)

    def hint(self) -> str:
        """Return the move that the handheld would suggest. Raise ValueError if the game is over."""
        if self.status != PLAYING:
            raise ValueError(f"there is no hint: the game is {self.status}")
        coach = self._coach or self._start_coach()
        while not (move := coach.hint()):
            coach.think()
        return self._position.move_name(move)

    def solve(self, nodes: int = DEFAULT_NODES) -> Solution:
        """Search from this position, seeing every card, for at most `nodes` steps."""
        if isinstance(nodes, bool) or not hasattr(nodes, "__index__") or nodes < 1:
            raise ValueError(f"nodes is a whole number from 1 up, not {nodes!r}")
        solver = new_solver(self.name)
        trial = self._position.copy()
        verdict = solver.solve(trial, nodes)
        line = list(solver.line()) if verdict == WON else []
        # With a larger budget than the badge's, Scoundrel without retreat gets a second, exhaustive
        # search, which spends the nodes that the first left over.
        may_go_on = verdict == UNKNOWN and nodes > solver.BOARD_NODES
        if may_go_on and isinstance(trial, Scoundrel) and not trial.may_retreat:
            verdict, line = solve_exhaustively(trial, solver._nodes_left)
        if verdict != WON:
            return Solution(cast(_Verdict, verdict), [])
        # Replay the moves, so that a fault in a solver cannot pass for a win.
        for move in line:
            trial.play(move)
        if trial.status() != WON:
            raise AssertionError(f"the solver's line does not win {self!r}")
        return Solution("won", [trial.move_name(move) for move in line])

    def position(self) -> dict[str, Any]:
        """Return a dictionary of every card, hidden ones included, ready for `json.dumps`."""
        return position(self._position)

    def copy(self) -> Self:
        """Return an independent game with the same moves to undo, and the same hints."""
        game = object.__new__(type(self))
        vars(game).update(vars(self))
        game._position = self._position.copy()
        game._past = self._past.copy()  # Past positions never change, so they can be shared.
        game._plan = self._plan[:]
        game._coach = None
        if game._plan:
            game._start_coach()
        return game

    def __copy__(self) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        """Return the state for pickle and deepcopy, as text that later versions can read."""
        plan = [self._position.move_name(move) for move in self._plan]
        return {"game": (self.name, self.deal, self.rules), "moves": self.moves, "plan": plan}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Game.__init__(self, *state["game"])
        for move in state["moves"]:
            self.play(move)
        self._plan.extend(parse_move(self._position, move) for move in state["plan"])
        if self._plan:
            self._start_coach()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        has_same_rules = self._rule_set.id == other._rule_set.id
        return has_same_rules and _comparison_key(self._position) == _comparison_key(
            other._position
        )

    def __repr__(self) -> str:
        opening = f"{type(self).__name__}({self.name!r}, {self.deal}, rules={self.rules!r})"
        count = len(self._past)
        noun = "move" if count == 1 else "moves"
        return f"<{opening} after {count} {noun}>" if count else opening

    def __str__(self) -> str:
        """Return the table as text, showing only what a player can see."""
        return _table_text(self._position)

    def _start_coach(self) -> Coach:
        self._coach = Coach(self._position, new_solver(self.name), self._plan)
        return self._coach
