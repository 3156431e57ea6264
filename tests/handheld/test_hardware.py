"""Tests the buttons, the stick, the backlight, the lights, the sound and the battery."""

from itertools import pairwise

import pytest

from sim.board.display import Display
from sim.board.models import MODELS, Model
from sim.board.parts import Parts
from tests.player import winning_line

DARK = [(0, 0, 0)] * 5


def sounds_after(player, button):
    """Press a button, and return the tone's amplitude at each turn of the loop that has one."""
    heard = []
    player.badge.on_sleep = lambda: heard.append(player.badge.parts.tone())
    player.press(button)
    assert heard[-1] is None, "every tune ends"
    return [max(tone.samples) - min(tone.samples) for tone in heard if tone]


@pytest.mark.parametrize("model", MODELS)
def test_the_same_keys_play_the_same_game_on_each_board(switch_on, model):
    player = switch_on("scoundrel", 16678, model=model)
    player.press("a")
    player.aim_at("weapon:TC")
    player.press("down", "up", "a", "left", "a", "b", "select", "start", "b")
    assert (player.position["health"], player.position["last_slain"]) == (17, "TC")
    assert len(player.badge.parts.lights) == MODELS[model].neopixels
    assert any(player.badge.parts.lights[0])


def test_an_unknown_board_gets_a_message(switch_on):
    badge = switch_on(model=Model("Other", "pyportal", 8, 1)).badge
    assert "needs a PyBadge" in badge.serial.getvalue()
    assert "pyportal" in badge.serial.getvalue()
    assert not badge.storage.drive.files


@pytest.mark.parametrize("rest", [16000, 32768, 49000])
def test_a_stick_resting_off_centre_gives_one_event_a_push(switch_on, rest):
    player = switch_on(
        model="pygamer", before=lambda badge: setattr(badge.parts, "stick_centre", rest)
    )
    player.badge.run_for(2000)
    assert player.badge.app.screen.cursor == 0
    player.press("down", "down", "down", "up")
    assert player.badge.app.screen.cursor == 2


def test_a_wobbling_push_is_one_push(switch_on):
    player = switch_on(model="pygamer")
    for value in (14900, 15100, 14900, 15100, 32768):
        player.badge.parts._analog = lambda pin, v=value: v if pin == "JOYSTICK_Y" else 32768
        player.badge.run_for(30)
    assert player.badge.app.screen.cursor == len(player.labels) - 1


def test_held_directions_repeat_across_the_tick_wrap_and_a_does_not(switch_on):
    player = switch_on("scorpion", 5)
    player.from_menu("Enter a deal")
    badge = player.badge
    # The board's tick counter wraps round 65 seconds after the power comes on.
    badge.run_for(64_700 - badge.ms)
    badge.hold("up")
    # The key acts at once, then repeats after 350 ms and every 110 ms: four times in all.
    badge.run_for(350 + 2 * 110 + 80)
    badge.release("up")
    badge.run_for(1000)
    assert badge.app.screen.cursor == 5 + 4
    player.press("b", "start")
    badge.hold("a")
    badge.run_for(3000)
    assert player.table.referee.history.moves_made() == 1


def test_a_held_direction_does_not_repeat_into_the_screen_that_it_opened(switch_on):
    player = switch_on("scoundrel", 1)
    player.aim_at("avoid")
    player.badge.hold("up")
    for _ in range(10):
        player.badge.run_for(100)
        assert player.screen == "tracker"


def test_taps_during_a_slow_frame_count(switch_on):
    player = switch_on()
    for _ in range(3):
        player.badge.hold("down")
        player.badge.release("down")
    player.badge.settle()
    assert player.badge.app.screen.cursor == 3


def test_a_full_queue_leaves_no_key_stuck(switch_on):
    player = switch_on()
    badge = player.badge
    badge.hold("select")
    # The queue's 64th and last event is a press, and its release is dropped.
    for _ in range(40):
        badge.hold("down")
        badge.release("down")
    badge.run_for(1000)
    row = badge.app.screen.cursor
    for _ in range(5):
        badge.run_for(110)
        assert badge.app.screen.cursor == row


def test_a_key_held_at_the_start_does_nothing(switch_on):
    player = switch_on(before=lambda badge: badge.hold("down"))
    player.badge.run_for(1000)
    player.badge.release("down")
    player.press("down")
    assert player.badge.app.screen.cursor == 1


def test_it_dims_then_goes_dark_and_the_waking_press_does_nothing_else(switch_on):
    player = switch_on("scoundrel", 1)
    player.aim_at("bare:JS")
    badge, start = player.badge, player.position
    bright = badge.parts.display.brightness
    badge.run_for(70_000)
    assert 0 < badge.parts.display.brightness < bright
    badge.run_for(120_000)
    assert (badge.parts.display.brightness, badge.parts.lights) == (0, DARK)
    player.press("a")
    assert (badge.parts.display.brightness, player.position) == (bright, start)
    assert badge.parts.lights != DARK
    player.press("a")
    assert player.position["health"] == 9
    assert badge.screenshot() == player.fresh_picture()


def test_brightness_follows_its_setting(switch_on):
    player = switch_on("scorpion", 5)
    before = player.badge.parts.display.brightness
    player.change("Brightness")
    assert before < player.badge.parts.display.brightness <= 1


