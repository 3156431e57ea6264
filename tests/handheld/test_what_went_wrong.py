"""Tests "What went wrong", which finds the move at which a lost game stopped being winnable."""

from itertools import cycle, islice
from random import Random

import pytest

from engine.catalogue import new_game, new_solver
from engine.game import LOST, PLAYING, WON
from engine.notation import _table_text, parse_move
from engine.solver import UNKNOWN
from engine.variants import RULE_SETS, rule_sets_of
from patience.games.scorpion.review import blockers
from patience.games.scoundrel.review import explain_loss
from patience.play.round import MEDIUM, Round
from patience.screens.review.finding import Finding
from patience.screens.review.report import write_report
from patience.screens.review.search import LUCK, SEEN, ReviewSearch
from patience.ui.cards import card_label
from sim.board.storage import BoardStorage
from sim.deal_tables import read_grades, read_winnable
from tests.cases import slow
from tests.player import DEATH, KNOTTED, winning_line
from tools.panel import _panel


def played_at_random(rule_set, deal):
    """Return a round of random moves. It had no coach, so a review has no note to go by."""
    game_round, chance = Round(rule_set, deal), Random(deal)
    history = game_round.open()
    while history.game.status() == PLAYING and history.moves_made() < 80:
        history.play(chance.choice(history.game.legal_moves()))
    return game_round


def lost_rounds(rule_set, count):
    """Return this many rounds in which random moves lost a winnable deal."""
    rounds = (played_at_random(rule_set, deal) for deal in read_winnable(rule_set))
    lost = (candidate for candidate in rounds if candidate.open().game.status() == LOST)
    return [next(lost) for _ in range(count)]


def reviewed(game_round):
    """Return the finished search for a round's losing move."""
    review = ReviewSearch(game_round.rule_set.game, game_round.copy().open())
    for _ in review.search():
        pass
    return review


def words(player):
    """Return the text of the finding that is on the screen."""
    return " ".join(player.badge.app.visit.route.report_lines)


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rule_set: rule_set.name)
def test_the_better_move_wins_and_a_sure_review_is_right_about_the_move_made(rule_set):
    solver, sure = new_solver(rule_set.game), 0
    for game_round in lost_rounds(rule_set, 6):
        before = game_round.open().pack()
        review = reviewed(game_round)
        assert review.plan[-1] != review.move_from(review.last_winnable)
        game = review.position(review.last_winnable).copy()
        for move in reversed(review.plan):
            game.play(move)
        assert game.status() == WON
        if review.has_losing_move():
            sure += 1
            assert solver.solve(review.position(review.last_winnable + 1), 2000) != WON
        assert game_round.open().pack() == before
    assert sure


@pytest.mark.parametrize("rule_set", rule_sets_of("scorpion"), ids=lambda rule_set: rule_set.name)
def test_no_cards_block_each_other_on_the_way_to_a_win(rule_set):
    for deal in read_winnable(rule_set)[:8]:
        game, solver = Round(rule_set, deal).open().game, new_solver("scorpion")
        solver.solve(game)
        for move in list(solver.line()):
            assert blockers(game) == (b"", "")
            game.play(move)


@pytest.mark.parametrize("rule_set", rule_sets_of("scorpion"), ids=lambda rule_set: rule_set.name)
def test_every_lost_table_has_a_reason_and_lights_only_cards_that_show(rule_set):
    for game_round in lost_rounds(rule_set, 10):
        game = game_round.open().game
        cards, reason = blockers(game)
        assert cards and all(map(game.is_face_up, cards))
        assert reason.count("\n") == 1 and reason.endswith(".")


def test_playing_on_starts_on_the_better_move_and_can_be_won(switch_on):
    player = switch_on("scorpion", 5)
    player.play_badly()
    player.choose("What went wrong")
    finding, lost = player.badge.app.visit.route, player.position
    assert words(player).startswith(f"Move {finding.turning_point + 1} of ")
    player.choose("Show me")
    assert player.table.move_under_cursor() == finding.played_move
    player.press("a")
    assert player.table.blockers and player.toast == finding.reason
    player.press("b")
    assert player.position == lost, "looking changes nothing"
    player.choose("Play on")
    assert player.table.referee.history.moves_made() == finding.turning_point
    assert player.table.move_under_cursor() == finding.plan[-1] != finding.played_move
    player.press("a")
    assert new_solver("scorpion").solve(player.game) == WON


