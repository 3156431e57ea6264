"""Cuts the power at every flash step, with the board's own saving code on the flash model.

A skew is how many bytes into a flash sector the save file starts. nvm is the chip's own memory,
which holds a backup of the save.
"""

import pytest

from patience import saves
from sim.board.simulator import Simulator
from tests.cases import slow
from tests.player import DEATH, winning_line
from tests.saves import formats
from tests.saves.rig import WORST_SKEW, Rig, long_wasp_line

# The flash model rewrites a sector in two steps to erase it, and two for each of its 16 pages.
STEPS_PER_SECTOR = 34
SKEWS = [0, 1536, WORST_SKEW]


def play_with_cuts(rig, rules, deal, moves):
    """Deal a game and play these moves, trying every cut during each save."""
    rig.every_cut(lambda: rig.deal(rules, deal))
    for move in moves:
        rig.every_cut(lambda move=move: rig.play(move))


def assert_only_the_files_data_was_erased(rig):
    kinds = {sector[0] for sector in set(rig.flash.erases) - {"nvm"}}
    assert kinds == {"data"}, "no FAT, folder or other file"


@pytest.mark.parametrize("skew", SKEWS)
def test_a_cut_at_any_step_of_a_short_game_leaves_the_old_state_or_the_new(skew):
    rig = Rig(skew)
    play_with_cuts(rig, "standard", 1, DEATH)
    assert rig.cuts > 3 * STEPS_PER_SECTOR
    assert rig.tally("standard")[:2] == [1, 0]
    assert_only_the_files_data_was_erased(rig)


@pytest.mark.slow
@pytest.mark.parametrize("skew", SKEWS)
def test_a_cut_at_any_step_of_three_games_leaves_the_old_state_or_the_new(skew):
    rig = Rig(skew)
    play_with_cuts(rig, "standard", 1, DEATH)
    play_with_cuts(rig, "classic", 5, winning_line("scorpion", 5))
    play_with_cuts(rig, "standard", 1, winning_line("scoundrel", 1))
    assert rig.cuts > 10_000 / 3
    assert (rig.tally("standard")[:2], rig.tally("classic")[:2]) == ([2, 1], [1, 1])
    assert_only_the_files_data_was_erased(rig)


def data_of(rig, tag):
    return next(record.data for record in rig.profile.records if record.tag == tag)


@pytest.mark.parametrize("stride", [7, slow(1)])
@pytest.mark.parametrize(
    ("game", "rules", "level", "tags"),
    [
        ("scorpion", "classic", 61, [formats.SECOND_ROAD_STARS]),
        ("scoundrel", "standard", 1, [formats.LEVEL_SCORES]),
        ("scoundrel", "standard", 0, [formats.BEST_TIMES, formats.RECENT_TIMES]),
    ],
    ids=["second road", "par", "times"],
)
def test_a_cut_at_a_win_keeps_all_of_its_records_or_none(game, rules, level, tags, stride):
    rig, line = Rig(), winning_line(game, 5)
    rig.deal(rules, 5, level)
    rig.profile.current_round().seconds = 100
    rig.play(*line[:-1])
    assert not any(data_of(rig, tag) for tag in tags)
    assert rig.every_cut(lambda: rig.play(line[-1]), stride) * stride >= 2 * STEPS_PER_SECTOR
    assert all(data_of(rig, tag) for tag in tags)
    assert_only_the_files_data_was_erased(rig)


@pytest.mark.parametrize("stride", [7, slow(1)])
def test_a_cut_in_the_descent_keeps_the_run_and_its_best_depth_together(stride):
    rig = Rig()
    rig.deal("standard", 1)
    rig.deal("standard", 2, level=1)

    def hint():
        rig.hint()
        rig.save()

    def with_cuts(action):
        assert rig.every_cut(action, stride) * stride >= STEPS_PER_SECTOR

    with_cuts(lambda: rig.begin_run(1))
    line = winning_line("scoundrel", rig.profile.current_round().deal)
    with_cuts(lambda: rig.play(line[0]))
    rig.play(*line[1:-1])
    with_cuts(lambda: rig.play(line[-1]))
    health = rig.referee.game.health()
    with_cuts(rig.go_down)
    with_cuts(hint)
    dungeon = rig.profile.current_round()
    assert (dungeon.run, dungeon.depth, dungeon.hints) == (1, 2, 1)
    assert rig.referee.game.health() == min(health + rig.descent.REST, 20)
    assert data_of(rig, formats.BEST_DEPTHS) == bytes((5, 2, 0, 0, 0))
    assert len(rig.profile.all_rounds()) == 3
    assert_only_the_files_data_was_erased(rig)


