"""Tests the rules' invariants over seeded random games, and mistakes made by other programs."""

from itertools import islice

import pytest

from engine import scorpion, scoundrel
from engine.cards import HEARTS, card_name, make_card, rank_of, suit_of
from engine.catalogue import new_game
from engine.game import LOST, PLAYING, WON, IllegalMoveError
from engine.notation import parse_move, position
from engine.scorpion import Scorpion
from engine.scoundrel import Scoundrel
from engine.scoundrel_solver import ScoundrelSolver
from tests.cases import RULE_SETS, SCORPION_RULE_SETS, WINS, moves_of, opening, random_moves, slow


def positions(name, rule_set, deals):
    """Play deals 1 to `deals` at random, and yield (game, next move) at every position.

    The move is 0 at each game's last position. The same game object is changed between yields.
    """
    for deal in range(1, deals + 1):
        game = new_game(name, deal, rule_set)
        for move in random_moves(game, deal):
            yield game, move
            game.play(move)
        yield game, 0


def laid_out(*columns):
    """Return a Scorpion game with these (face-down count, cards) columns, and no reserve."""
    game = Scorpion(1)
    columns += ((0, []),) * (7 - len(columns))
    game._unpack(b"".join(bytes([down, len(cards), *cards]) for down, cards in columns))
    return game


def suit_run(suit, top=13):
    """Return the cards of one suit, from the rank `top` down to the Ace."""
    return [make_card(rank, suit) for rank in range(top, 0, -1)]


@pytest.mark.parametrize("stride", [8, slow(1)])
@pytest.mark.parametrize(("name", "rule_set"), RULE_SETS)
def test_exactly_the_listed_moves_are_allowed_and_others_change_nothing(name, rule_set, stride):
    for game, _ in islice(positions(name, rule_set, 3), 0, None, stride):
        before, legal = position(game), game.legal_moves()
        assert len(legal) == len(set(legal))
        assert not any(game.refusal(move) for move in legal)
        for move in set(range(-3, 520)) - set(legal):
            with pytest.raises(IllegalMoveError, match="[a-z]+ [a-z]+"):
                game.play(move)
        assert position(game) == before


@pytest.mark.parametrize("rule_set", SCORPION_RULE_SETS)
def test_scorpion_keeps_its_cards_and_carries_whole_tails(rule_set):
    unordered_tails = 0
    gaps_filled = set()
    expected = None
    for game, move in positions("scorpion", rule_set, 60):
        columns = [game.column(i) for i in range(7)]
        assert sorted(b"".join(columns) + game.reserve()) == list(range(4, 56))
        assert all(game.is_face_up(pile[-1]) for pile in columns if pile)
        if expected:
            assert columns[expected[0]] == expected[1]
        expected = None
        if move and move != scorpion.DEAL:
            card, to = scorpion.moved_card(move), scorpion.destination(move)
            pile = columns[game.column_of(card)]
            tail = pile[pile.index(card) :]
            expected = to, columns[to] + tail
            unordered_tails += len(tail) > 1 and tail[1] != card - 4
            if not columns[to]:
                gaps_filled.add(bool(game.reserve()))
    assert unordered_tails > 100
    assert gaps_filled == {True, False}, "gaps take cards before and after the reserve"


def test_a_face_down_king_under_its_suit_is_not_finished():
    game = laid_out((1, suit_run(0)), *[(0, suit_run(suit)) for suit in (1, 2, 3)])
    assert not game.is_finished(0)
    assert game.status() == LOST
    assert game.score() == 11 + 3 * 12 + 36 * 11 // 12 + 3 * 4


def test_a_king_into_a_gap_wins():
    game = laid_out((0, suit_run(0) + suit_run(1)), (0, suit_run(2)), (0, suit_run(3)))
    assert game.status() == PLAYING
    game.play(parse_move(game, "KD:7"))
    assert (game.status(), game.score(), game.legal_moves()) == (WON, 100, [])


