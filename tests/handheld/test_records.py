"""Tests the player's records: win rates, time played, recent games and achievements."""

from engine.catalogue import new_game
from engine.history import History
from engine.notation import parse_move
from engine.variants import find_rule_set, rule_sets_of
from patience.play.records import achievements, layouts, rows, scorpion, scoundrel
from sim.deal_tables import GRADES, read_grades, read_winnable
from tests.cases import LONG_COLUMN
from tests.player import DEATH, winning_line
from tests.saves.rig import Rig, sample

STANDARD = rule_sets_of("scoundrel")[0]


def deals_graded(name):
    """Return the standard Scoundrel deals of the grade with this name."""
    return [deal for deal, grade in read_grades(STANDARD).items() if grade == GRADES[name]]


def win(rig, deal, rules="standard", level=0):
    rig.deal(rules, deal, level)
    rig.play(*winning_line(rig.rule_sets[rules].game, deal, rules))


def seconds(player):
    """Return the time played under the current round's rule set."""
    statistics = player.badge.module("patience.play.records.statistics")
    return statistics.seconds_played(player.profile, player.profile.current_round().rule_set)


def figures(player):
    """Return the statistics screen's values for the current rule set, by label."""
    screen = player.badge.module("patience.screens.records.statistics")
    pairs = screen.page_rows(player.profile, [player.profile.current_round().rule_set])
    return {label.strip(): value for label, value in pairs}


def player_with_save_of(switch_on, rig):
    """Return a player whose badge has started with a copy of the rig's save file."""
    player = switch_on()
    player.badge.switch_off()
    player.badge.storage.drive.files["saves/patience.sav"][:] = rig.file
    player.badge.switch_on()
    return player


def test_win_rates_overall_and_by_grade_and_the_best_scores(switch_on):
    rig, scores = Rig(), []
    for deal in deals_graded("easy")[:6] + deals_graded("hard")[:1]:
        win(rig, deal)
        scores.append(rig.referee.game.score())
    for deal in deals_graded("hard")[1:3]:
        rig.deal("standard", deal)
        rig.play("avoid")
    win(rig, deals_graded("medium")[0], level=21)
    rig.deal("standard", 1)
    found = figures(player_with_save_of(switch_on, rig))
    assert found["Free games won"] == "7 of 9, 78%"
    assert [found[grade] for grade in ("Easy", "Medium", "Hard")] == [
        "6 of 6, 100%",
        "-",
        "1 of 3, 33%",
    ]
    assert found["Best scores"].split() == [
        str(score) for score in sorted(scores, reverse=True)[:5]
    ]
    assert "Fewest moves" not in found


def test_scorpions_best_score_gives_way_to_the_fewest_moves(switch_on):
    rig = Rig()
    rig.deal("classic", 1)
    while not rig.profile.current_round().is_over:
        rig.play(rig.referee.game.move_name(rig.referee.game.legal_moves()[0]))
    assert "Best score" in figures(player_with_save_of(switch_on, rig))
    win(rig, 5, "classic")
    found = figures(player_with_save_of(switch_on, rig))
    assert "Best score" not in found
    assert found["Fewest moves"] == str(len(winning_line("scorpion", 5)))


def test_an_older_saves_best_score_heads_the_list():
    rig = Rig()
    rig.store(bytes(len(rig.file)), sample("format1-nvm"))
    rig.reboot()
    best_scores = rig.module("patience.play.records.statistics").best_scores
    assert best_scores(rig.profile, rig.rule_sets["standard"]) == [8]


def test_time_counts_at_a_lit_table_only_and_survives_a_cut_and_a_new_deal(switch_on):
    player = switch_on("scoundrel", 1)
    began = seconds(player)
    player.badge.run_for(20_000)
    assert seconds(player) - began in (19, 20, 21)
    player.press("start")
    paused = seconds(player)
    player.badge.run_for(20_000)
    assert seconds(player) == paused
    player.press("b")
    player.badge.run_for(400_000)
    assert 178 <= seconds(player) - paused <= 182, "the screen goes dark after three minutes"
    player.press("a")
    player.play(DEATH[0])
    played = seconds(player)
    player.badge.switch_on()
    player.from_menu("New deal")
    player.badge.switch_on()
    assert abs(seconds(player) - played) <= 6


def test_the_last_20_games_are_kept_and_a_rescue_replaces_its_loss():
    rig = Rig()
    for deal in range(2, 25):
        rig.deal("standard", deal)
        rig.play("avoid")
    rig.lose()
    rig.referee.restart()
    rig.play(*winning_line("scoundrel", 1))
    rig.reboot()
    games = [
        (game[layouts.DEAL], game[layouts.OUTCOME])
        for game in rows.read(rig.profile.recent, layouts.RECENT_GAME)
    ]
    assert games == [(deal, layouts.GIVEN_UP) for deal in range(6, 25)] + [(1, layouts.AIDED_WIN)]


