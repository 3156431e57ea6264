"""Tests the mouse in the real window. test_pointer.py has the rules of each table.

Points are in the badge's pixels. A toast is the badge's message.
"""

import pytest
from PIL import Image

from patience.hardware import events
from sim.window import keyboard
from sim.window.window import pygame
from tests.player import DEATH
from tests.sim.desktop import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON
from tests.sim.hand import MIXED_ROOM, RESERVE, column


@pytest.mark.parametrize("model", ["pybadge", "pygamer"])
def test_scorpion_takes_clicks_drags_the_wheel_and_the_other_buttons(open_window, model):
    desktop = open_window("scorpion", 5, model=model)
    desktop.click(desktop.card("JC"))
    assert desktop.last_move == "JC:5"
    desktop.drag(desktop.card("9H"), column(1))
    assert desktop.last_move == "9H:1"
    desktop.click(RESERVE)
    desktop.wheel(desktop.card("5H"), 1)
    assert desktop.screen.looked_at
    desktop.click(column(4), MIDDLE_BUTTON)
    assert desktop.player.screen == "menu"
    desktop.click(column(4), RIGHT_BUTTON, times=2)
    assert (desktop.player.screen, desktop.last_move) == ("table", "deal")
    desktop.run_until(desktop.shows_the_badges_screen)


def test_cards_follow_the_pointer_and_can_be_put_back(open_window):
    desktop = open_window("scorpion", 5)
    start, scale = desktop.card("5H"), desktop.viewport.scale
    desktop.hover(start)
    corner = desktop.badge.screenshot().crop((0, start[1] - 3, 22, start[1] + 7))
    desktop.begin_drag(start, (start[0] + 50, start[1] + 40))
    carried = desktop.viewport.screen_box.move(50 * scale, (start[1] + 37) * scale)
    carried.size = 22 * scale, 10 * scale

    def shows_the_corner_moved():
        shown = desktop.photograph(carried).resize(corner.size, Image.Resampling.NEAREST)
        return shown.tobytes() == corner.tobytes()

    desktop.run_until(shows_the_corner_moved)
    # The right button cancels the drag. So does a drop on the same column.
    desktop.send("mousedown", RIGHT_BUTTON, "mouseup", RIGHT_BUTTON, "mouseup", LEFT_BUTTON)
    desktop.drag(start, (start[0], 90))
    assert desktop.last_move is None
    desktop.run_until(desktop.shows_the_badges_screen)


def test_a_slow_double_click_on_a_deadly_card_only_warns(open_window):
    desktop = open_window("scoundrel", 1)
    desktop.player.play(DEATH[0])
    for _ in range(2):
        desktop.click(desktop.slot("9S"), settle_ms=480)
    assert desktop.player.toast.startswith("That would kill")
    assert desktop.last_move == DEATH[0]


@pytest.mark.parametrize("keys", [[], ["v"]], ids=["on the face", "beside the screen"])
def test_the_windows_own_buttons_work(open_window, keys):
    desktop = open_window("scoundrel", MIXED_ROOM)
    desktop.key("F9", *keys)
    desktop.run_until(desktop.shows_the_badges_screen)
    desktop.player.play("take:5D", "weapon:9C")
    desktop.click_tool(events.UNDO, times=2)
    assert desktop.last_move is None
    desktop.click_tool(events.REDO)
    assert desktop.last_move == "take:5D"
    desktop.click_tool(events.HINT)
    desktop.run_until(lambda: desktop.screen.hinted_move, ms=100)
    desktop.click_tool(events.MENU, times=2)
    assert desktop.player.screen == "menu"
    desktop.click_tool(events.NEW_DEAL)
    assert desktop.player.screen == "confirm"
    for is_full_screen in (True, False):
        desktop.click_tool(keyboard.FULL_SCREEN)
        desktop.run_until(desktop.shows_the_badges_screen)
        assert desktop.viewport.is_full_screen == is_full_screen


def test_the_pointer_is_a_hand_over_a_card_that_can_move(open_window):
    desktop = open_window("scorpion", 5)
    for card, shape in (("JC", pygame.SYSTEM_CURSOR_HAND), ("JH", pygame.SYSTEM_CURSOR_ARROW)):
        desktop.hover(desktop.card(card))
        assert pygame.mouse.get_cursor() == pygame.Cursor(shape)


def test_hovering_makes_no_sound_and_does_not_hurry_the_badges_clock(open_window, monkeypatch):
    desktop, heard = open_window(), []
    monkeypatch.setattr(desktop.window._sound, "set_tone", heard.append)
    began = desktop.badge.ms
    desktop.send(
        *(word for y in range(60, 90) for word in desktop.move_command((20, y))), settle_ms=0
    )
    assert desktop.badge.ms == began
    desktop.run_for()
    assert (desktop.screen.cursor, any(heard)) == (2, False)
