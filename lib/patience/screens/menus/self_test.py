"""The self-test screen, which lets an owner check the badge's hardware and measure its speed.

It shows colour samples and a box for each button, and every press sounds a chime and changes the
lights. The measurements also go to the serial console. Pressing B twice in a row leaves.
"""

from __future__ import annotations

import gc
import os

import board

from patience import POINTER, VERSION
from patience.clock import now, since
from patience.hardware import keys, speaker
from patience.hardware.badge import AMBER_LIGHT, GREEN_LIGHT, LIGHT_COUNT, RED_LIGHT
from patience.saves import SLOTS
from patience.saves.reading import envelopes
from patience.ui.art import BLUE, GOLD, GREEN, GREY, INK, LIME, PANEL, PAPER, RED, SLATE
from patience.ui.cells import Label, make_cells
from patience.ui.screen import Screen
from patience.ui.surface import CENTRE, LINE_HEIGHT, RIGHT, WIDTH

if POINTER:
    from patience.hardware import events
    from patience.ui.targets import Target, bind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.navigation import Route
    from patience.ui.context import Context
    from patience.ui.targets import Action

# Each button has a name for the console, a label for its box, and the x at which that box starts.
# The index is the button's number.
_BUTTONS = (
    ("B", "B", 2),
    ("A", "A", 17),
    ("Start", "Start", 32),
    ("Select", "Sel", 65),
    ("Right", "→", 88),
    ("Down", "↓", 106),
    ("Up", "↑", 124),
    ("Left", "←", 142),
)
_SWATCHES = (("RED", RED), ("GREEN", GREEN), ("BLUE", BLUE), ("GOLD", GOLD), ("WHITE", PAPER))
_LIGHTS = (("red", RED_LIGHT), ("amber", AMBER_LIGHT), ("green", GREEN_LIGHT))
_RESULTS_Y = 43
_SWATCH_WIDTH = 32
_BOX_GAP = 2
_MARGIN = 3
_TEST_LEVEL = 2  # The test uses this level for both the brightness and the volume.


class SelfTestScreen(Screen):
    def __init__(self, context: Context, route: Route, cursor: int | None) -> None:
        super().__init__(context)
        self._pressed_buttons: set[int] = set()
        self._press_count = 0
        self._last_button = keys.NONE
        self._results: list[tuple[str, str]] = []  # This is empty until `think` has measured.

    def lay_out(self) -> None:
        canvas = self.canvas
        self.heading("Self-test", VERSION)
        for index, (name, colour) in enumerate(_SWATCHES):
            x = _SWATCH_WIDTH * index
            canvas.fill(x, 30, _SWATCH_WIDTH, 9, colour)
            text_colour = INK if colour in (GOLD, PAPER) else PAPER
            canvas.text(x + _SWATCH_WIDTH // 2, 32, name, text_colour, canvas.style.small, CENTRE)
        # The first row's value changes with each press, so `draw_cells` fills it in.
        for row, (label, value) in enumerate([("Sound, lights", "")] + self._results):
            y = _RESULTS_Y + LINE_HEIGHT * row
            canvas.text(_MARGIN, y, label, GREY)
            canvas.text(WIDTH - _MARGIN, y, value, PAPER, None, RIGHT)
        self.footer("Press each button.", "ⒷⒷ Back")
        self._button_cells = make_cells(len(_BUTTONS))
        self._sound_and_lights_label = Label(
            canvas, WIDTH - _MARGIN, _RESULTS_Y, PANEL, None, RIGHT
        )

    def draw_cells(self) -> None:
        canvas = self.canvas
        # The boxes are drawn from right to left, because each ends just before the next begins.
        right = WIDTH - _BOX_GAP
        for button in reversed(range(len(_BUTTONS))):
            _, label, left = _BUTTONS[button]
            was_pressed = button in self._pressed_buttons
            if self._button_cells[button].changed(was_pressed):
                canvas.fill(left, 16, right - left, 11, LIME if was_pressed else SLATE)
                text_colour = INK if was_pressed else PAPER
                canvas.text((left + right) // 2, 18, label, text_colour, None, CENTRE)
            right = left - _BOX_GAP
        sound = "chime, " if self.context.badge.speaker.is_working else "FAILED, "
        light_name, _ = _LIGHTS[self._press_count % len(_LIGHTS)]
        self._sound_and_lights_label.show(sound + light_name, PAPER)

    def press(self, button: int) -> None:
        if button == self._last_button == keys.B:
            self.context.apply_settings()  # The test has overridden some of them.
            self.context.navigator.back()
            return
        print("button", _BUTTONS[button][0])
        self._last_button = button
        self._pressed_buttons.add(button)
        self._press_count += 1
        self._chime_and_light()

    def think(self) -> bool:
        """Take the measurements and report them, on the first call only."""
        if self._results:
            return False
        self._results = self._measure()
        print("Pocket Patience", VERSION, "on the board", board.board_id, os.uname().release)
        for label, value in self._results:
            print(label + ":", value)
        self.invalidate()
        self.context.needs_redraw = True
        self._chime_and_light()
        return True

    def _measure(self) -> list[tuple[str, str]]:
        """Time a redraw and a real save, and return a label and a value for each result."""
        badge, writer = self.context.badge, self.context.save_writer
        start = now()
        self.invalidate()
        self.draw()
        self.canvas.show()
        draw_ms = since(start)
        start = now()
        writer.save()
        save_ms = since(start)
        # Saving works if a slot on the drive reads back with the number of the save just made.
        # `has_newer_save` means that the drive holds a later version's save, which is left alone.
        saves = [envelopes.read_envelope(writer.slots, slot) for slot in range(SLOTS)]
        sequences = [save.sequence for save in saves if save]
        is_saved = (
            writer.slots.can_write and writer.sequence in sequences and not writer.has_newer_save
        )
        gc.collect()
        free_kb = gc.mem_free() // 1024  # type: ignore[attr-defined]
        return [
            ("Battery", f"{badge.millivolts()} mV, {badge.battery_percent()}%"),
            ("Free memory", f"{free_kb} KB" if free_kb else "unknown"),
            ("Saving", "works" if is_saved else "NOT to the drive"),
            ("Whole redraw", f"{draw_ms} ms"),
            ("Save", f"{save_ms} ms"),
        ]

    def _chime_and_light(self) -> None:
        """Sound the chime and turn on the lights, even if the player's settings have them off."""
        badge = self.context.badge
        badge.apply_settings(_TEST_LEVEL, _TEST_LEVEL, True)
        badge.speaker.play(speaker.CHIME)
        _, light_colour = _LIGHTS[self._press_count % len(_LIGHTS)]
        badge.set_lights(light_colour * LIGHT_COUNT)

    if POINTER:

        def list_targets(self) -> list[Target]:
            """List the buttons' boxes, each of which presses its button, and the way out."""
            ends = [left for _, _, left in _BUTTONS[1:]] + [WIDTH]
            targets = [
                Target(name, (left, 16, end - left, 11), bind(self.press, button)).repeatable()
                for button, ((name, _, left), end) in enumerate(zip(_BUTTONS, ends))
            ]
            for name in super().list_targets():
                name.click = self._leave
                targets.append(name)
            return targets

        def commands(self) -> dict[str, Action]:
            return super().commands() | {events.BACK: self._leave}

        def _leave(self) -> None:
            self._last_button = keys.B
            self.press(keys.B)
