"""Models the screen's SPI bus, which is the microcontroller's serial port SERCOM4.

Bytes reach the screen at once, and the bus is then busy for as long as sending them would take.
"""

from .addresses import SERCOMS
from .cpu import HERTZ, PERIPHERAL_HERTZ, Cpu
from .pins import Pins
from .registers import Registers
from .screen import Screen

_SERCOM = SERCOMS[4]
_BAUD, _INTFLAG, DATA = _SERCOM + 0x0C, _SERCOM + 0x18, _SERCOM + 0x28
# These bits of INTFLAG mean ready to send, all sent, and a byte received.
_DRE, _TXC, _RXC = 1 << 0, 1 << 1, 1 << 2
# A byte takes this many clocks of the peripheral when BAUD is 0.
_CLOCKS_PER_BYTE = 16


class Spi:
    def __init__(self, cpu: Cpu, registers: Registers, pins: Pins, screen: Screen) -> None:
        self._cpu, self._registers, self._pins, self._screen = cpu, registers, pins, screen
        self._busy_until = 0
        self._has_received = False
        registers.readers |= {_INTFLAG: self._read_flags, DATA: self._receive}
        registers.writers[DATA] = lambda value: self.send(bytes([value & 0xFF]))

    def send(self, data: bytes) -> None:
        """Put bytes on the bus. The screen's pins say whether it takes them, and as what."""
        divider = self._registers.get(_BAUD, 1) + 1
        byte_cycles = _CLOCKS_PER_BYTE * divider * HERTZ // PERIPHERAL_HERTZ
        start = max(self._cpu.now, self._busy_until)
        self._busy_until = start + len(data) * byte_cycles
        self._has_received = True
        if not self._pins.is_screen_selected:
            return
        if self._pins.is_screen_data:
            self._screen.data(data, start, self._busy_until, self._cpu.meter.instructions)
        else:
            self._screen.command(data[-1])

    def poll(self) -> bool:
        """Wait for the bus, but not past the next interrupt. Tell whether all has been sent."""
        return self._cpu.wait(self._busy_until, "screen wire")

    def _read_flags(self) -> int:
        if not self.poll():
            return 0
        return _DRE | _TXC | (_RXC if self._has_received else 0)

    def _receive(self) -> int:
        """Read the byte that comes back for each one sent. The screen is silent, so it is 0."""
        self._has_received = False
        return 0
