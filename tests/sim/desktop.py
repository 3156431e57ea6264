"""Runs the simulator's real window on a virtual X screen, and sends it real mouse and key events.

Xvfb provides the screen and xdotool makes the events. A point is an x and a y in the badge's own
pixels, counted from the corner of its screen.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import Image, ImageGrab

from sim.window import pads
from sim.window.window import Window, pygame
from tests.sim.hand import Aim

# These are X's numbers for the mouse's buttons. It reports a notch of the wheel as a click.
LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, _WHEEL_UP, _WHEEL_DOWN = 1, 2, 3, 4, 5

_TIMEOUT_SECONDS = 120
_FRAME_MS = 80
# After sending events, this much of the badge's time passes, which lets a move's animation end.
_SETTLE_MS = 800


def _require(programs):
    """Skip the test if a program is missing, or fail it if the variable NEED_X is set."""
    if missing := [program for program in programs if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("NEED_X") else pytest.skip
        give_up(f"needs {', '.join(missing)}")


def wait_for(condition, between_tries=lambda: None):
    """Call `condition` until its result is true, and return that. Fail if it takes too long."""
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        between_tries()
        time.sleep(0.002)
    return result


@contextmanager
def running(*command, **options):
    """Start a process, give it to the `with` block, and terminate it afterwards."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_screen(size, has_manager=False):
    """Run an X server of a size such as "1280x800", and give the name of its display.

    With `has_manager`, a window manager runs on it too.
    """
    _require(["Xvfb", "xdotool", "setxkbmap"] + (["openbox"] if has_manager else []))
    flags = f"-displayfd 1 -noreset -nolisten tcp -screen 0 {size}x24".split()
    piped = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running("Xvfb", *flags, **piped) as server:
        name = ":" + server.stdout.readline().strip()
        if not has_manager:
            yield name
            return
        command = "openbox", "--sm-disable", "--startup", "echo managing"
        with running(*command, env=os.environ | {"DISPLAY": name}, **piped) as manager:
            # This waits until the manager has started.
            assert "managing\n" in iter(manager.stdout.readline, "")
            yield name


def close_window():
    """Shut pygame down, so that the next window starts afresh."""
    # pygame.quit() closes the controllers only the first time in a process.
    pads.controller.quit()
    pygame.quit()


def xdotool(*words):
    """Run xdotool with these arguments, and return its output."""
    command = ["xdotool", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=_TIMEOUT_SECONDS)
    assert not done.returncode, done.stderr
    return done.stdout


class Desktop(Aim):
    """An open window with the keyboard's focus, and the means to work it as a user would.

    The window's frames run only when a method here runs them, so the badge's time does not depend
    on the machine's speed. `player` presses the badge's buttons directly, and reads its state.
    """

    def __init__(self, player, monkeypatch, scale, folder):
        super().__init__(player)
        self.window = Window(self.badge.parts.model, scale, folder)
        self.viewport = self.window.viewport
        self.window_id = self.viewport.window.handle
        self._markers_received = 0
        real_get = pygame.event.get

        def get_and_count_markers():
            events = real_get()
            for event in events:
                if event.type == pygame.KEYUP and event.key == pygame.K_F9:
                    self._markers_received += 1
            return events

        monkeypatch.setattr(pygame.event, "get", get_and_count_markers)
        self.frame()
        xdotool("mousemove", "--window", self.window_id, 1, 1, "windowfocus", self.window_id)
        self.run_until(lambda: self.viewport.window.focused)

    def frame(self, ms=0):
        assert self.window.frame(self.badge, ms)

    def run_until(self, condition, ms=0):
        """Run frames, each of `ms` on the badge's clock, until a condition holds."""
        wait_for(condition, lambda: self.frame(ms))
        self.frame()

    def run_for(self, ms=_SETTLE_MS):
        """Run frames for some of the badge's time."""
        for _ in range(ms // _FRAME_MS):
            self.frame(_FRAME_MS)

    def send(self, *words, settle_ms=_SETTLE_MS):
        """Run xdotool, wait until the window has handled its events, and let `settle_ms` pass.

        F9 means nothing to the window, so it is sent last as a marker that the rest has arrived.
        """
        markers_before = self._markers_received
        xdotool(*words, "key", "--delay", 0, "F9")
        self.run_until(lambda: self._markers_received > markers_before)
        self.run_for(settle_ms)

    def key(self, *keys, **options):
        """Press and release each key, which is given by X's name or number for it."""
        # Without a delay, SDL would take a key that is pressed twice for the keyboard's repeat.
        self.send("key", "--delay", 12, *keys, **options)

    def lose_focus(self):
        root = xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        xdotool("mousemove", 0, 0, "windowfocus", root)
        self.run_until(lambda: not self.viewport.window.focused)

    def move_command(self, point):
        """Return the arguments with which xdotool moves the pointer to the middle of a point."""
        box, scale = self.viewport.screen_box, self.viewport.scale
        x = box.x + scale * point[0] + scale // 2
        y = box.y + scale * point[1] + scale // 2
        return "mousemove", "--window", self.window_id, x, y

    def hover(self, point):
        self.send(*self.move_command(point))

    def click(self, point, button=LEFT_BUTTON, times=1, **options):
        clicks = ("mousedown", button, "mouseup", button) * times
        self.send(*self.move_command(point), *clicks, **options)

    def wheel(self, point, notches):
        """Turn the wheel over a point: down for positive notches, and up for negative."""
        self.click(point, _WHEEL_DOWN if notches > 0 else _WHEEL_UP, abs(notches))

    def begin_drag(self, start, end):
        """Drag from one point to another, and keep the button down."""
        self.send(*self._drag_command(start, end))

    def drag(self, start, end):
        self.send(*self._drag_command(start, end), "mouseup", LEFT_BUTTON)

    def click_tool(self, action, times=1, **options):
        """Click one of the window's own buttons."""
        move = "mousemove", "--window", self.window_id, *self.viewport.tool_boxes[action].center
        self.send(*move, *("mousedown", LEFT_BUTTON, "mouseup", LEFT_BUTTON) * times, **options)

    def watch_solution(self):
        """Go from the table to its deal's solution, and return as soon as that starts to play."""
        self.player.press("start")
        self.player.choose("Coach", "Watch")
        self.click(self.row("Yes"), settle_ms=0)
        self.run_until(lambda: self.player.screen == "watch", ms=100)

    @property
    def banner(self):
        """The text of the window's own message, on one line, or ""."""
        return self.window.banner.replace("\n", " ")

    def photograph(self, box=None):
        """Return what the X server shows of the window, or of a box within it."""
        window = self.viewport.window
        box = (box or pygame.Rect((0, 0), window.size)).move(window.position)
        return ImageGrab.grab((*box.topleft, *box.bottomright), xdisplay=os.environ["DISPLAY"])

    def shows_the_badges_screen(self):
        """Return whether the X server shows exactly the badge's pixels, with nothing over them."""
        box = self.viewport.screen_box
        expected = self.badge.screenshot().resize(box.size, Image.Resampling.NEAREST)
        return self.photograph(box).tobytes() == expected.tobytes()

    def _drag_command(self, start, end):
        return *self.move_command(start), "mousedown", LEFT_BUTTON, *self.move_command(end)