@pytest.mark.parametrize("stride", [7, slow(1)])
def test_a_cut_as_a_deal_is_kept_bettered_or_dropped_leaves_the_old_list_or_the_new(stride):
    rig, line, lists = Rig(), winning_line("scoundrel", 1), []

    def toggle_kept():
        rig.toggle_kept()
        rig.save()

    def with_cuts(action):
        assert rig.every_cut(action, stride) * stride >= STEPS_PER_SECTOR
        lists.append(
            [(deal, score > 0) for _, deal, *_, score, _ in rig.recent.kept_of(rig.profile)]
        )

    rig.lose()
    with_cuts(toggle_kept)
    rig.deal("standard", 1)
    rig.play(*line[:-1])
    with_cuts(lambda: rig.play(line[-1]))
    with_cuts(toggle_kept)
    assert lists == [[(1, False)], [(1, True)], []]


@pytest.mark.parametrize("last_move", [526, slow(530)])
def test_records_that_span_two_sectors_survive_too(last_move):
    rig, line = Rig(), long_wasp_line(520)
    rig.deal("wasp", 5)
    rig.play(*line[:525])
    for move in line[525:last_move]:
        assert rig.every_cut(lambda move=move: rig.play(move)) == 2 * STEPS_PER_SECTOR
    assert rig.referee.history.moves_made() == last_move


@pytest.mark.parametrize(
    "edit",
    [
        (
            "saves/reading/envelopes.py",
            "if _read(slots, slot, end,",
            "if 0 and _read(slots, slot, end,",
        ),
        ("saves/writer.py", "self.snapshot_slot < SLOTS // 2", "False"),
        ("saves/writer.py", "self.sequence % (", "0 % ("),
    ],
    ids=["no checksum", "one place", "one slot for moves"],
)
def test_the_cuts_catch_a_weakened_design(edit):
    rig = Rig(edits=[edit])
    with pytest.raises(AssertionError, match="neither old nor new"):
        for _ in range(40):
            play_with_cuts(rig, "standard", 1, ["bare:8S", "take:TH", "bare:JS"])


@pytest.mark.parametrize("stride", [24, slow(3)])
def test_cuts_at_a_games_end_through_code_py_count_it_once_and_mend_nvm(switch_on, stride):
    """The fifth game's end also writes nvm."""
    player = switch_on("scoundrel", 1)
    player.change("Animations")  # Leaving the menu writes nvm, and the five are counted from then.
    for _ in range(4):
        player.play(*DEATH)
        player.open("scoundrel", 1)
    player.play(DEATH[0])
    badge, storage = player.badge, player.badge.storage
    kept = bytes(storage.drive.files[saves.PATH]), bytes(storage.nvm.cells)
    for step in range(0, 100, stride):
        storage.drive.files[saves.PATH][:], storage.nvm.cells[:] = kept
        badge.switch_on()
        storage.flash.steps_until_cut = step
        player.play(DEATH[1])
        assert not badge.is_on
        badge.switch_on()
        if player.screen == "table":
            player.play(DEATH[1])
        assert (player.screen, player.statistics("scoundrel")[0]) == ("lost", 5)
        storage.drive.files.clear()
        storage.drive.free_bytes += saves.FILE_SIZE
        badge.switch_on()
        assert player.statistics("scoundrel")[0] == 5


def test_a_cut_in_the_spare_sectors_erase_at_the_start_spares_the_last_slot(switch_on):
    player = switch_on(
        "scoundrel", 1, before=lambda badge: setattr(badge.storage.drive, "skew", WORST_SKEW)
    )
    badge, moves = player.badge, iter(winning_line("scoundrel", 1))
    while formats.newest(badge.storage.drive.files[saves.PATH])[0] != saves.SLOTS - 1:
        player.play(next(moves))
    position = player.position
    for step in (0, 1, 2, 20):
        badge.storage.flash.steps_until_cut = step
        badge.switch_on()
        assert not badge.is_on
        badge.switch_on()
        assert (player.position, player.toast) == (position, "")


@pytest.mark.parametrize("stride", [17, slow(1)])
def test_a_cut_at_any_step_of_the_first_boot_after_a_copy_by_hand(switch_on, stride):
    """Only a cut inside a rewrite of the FAT's sector is fatal, and that happens twice."""
    fatal = made = 0
    for step in range(0, 10_000, stride):
        badge = Simulator()
        badge.storage.flash.steps_until_cut = step
        badge.switch_on()
        if badge.is_on:
            badge.switch_off()
            break
        file = badge.storage.drive.files.get(saves.PATH)
        assert file is None or len(file) == saves.FILE_SIZE, "never a half-made file"
        made += file is not None
        if not badge.storage.drive.program:
            fatal += 1
        elif step % 20 == 0:
            player = switch_on(storage=badge.storage)
            assert (player.screen, player.toast) == ("title", "")
    assert step > 1000
    assert (fatal * stride, made * stride) == (2 * STEPS_PER_SECTOR, STEPS_PER_SECTOR)