def test_the_reserve_can_win():
    # Find a deal whose reserve is three Aces, which are the cards below 8.
    deal = next(number for number in range(1, 32000) if sorted(Scorpion(number).reserve())[2] < 8)
    game = Scorpion(deal)
    suits = [suit_of(card) for card in game.reserve()]
    # The four suits add up to 6, which gives the suit that has no Ace in the reserve.
    columns = [suit_run(suit)[:-1] for suit in suits] + [suit_run(6 - sum(suits)), [], [], []]
    game._unpack(b"".join(bytes([0, len(cards), *cards]) for cards in columns))
    assert game.status() == PLAYING
    game.play(scorpion.DEAL)
    assert game.status() == WON


def test_lost_never_shows_along_a_win():
    for case in WINS:
        game = opening(case)
        for move in moves_of(case):
            assert game.status() == PLAYING
            game.play(move)
        assert (game.status(), game.score()) == (WON, 100)


@pytest.mark.parametrize("rule_set", [i for name, i in RULE_SETS if name == "scoundrel"])
def test_scoundrel_keeps_its_cards_and_its_preview_is_the_outcome(rule_set):
    preview = None
    for game, move in positions("scoundrel", rule_set, 300):
        held = [
            card for card in (*game.room(), *game.dungeon(), *game.slain(), game.weapon()) if card
        ]
        assert len(set(held)) + game.waste()[0] == 44
        assert game.waste()[1] not in held
        assert preview in (None, game.health())
        preview = game.health_after(move) if move else None
        if not game.health():
            assert (game.status(), game.legal_moves()) == (LOST, [])


def test_avoiding_is_banned_for_a_whole_room_and_once_begun():
    game = Scoundrel(1)
    for text in ("avoid", "take:8D", "weapon:2C", "take:TD"):
        game.play(parse_move(game, text))
        assert bool(game.refusal(scoundrel.AVOID)) == (text != "take:TD")
    game.play(parse_move(game, "take:7D"))
    assert game.refusal(scoundrel.AVOID) == "this room is already begun"


def test_a_monster_equal_to_the_last_slain_may_meet_the_weapon():
    equals = 0
    for game, _ in positions("scoundrel", 0, 300):
        for card in filter(scoundrel.is_monster, filter(None, game.room())):
            if game.slain() and game.health():
                allowed = not game.refusal(scoundrel.make_move(card, scoundrel.WEAPON))
                assert allowed == (rank_of(card) <= rank_of(game.slain()[-1]))
                equals += rank_of(card) == rank_of(game.slain()[-1])
    assert equals > 10


def test_scoundrel_is_won_on_card_44_with_one_potion_in_the_last_room():
    solver, two_potion_endings = ScoundrelSolver(), 0
    for deal in range(1, 80):
        game = Scoundrel(deal)
        if solver.solve(game) != WON:
            continue
        cards, healths = [], []
        for move in solver.line():
            assert game.status() == PLAYING
            game.play(move)
            if move != scoundrel.AVOID:
                cards.append(scoundrel.played_card(move))
                healths.append(game.health())
        assert (len(cards), game.status(), game.score()) == (44, WON, game.health())
        if suit_of(cards[-1]) == suit_of(cards[-2]) == HEARTS:
            assert healths[-2] == healths[-1] == min(20, healths[-3] + rank_of(cards[-2]))
            two_potion_endings += healths[-1] < 20
    assert two_potion_endings


@pytest.mark.parametrize("text", ["TD:3", "td:3", "10d:3", " 10D : 3\r\n"])
def test_moves_are_read_as_people_type_them(text):
    move = parse_move(Scorpion(1), text)
    assert (card_name(scorpion.moved_card(move)), scorpion.destination(move)) == ("TD", 2)


@pytest.mark.parametrize("text", ["", "TD", "TD:8", "1D:3", "avoid"])
def test_nonsense_is_no_move(text):
    with pytest.raises(ValueError, match="is not a move"):
        parse_move(Scorpion(1), text)


@pytest.mark.parametrize("deal", [0, -1, 32000])
@pytest.mark.parametrize("rules", [Scorpion, Scoundrel])
def test_deal_numbers_are_checked(rules, deal):
    with pytest.raises(ValueError, match="1 to 31999"):
        rules(deal)
