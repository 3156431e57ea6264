"""Defines targets: the parts of a screen that take a click, as each screen reports them.

Only POINTER blocks import this module, so it is no part of the badge's build. Targets are listed
afresh whenever they are needed, and nothing keeps them.
"""

from __future__ import annotations

from patience.hardware import events, keys
from patience.ui.surface import HEIGHT, WIDTH, left_edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVarTuple

    from patience.hardware.events import Box, Point, TargetData
    from patience.ui.surface import Style

    Action = Callable[[], object]
    Arguments = TypeVarTuple("Arguments")

WHOLE_SCREEN = 0, 0, WIDTH, HEIGHT
# Some players click a card, and then its place. That second click may come this long afterwards.
FOLLOW_UP_MS = 1500

_BUTTONS_BY_SYMBOL = {
    "Ⓐ": keys.A,
    "Ⓑ": keys.B,
    "←": keys.LEFT,
    "→": keys.RIGHT,
    "↑": keys.UP,
    "↓": keys.DOWN,
    "↕": keys.DOWN,
    "START": keys.START,
    "SELECT": keys.SELECT,
}
_NAME_MARGIN = 2  # This many pixels above and below a button's name count as part of it.


def bind(function: Callable[[*Arguments], object], *arguments: *Arguments) -> Action:
    """Return an action that calls a function with these arguments."""
    return lambda: function(*arguments)


def do_nothing() -> None:
    pass


def is_inside(point: Point, box: Box) -> bool:
    x, y, width, height = box
    return x <= point[0] < x + width and y <= point[1] < y + height


class Target:
    """A box that takes a click, or a place where carried cards may be dropped.

    `name` tells it from the screen's other targets, and must change if its meaning does. `hover`
    is called when the pointer comes to it, and may only show what a click would do.
    """

    look = events.ACTIVE
    # If there is a label, the window draws the target as a small button. A drop's is its caption.
    label = ""
    # If this is true a double click counts as two clicks, and otherwise as one.
    takes_double_clicks = False
    # A drag lifts this box of the display, and may end in any of the drops.
    carried: Box | None = None
    drops: Sequence[Target] = ()
    # A drop that takes the cards has this box outlined during the drag.
    outline: Box | None = None

    def __init__(self, name: str, box: Box, click: Action, hover: Action | None = None) -> None:
        self.name, self.box, self.click, self.hover = name, box, click, hover

    def plain(self) -> Target:
        """Stop the target from looking as if it invited a click. Return the target."""
        self.look = events.PLAIN
        return self

    def outlined_if(self, is_outlined: bool) -> Target:
        """Have the window draw attention to the target, if need be. Return the target."""
        if is_outlined:
            self.look = events.OUTLINED
        return self

    def labelled(self, label: str) -> Target:
        self.label = label
        return self

    def repeatable(self) -> Target:
        """Let rapid clicks all count, as they should on an arrow. Return the target."""
        self.takes_double_clicks = True
        return self

    def describe(self, uses_mouse: bool) -> TargetData:
        """Return the target as plain data. The window draws nothing for someone using buttons."""
        look, label = self.look, self.label
        if not uses_mouse:
            look, label = min(look, events.ACTIVE), ""
        drops = [(drop.box, drop.outline, drop.label) for drop in self.drops]
        return self.name, self.box, look, label, self.takes_double_clicks, self.carried, drops


def text_width(style: Style, text: str) -> int:
    return style.render_line(text.encode(), 0, style.normal)


def button_names(
    style: Style, x: int, y: int, line: str, align: int, press: Callable[[int], object]
) -> list[Target]:
    """Return a target for each button that a line of text names, such as "Ⓑ Back".

    A name is a button's symbol, and the words after it up to two spaces or the next symbol. `x`,
    `y` and `align` are those with which the line was drawn.
    """
    x = left_edge(x, text_width(style, line), align)
    symbols = [
        (start, symbol)
        for start in range(len(line))
        for symbol in _BUTTONS_BY_SYMBOL
        if line.startswith(symbol, start)
    ]
    targets = []
    for (start, symbol), (end, _) in zip(symbols, symbols[1:] + [(len(line), "")]):
        name = line[start:end].split("  ")[0]
        left = x + text_width(style, line[:start])
        width, height = text_width(style, name), style.normal.height + 2 * _NAME_MARGIN
        action = bind(press, _BUTTONS_BY_SYMBOL[symbol])
        box = left, y - _NAME_MARGIN, width, height
        targets.append(Target(f"{name} at {left}, {y}", box, action).repeatable())
    return targets
