"""The rule sets, which are the variants of each game.

To add a rule set, add its record to RULE_SETS. Everything else reads it from there.
"""

from __future__ import annotations


class RuleSet:
    """One variant of one game.

    `id`, from 1 to 255, identifies the rule set in saves, so it is never changed or reused. `game`
    is the game's name. Commands take `name`, while screens show `title` and the two lines of
    `summary`. `options` holds the arguments that the game's constructor takes after the deal.
    """

    def __init__(
        self,
        id: int,  # noqa: A002 (The name is part of the released interface.)
        game: str,
        name: str,
        title: str,
        options: tuple[int | str, ...],
        summary: str,
    ) -> None:
        self.id = id
        self.game = game
        self.name = name
        self.title = title
        self.options = options
        self.summary = summary

    def __repr__(self) -> str:
        return f"<RuleSet {self.game} {self.name}>"


# A game's first rule set is its default. Programs refer to rule sets by their order, so new ones go
# last. Scorpion's options are (face_down, gaps, hiding_columns), and Scoundrel's are (most_health,
# is_strict, may_retreat). Any that are left out take the constructor's defaults.
RULE_SETS = (
    RuleSet(
        1,
        "scorpion",
        "classic",
        "Classic",
        (3, "kings"),
        "Three face down in four columns.\nA gap takes a King only.",
    ),
    RuleSet(
        2,
        "scorpion",
        "wasp",
        "Wasp",
        (3, "any"),
        "Three face down in four columns.\nA gap takes any card.",
    ),
    RuleSet(
        3,
        "scorpion",
        "two-down",
        "Two down",
        (2, "kings"),
        "Two face down in four columns.\nA gap takes a King only.",
    ),
    RuleSet(
        4,
        "scorpion",
        "two-down-wasp",
        "Two-down Wasp",
        (2, "any"),
        "Two face down in four columns.\nA gap takes any card.",
    ),
    RuleSet(
        5,
        "scoundrel",
        "standard",
        "Standard",
        (),
        "Start with 20 health.\nA room may be avoided.",
    ),
    RuleSet(
        6,
        "scorpion",
        "scorpion-2",
        "Scorpion II",
        (3, "kings", 3),
        "Three face down, three columns.\nA gap takes a King only.",
    ),
    RuleSet(
        7,
        "scorpion",
        "wasp-2",
        "Wasp II",
        (3, "any", 3),
        "Three face down, three columns.\nA gap takes any card.",
    ),
    RuleSet(
        8,
        "scoundrel",
        "strict",
        "Strict",
        (20, True),
        "A used weapon fights only a\nlower monster, never an equal.",
    ),
    RuleSet(
        9,
        "scoundrel",
        "frail",
        "Frail",
        (14,),
        "Start with 14 health.\nIt never rises above 14.",
    ),
    RuleSet(
        10,
        "scoundrel",
        "no-retreat",
        "No retreat",
        (20, False, False),
        "Start with 20 health.\nNo room may be avoided.",
    ),
)


def rule_sets_of(game: str) -> list[RuleSet]:
    """Return a game's rule sets, the default first. Raise ValueError for an unknown game."""
    wanted = _normalise(game)
    found = [rule_set for rule_set in RULE_SETS if rule_set.game == wanted]
    if not found:
        raise ValueError(f"{repr(game)} is not a game; the games are: " + ", ".join(_game_names()))
    return found


def find_rule_set(game: str, name: str) -> RuleSet:
    """Return the game's rule set that has this name or title, or raise ValueError.

    Letter case is ignored, and spaces may stand for hyphens.
    """
    choices = rule_sets_of(game)
    for rule_set in choices:
        if _normalise(name) in (rule_set.name, _normalise(rule_set.title)):
            return rule_set
    names = ", ".join([rule_set.name for rule_set in choices])
    raise ValueError(f"{repr(name)} is not a rule set of {game}; its rule sets are: {names}")


def _game_names() -> tuple[str, ...]:
    """Return the name of each game once, in the order of RULE_SETS."""
    games = []
    for rule_set in RULE_SETS:
        if rule_set.game not in games:
            games.append(rule_set.game)
    return tuple(games)


def _normalise(name: object) -> str:
    """Return a name in lower case, with hyphens between its words."""
    return "-".join(str(name).lower().split())
