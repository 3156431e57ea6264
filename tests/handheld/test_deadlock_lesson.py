"""Tests Scorpion's second lesson, which shows a deadlock and the move that avoids it."""

import re

import pytest

from engine.cards import card_name
from engine.catalogue import new_game, new_solver
from engine.notation import parse_move
from patience.hardware import events
from patience.play.round import HINTED
from patience.ui.cards import card_label
from sim import DRIVE
from sim.window.lettering import NORMAL
from tests.sim.hand import Hand, centre, column

DEAL = 26546
OPENING, TEMPTING, WAITING, SEQUEL = ["4D:5", "4H:6"], "TS:1", "JS:7", ["QS:1", "TS:1"]
NOTICE = "Next, try the Deadlock lesson.\nIt is in How to play."
CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


def read(prefix=""):
    """Return the fields of each line of the lesson's file, or of its twin for the mouse."""
    path = DRIVE / f"sim/assets/{prefix}scorpion_deadlock_lesson.txt"
    return [line.split("|") for line in path.read_text(encoding="utf-8").splitlines()]


def words(step, prefix=""):
    """Return the instruction of a step, counted from 0, and then its nudge."""
    lines = read(prefix)[step] if prefix else read()[step + 1][1:]
    return "\n".join(lines[:2]), "\n".join(lines[2:])


def after(*moves):
    game = new_game("scorpion", DEAL)
    for move in moves:
        game.play(parse_move(game, move))
    return game


def face_up(game, number):
    """Return the face-up cards of a column, which is numbered from 1."""
    return " ".join(map(card_name, game.column(number - 1)[game.face_down(number - 1) :]))


def in_lesson(switch_on):
    player = switch_on("scorpion", 5)
    player.turn_off_animations()
    player.from_menu("How to play", "Scorpion Deadlock")
    return player


def test_the_tempting_move_loses_and_the_waiting_move_keeps_a_win():
    steps = [str(DEAL), *OPENING, TEMPTING, "A", "A", "B", WAITING, *SEQUEL, ""]
    assert [fields[0] for fields in read()] == steps
    solver = new_solver("scorpion")
    assert solver.solve(after(*OPENING, TEMPTING), 5_000) == "lost"
    assert solver.solve(after(*OPENING, WAITING, *SEQUEL), 5_000) == "won"


def test_each_card_is_where_the_words_say():
    """Each row has a step's moves so far, the cards that it names, and how some columns end."""
    knot = [*OPENING, TEMPTING], {1: "KS JS TS QS", 7: ""}
    choice = OPENING, {1: "KS JS", 7: "TS QS"}
    claims = [
        ("4♦ 5♦", [], {1: "4D 4C", 5: "5D"}),
        ("4♥ 5♥ Q♠", OPENING[:1], {6: "5H", 7: "QS 4H 8C JD AH AD"}),
        ("10♠ J♠", *choice),
        ("J♠ Q♠", *knot),
        ("Q♠ K♠ J♠", *knot),
        ("J♠ Q♠", *knot),
        ("10♠ K♠ J♠ K♠", *choice),
        ("Q♠ K♠ J♠", [*OPENING, WAITING], {1: "KS", 7: "TS QS JS"}),
        ("10♠", [*OPENING, WAITING, SEQUEL[0]], {1: "KS QS JS", 7: "TS"}),
        ("10♠", [*OPENING, WAITING, *SEQUEL], {1: "KS QS JS TS", 7: ""}),
    ]
    for step, (named, moves, ends) in enumerate(claims):
        for prefix in ("", "mouse_"):
            found = CARD.findall(" ".join(words(step, prefix)))
            assert list(dict.fromkeys(found)) == list(dict.fromkeys(named.split()))
        for number, end in ends.items():
            pile = face_up(after(*moves), number)
            assert pile.endswith(end) and bool(pile) == bool(end)
    # No other move uncovers the King, so the nudge never turns down a right answer.
    game = after(*OPENING)
    names = map(game.move_name, game.legal_moves())
    assert [it for it in names if face_up(after(*OPENING, it), 1) == "KS"] == [WAITING]


