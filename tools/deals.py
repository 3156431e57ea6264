"""Make the tables of winnable deals: those whose line, found at the board's budget, replays."""

from functools import partial

from engine.cards import LAST_DEAL
from engine.catalogue import GAMES, rule_names
from engine.game import WON
from patience.dealing import table_path
from sim import DRIVE
from sim.commands.solve import judge, on_every_core


def main() -> None:
    for name in GAMES:
        for rule_set, rules in enumerate(rule_names(name)):
            results = on_every_core(partial(judge, name, rule_set, 0), range(1, LAST_DEAL + 1))
            bits = sum(1 << result["deal"] for result in results if result["verdict"] == WON)
            table = bits.to_bytes(LAST_DEAL // 8 + 1, "little")
            (DRIVE / table_path(name, rule_set)).write_bytes(table)
            print(f"{name}, {rules}: {bits.bit_count()} winnable deals")


if __name__ == "__main__":
    main()
