"""The script for the real firmware. It is shorter than the other, as the emulator is slow."""

from patience import saves

from ..board.memory import Memory
from ..shipping.program import source_files
from .player import Player

_BATTERY_VOLTS = 3.9  # as on the emulated board
_FREE_BESIDE_SOURCE = 10_000  # about as there, so that the simulator restarts when the board does


class Rehearsal(Player):
    """`first_presses` start both games on a new badge, whose deals are left to chance.

    So `presses` start afresh from `save_file`, which holds both games.
    """

    def __init__(self, is_source: bool = False) -> None:
        super().__init__(Memory(program=source_files()) if is_source else None)
        self.badge.free_bytes = _FREE_BESIDE_SOURCE if is_source else 0
        self.badge.parts.battery_volts = _BATTERY_VOLTS
        self.badge.switch_on()
        self.choose("Scorpion", "Just play")
        self.from_menu("Switch game", "Scoundrel", "Just play")
        self.first_presses = self.presses[:]
        self.from_menu("Settings", "Animations")
        self.press("start")
        self.enter_deal(1)
        self.follow_hints(6)
        self.from_menu("Switch game", "Scorpion")
        self.enter_deal(33)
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
