"""The script for the real firmware. It is shorter than the other, as the emulator is slow."""

from engine.catalogue import GAMES, title_of
from patience import saves

from .full_records import fill_records
from .press_recorder import PressRecorder

_BATTERY_VOLTS = 3.9  # as on the emulated board


class FirmwareScript(PressRecorder):
    """`first_presses` start both games on a new badge, whose deals are left to chance.

    So `presses` start afresh from `save_file`, which has every record full, and a free game and
    a level under way in each game.
    """

    def __init__(self) -> None:
        super().__init__()
        self.badge.parts.battery_volts = _BATTERY_VOLTS
        self.badge.switch_on()
        self.choose("Scorpion", "Just play")
        self.from_menu("Switch game", "Scoundrel", "Just play")
        self.first_presses = self.presses[:]
        self.from_menu("Settings", "Animations")
        self.press("start")
        for game in GAMES:
            self.from_menu("Switch game", "Journey", title_of(game))
            self.press("a")
            self.follow_hints(6)
        self.from_menu("Switch game", "Scoundrel")
        self.enter_deal(1)
        self.follow_hints(6)
        self.from_menu("Switch game", "Scorpion")
        self.enter_deal(33)
        fill_records(self.badge.app.context.profile)
        self.follow_hints(6)
        self.save_file = bytes(self.badge.memory.drive.files[saves.PATH])
        self.badge.switch_on()
        self.resumed = self.badge.screenshot().tobytes()
        self.presses.clear()
        self._games()
        self.timed = len(self.presses)
        self._tour()
        self.badge.switch_off()

    def _games(self) -> None:
        """With animations off."""
        self.press("start", "b")
        self.stray(7)
        self.steer_to_a_win("scorpion", 5)
        self.enter_deal(37)  # not a new deal, which the firmware would leave to chance
        self.from_menu("Switch game", "Scoundrel")
        self.press("start", "b")
        self.follow_hints(10)
        self.steer_to_a_win("scoundrel", 2)
        self.enter_deal(3)

    def _tour(self) -> None:
        self.from_menu("Settings", "Animations")
        self.press("start")
        for _ in self.tour():
            self.follow_hints(3)
        self.play_badly()
