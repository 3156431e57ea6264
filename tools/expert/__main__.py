"""Count the games that an expert who never sees a hidden card wins on deals of Scorpion."""

from __future__ import annotations

from argparse import ArgumentParser

from engine.cards import LAST_DEAL
from engine.variants import find_rule_set
from tools.expert import MOST_SHUFFLES, SHUFFLES, play, require_compiler


def main(arguments: list[str] | None = None) -> None:
    """Print the expert's wins on each deal named on the command line, and then on them all."""
    parser = ArgumentParser("python -m tools.expert", description=__doc__)
    parser.add_argument("rules", metavar="RULES", help="a rule set of Scorpion")
    parser.add_argument("deals", metavar="DEAL", type=int, nargs="+", help="deal numbers")
    for flag, default, meaning in (
        ("--games", 4, "games a deal"),
        ("--shuffles", SHUFFLES, "orders of the unseen cards to weigh each move against"),
        ("--seed", 0, "the seed of those orders"),
    ):
        text = f"{meaning} (default: {default})"
        parser.add_argument(flag, metavar="N", type=int, default=default, help=text)
    options = parser.parse_args(arguments)
    try:
        rule_set = find_rule_set("scorpion", options.rules)
    except ValueError as error:
        parser.error(str(error))
    if not all(1 <= deal <= LAST_DEAL for deal in options.deals):
        parser.error(f"deals run from 1 to {LAST_DEAL}")
    if options.games < 1:
        parser.error("--games is 1 or more")
    if not 1 <= options.shuffles <= MOST_SHUFFLES:
        parser.error(f"--shuffles is 1 to {MOST_SHUFFLES}")
    require_compiler("the expert")
    total = 0
    for deal in options.deals:
        wins = sum(
            play(rule_set, deal, options.seed, number, options.shuffles).is_won
            for number in range(options.games)
        )
        total += wins
        print(f"{deal}: won {wins} of {options.games}", flush=True)
    print(f"{rule_set.name}: won {total} of {options.games * len(options.deals)}")


if __name__ == "__main__":
    main()
