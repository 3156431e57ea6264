"""Tests the committed tables of winnable and graded deals, and the command that makes them.

The "panel" is the programmed players whose wins decide the grades. The "outsiders" are other
programmed players, who check those grades independently.
"""

import shutil
from collections import Counter
from functools import partial
from random import Random

import pytest

from engine.catalogue import deal_game
from engine.game import WON
from engine.variants import RULE_SETS, find_rule_set, rule_sets_of
from sim import deal_tables
from sim.deal_tables import read_grades, read_winnable
from tests.cases import slow
from tests.engine.outsiders import OUTSIDERS
from tools import deals, expert, grading, tables
from tools.grading import BANDS, EASY, GRADES, HARD, MEDIUM, grade_by_thirds
from tools.hinted import is_winnable, is_won_by_hints
from tools.only_a import is_won_by_only_a
from tools.panel import tally
from tools.workers import Workers

CLASSIC = find_rule_set("scorpion", "classic")
DEFAULTS = [CLASSIC, find_rule_set("scoundrel", "standard")]
SCORPION = rule_sets_of("scorpion")
OTHERS = [rule_set for rule_set in RULE_SETS if rule_set not in DEFAULTS]

needs_compiler = pytest.mark.skipif(not shutil.which(expert.COMPILER), reason="needs a C compiler")


def under_each(rule_sets):
    return pytest.mark.parametrize("rule_set", rule_sets, ids=lambda rule_set: rule_set.name)


def sample_deals(rule_set, grade, size):
    graded = [deal for deal, deal_grade in read_grades(rule_set).items() if deal_grade == grade]
    return Random(grade).sample(graded, min(size, len(graded)))


def outsiders_win_rate(rule_set, grade, size):
    """Return the share of a sample of one grade's deals that the outsiders win, taking turns."""
    players = list(OUTSIDERS[rule_set.game].values())
    rng = Random(1)
    wins = 0
    chosen = sample_deals(rule_set, grade, size)
    for turn, deal in enumerate(chosen):
        game = deal_game(rule_set, deal)
        players[turn % len(players)](game, rng)
        wins += game.status() == WON
    return wins / len(chosen)


@under_each(RULE_SETS)
def test_each_grade_has_enough_deals_and_all_are_winnable(rule_set):
    grades = read_grades(rule_set)
    sizes = Counter(grades.values())
    fewest = (300, 300, 80) if rule_set in SCORPION else (500, 500, 500)
    assert all(sizes[grade] >= least for grade, least in zip(GRADES, fewest, strict=True))
    assert set(grades) <= set(read_winnable(rule_set))


@under_each(RULE_SETS)
def test_the_hint_wins_graded_deals(rule_set):
    chosen = [deal for grade in GRADES for deal in sample_deals(rule_set, grade, 10)]
    assert [deal for deal in chosen if not is_won_by_hints(rule_set, deal)] == []


@pytest.mark.parametrize("size", [20, slow(1000)])
@under_each(RULE_SETS)
def test_pressing_only_a_wins_no_medium_or_hard_deal(rule_set, size):
    chosen = sample_deals(rule_set, MEDIUM, size) + sample_deals(rule_set, HARD, size)
    assert [deal for deal in chosen if is_won_by_only_a(rule_set, deal)] == []


@needs_compiler
@pytest.mark.parametrize(("rule_set", "size"), [(CLASSIC, 10), *(slow(it, 40) for it in SCORPION)])
def test_the_expert_wins_graded_deals_with_another_seed_and_more_shuffles(rule_set, size):
    for grade, least in ((EASY, 0.85), (MEDIUM, 0.85), (HARD, 0.7)):
        chosen = sample_deals(rule_set, grade, size)
        wins = sum(expert.play(rule_set, deal, seed=1, shuffles=64).is_won for deal in chosen)
        assert wins >= least * size


@pytest.mark.slow
@under_each(DEFAULTS)
def test_outsiders_win_each_default_grade_as_often_as_promised(rule_set):
    easy, medium, hard = (outsiders_win_rate(rule_set, grade, 180) for grade in GRADES)
    assert easy >= 0.45
    assert 0.15 <= medium <= 0.40
    assert hard <= 0.10


@pytest.mark.slow
@under_each(OTHERS)
def test_outsiders_find_the_other_grades_in_order(rule_set):
    # Scoundrel's grades lie closer together, so they need a larger sample.
    size = 30 if rule_set.game == "scorpion" else 90
    easy, medium, hard = (outsiders_win_rate(rule_set, grade, size) for grade in GRADES)
    assert easy > medium > hard


