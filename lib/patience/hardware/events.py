"""Defines all that passes between the program and the simulator's window, besides buttons.

The window sends events, and asks for the scene, which says what can be clicked. Both are plain
data. Only POINTER blocks import this module, so it is no part of the badge's build.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Points and boxes are in the display's pixels. A box is an x, a y, a width and a height.
    Point = tuple[int, int]
    Box = tuple[int, int, int, int]
    # An event is its kind, the pointer's place, a target's name or a command, and a number.
    Event = tuple[int, Point, str, int]
    # These three have the fields of Drop, Target and Scene in sim/board/desktop.py.
    DropData = tuple[Box, Box | None, str]
    TargetData = tuple[str, Box, int, str, bool, Box | None, list[DropData]]
    SceneData = tuple[int, list[TargetData], list[str]]

# These are the kinds of event.
MOVE = 0  # The pointer has moved, on the display or beside it.
TOUCH = 1  # Its button has gone down, which may become a click or a drag.
CLICK = 2
DRAG = 3  # The named target is being carried over the drop with this number, or over NO_DROP.
DROP = 4
SCROLL = 5  # The number is 1 for a notch down, and -1 for a notch up.
COMMAND = 6

NO_DROP = -1

# These are the commands. Each of the DIGITS is one too.
UNDO, REDO, HINT, NEW_DEAL, MENU = "undo", "redo", "hint", "new deal", "menu"
BACK = "back"  # This leaves a screen or withdraws a question, and never changes a round.
CONFIRM = "confirm"  # This makes a move despite its warning, and is offered only while one stands.
ENTER, ERASE = "enter", "erase"
DIGITS = "0123456789"

# These are the looks of a target. Over all but a plain one, the pointer becomes a hand.
PLAIN, ACTIVE, OUTLINED = range(3)