def test_lights_show_health_dimly_and_can_be_turned_off(switch_on):
    player = switch_on("scoundrel", 1)
    parts = player.badge.parts
    healthy = parts.lights[:]
    player.play("bare:JS")
    assert [any(light) for light in parts.lights] == [True, True, True, False, False]
    assert parts.lights[0] != healthy[0], "one light tells as much on an LC"
    assert 0 < max(map(max, healthy)) < 16
    player.change("Lights")
    assert parts.lights == DARK


def test_lights_count_finished_suits(switch_on):
    player = switch_on("scorpion", 5)
    player.turn_off_animations()
    counts = []
    for move in winning_line("scorpion", 5):
        player.play(move)
        counts.append(sum(map(any, player.badge.parts.lights)))
    assert (counts[0], counts[-1]) == (0, 4)
    assert len(set(counts)) > 2


def test_volume_and_mute(switch_on):
    player = switch_on("scorpion", 5)
    quiet = max(sounds_after(player, "a"))
    player.change("Sound")
    assert max(sounds_after(player, "a")) == 2 * quiet
    player.change("Sound", "Sound", "Sound")  # It goes through 4 and 5 to Off.
    assert not sounds_after(player, "a")


def test_an_audio_error_is_harmless(switch_on):
    player = switch_on(
        "scorpion", 5, before=lambda badge: setattr(badge.parts, "is_audio_broken", True)
    )
    player.press("a", "a")
    assert player.table.referee.history.moves_made() == 2


def test_animations_can_be_turned_off(switch_on):
    player = switch_on("scorpion", 5)

    def frames():
        seen = set()
        player.badge.on_sleep = lambda: seen.add(player.badge.parts.panel.pixels_sent)
        player.press("a")
        player.badge.on_sleep = lambda: None
        player.press("b")
        return len(seen)

    assert frames() > 6
    player.change("Animations")
    assert frames() == 1


def test_a_low_battery_is_told_once(switch_on):
    player = switch_on("scorpion", 5)
    player.press("right")
    player.badge.run_for(31_000)
    assert not player.toast
    player.badge.parts.battery_volts = 3.4
    player.badge.run_for(31_000)
    assert player.toast == "The battery is low."
    player.press("right")
    player.badge.run_for(31_000)
    assert not player.toast


@pytest.mark.parametrize("can_save", [True, False])
def test_the_self_test_reports_to_the_console(switch_on, can_save):
    def prepare(badge):
        badge.free_bytes = 51_200
        badge.storage.drive.free_bytes *= can_save

    player = switch_on("scorpion", 5, before=prepare)
    player.change(*["Sound"] * 4, "Lights")  # This turns both off.
    player.from_menu("Self-test")
    assert sounds_after(player, "select")
    assert player.badge.parts.lights != DARK
    report = player.badge.serial.getvalue()
    for line in ("Battery: 3949 mV", "Free memory: 50 KB", "Whole redraw: 8", "button Select"):
        assert line in report
    assert ("Saving: works" in report) == can_save
    player.press("b", "b", "start")
    assert (player.screen, player.badge.parts.lights) == ("table", DARK)


def test_the_amplifier_is_on_only_while_a_tune_plays(switch_on):
    player = switch_on("scorpion", 5)
    parts, states = player.badge.parts, []
    assert not parts.is_amplifier_on()
    player.badge.on_sleep = lambda: states.append(parts.is_amplifier_on())
    player.press("a")
    assert any(states) and not states[-1]


@pytest.mark.parametrize("model", ["pybadge", "pygamer"])
def test_headphones_sound_in_both_ears(switch_on, model):
    player = switch_on("scorpion", 5, model=model)
    player.badge.hold("b")
    player.badge.run_until(player.badge.parts.tone)
    tone = player.badge.parts.tone()
    assert len(set(tone.samples)) == 2
    assert tone.right == (tone.samples if model == "pygamer" else ())


def test_a_dark_badge_rests_longer_and_its_backlight_returns_when_the_program_ends(switch_on):
    badge = switch_on("scoundrel", 1).badge
    awake = badge.sleep_seconds
    badge.run_for(190_000)
    assert badge.sleep_seconds >= 10 * awake
    assert badge.parts.display.brightness == 0
    badge.stop_program()
    assert (badge.parts.display.brightness, badge.parts.lights) == (1, DARK)


def test_the_logo_is_the_first_picture_and_no_black_one_follows(switch_on, monkeypatch):
    player, corners, refresh = switch_on("scorpion", 5), [], Display.refresh

    def note_and_refresh(display):
        refresh(display)
        corners.append(player.badge.screenshot().getpixel((159, 127)))

    monkeypatch.setattr(Display, "refresh", note_and_refresh)
    player.badge.switch_on()
    assert len(corners) >= 2 and (0, 0, 0) not in corners


@pytest.mark.parametrize("has_animations", [True, False])
def test_no_note_overruns_while_drawing_or_saving(switch_on, monkeypatch, has_animations):
    """A win's last move saves, mirrors, and changes the screen, all under its tune."""
    player = switch_on("scorpion", 5)
    if not has_animations:
        player.turn_off_animations()
    *line, last = winning_line("scorpion", 5)
    player.play(*line)
    badge, changes = player.badge, []

    def note_change(parts, name, value):
        if name == "_tone":
            changes.append((badge.ms, value))
        object.__setattr__(parts, name, value)

    monkeypatch.setattr(Parts, "__setattr__", note_change)
    player.play(last)
    lengths = [end - start for (start, tone), (end, _) in pairwise(changes) if tone]
    assert len(lengths) >= 6
    assert all(
        heard <= due + 30
        for heard, due in zip(lengths[-6:], (110, 110, 110, 200, 90, 250), strict=True)
    )
