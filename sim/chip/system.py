"""The parts that need only say yes: clocks, power and resets. Also the TRNG and the ADCs."""

import itertools
import random
from functools import partial

from . import addresses as at
from .cpu import Cpu
from .registers import Registers

SWRST = 1 << 0  # in CTRLA, which is every peripheral's first register
_RESETTABLE = at.RTC, at.DMAC, at.DAC, at.GCLK, at.EIC, at.USB, at.EVSYS
_RESETTABLE_SETS = at.ADCS, at.TCS, at.TCCS, at.SERCOMS

_RSTC_RCAUSE, _POWER_ON = at.RSTC + 0x00, 0x01
_OSCCTRL_STATUS, _OSCILLATORS_READY = at.OSCCTRL + 0x10, 0x00010F03
_OSCCTRL_DPLL0STATUS, _LOCKED_AND_READY = at.OSCCTRL + 0x40, 0x03
_OSC32KCTRL_STATUS, _CRYSTAL_READY = at.OSC32KCTRL + 0x0C, 0x01
_SUPC_STATUS, _SUPPLIES_READY = at.SUPC + 0x0C, 0x0705
_DAC_STATUS, _BOTH_READY = at.DAC + 0x07, 0x03
_TRNG_INTFLAG, _TRNG_DATA = at.TRNG + 0x0A, at.TRNG + 0x20
_ADC_INTFLAG, _ADC_RESULT = 0x2E, 0x40
_RESULT_READY = 0x01  # of the TRNG or an ADC
_USB_SYNCBUSY = at.USB + 0x02
_CMCC_MAINT0 = at.CMCC + 0x20
_SCB_AIRCR, _SYSRESETREQ = at.SCB + 0x0C, 1 << 2

_CONSTANTS = {
    _RSTC_RCAUSE: _POWER_ON,
    _OSCCTRL_STATUS: _OSCILLATORS_READY,
    _OSCCTRL_DPLL0STATUS: _LOCKED_AND_READY,
    _OSC32KCTRL_STATUS: _CRYSTAL_READY,
    _SUPC_STATUS: _SUPPLIES_READY,
    _DAC_STATUS: _BOTH_READY,
    _TRNG_INTFLAG: _RESULT_READY,
    **{adc + _ADC_INTFLAG: _RESULT_READY for adc in at.ADCS},
}
_ADC_STEPS, _FULL_SCALE_MILLIVOLTS = 4096, 6600  # 3.3 V, behind the battery's halving divider


class System:
    def __init__(self, cpu: Cpu, registers: Registers, seed: int) -> None:
        self.millivolts = 3900  # the battery's, which every ADC pin reads
        self.wants_reset = False
        self._cpu, self._registers = cpu, registers
        readers, writers = registers.readers, registers.writers
        for address, value in _CONSTANTS.items():
            readers[address] = partial(int, value)
        for peripheral in itertools.chain(_RESETTABLE, *_RESETTABLE_SETS):
            writers[peripheral] = partial(self._control, peripheral)
        for adc in at.ADCS:
            readers[adc + _ADC_RESULT] = self._measure_battery
        # The firmware waits to see the USB's reset begin, and then to see it end.
        readers[_USB_SYNCBUSY] = itertools.cycle((SWRST, 0)).__next__
        readers[_TRNG_DATA] = partial(random.Random(seed).getrandbits, 32)
        writers[_CMCC_MAINT0] = lambda _: cpu.meter.clear_cache()
        writers[_SCB_AIRCR] = self._request_reset

    def _control(self, peripheral: int, value: int) -> None:
        if value & SWRST:
            self._registers.clear(peripheral)

    def _measure_battery(self) -> int:
        return self.millivolts * _ADC_STEPS // _FULL_SCALE_MILLIVOLTS

    def _request_reset(self, value: int) -> None:
        if value & _SYSRESETREQ:
            self.wants_reset = True
            self._cpu.uc.emu_stop()
