"""Records on the simulator the presses that `bench --firmware` replays in the emulator.

They are fewer than those of script.py, because the emulator is slow.
"""

from engine.catalogue import GAMES, title_of
from patience import saves

from .full_records import fill_records
from .press_recorder import PressRecorder

_BATTERY_VOLTS = 3.9  # This matches the emulated board, so that the pictures agree.


class FirmwareScript(PressRecorder):
    """Plays the whole script as it is constructed, and keeps what a replay needs.

    The firmware deals at random on a new badge, so its pictures there cannot be compared with the
    simulator's. The main presses therefore start from a prepared save.

    Attributes:
        first_presses: The presses that start both games on a new badge.
        save_file: The prepared save. Every record in it is full, and each game has both a free
            round and a journey's level under way, and there is a run of the Descent.
        resumed: The pixels of the screen after switching on with that save.
        presses: The main presses, which follow from there.
        timed: How many of the main presses come before the tour of the screens.
    """

    def __init__(self) -> None:
        super().__init__()
        self.badge.parts.battery_volts = _BATTERY_VOLTS
        self.badge.switch_on()
        self.choose("Scorpion", "Just play")
        self.from_menu("Title screen", "Scoundrel", "Just play")
        self.first_presses = self.presses[:]

        # Prepare the save, with animations off.
        self.from_menu("Settings", "Animations")
        self.press("start")
        for game in GAMES:
            self.open_first_road(title_of(game))
            self.press("a")
            self.follow_hints(6)
        self.enter_descent()
        self.follow_hints(40)  # This leaves only a few moves for the tour to make.
        self.from_menu("Title screen", "Scoundrel")
        self.enter_deal(1)
        self.follow_hints(6)
        self.from_menu("Title screen", "Scorpion")
        self.enter_deal(33)
        fill_records(self.badge.app.context.profile)
        self.follow_hints(6)
        self.save_file = bytes(self.badge.storage.drive.files[saves.PATH])

        # Restart from the save, and record the main presses.
        self.badge.switch_on()
        self.resumed = self.badge.screenshot().tobytes()
        self.presses.clear()
        self._play_games()
        self.timed = len(self.presses)
        self._tour_screens()
        self.badge.switch_off()

    def _play_games(self) -> None:
        """Play both games, by hints and by steering the cursor, with animations off."""
        self.press("start", "b")
        self.stray_from_hints(7)
        self.steer_to_a_win("scorpion", 5)
        self.enter_deal(37)  # The firmware would choose a "New deal" at random.
        self.from_menu("Title screen", "Scoundrel")
        self.press("start", "b")
        self.follow_hints(10)
        self.steer_to_a_win("scoundrel", 2)
        self.enter_deal(3)

    def _tour_screens(self) -> None:
        """Turn animations on, visit the other screens, and end with a loss."""
        self.from_menu("Settings", "Animations")
        self.press("start")
        for _ in self.tour():
            self.follow_hints(3)
        self.play_badly()
