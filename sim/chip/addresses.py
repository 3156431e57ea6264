"""Gives the memory map of the ATSAMD51J19, the PyBadge's microcontroller.

The peripherals have the data sheet's names. The module that models one names its registers.
"""

FLASH_SIZE = 512 * 1024
# The bootloader has the flash below this address.
FIRMWARE_START = 0x4000
# The fuses hold the chip's calibration and its serial number.
FUSES, FUSES_SIZE = 0x00800000, 0x8000
# The data of the drive's flash chip is read and written through this range of addresses.
QSPI_WINDOW = 0x04000000
RAM, RAM_SIZE = 0x20000000, 192 * 1024
BACKUP_RAM, BACKUP_RAM_SIZE = 0x47000000, 8 * 1024

# Registers lie behind four bus bridges, and in the processor's own region.
BRIDGES = 0x40000000, 0x41000000, 0x42000000, 0x43000000, 0xE0000000
BRIDGE_SIZE = 0x40000
PERIPHERAL_SIZE = 0x400

# Each of these is the address of a peripheral's first register.
RSTC = 0x40000C00
OSCCTRL = 0x40001000
OSC32KCTRL = 0x40001400
SUPC = 0x40001800
GCLK = 0x40001C00
RTC = 0x40002400
EIC = 0x40002800
USB = 0x41000000
NVMCTRL = 0x41004000
CMCC = 0x41006000
PORT = 0x41008000
DMAC = 0x4100A000
EVSYS = 0x4100E000
TRNG = 0x42002800
QSPI = 0x42003400
DAC = 0x43002400
SCB = 0xE000ED00
# The chip has several of each of these: converters, serial ports, and two kinds of timer.
ADCS = 0x43001C00, 0x43002000
SERCOMS = 0x40003000, 0x40003400, 0x41012000, 0x41014000, 0x43000000, 0x43000400
TCS = 0x40003800, 0x40003C00, 0x4101A000, 0x4101C000, 0x42001400, 0x42001800
TCCS = 0x41016000, 0x41018000, 0x42000C00, 0x42001000, 0x43001000