def test_it_is_found_when_the_moves_outran_the_solver(switch_on):
    found = []
    for is_hasty in (False, True):
        player = switch_on("scoundrel", 1)
        if is_hasty:
            player.table.round.winnable_at = None
            for move in DEATH:
                player.table.referee.play(parse_move(player.game, move))
            player.press("a")
            player.badge.run_for(1000)
        else:
            player.play(*DEATH)
        player.choose("What went wrong")
        found.append(words(player))
    assert found[0] == found[1] and "You played:" in found[0]


def test_a_dead_end_is_reviewed_from_the_menu_and_a_live_game_is_not(switch_on):
    player = switch_on("scorpion", 5)
    player.from_menu("Coach")
    assert "What went wrong" not in player.offered
    player.open("scorpion", 1)
    player.from_menu("What went wrong")
    assert words(player).startswith("This deal could never be won.")
    assert not player.profile.current_round().help_level


def played_by(panel_player, rule_set, deal, chance):
    """Return the round that one of the panel's players makes of a deal."""
    game_round = Round(rule_set, deal)
    history = game_round.open()

    class Recorded(type(history.game)):
        def play(self, move):
            super().play(move)
            if self is position:
                history.play(move)

    position = Recorded(deal, *rule_set.options)
    panel_player.play(position, chance)
    return game_round


def panel_losses(game, count):
    """Return this many rounds that the panel's players lost, on the first Medium deals."""
    rule_set, chance = rule_sets_of(game)[0], Random(1)
    deals = cycle(deal for deal, grade in read_grades(rule_set).items() if grade == MEDIUM)
    rounds = (played_by(chance.choice(_panel(game)), rule_set, deal, chance) for deal in deals)
    return islice((it for it in rounds if it.open().game.status() == LOST), count)


@pytest.mark.parametrize(
    ("game", "count", "least"),
    [
        ("scorpion", 20, 18),
        ("scoundrel", 10, 6),
        slow("scorpion", 200, 194),
        slow("scoundrel", 200, 110),
    ],
)
def test_it_proves_the_losing_move_in_most_of_the_panels_losses(game, count, least):
    reviews = map(reviewed, panel_losses(game, count))
    assert sum(review.has_losing_move() for review in reviews) >= least


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rule_set: rule_set.name)
@pytest.mark.parametrize("count", [4, slow(30)])
def test_a_cause_holds_when_the_unseen_cards_are_shuffled(rule_set, count):
    solver = new_solver(rule_set.game)
    for review in map(reviewed, lost_rounds(rule_set, count)):
        played = review.move_from(review.last_winnable)
        before = review.position(review.last_winnable).copy()

        def wins(seed, review=review, before=before, played=played):
            shuffled = review.prover.reshuffled(before, seed)
            assert _table_text(shuffled) == _table_text(before)
            shuffled.play(played)
            return solver.solve(shuffled, 3000) == WON

        if review.cause == SEEN:
            assert not any(map(wins, range(1, 6)))
        elif review.cause == LUCK:
            assert any(map(wins, range(1, 61)))


def test_scoundrel_never_blames_luck_where_the_hints_move_wins():
    solver, causes = new_solver("scoundrel"), set()
    for review in map(reviewed, panel_losses("scoundrel", 30)):
        causes.add(review.cause)
        if review.cause == LUCK:
            game = review.position(review.last_winnable).copy()
            game.play(solver.guess(game))
            assert solver.solve(game) != WON
    assert causes == {SEEN, LUCK, None}


