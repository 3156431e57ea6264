"""Models the two I/O ports, and the PyBadge's buttons, screen and amplifier on their pins."""

from functools import partial

from .addresses import PORT
from .buttons import Buttons
from .cpu import Cpu
from .registers import Registers

_PORT_A, _PORT_B = 0, 1
_PORT_SIZE = 0x80
# These are offsets within a port. DIR, OUT and IN have a bit for each pin, and PINCFG a byte.
_DIR, _OUT, _IN = 0x00, 0x10, 0x20
_WRCONFIG, _PINCFG = 0x28, 0x40
# DIR and OUT each have four addresses, at these offsets, and a write to each acts differently.
_WRITE, _CLEAR, _SET, _TOGGLE = 0x0, 0x4, 0x8, 0xC
# WRCONFIG's low half picks among 16 pins, and its third byte is their configuration.
_PINS_PER_WRCONFIG = 16
_WRITES_PINCFG, _HIGH_PINS = 1 << 30, 1 << 31
_CONFIG_SHIFT, _CONFIG_MASK = 16, 0x47

# This pin is on port A.
_SPEAKER_ENABLE = 1 << 27
# These pins are on port B. The screen's are "data or command" and "chip select".
_BUTTON_LATCH, _BUTTON_OUT, _BUTTON_CLOCK = 1 << 0, 1 << 30, 1 << 31
_TFT_DC, _TFT_CS = 1 << 5, 1 << 7


class Pins:
    def __init__(self, cpu: Cpu, registers: Registers, buttons: Buttons) -> None:
        self._cpu, self._registers, self._buttons = cpu, registers, buttons
        self._out, self._direction = [0, 0], [0, 0]
        for port in (_PORT_A, _PORT_B):
            base = PORT + _PORT_SIZE * port
            registers.writers[base + _WRCONFIG] = partial(self._on_wrconfig, base)
            for offset, state in ((_DIR, self._direction), (_OUT, self._out)):
                address = base + offset
                registers.readers[address] = partial(state.__getitem__, port)
                for operation in (_WRITE, _CLEAR, _SET, _TOGGLE):
                    registers.writers[address + operation] = partial(
                        self._on_change, state, port, operation
                    )
        port_b_input = PORT + _PORT_SIZE * _PORT_B + _IN
        registers.readers[port_b_input] = lambda: _BUTTON_OUT if buttons.output() else 0

    @property
    def is_amplifier_on(self) -> bool:
        return bool(self._out[_PORT_A] & self._direction[_PORT_A] & _SPEAKER_ENABLE)

    @property
    def is_screen_selected(self) -> bool:
        return not self._out[_PORT_B] & _TFT_CS

    @property
    def is_screen_data(self) -> bool:
        """Tell whether the screen takes the bytes on its bus as data, rather than as commands."""
        return bool(self._out[_PORT_B] & _TFT_DC)

    def _on_wrconfig(self, base: int, value: int) -> None:
        """Configure many pins at once, as the firmware does to free them between programs."""
        if not value & _WRITES_PINCFG:
            return
        first_pin = _PINS_PER_WRCONFIG if value & _HIGH_PINS else 0
        config = (value >> _CONFIG_SHIFT) & _CONFIG_MASK
        for pin in range(_PINS_PER_WRCONFIG):
            if value & (1 << pin):
                self._registers.put(base + _PINCFG + first_pin + pin, config, 1)

    def _on_change(self, state: list[int], port: int, operation: int, mask: int) -> None:
        """Change a port's directions or outputs, and pass rising edges to the buttons' register."""
        before = self._out[_PORT_B]
        if operation == _SET:
            state[port] |= mask
        elif operation == _CLEAR:
            state[port] &= ~mask
        elif operation == _TOGGLE:
            state[port] ^= mask
        else:
            state[port] = mask
        risen = self._out[_PORT_B] & ~before
        if risen & _BUTTON_LATCH:
            self._buttons.latch(self._cpu.now)
        if risen & _BUTTON_CLOCK:
            self._buttons.shift()
