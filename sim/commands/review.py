"""`pocket-patience review` finds the move that lost a game, as the badge's What went wrong does.

The game is a list of moves on a deal, or else a round that a badge or the simulator has saved.
"""

import json
from argparse import Namespace

from engine.catalogue import new_game
from engine.game import NO_MOVE
from engine.history import History
from engine.notation import parse_move
from patience.play.round import Round
from patience.screens.review.finding import Finding
from patience.screens.review.report import write_report
from patience.screens.review.search import ReviewSearch

from .. import streams
from ..errors import UserError
from ..game import Game
from .replay import play_moves
from .stats import read_profile

# The badge's words are printed in ASCII, which any terminal can show.
_PLAIN_TEXT = str.maketrans({"♣": "C", "♦": "D", "♥": "H", "♠": "S", "→": "to", "\t": " "})


class _WholeHistory(History):
    """A history to move about in, which keeps every move of a game, however long."""

    def __init__(self, game: Game) -> None:
        self._positions = [new_game(game.name, game.deal, game.rules)]
        self._played = []
        for name in game.moves:
            position = self._positions[-1].copy()
            self._played.append(parse_move(position, name))
            position.play(self._played[-1])
            self._positions.append(position)
        self.seek(len(self._played))

    def moves_made(self) -> int:
        return self._done

    def next_move(self) -> int:
        return self._played[self._done] if self._done < len(self._played) else NO_MOVE

    def seek(self, moves: int) -> None:
        self._done = moves
        self.game = self._positions[moves]


def _typed_history(options: Namespace) -> History:
    """Return the history of the moves on the command line."""
    if options.drive or options.data_dir:
        raise UserError("give moves or a place to read saves from, not both")
    if not options.deal:
        raise UserError("give the --deal that the moves were made on")
    game = Game(options.game, options.deal, options.rules)
    for _ in play_moves(game, options.moves):
        pass
    return _WholeHistory(game)


def _saved_round(options: Namespace) -> Round:
    """Return the game's saved round that fits any deal and rules given.

    A game may have a round of each kind. The one played last is preferred.
    """
    profile = read_profile(options, needs_saves=True)
    rounds = [
        saved
        for saved in profile.all_rounds()
        if saved.rule_set.game == options.game
        and options.deal in (None, saved.deal)
        and options.rules in (None, saved.rule_set.name)
    ]
    if not rounds:
        which = " with that deal and rules" if options.deal or options.rules else ""
        raise UserError(f"no round of {options.game}{which} is saved; give --deal and the moves")
    return rounds[0]


def run(options: Namespace) -> int:
    """Print the review in words, or as one JSON object."""
    saved = None if options.moves else _saved_round(options)
    history = saved.open() if saved else _typed_history(options)
    review = ReviewSearch(options.game, history, options.nodes)
    finding = Finding()
    for _ in review.search(saved.winnable_at if saved else None):
        pass
    move_name = history.game.move_name
    moves = [move_name(review.move_from(i)) for i in range(review.earliest, review.move_count)]
    line = [move_name(move) for move in reversed(review.plan)]
    if review.earliest:
        streams.print_error(f"The save lacks the first {review.earliest} moves of this long game.")
    if options.json:
        result = {
            "moves": moves,
            "winnable_at": review.last_winnable if review.has_winnable() else None,
            "line": line,
            "lost_at": review.first_lost if review.has_losing_move() else None,
            "cause": review.cause,
        }
        print(json.dumps(result))
        return 0
    for _ in write_report(options.game, review, finding, saved.starting_health if saved else 0):
        pass
    if review.earliest:  # These moves cannot be replayed from the deal.
        print(f"Moves {review.earliest + 1} to {review.move_count}:", *moves)
    elif saved and saved.depth:  # Nor can these, as `replay` starts from full health.
        start = f"deal {saved.deal} from {saved.starting_health} health"
        print(f"Depth {saved.depth} of run {saved.run}, {start}:", *moves)
    elif saved:
        print(f"{options.game} --rules {saved.rule_set.name} --deal {saved.deal}", *moves)
    for text in filter(None, finding.report_lines):
        print(text.translate(_PLAIN_TEXT))
    if line:
        start = f"after move {review.last_winnable}" if review.last_winnable else "from the start"
        print(f"A win {start}:", *line)
    return 0
