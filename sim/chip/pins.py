"""The two I/O ports, and what the PyBadge has on their pins."""

from functools import partial

from .addresses import PORT
from .buttons import Buttons
from .cpu import Cpu
from .registers import Registers

_A, _B = 0, 1
_GROUP_SIZE = 0x80
_DIR, _OUT, _IN = 0x00, 0x10, 0x20
_WRITE, _CLEAR, _SET, _TOGGLE = 0x0, 0x4, 0x8, 0xC  # four ways to change each of DIR and OUT
_WRCONFIG, _PINCFG = 0x28, 0x40
# WRCONFIG's low half picks among 16 pins, and its third byte is their configuration.
_WRITES_PINCFG, _HIGH_PINS, _CONFIG_SHIFT, _CONFIG_MASK = 1 << 30, 1 << 31, 16, 0x47

_SPEAKER_ENABLE = 1 << 27  # on port A; the rest are on port B
_BUTTON_LATCH, _BUTTON_OUT, _BUTTON_CLOCK = 1 << 0, 1 << 30, 1 << 31
_TFT_DC, _TFT_CS = 1 << 5, 1 << 7


class Pins:
    def __init__(self, cpu: Cpu, registers: Registers, buttons: Buttons) -> None:
        self._cpu, self._registers, self._buttons = cpu, registers, buttons
        self._out, self._direction = [0, 0], [0, 0]
        for group in (_A, _B):
            base = PORT + _GROUP_SIZE * group
            registers.writers[base + _WRCONFIG] = partial(self._configure, base)
            for offset, state in ((_DIR, self._direction), (_OUT, self._out)):
                address = base + offset
                registers.readers[address] = partial(state.__getitem__, group)
                for how in (_WRITE, _CLEAR, _SET, _TOGGLE):
                    registers.writers[address + how] = partial(self._change, state, group, how)
        registers.readers[PORT + _GROUP_SIZE * _B + _IN] = lambda: _BUTTON_OUT * buttons.output()

    @property
    def is_amplifier_on(self) -> bool:
        return bool(self._out[_A] & self._direction[_A] & _SPEAKER_ENABLE)

    @property
    def is_screen_selected(self) -> bool:
        return not self._out[_B] & _TFT_CS

    @property
    def is_screen_data(self) -> bool:
        """Whether the screen takes bytes as data, rather than as commands."""
        return bool(self._out[_B] & _TFT_DC)

    def _configure(self, base: int, value: int) -> None:
        """Many pins at once. The firmware frees them so between programs."""
        first = base + _PINCFG + (16 if value & _HIGH_PINS else 0)
        for pin in range(16):
            if value & _WRITES_PINCFG and value >> pin & 1:
                self._registers.put(first + pin, value >> _CONFIG_SHIFT & _CONFIG_MASK, 1)

    def _change(self, state: list[int], group: int, how: int, mask: int) -> None:
        before = self._out[_B]
        if how == _SET:
            state[group] |= mask
        elif how == _CLEAR:
            state[group] &= ~mask
        elif how == _TOGGLE:
            state[group] ^= mask
        else:
            state[group] = mask
        risen = self._out[_B] & ~before
        if risen & _BUTTON_LATCH:
            self._buttons.latch(self._cpu.now)
        if risen & _BUTTON_CLOCK:
            self._buttons.shift()
