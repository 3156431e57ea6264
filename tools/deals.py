"""Make the tables of winnable deals. Takes about a quarter of an hour of processor time."""

from functools import cache, partial
from multiprocessing import Pool

from engine.cards import LAST_DEAL
from engine.catalogue import GAMES, new_game, new_solver, rules_of
from engine.game import WON
from patience.deals import table_path
from sim import DRIVE

_solver = cache(new_solver)


def is_won_on_board(name: str, rule_set: int, deal: int) -> bool:
    """Whether the board's budget finds a line, and the line replays to a win."""
    game, solver = new_game(name, deal, rule_set), _solver(name)
    if solver.solve(game) == WON:
        for move in solver.line():
            game.play(move)
    return game.status() == WON


def main() -> None:
    deals = range(1, LAST_DEAL + 1)
    with Pool() as pool:
        for name in GAMES:
            for rule_set, rules in enumerate(rules_of(name).RULE_NAMES):
                wins = pool.map(partial(is_won_on_board, name, rule_set), deals, chunksize=100)
                bits = sum(won << deal for deal, won in zip(deals, wins, strict=True))
                table = bits.to_bytes(LAST_DEAL // 8 + 1, "little")
                (DRIVE / table_path(name, rule_set)).write_bytes(table)
                print(f"{name}, {rules}: {sum(wins)} winnable deals", flush=True)


if __name__ == "__main__":
    main()
