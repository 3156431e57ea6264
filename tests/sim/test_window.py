import pytest

from sim.window.window import Window, pygame  # isort: skip
from sim.board.models import MODELS
from sim.window import face


@pytest.fixture
def desk(switch_on):
    def open_window(model="pybadge"):
        player, window = switch_on("scoundrel", 1, model=model), Window(MODELS[model], 2)

        def send(*events):
            for kind, fields in events:
                pygame.event.post(pygame.Event(kind, fields))
            for _ in range(30):
                assert window.frame(player.badge, 40)

        return player, window, send

    yield open_window
    pygame.quit()


def key(code):
    return (pygame.KEYDOWN, {"key": code}), (pygame.KEYUP, {"key": code})


def click(control):
    x, y = face._CONTROLS[control][0].center
    fields = {"button": 1, "pos": (2 * x, 2 * y)}
    return (pygame.MOUSEBUTTONDOWN, fields), (pygame.MOUSEBUTTONUP, fields)


def pad(button):
    kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
    return [(kind, {"button": button}) for kind in kinds]


@pytest.mark.parametrize("model", ["pybadge", "pygamer"])
def test_keyboard_mouse_and_controller_press_the_buttons(desk, model):
    player, _, send = desk(model)
    send(*key(pygame.K_RIGHT), *key(pygame.K_a))
    assert player.position["health"] == 12
    send(*click("a"))
    assert player.position["health"] == 20
    send(*pad(pygame.CONTROLLER_BUTTON_B))
    assert player.position["health"] == 12


def test_the_screen_is_scaled_in_whole_pixels(desk):
    player, window, send = desk()
    send()
    shown = window.surface.subsurface([2 * side for side in face._SCREEN])
    assert (
        pygame.image.tobytes(shown, "RGB")
        == player.badge.screenshot().resize((320, 256), 0).tobytes()
    )


def test_the_power_switch_cuts_and_resumes(desk):
    player, window, send = desk()
    send(*key(pygame.K_SPACE))
    before = player.position
    send(*click("power"), *key(pygame.K_a))
    assert not player.badge.is_on
    assert max(window.surface.get_at((300, 200))[:3]) < 16
    send(*key(pygame.K_p))
    assert player.position == before


def test_it_plays_sound_and_runs_without_a_device(desk, monkeypatch):
    player, window, _ = desk()
    player.badge.hold("a")
    player.badge.run_until(player.badge.parts.tone)
    window.frame(player.badge, 0)
    assert pygame.mixer.get_busy()
    pygame.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    player, _, send = desk()
    send(*key(pygame.K_a))
    assert not pygame.mixer.get_init()
    assert player.position["health"] == 9


def test_closing_the_window_keeps_a_move_in_flight(desk):
    player, window, _ = desk()
    player.badge.tap("a")
    pygame.event.post(pygame.Event(pygame.QUIT))
    window.run(player.badge)
    player.badge.switch_on()
    assert player.position["health"] == 9
