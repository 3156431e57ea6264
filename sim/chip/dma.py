"""Models the DMA controller, which copies from memory to the screen's bus and to the DAC.

The DAC drives the speaker. Registers have the data sheet's names; SWRST is the software reset bit.
"""

import struct
from functools import partial

from .addresses import DAC, DMAC
from .cpu import Cpu
from .registers import Registers
from .sound import Sound
from .spi import DATA as SPI_DATA
from .spi import Spi
from .system import SWRST

# BASEADDR points to a table in RAM, with a descriptor of each channel's transfer.
_BASEADDR = DMAC + 0x34
# These are channel 0's control and flag registers. The other channels' follow them.
_CHCTRLA, _CHINTFLAG = DMAC + 0x40, DMAC + 0x4E
_CHANNELS, _CHANNEL_SIZE = 32, 16
# The firmware keeps the first channels for sound.
_AUDIO_CHANNELS = 4
# This bit of CHCTRLA starts a transfer.
_ENABLE = 1 << 1
# This bit of CHINTFLAG says that the transfer is complete.
_TCMPL = 1 << 1
# A descriptor gives the number of items, the address just past the source, and the destination.
_DESCRIPTOR = struct.Struct("<2xHII4x")
_DAC_REGISTERS = range(DAC, DAC + 0x20)


class Dma:
    def __init__(self, cpu: Cpu, registers: Registers, spi: Spi, sound: Sound) -> None:
        self._cpu, self._registers, self._spi, self._sound = cpu, registers, spi, sound
        self._sounding_channel: int | None = None
        for channel in range(_CHANNELS):
            offset = _CHANNEL_SIZE * channel
            registers.writers[_CHCTRLA + offset] = partial(self._on_control_write, channel)
            registers.readers[_CHINTFLAG + offset] = partial(self._read_flags, channel)

    def _on_control_write(self, channel: int, value: int) -> None:
        """Reset, start or stop a channel. Stopping the one that feeds the DAC ends the note."""
        if value & SWRST:
            self._registers.put(_CHCTRLA + _CHANNEL_SIZE * channel, 0, 1)
        if value & _ENABLE and not value & SWRST:
            self._start_transfer(channel)
        elif channel == self._sounding_channel:
            self._sounding_channel = None
            self._sound.stop()

    def _start_transfer(self, channel: int) -> None:
        address = self._registers.get(_BASEADDR) + _DESCRIPTOR.size * channel
        count, source_end, destination = _DESCRIPTOR.unpack(
            self._cpu.read(address, _DESCRIPTOR.size)
        )
        if destination == SPI_DATA:
            self._spi.send(self._cpu.read(source_end - count, count))
        elif destination in _DAC_REGISTERS:
            self._sounding_channel = channel
            self._sound.load(count)

    def _read_flags(self, channel: int) -> int:
        """Report a screen transfer as complete once the bus is idle. A sound loops for ever."""
        return _TCMPL if channel >= _AUDIO_CHANNELS and self._spi.poll() else 0
