"""Make the tables of winnable deals: those whose line, found at the board's budget, replays."""

import sys
from functools import partial

from engine.cards import LAST_DEAL
from engine.game import WON
from engine.variants import RULE_SETS, rule_sets_of
from patience.play.dealer import table_path
from sim import DRIVE
from sim.commands.solve import judge, on_every_core


def main() -> None:
    """For the rule sets named as arguments, or else for all."""
    for rule_set in RULE_SETS:
        if rule_set.name in sys.argv[1:] or not sys.argv[1:]:
            work = partial(judge, rule_set.game, rule_sets_of(rule_set.game).index(rule_set), 0)
            results = on_every_core(work, range(1, LAST_DEAL + 1))
            bits = sum(1 << result["deal"] for result in results if result["verdict"] == WON)
            (DRIVE / table_path(rule_set)).write_bytes(bits.to_bytes(LAST_DEAL // 8 + 1, "little"))
            print(f"{rule_set.name}: {bits.bit_count()} winnable deals")


if __name__ == "__main__":
    main()
