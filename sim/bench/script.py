"""Records on the simulator the presses that `bench` replays on a desktop MicroPython.

They are written as a string of one-character commands, which small/runner.py defines.
"""

from ..board.models import BUTTONS
from ..commands.play import describe_screen
from .press_recorder import PressRecorder

_DECK_SIZE = 52

# These moves gather the whole deck into one column, the longest that Scorpion can have to draw.
_LONG_COLUMN_DEAL = 717
_LONG_COLUMN_MOVES = """
8C:5 6S:5 9D:3 3D:5 QS:3 JS:3 QH:6 2D:5 TS:3 7S:7 deal JD:2 4H:5 JH:6 TH:6 9C:2 8S:3 4D:5 7H:3
TC:1 JC:4 6D:2 5H:3 5D:2 QC:3 2H:3 6C:2 AH:3 5C:2 3H:3 AS:2 5S:3 TD:2 7D:3 KS:7 9H:7 KC:6 4S:7
8D:7 4C:7 2S:3 8H:7 7C:6 AC:6 QD:6 3S:7 KH:5 2C:6 KD:4
""".split()
_STRAYING_DEALS = (33, 37, 49, 56, 57, 58, 63, 65)  # These are the next winnable deals after 5.


class Script(PressRecorder):
    """Plays the whole script as it is constructed, and keeps what a replay needs.

    Attributes:
        text: The commands of the whole script.
        states: The line that each `?` command in `text` must print.
        timed: The commands of the first part, which is timed. Here each cursor step and move is
            followed by `F`, which repaints the whole screen for comparison.
        timed_presses: The presses of that first part.
    """

    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self.states: list[str] = []
        self.badge.switch_on()
        self._play_games()
        self.timed = self.text
        self.timed_presses = self.presses[:]
        self._tour_screens()
        self.text = self.text.replace("F", "")
        self.badge.switch_off()

    def record_press(self, button: str, is_hasty: bool = False, settles: bool = True) -> None:
        """Press one button, and append its command. Record the state after a win or a loss."""
        super().record_press(button, is_hasty, settles)
        commands = "abcdefgh" if is_hasty else "01234567"
        self.text += commands[BUTTONS.index(button)]
        if self.presses[-1].kind in ("cursor", "move"):
            self.text += "F"
        elif self.badge.screen_name in ("won", "lost"):
            self._record_state()

    def _play_games(self) -> None:
        """Play whole games, by steering the cursor and by hints, with animations off."""
        self.choose("Settings", "Animations")
        self.press("b")
        self.choose("Scoundrel", "Just play")
        for deal in (1, 2):
            self.steer_to_a_win("scoundrel", deal)
        for deal in (3, 4):
            self.enter_deal(deal)
            self.follow_hints()
        self.from_menu("Title screen", "Scorpion", "Just play")
        self.enter_deal(_LONG_COLUMN_DEAL)
        for move in _LONG_COLUMN_MOVES:
            self.play(move)
            if max(map(len, describe_screen(self.badge)["columns"])) == _DECK_SIZE:
                self.press("up", "down")
        self.steer_to_a_win("scorpion", 5)
        self.enter_deal(1)  # This deal cannot be won.
        self.follow_hints()
        for deal in _STRAYING_DEALS:
            self.enter_deal(deal)
            self.stray_from_hints(5)
        self.from_menu("Rules", "Wasp")
        self.steer_to_a_win("scorpion", 1, "wasp")
        self.enter_deal(2)
        self.follow_hints()
        self.enter_deal(3)
        self.follow_hints(30)  # This leaves a round under way, for the next start to resume.
        self._record_state()

    def _tour_screens(self) -> None:
        """Turn animations on, and visit the other screens."""
        self.from_menu("Settings", "Animations")
        self.press("start")
        for _ in self.tour():
            self.follow_hints()
        self.choose("New deal")
        self.press("a")
        self._record_state()

    def _record_state(self) -> None:
        """Append a `?` command, and the screen's name and moves' checksum that it must print."""
        checksum = sum(self.badge.app.context.profile.current_round().open().pack())
        self.text += "?"
        self.states.append(f"state {self.badge.screen_name} {checksum}")