def test_the_knot_is_lit_and_a_alone_gets_past_neither_it_nor_the_choice(switch_on):
    player = in_lesson(switch_on)
    for step in range(6):
        assert player.toast == words(step)[0]
        lit = set(CARD.findall(player.toast)) if step >= 3 else set()
        assert set(map(card_label, player.table.blockers)) == lit
        player.press("a")
    player.press("a", "select", "left", "down", "a")
    assert (player.toast, face_up(player.game, 1)) == (words(5)[0], "KS JS TS QS")
    player.press("b")
    assert (player.toast, player.table.blockers) == (words(6)[0], b"")
    player.press(*["a"] * 5)
    assert (player.toast, face_up(player.game, 1)) == (words(6)[1], "KS JS")
    player.play(WAITING)
    for step in range(7, 10):
        assert (player.screen, player.toast) == ("lesson", words(step)[0])
        player.press("a")
    assert (player.screen, player.position["deal"]) == ("how-to", 5)


@pytest.mark.parametrize(
    ("buttons", "step"),
    [("b", 0), ("a a a a b", 2), ("a a a a a b b", 1), ("a a a a a b select a b", 6)],
)
def test_an_undo_returns_to_the_step_that_asked_for_the_move(switch_on, buttons, step):
    player = in_lesson(switch_on)
    player.press(*buttons.split())
    assert (player.toast, player.table.blockers) == (words(step)[0], b"")


def test_it_counts_for_nobody_and_its_deal_is_seen(switch_on):
    player = switch_on()
    player.turn_off_animations()
    player.choose("How to play", "Scorpion Deadlock")
    player.press(*"a a a a a b select a a a a".split())
    assert player.screen == "how-to" and not player.profile.rounds
    assert player.statistics("scorpion")[0] == 0
    assert NOTICE not in player.badge.app.context.notices
    player.open("scorpion", DEAL)
    assert player.table.round.help_level == HINTED


@pytest.mark.parametrize(
    ("game", "is_finished"), [("Scorpion", True), ("Scorpion", False), ("Scoundrel", True)]
)
@pytest.mark.parametrize("is_newcomer", [True, False])
def test_finishing_scorpions_first_lesson_tells_of_it(switch_on, game, is_finished, is_newcomer):
    player = switch_on() if is_newcomer else switch_on(game.lower(), 5)
    player.turn_off_animations()
    (player.choose if is_newcomer else player.from_menu)("How to play", f"{game} Guided")
    while player.screen == "lesson":
        player.press(*(["select", "a"] if is_finished else ["start"]))
    assert (NOTICE in player.badge.app.context.notices) == (game == "Scorpion" and is_finished)


def test_the_menu_fits_one_page(switch_on):
    player = switch_on()
    player.choose("How to play")
    assert len(player.labels) <= player.badge.app.screen.ROWS


def test_by_mouse_the_waiting_move_is_outlined_only_by_a_hint(switch_on):
    hand = Hand(in_lesson(switch_on))

    def outlined():
        return [it for it in hand.scene.targets if it.look == events.OUTLINED]

    hand.hover((80, 5))
    for step in range(6):
        assert hand.player.toast == words(step, "mouse_")[0]
        hand.click(centre(outlined()[0]) if step < 3 else column(2))
    assert hand.player.toast == words(5, "mouse_")[0]
    hand.do(events.UNDO)
    assert (hand.player.toast, outlined()) == (words(6, "mouse_")[0], [])
    hand.click(hand.card("TS"))
    assert (hand.player.toast, outlined()) == (words(6, "mouse_")[1], [])
    hand.do(events.HINT)
    for step in range(7, 10):
        hand.click(centre(outlined()[0]))
        assert hand.player.toast == words(step, "mouse_")[0]
    hand.click(column(2))
    assert hand.player.screen == "how-to"


def test_the_words_for_the_mouse_fit_and_match_the_steps():
    for_mouse = read("mouse_")
    assert [len(fields) for fields in for_mouse] == [len(fields) - 1 for fields in read()[1:]]
    assert all(NORMAL.width(line) <= 160 for fields in for_mouse for line in fields)
