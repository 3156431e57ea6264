"""`pocket-patience stats` prints the statistics in a badge's or the simulator's saves.

It runs the badge's own code to read them, and never writes. Saves live in a file on the drive,
and in nvm, which is a small area of the microcontroller's own flash.
"""

import io
import json
import sys
from argparse import Namespace
from contextlib import chdir
from pathlib import Path

from engine.variants import RULE_SETS, RuleSet
from patience import saves
from patience.play import counting
from patience.play.profile import Profile
from patience.play.records import layouts, recent, rows, statistics
from patience.saves.reading.scan import SaveScan
from patience.saves.slots import Slots

from .. import DRIVE, streams
from ..deal_tables import games_with_descent
from ..errors import UserError

# These name the numbers of a rule set's tally, in the order in which a save holds them.
_KEYS = ("played", "won", "unaided", "streak", "best_streak", "best_score", "fewest_moves")
# The index into each of these is a game's outcome as it is saved.
_OUTCOMES = ("gave up", "lost", "aided win", "won")
_BAR_LETTERS = ".-+#"
_LONGEST_BAR = 20
_NVM_SIZE = 8192
_FILE_NAME = Path(saves.PATH).name


def _read_start(path: Path, size: int) -> bytes:
    """Return at most the first `size` bytes of a file, or no bytes if it does not exist."""
    if not path.exists():
        return b""
    with path.open("rb") as file:
        return file.read(size)


def _named_save_file(path: Path) -> Path:
    """Return the save file that a path names: the file itself, its folder, or a badge's drive."""
    for file in (path, path / saves.PATH, path / _FILE_NAME):
        if file.is_file():
            return file
    raise UserError(f"{path} has no {saves.PATH} or {_FILE_NAME}: is it the badge's drive?")


def _open_saves(options: Namespace, needs_saves: bool) -> Slots:
    """Return a read-only copy of the saves at the given path, or else of the simulator's."""
    if options.drive and options.data_dir:
        raise UserError("give a drive or --data-dir, not both")
    if options.drive:
        file = _named_save_file(options.drive)
        nvm = b""  # A computer cannot see a real badge's nvm.
    else:
        from ..board.storage import default_folder

        if options.data_dir and not options.data_dir.is_dir():
            raise UserError(f"there is no folder {options.data_dir}")
        folder = options.data_dir or default_folder()
        if (folder / saves.PATH).exists():
            raise UserError(f"{folder} is a badge's drive: give it without --data-dir")
        file = folder / "CIRCUITPY" / saves.PATH
        nvm = _read_start(folder / "nvm.bin", _NVM_SIZE)
        if options.data_dir and not file.exists() and not nvm:
            file = folder / _FILE_NAME  # The folder may hold a copy of a save file.
            if not file.exists():
                problem = f"{folder} holds neither a save file nor nvm.bin"
                if needs_saves:
                    raise UserError(problem)
                streams.print_error(problem + ".")
    save_file = io.BytesIO(_read_start(file, saves.FILE_SIZE))
    return Slots(save_file, nvm, may_write=False)


def read_profile(options: Namespace, needs_saves: bool = False) -> Profile:
    """Return all that is saved at the options' `drive` or `data_dir`, or by the simulator.

    A `data_dir` without saves gets a warning, or is an error if the caller `needs_saves`.
    """
    slots = _open_saves(options, needs_saves)
    with chdir(DRIVE):  # Checking a save reads the assets, by their path on the drive.
        scan = SaveScan(slots)
    if scan.has_newer_save:
        raise UserError("these saves are from a newer version of Pocket Patience")
    if scan.is_damaged() or (options.drive and not slots.size):
        if not scan.snapshot:
            raise UserError("the save file is damaged, and holds nothing that can be read")
        print("A save was damaged; this is from the last good one.", file=sys.stderr)
    return scan.profile


def _counts(profile: Profile, rule_set: RuleSet) -> dict[str, int | None]:
    """Return a rule set's tally by key. None stands for a best that there has not yet been."""
    tally: list[int | None] = list(statistics.tally_of(profile, rule_set))
    if tally[layouts.BEST_SCORE] == layouts.NO_SCORE:
        tally[layouts.BEST_SCORE] = None
    tally[layouts.FEWEST_MOVES] = tally[layouts.FEWEST_MOVES] or None
    return dict(zip(_KEYS, tally, strict=True))


def _print_json(profile: Profile) -> None:
    results = recent.results_of(profile)
    for rule_set in RULE_SETS:
        games = [
            {
                "games_ago": len(results) - number,
                "deal": result[layouts.DEAL],
                "outcome": _OUTCOMES[result[layouts.OUTCOME]],
                "seconds": result[layouts.TIME] or None,
            }
            for number, result in enumerate(results, 1)
            if result[layouts.RULE_SET_ID] == rule_set.id
        ]
        line = {"game": rule_set.game, "rules": rule_set.name, **_counts(profile, rule_set)}
        best_seconds = statistics.best_time(profile, rule_set) or None
        print(json.dumps(line | {"best_seconds": best_seconds, "recent": games}))


def _print_table(profile: Profile) -> None:
    print(f"{'game':11}{'rules':15}" + "  ".join((*_KEYS, "best time")).replace("_", " "))
    for rule_set in RULE_SETS:
        best_time = recent.time_text(statistics.best_time(profile, rule_set))
        values = {**_counts(profile, rule_set), "best time": best_time}
        cells = (f"{'-' if value is None else value:>{len(key)}}" for key, value in values.items())
        print(f"{rule_set.game:11}{rule_set.name:15}" + "  ".join(cells))


def _print_chart(profile: Profile) -> None:
    """Print a line for each recent game, with a bar whose length shows its time."""
    results = recent.results_of(profile)
    if not results:
        return
    print("\nRecent games, oldest first:")
    longest = max(result[layouts.TIME] for result in results) or 1
    for rule_set_id, deal, _, _, outcome, _, seconds in results:
        rule_set = rows.saved_rule_set(rule_set_id)
        bar = _BAR_LETTERS[outcome] * max(1, _LONGEST_BAR * seconds // longest)
        game = f"{rule_set.game:11}{rule_set.name:15}{deal:>5}"
        print(f"{game}  {_OUTCOMES[outcome]:9} {recent.time_text(seconds):>6}  {bar}")


def _print_depths(profile: Profile) -> None:
    for game in games_with_descent():
        unaided, aided = statistics.best_depths(profile, game)
        if unaided or aided:
            print(
                f"\nBest depth in the Descent: {unaided or 'none'} unaided, {aided or 'none'} aided"
            )


def run(options: Namespace) -> int:
    """Print each rule set's statistics, as a table and a chart, or as one JSON object a line."""
    profile = read_profile(options)
    # A round may have ended just before the badge was switched off, and not be counted yet.
    if profile.current_game and profile.current_round().needs_scoring:
        counting.record_ending(profile)
    if options.json:
        _print_json(profile)
    else:
        _print_table(profile)
        _print_chart(profile)
        _print_depths(profile)
    return 0