def test_a_recent_game_is_dealt_again_under_its_own_rules(switch_on):
    player = switch_on("scoundrel", 7, 2)
    player.play_badly()
    player.open("scorpion", 5)
    player.from_menu("Records", "Recent games", "Scoundrel #7")
    game_round = player.table.round
    assert (game_round.rule_set.name, game_round.deal) == (rule_sets_of("scoundrel")[2].name, 7)
    assert not game_round.has_moves


def earned(rig):
    """Return the ids of the achievements that have been earned."""
    return set(rig.profile.achievements.data)


def test_achievements_for_wins_come_once_each_and_not_before_they_are_due():
    rig = Rig()
    general = set(range(achievements.PATIENT))
    steps = [
        (deals_graded("easy")[0], "standard", 0, {achievements.OWN_FEET}),
        (deals_graded("hard")[0], "standard", 0, {achievements.HARD_CASE}),
        (
            deals_graded("hard")[1],
            "standard",
            41,
            {achievements.PERFECT_CLIMB, achievements.HAT_TRICK},
        ),
        (deals_graded("hard")[2], "standard", 60, {achievements.SUMMIT}),
    ]
    for rule_set in rule_sets_of("scoundrel")[1:]:
        is_last = rule_set is rule_sets_of("scoundrel")[-1]
        new = {achievements.EXPLORER} if is_last else set()
        steps.append((read_winnable(rule_set)[0], rule_set.name, 0, new))
    for deal, rules, level, new in steps:
        before = earned(rig)
        win(rig, deal, rules, level)
        rig.reboot()
        assert (earned(rig) - before) & general == new
    assert len(rig.profile.achievements.data) == len(earned(rig))


def test_what_a_hint_did_earns_nothing():
    rig = Rig()
    rig.deal("standard", deals_graded("hard")[0])
    rig.referee.hint()
    rig.play(*winning_line("scoundrel", deals_graded("hard")[0]))
    assert (rig.tally("standard")[1], earned(rig)) == (1, set())


def achievements_earned(judge, name, deal, moves, rules=0):
    """Return the achievements that a game's `judge` module awards, and the end position."""
    history = History(lambda: new_game(name, deal, rules))
    for move in moves:
        history.play(parse_move(history.game, move))
    end = history.game.copy()
    history.undo(len(moves))
    return set(judge.achievements_earned(history, end.status() == "won")), end


def test_scoundrels_feats_agree_with_the_moves_and_each_can_be_done():
    deal = read_winnable(find_rule_set("scoundrel", "no-retreat"))[0]
    line = winning_line("scoundrel", deal, "no-retreat")
    done = achievements_earned(scoundrel, "scoundrel", deal, line)[0]
    assert (
        achievements.EVER_ONWARD
        not in achievements_earned(scoundrel, "scoundrel", deal, line, "no-retreat")[0]
    )
    for deal in read_winnable(STANDARD)[:150]:
        line = winning_line("scoundrel", deal)
        found, end = achievements_earned(scoundrel, "scoundrel", deal, line)
        assert (achievements.UNSCATHED in found) == (end.health() == 20)
        assert (achievements.BY_A_THREAD in found) == (end.health() == 1)
        assert (achievements.EVER_ONWARD in found) == ("avoid" not in line)
        assert (achievements.BARE_KNUCKLES in found) == bool({"bare:AS", "bare:AC"} & set(line))
        done |= found
    assert done == set(range(achievements.UNSCATHED, achievements.SOUND_REASONING))
    assert not achievements_earned(scoundrel, "scoundrel", 1, DEATH)[0]


def test_scorpions_feats_can_each_be_done_and_none_comes_with_every_win():
    found = [achievements_earned(scorpion, "scorpion", 717, LONG_COLUMN["moves"])[0]]
    for rule_set in rule_sets_of("scorpion"):
        for deal in read_winnable(rule_set)[:60]:
            line = winning_line("scorpion", deal, rule_set.name)
            found.append(achievements_earned(scorpion, "scorpion", deal, line, rule_set.name)[0])
            assert (achievements.BOLD in found[-1]) == (line[0] == "deal")
    assert set.union(*found) == set(range(achievements.PATIENT, achievements.UNSCATHED))
    assert not set.intersection(*found)


def test_every_achievement_has_its_words():
    texts = Rig().module("patience.play.records.achievements").texts()
    assert len(texts) == layouts.ACHIEVEMENTS
    assert all(len(text) in (2, 3) for text in texts)


def test_a_look_is_locked_until_its_achievement_and_then_kept(switch_on):
    player = switch_on("scoundrel", 1)
    player.from_menu("Settings", "Card back")
    assert "locked" in player.toast
    player.press("start")
    player.turn_off_animations()
    plain = player.badge.screenshot()
    player.play(*DEATH)
    player.choose("What went wrong", "Play on")
    player.play(*player.line_from_here())
    assert player.toast.startswith("★ Wiser now")
    player.press("start")
    player.open("scoundrel", 1)
    assert player.badge.screenshot() == plain
    player.from_menu("Settings", "Card back")
    player.point_at("Card back Sapphire")
    player.badge.switch_on()
    assert player.badge.screenshot() != plain
