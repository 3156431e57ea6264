"""The DMA controller, which feeds the screen's bus and the DAC."""

import struct
from functools import partial

from .addresses import DAC, DMAC
from .cpu import Cpu
from .registers import Registers
from .sound import Sound
from .spi import DATA as SPI_DATA
from .spi import Spi
from .system import SWRST

_BASEADDR = DMAC + 0x34  # where the descriptors are in RAM
_CHCTRLA, _CHINTFLAG = DMAC + 0x40, DMAC + 0x4E
_CHANNELS, _CHANNEL_SIZE = 32, 16
_AUDIO_CHANNELS = 4  # the firmware keeps the first ones for sound
_ENABLE = 1 << 1  # in CHCTRLA
_TCMPL = 1 << 1  # in CHINTFLAG: the transfer is complete
_DESCRIPTOR = struct.Struct("<2xHII4x")  # the count, the source's end and the destination
_DAC_REGISTERS = range(DAC, DAC + 0x20)


class Dma:
    def __init__(self, cpu: Cpu, registers: Registers, spi: Spi, sound: Sound) -> None:
        self._cpu, self._registers, self._spi, self._sound = cpu, registers, spi, sound
        self._sounding_channel: int | None = None
        for channel in range(_CHANNELS):
            offset = _CHANNEL_SIZE * channel
            registers.writers[_CHCTRLA + offset] = partial(self._control, channel)
            registers.readers[_CHINTFLAG + offset] = partial(self._read_flags, channel)

    def _control(self, channel: int, value: int) -> None:
        if value & SWRST:
            self._registers.put(_CHCTRLA + _CHANNEL_SIZE * channel, 0, 1)
        if value & _ENABLE and not value & SWRST:
            self._start(channel)
        elif channel == self._sounding_channel:
            self._sounding_channel = None
            self._sound.stop()

    def _start(self, channel: int) -> None:
        address = self._registers.get(_BASEADDR) + _DESCRIPTOR.size * channel
        count, end, destination = _DESCRIPTOR.unpack(self._cpu.read(address, _DESCRIPTOR.size))
        if destination == SPI_DATA:
            self._spi.send(self._cpu.read(end - count, count))
        elif destination in _DAC_REGISTERS:
            self._sounding_channel = channel
            self._sound.load(count)

    def _read_flags(self, channel: int) -> int:
        return _TCMPL if channel >= _AUDIO_CHANNELS and self._spi.poll() else 0