@under_each(DEFAULTS)
def test_the_panel_still_puts_deals_in_their_bands(rule_set):
    for grade, (least, most) in BANDS[rule_set.name].items():
        for deal in sample_deals(rule_set, grade, 2):
            assert least <= tally(rule_set, deal).wins <= most


def test_thirds_are_equal_and_leave_out_the_borders_when_there_are_plenty():
    assert grade_by_thirds([9, 4, 7, 1, 8, 2]) == {
        9: EASY,
        4: EASY,
        7: MEDIUM,
        1: MEDIUM,
        8: HARD,
        2: HARD,
    }
    kept = {EASY: range(800), MEDIUM: range(1100, 1900), HARD: range(2200, 3000)}
    assert grade_by_thirds(list(range(3000))) == {
        deal: grade for grade in GRADES for deal in kept[grade]
    }


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Make the command write to an empty folder and stop at deal 200. Return that folder."""
    monkeypatch.setattr(deals, "LAST_DEAL", 200)
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    return tmp_path


def rebuild_and_read(rule_set, folder, monkeypatch):
    """Run the command for one rule set, and return the winnable deals and grades that it wrote."""
    deals.main([rule_set.name, "--jobs", "1"])
    monkeypatch.setattr(deal_tables, "FOLDER", folder)
    return read_winnable(rule_set), read_grades(rule_set)


@needs_compiler
@pytest.mark.parametrize(("last", "grade_count"), [(100, 2), slow(600, 3)])
def test_the_command_makes_the_start_of_the_committed_tables(
    folder, monkeypatch, last, grade_count
):
    monkeypatch.setattr(deals, "LAST_DEAL", last)
    winnable = [deal for deal in read_winnable(CLASSIC) if deal <= last]
    grades = {deal: grade for deal, grade in read_grades(CLASSIC).items() if deal <= last}
    assert len(set(grades.values())) == grade_count
    assert rebuild_and_read(CLASSIC, folder, monkeypatch) == (winnable, grades)


def test_the_command_ranks_a_rule_set_without_bands_by_the_panel(folder, monkeypatch):
    monkeypatch.setattr(deals, "LAST_DEAL", 20)
    monkeypatch.setattr(grading, "_DEALS_TO_RANK", 6)
    rule_set = find_rule_set("scoundrel", "strict")
    _, grades = rebuild_and_read(rule_set, folder, monkeypatch)
    hardest_first = sorted(grades, key=lambda deal: tally(rule_set, deal))
    assert [grades[deal] for deal in hardest_first] == [HARD, HARD, MEDIUM, MEDIUM, EASY, EASY]


def test_without_a_compiler_only_scorpion_is_refused_and_before_any_work(folder, monkeypatch):
    monkeypatch.setenv("PATH", str(folder))
    rebuilt = []
    monkeypatch.setattr(deals, "rebuild", lambda rule_set, _: rebuilt.append(rule_set.name))
    for names in ([], ["strict", "wasp"]):
        with pytest.raises(SystemExit, match="grading Scorpion's deals needs a C compiler"):
            deals.main(names)
    deals.main(["frail"])
    assert rebuilt == ["frail"]


@needs_compiler
def test_nothing_is_written_if_a_level_can_no_longer_be_won(folder):
    (folder / "scorpion.levels").write_text("classic 5\nclassic 1\n")
    with pytest.raises(SystemExit, match=r"level 2 \(classic 1\)"):
        deals.main(["classic", "--jobs", "1"])
    assert [path.name for path in folder.iterdir()] == ["scorpion.levels"]


@pytest.mark.parametrize("arguments", [["golf"], ["classic", "--jobs", "0"]])
def test_the_command_refuses_wrong_arguments(folder, arguments):
    with pytest.raises(SystemExit) as exit_info:
        deals.main(arguments)
    assert exit_info.value.code == 2
    assert not list(folder.iterdir())


@pytest.mark.parametrize("count", [1, 2])
def test_any_number_of_workers_finds_the_same_first_deals(count):
    found = Workers(count).collect(partial(is_winnable, CLASSIC), range(1, 200), 3)
    assert list(found) == [5, 33, 37]


@under_each(DEFAULTS)
def test_outsiders_win_more_easy_deals_than_hard_ones_in_a_small_sample(rule_set):
    easy, _, hard = GRADES
    assert outsiders_win_rate(rule_set, easy, 12) > outsiders_win_rate(rule_set, hard, 12)
