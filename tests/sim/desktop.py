"""The real window on a virtual X screen, worked by real pointer and key events."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageGrab

from engine.notation import parse_move
from engine.scorpion import moved_card
from sim.window import pads
from sim.window.window import Window, pygame

MIDDLE_BUTTON, RIGHT_BUTTON = 2, 3

_PATIENCE_SECONDS = 120
_FRAME_MS = 80


def need(*programs):
    """NEED_X makes a missing program a failure, where otherwise the test would skip."""
    if missing := [it for it in programs if not shutil.which(it)]:
        (pytest.fail if os.environ.get("NEED_X") else pytest.skip)(f"needs {', '.join(missing)}")


def wait_for(condition, on_busy=lambda: None):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        on_busy()
        time.sleep(0.002)
    return result


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_screen(size, has_manager=False):
    """Gives the display's name."""
    need("Xvfb", "xdotool", "setxkbmap", *["openbox"] * has_manager)
    flags = f"-displayfd 1 -noreset -nolisten tcp -screen 0 {size}x24".split()
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with running("Xvfb", *flags, **quiet) as server:
        name = ":" + server.stdout.readline().strip()
        if not has_manager:
            yield name
            return
        command = "openbox", "--sm-disable", "--startup", "echo managing"
        with running(*command, env=os.environ | {"DISPLAY": name}, **quiet) as manager:
            assert "managing\n" in iter(manager.stdout.readline, "")
            yield name


def close_window():
    """pygame.quit() closes the controllers only the first time in a process."""
    pads.controller.quit()
    pygame.quit()


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=_PATIENCE_SECONDS)
    assert not done.returncode, done.stderr
    return done.stdout


class Desktop:
    """The test runs the window's frames, so the badge's time does not depend on the machine."""

    def __init__(self, player, monkeypatch, scale, folder):
        self.profile, self.badge = player, player.badge
        self.window = Window(self.badge.parts.model, scale, folder)
        self.pane, self._marks = self.window.pane, 0
        self.id = self.pane.window.handle
        get = pygame.event.get

        def watch():
            events = get()
            self._marks += sum(it.type == pygame.KEYUP and it.key == pygame.K_F9 for it in events)
            return events

        monkeypatch.setattr(pygame.event, "get", watch)
        self.frame()
        xdotool("mousemove", 0, 0, "windowfocus", self.id)
        self.until(lambda: self.pane.window.focused)

    def frame(self, ms=0):
        assert self.window.frame(self.badge, ms)

    def until(self, condition, ms=0):
        wait_for(condition, lambda: self.frame(ms))
        self.frame()

    def rest(self, ms=800):
        for _ in range(ms // _FRAME_MS):
            self.frame(_FRAME_MS)

    def send(self, *words, rest=800):
        """A key that means nothing follows, to show when all the rest has arrived."""
        marks = self._marks
        xdotool(*words, "key", "--delay", 0, "F9")
        self.until(lambda: self._marks > marks)
        self.rest(rest)

    def key(self, *keys, **options):
        """SDL would take a key pressed again at once for the keyboard's own repeat."""
        self.send("key", "--delay", 12, *keys, **options)

    def lose_focus(self):
        root = xdotool("search", "--maxdepth", 0, "--name", "").split()[0]
        xdotool("mousemove", 0, 0, "windowfocus", root)
        self.until(lambda: not self.pane.window.focused)

    def over(self, point):
        """The words that move the pointer to a pixel of the badge's screen."""
        box, scale = self.pane.screen_box, self.pane.scale
        x, y = (corner + scale * it + scale // 2 for corner, it in zip(box, point, strict=False))
        return "mousemove", "--window", self.id, x, y

    def hover(self, point):
        self.send(*self.over(point))

    def click(self, point, button=1, times=1, **options):
        self.send(*self.over(point), *("mousedown", button, "mouseup", button) * times, **options)

    def wheel(self, point, notches):
        self.click(point, 5 if notches > 0 else 4, abs(notches))

    def carry(self, start, end):
        self.send(*self.over(start), "mousedown", 1, *self.over(end))

    def drag(self, start, end):
        self.send(*self.over(start), "mousedown", 1, *self.over(end), "mouseup", 1)

    def begin_watching(self):
        self.profile.press("start")
        self.profile.choose("More", "Watch")
        self.click(self.row("Yes"), rest=0)
        self.until(lambda: self.profile.screen == "watch", ms=100)

    def row(self, label):
        """Where a menu shows it."""
        menu = self.screen
        index = [it.startswith(label) for it in self.profile.labels].index(True)
        return 60, menu.TOP + 11 * (index % menu.ROWS) + 5

    def card(self, name):
        """Where Scorpion's table shows it, or the folded run that holds it."""
        table = self.badge.table
        card = moved_card(parse_move(table.game, name + ":1"))
        column = table.columns[table.game.column_of(card)]
        for strip in column.drawn:
            first, last = strip & 63, strip >> 6 & 63
            if last < 56 and card in range(first, (last or first) - 1, -4):
                return column.x + 11, (strip >> 17 & 127) + 3
        return None

    @property
    def screen(self):
        return self.badge.app.screen

    @property
    def note(self):
        """What the window itself is saying."""
        note = self.window.controls.notes.shown
        return note.text.replace("\n", " ") if note else ""

    def photograph(self, box=None):
        """What the X server shows of the window, or of a box in it."""
        box = (box or pygame.Rect((0, 0), self.pane.window.size)).move(self.pane.window.position)
        return ImageGrab.grab((*box.topleft, *box.bottomright), xdisplay=os.environ["DISPLAY"])

    def shows_the_badges_screen(self):
        box = self.pane.screen_box
        expected = self.badge.screenshot().resize(box.size, 0)
        return self.photograph(box).tobytes() == expected.tobytes()