def test_scoundrel_gives_its_reason(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.choose("What went wrong")
    assert "It could be seen coming: With only 9 health left" in words(player)


@pytest.mark.parametrize("is_switched_off", [False, True])
@pytest.mark.parametrize("way", [["Back to winnable"], ["What went wrong", "Play on"]])
def test_every_way_back_leads_to_one_place_and_a_sure_hint(switch_on, way, is_switched_off):
    storage = BoardStorage()
    player = switch_on("scorpion", 8320, storage=storage)
    player.turn_off_animations()
    player.play(*KNOTTED)
    assert player.toast.startswith("Dead end")
    if is_switched_off:
        player.badge.switch_off()
        player = switch_on(storage=storage)
    player.from_menu("Coach", *way)
    assert player.table.referee.history.moves_made() == 9
    player.press("select")
    assert player.toast == "Hint: deal the reserve."


def test_back_to_winnable_learns_from_the_review(switch_on):
    player = switch_on("scoundrel", 1)
    player.table.round.winnable_at = None
    for move in DEATH:
        player.table.referee.play(parse_move(player.game, move))
    player.press("a")
    player.badge.run_for(1000)
    assert "Back to winnable" not in player.offered
    player.choose("What went wrong")
    player.press("b")
    player.choose("Back to winnable")
    assert player.table.referee.history.moves_made() == 1


def test_without_a_proof_it_blames_no_move(switch_on):
    standard = rule_sets_of("scoundrel")[0]
    game_round = next(
        candidate
        for candidate in lost_rounds(standard, 40)
        if not reviewed(candidate).has_losing_move()
    )
    history = game_round.rewound()
    player = switch_on("scoundrel", game_round.deal)
    while move := history.next_move():
        player.play(history.game.move_name(move))
        history.redo()
    player.profile.current_round().winnable_at = None
    player.choose("What went wrong")
    assert "no one move is proved at fault" in words(player) and "You played" not in words(player)
    player.choose("Show me")
    assert player.toast.startswith("This would keep it winnable.")


def test_b_leaves_the_search_and_the_round_as_it_was(switch_on):
    player = switch_on("scoundrel", 2)
    player.play(*winning_line("scoundrel", 2)[:6])
    player.play_badly()
    lost = player.position
    player.point_at("What went wrong")
    player.badge.tap("a")
    assert player.screen == "reviewing"
    player.press("b")
    assert (player.position, player.profile.current_round().help_level) == (lost, 0)


def test_a_hero_whom_every_move_would_kill_need_not_die_to_ask(switch_on):
    standard = rule_sets_of("scoundrel")[0]
    for game_round in lost_rounds(standard, 20):
        history = game_round.open()
        history.undo(1)
        if not any(map(history.game.health_after, history.game.legal_moves())):
            break
    player, replay = switch_on("scoundrel", game_round.deal), game_round.rewound()
    while replay.moves_made() < history.moves_made():
        is_room_lost = player.table._is_room_lost
        player.from_menu("Coach")
        assert ("What went wrong" in player.offered) == is_room_lost
        player.press("start")
        player.play(replay.game.move_name(replay.next_move()))
        replay.redo()
    player.from_menu("What went wrong")
    assert player.badge.app.visit.route.plan


@pytest.mark.parametrize(("wins", "cause"), [(1, None), (2, LUCK)])
def test_bad_luck_needs_a_clear_lead(wins, cause):
    review = reviewed(lost_rounds(rule_sets_of("scorpion")[0], 1)[0])
    verdicts = iter([WON] * wins)

    def solve(game):
        review.prover.verdict = next(verdicts, UNKNOWN)
        yield

    review._solve, review._nodes_left, review.cause = solve, 1, None
    list(review._test_for_luck(review.position(0).copy(), review.move_from(0)))
    assert review.cause == cause


@pytest.mark.parametrize("way", ["What went wrong", "Back to winnable"])
def test_a_win_that_is_not_found_again_leaves_back_to_winnable_alone(switch_on, way):
    storage = BoardStorage()
    player = switch_on("scorpion", 8320, storage=storage)
    player.turn_off_animations()
    player.play(*KNOTTED)
    player.badge.switch_off()
    player = switch_on(storage=storage)
    player.from_menu("Coach")
    player.point_at(way)
    player.badge.tap("a")
    review = player.badge.app.screen._review
    # The search that has begun gives up, and the others find a win only from the deal.
    review.prover.verdict = UNKNOWN
    review._judge = lambda *_: review.note_win(0, [review.move_from(1)]) or ()
    player.badge.run_for(30000)
    if way == "What went wrong":
        assert words(player).startswith("It was winnable after move 9,")
        assert player.profile.current_round().winnable_at == 9
    else:
        assert player.table.referee.history.moves_made() == 9


def test_a_loss_that_could_be_seen_is_explained_without_unseen_cards():
    for review in map(reviewed, lost_rounds(rule_sets_of("scorpion")[0], 12)):
        review.cause, finding = SEEN, Finding()
        list(write_report("scorpion", review, finding))
        unseen = review.position(review.last_winnable).out_of_sight()
        reason = " ".join(finding.report_lines[2:-1])
        assert not any(card_label(card) in reason for card in unseen)


def test_scoundrels_reason_is_true_of_the_weapon():
    reasons = set()
    strict = next(it for it in rule_sets_of("scoundrel") if it.name == "strict")
    for deal in range(1, 40):
        game, chance = new_game("scoundrel", deal, strict.name), Random(deal)
        while game.status() == PLAYING:
            before, move = game.copy(), chance.choice(game.legal_moves())
            game.play(move)
            reason, name = explain_loss(before, move), game.move_name(move)
            if not game.health():
                survivable = [
                    game.move_name(m) for m in before.legal_moves() if before.health_after(m)
                ]
                would_survive = name.replace("bare", "weapon") in survivable
                assert ("needed your weapon" in reason) == would_survive
                reasons.add(would_survive)
            elif name.startswith("weapon:9"):
                assert "(up to 8)" in reason
                reasons.add("worn")
    assert reasons == {True, False, "worn"}
