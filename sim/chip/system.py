"""Models the simplest peripherals: clocks, power, resets, random numbers and the battery's level.

The clocks and the power supply only ever report that they are ready. The TRNG is the random number
generator, which here follows a seed, and the ADCs are the analogue-to-digital converters.
"""

import itertools
import random
from functools import partial

from . import addresses
from .cpu import Cpu
from .registers import Registers

# This is the software reset bit of CTRLA, which is a peripheral's first register.
SWRST = 1 << 0
_RESETTABLE = (
    addresses.RTC,
    addresses.DMAC,
    addresses.DAC,
    addresses.GCLK,
    addresses.EIC,
    addresses.USB,
    addresses.EVSYS,
)
_RESETTABLE_GROUPS = addresses.ADCS, addresses.TCS, addresses.TCCS, addresses.SERCOMS

# Most of these pairs are a register, by the data sheet's name, and the value that it always reads.
_RSTC_RCAUSE, _POWER_ON = addresses.RSTC + 0x00, 0x01
_OSCCTRL_STATUS, _OSCILLATORS_READY = addresses.OSCCTRL + 0x10, 0x00010F03
_OSCCTRL_DPLL0STATUS, _LOCKED_AND_READY = addresses.OSCCTRL + 0x40, 0x03
_OSC32KCTRL_STATUS, _CRYSTAL_READY = addresses.OSC32KCTRL + 0x0C, 0x01
_SUPC_STATUS, _SUPPLIES_READY = addresses.SUPC + 0x0C, 0x0705
_DAC_STATUS, _BOTH_READY = addresses.DAC + 0x07, 0x03
_TRNG_INTFLAG, _TRNG_DATA = addresses.TRNG + 0x0A, addresses.TRNG + 0x20
_ADC_INTFLAG, _ADC_RESULT = 0x2E, 0x40
# This flag serves both the TRNG and the ADCs.
_RESULT_READY = 0x01
_USB_SYNCBUSY = addresses.USB + 0x02
# Writing to this register empties the flash cache.
_CMCC_MAINT0 = addresses.CMCC + 0x20
# Writing this bit to this register resets the whole chip.
_SCB_AIRCR, _SYSRESETREQ = addresses.SCB + 0x0C, 1 << 2

_FIXED_READINGS = {
    _RSTC_RCAUSE: _POWER_ON,
    _OSCCTRL_STATUS: _OSCILLATORS_READY,
    _OSCCTRL_DPLL0STATUS: _LOCKED_AND_READY,
    _OSC32KCTRL_STATUS: _CRYSTAL_READY,
    _SUPC_STATUS: _SUPPLIES_READY,
    _DAC_STATUS: _BOTH_READY,
    _TRNG_INTFLAG: _RESULT_READY,
    **{adc + _ADC_INTFLAG: _RESULT_READY for adc in addresses.ADCS},
}
# An ADC's full scale is 3.3 V, and the battery reaches it through a divider that halves it.
_ADC_STEPS, _FULL_SCALE_MILLIVOLTS = 4096, 6600


class System:
    def __init__(self, cpu: Cpu, registers: Registers, seed: int) -> None:
        # Every ADC pin reads this, the battery's voltage.
        self.millivolts = 3900
        self.wants_reset = False
        self._cpu, self._registers = cpu, registers
        readers, writers = registers.readers, registers.writers
        for address, value in _FIXED_READINGS.items():
            readers[address] = partial(int, value)
        for peripheral in itertools.chain(_RESETTABLE, *_RESETTABLE_GROUPS):
            writers[peripheral] = partial(self._on_control_write, peripheral)
        for adc in addresses.ADCS:
            readers[adc + _ADC_RESULT] = self._measure_battery
        # The firmware waits to see the USB's reset begin, and then to see it end.
        readers[_USB_SYNCBUSY] = itertools.cycle((SWRST, 0)).__next__
        readers[_TRNG_DATA] = partial(random.Random(seed).getrandbits, 32)
        writers[_CMCC_MAINT0] = lambda _: cpu.meter.clear_cache()
        writers[_SCB_AIRCR] = self._request_reset

    def _on_control_write(self, peripheral: int, value: int) -> None:
        if value & SWRST:
            self._registers.clear(peripheral)

    def _measure_battery(self) -> int:
        return self.millivolts * _ADC_STEPS // _FULL_SCALE_MILLIVOLTS

    def _request_reset(self, value: int) -> None:
        if value & _SYSRESETREQ:
            self.wants_reset = True
            self._cpu.uc.emu_stop()
