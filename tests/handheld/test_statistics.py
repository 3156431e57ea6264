from tests.player import DEATH, winning_line

LINE = winning_line("scoundrel", 1)


def test_a_win_counts_once_whatever_is_undone_or_resumed(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*LINE)
    counted = [1, 1, 1, 1, 1, player.position["score"], len(LINE)]
    assert player.statistics("scoundrel") == counted
    player.press("b", "a")
    player.badge.switch_on()
    assert player.screen == "won"
    player.choose("New deal")
    assert player.statistics("scoundrel") == counted


def test_a_loss_counts_once_and_a_rescue_turns_it_into_an_aided_win(switch_on):
    player = switch_on("scoundrel", 1)
    player.change("Animations")
    player.play(*LINE)
    player.enter_deal(1)
    player.play(*DEATH)
    player.press("b", "a")
    assert player.statistics("scoundrel")[:5] == [2, 1, 1, 0, 1]
    player.badge.switch_on()
    player.choose("Try it again")
    player.play(*LINE)
    assert player.statistics("scoundrel")[:5] == [2, 2, 1, 2, 2]


def test_giving_up_asks_and_counts_as_a_loss_only_once_a_move_is_made(switch_on):
    player = switch_on("scorpion", 5, 1)
    player.from_menu("New deal")
    assert player.statistics("scorpion", 1)[0] == 0
    player.press("a")
    own = player.position
    player.press("start")
    player.choose("New deal", "Keep playing", "Resume")
    assert player.position == own
    player.from_menu("Rules", "Classic")
    assert player.statistics("scorpion", 1)[:2] == [1, 0]
    assert player.statistics("scorpion", 0)[0] == 0


def test_a_hint_makes_a_win_aided_even_across_a_power_cut(switch_on):
    player = switch_on("scoundrel", 1)
    player.press("select")
    player.badge.switch_on()
    player.play(*LINE)
    assert player.statistics("scoundrel")[:3] == [1, 1, 0]


def test_resetting_asks_first(switch_on):
    player = switch_on("scoundrel", 1)
    player.play(*DEATH)
    player.from_menu("Statistics")
    player.press("a", "a")
    assert player.statistics("scoundrel")[0] == 1
    player.press("a")
    player.choose("Yes")
    player.badge.switch_on()
    assert player.statistics("scoundrel")[0] == 0
