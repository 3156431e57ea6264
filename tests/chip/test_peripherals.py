"""Tests the emulated peripherals, by working their registers as the firmware does."""

import struct

import pytest

from sim.board.models import BUTTONS
from sim.chip.errors import EmulatorError

pytest.importorskip("unicorn")
pytest.importorskip("elftools")
from sim.chip.board import Storage
from sim.chip.cpu import MS
from sim.chip.sound import Note
from sim.errors import UserError

PORT_A, PORT_B = 0x41008000, 0x41008080
DIRSET, OUTCLR, OUTSET, OUTTGL, IN = 0x08, 0x14, 0x18, 0x1C, 0x20
RTC, NVMCTRL, QSPI, WINDOW, SPI = 0x40002400, 0x41004000, 0x42003400, 0x04000000, 0x43000000
TC0, TC2, DAC_DATABUF = 0x40003800, 0x4101A000, 0x43002414
SPI_BAUD, SPI_INTFLAG, SPI_DATA = SPI + 0x0C, SPI + 0x18, SPI + 0x28
RTC_INTFLAG, RTC_COUNT, RTC_COMP0 = RTC + 0x0C, RTC + 0x18, RTC + 0x20
DMA_0_CHCTRLA, DMA_4_CHCTRLA, DMA_4_CHINTFLAG = 0x4100A040, 0x4100A080, 0x4100A08E
TRNG_DATA, ADC_RESULT = 0x42002820, 0x43001C40
# These are the screen's commands, and then the flash chip's instructions.
SET_COLUMNS, SET_ROWS, WRITE_MEMORY = 0x2A, 0x2B, 0x2C
PROGRAM, READ_STATUS, ERASE, READ, READ_ID = 0x02, 0x05, 0x20, 0x6B, 0x9F
# These are the screen's "data or command" and "chip select" pins.
DC, CS = 1 << 5, 1 << 7
RED, GREEN, BLUE = b"\xf8\x00", b"\x07\xe0", b"\x00\x1f"


@pytest.fixture
def board(make_board):
    return make_board()


def send_screen_command(board, code, data=b""):
    board.poke(PORT_B + OUTCLR, DC)
    board.poke(SPI_DATA, code)
    board.poke(PORT_B + OUTSET, DC)
    for byte in data:
        board.poke(SPI_DATA, byte)


def open_window(board, left, top, right, bottom):
    """Choose the rectangle of the screen that the next pixels will fill."""
    send_screen_command(board, SET_COLUMNS, struct.pack(">HH", left, right))
    send_screen_command(board, SET_ROWS, struct.pack(">HH", top, bottom))
    send_screen_command(board, WRITE_MEMORY)


def test_pixels_fill_their_window_row_by_row(board):
    open_window(board, 158, 126, 159, 127)
    pixels = RED + GREEN + BLUE
    # A pixel may straddle two transfers.
    board.start_dma(4, pixels[:3], SPI_DATA)
    board.start_dma(4, pixels[3:], SPI_DATA)
    image = board.chip.screen.image()
    found = [image.getpixel(xy) for xy in ((158, 126), (159, 126), (158, 127), (159, 127))]
    assert found == [(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)]
    assert image.getbbox() == (158, 126, 160, 128)
    assert [paint.pixels for paint in board.chip.screen.paints] == [1, 2]


def test_a_screen_that_is_not_selected_ignores_the_bus(board):
    open_window(board, 0, 0, 1, 1)
    board.poke(PORT_B + OUTSET, CS)
    board.start_dma(4, RED, SPI_DATA)
    assert not board.chip.screen.paints and not board.chip.screen.image().getbbox()


def test_drawing_off_the_screen_is_an_error(board):
    screen = board.chip.screen
    open_window(board, 0, 0, 160, 0)
    with pytest.raises(EmulatorError, match="off the screen, in the range 0000 00a0"):
        screen.data(RED, 0, 0, 0)


@pytest.mark.parametrize(("baud", "cycles_per_byte"), [(0, 40), (1, 80)])
def test_a_transfer_takes_the_wires_time(board, baud, cycles_per_byte):
    board.poke(SPI_BAUD, baud, 1)
    open_window(board, 0, 0, 159, 127)
    assert board.peek(SPI_INTFLAG, 1) == 7
    began = board.cpu.now
    board.start_dma(4, RED * 500, SPI_DATA)
    # An interrupt is due before the transfer ends.
    board.cpu.meter.deadline = began + 100
    assert (board.peek(DMA_4_CHINTFLAG, 1), board.cpu.now) == (0, began + 100)
    board.cpu.meter.deadline = 100 * MS
    assert (board.peek(DMA_4_CHINTFLAG, 1), board.cpu.now) == (2, began + 1000 * cycles_per_byte)
    [paint] = board.chip.screen.paints
    assert (paint.start, paint.end) == (began, board.cpu.now)


def scan_buttons(board):
    """Latch the buttons' shift register, clock out its bits, and list the buttons that are down."""
    board.poke(PORT_B + OUTCLR, 1)
    board.poke(PORT_B + OUTSET, 1)
    down = []
    for name in BUTTONS:
        down += [name] * (board.peek(PORT_B + IN) >> 30 & 1)
        board.poke(PORT_B + OUTTGL, 1 << 31)
        board.poke(PORT_B + OUTTGL, 1 << 31)
    return down


def test_buttons_are_shifted_out_and_timed_from_the_first_scan(board):
    assert scan_buttons(board) == []
    board.chip.buttons.held = 0b1000_0010
    for _ in range(2):
        board.cpu.skip(500, "test")
        assert scan_buttons(board) == ["a", "left"]
    assert board.chip.buttons.seen_at == 500


def send_flash_instruction(board, instruction, address=0, data=b"", read=0):
    """Send one instruction and its data to the drive's chip, and return `read` bytes of reply."""
    board.poke(QSPI + 0x30, address)
    board.poke(QSPI + 0x34, instruction)
    for offset, byte in enumerate(data):
        board.poke(WINDOW + address + offset, byte, 1)
    reply = bytes(board.peek(WINDOW + address + offset, 1) for offset in range(read))
    board.poke(QSPI, 1 << 24 | 2)
    return reply


def test_the_flash_chip_names_itself(board):
    assert send_flash_instruction(board, READ_ID, read=3) == b"\xc8\x40\x15"


def test_programming_only_clears_bits_and_erasing_sets_one_sector(board):
    send_flash_instruction(board, PROGRAM, 8191, b"\x0f")
    send_flash_instruction(board, PROGRAM, 8192, b"\x0f\x55")
    send_flash_instruction(board, PROGRAM, 8192, b"\xf3")
    assert send_flash_instruction(board, READ, 8191, read=4) == b"\x0f\x03\x55\xff"
    send_flash_instruction(board, ERASE, 8200)
    assert board.chip.flash.erases == [(board.cpu.now, 2)]
    assert board.storage.drive[8191:8194] == b"\x0f\xff\xff"


@pytest.mark.parametrize(("instruction", "ms"), [(ERASE, 45), (PROGRAM, 0.6)])
def test_the_flash_chip_is_busy_afterwards(board, instruction, ms):
    send_flash_instruction(board, instruction)
    board.cpu.meter.deadline = 0
    assert send_flash_instruction(board, READ_STATUS, read=1) == b"\x01"
    board.cpu.meter.deadline = 100 * MS
    assert send_flash_instruction(board, READ_STATUS, read=1) == b"\x00"
    assert board.cpu.now / MS == pytest.approx(ms, abs=0.01)


def test_nvm_is_erased_slowly_and_outlasts_the_power(make_board):
    board = make_board(storage=Storage(nvm=bytes(8192)))
    assert board.peek(0x7E000) == 0
    board.poke(NVMCTRL + 0x14, 0x7E100)
    board.poke(NVMCTRL + 0x04, 0xA501, 2)
    assert (board.peek(NVMCTRL + 0x12, 2), board.cpu.now, board.chip.nvm_erases) == (1, 50 * MS, 1)
    board.poke(0x7E000, 42, 1)
    assert board.power_off().nvm == b"*" + b"\xff" * 8191


def test_storage_is_kept_in_a_file(tmp_path):
    storage, path = Storage(nvm=bytes(8192)), tmp_path / "state"
    storage.drive[-1] = 7
    storage.save(path)
    assert Storage.load(path) == storage
    path.write_bytes(b"something else")
    with pytest.raises(UserError, match="not an emulated board's saved state"):
        Storage.load(path)


def test_the_rtc_counts_and_flags_its_tick_and_its_match(board):
    board.poke(RTC_COMP0, 16384)
    board.cpu.skip(500 * MS, "test")
    assert (board.peek(RTC_COUNT), board.peek(RTC_INTFLAG, 2)) == (8192, 0x004)
    board.poke(RTC_INTFLAG, 0x004, 2)
    assert board.peek(RTC_INTFLAG, 2) == 0
    board.cpu.skip(500 * MS, "test")
    assert (board.peek(RTC_COUNT), board.peek(RTC_INTFLAG, 2)) == (16384, 0x104)


def test_a_loop_that_only_reads_the_time_is_skipped(board):
    assert [board.peek(RTC_COUNT) for _ in range(7)] == [0] * 6 + [1]
    assert board.cpu.waits == {"spinning": 7325}


def play_note(board, hertz):
    """Loop a wave of 16 samples to the DAC, with a timer set to give this pitch."""
    board.start_dma(0, bytes(32), DAC_DATABUF, beat=2)
    # This enables the timer, with its clock divided by 2.
    board.poke(TC0, 1 << 8 | 2)
    board.poke(TC0 + 0x1C, 24_000_000 // (16 * hertz) - 1, 2)
    board.poke(TC0 + 0x05, 1 << 5, 1)


def test_a_note_lasts_until_its_dma_stops_or_another_starts(board):
    play_note(board, 440)
    board.cpu.skip(100, "test")
    play_note(board, 220)
    board.cpu.skip(100, "test")
    board.poke(DMA_4_CHCTRLA, 0)
    assert board.chip.notes == [Note(0, 440, end=100), Note(100, 220, end=None)]
    for _ in range(2):
        board.poke(DMA_0_CHCTRLA, 0)
        board.cpu.skip(100, "test")
    assert board.chip.notes[1:] == [Note(100, 220, end=200)]


def test_the_amplifier_is_on_while_its_pin_is_driven_high(board):
    states = []
    for register in (OUTSET, DIRSET, OUTCLR):
        board.poke(PORT_A + register, 1 << 27)
        states.append(board.chip.is_amplifier_on)
    assert states == [False, True, False]


def test_one_write_frees_the_pins_that_it_names(board):
    wrconfig, pincfg, high_half_and_write = PORT_A + 0x28, PORT_A + 0x40, 0xC000_0000
    for pin in (1, 17, 18):
        board.poke(pincfg + pin, 1, 1)
    board.poke(wrconfig, high_half_and_write | 1 << 1)
    assert [board.peek(pincfg + pin, 1) for pin in (1, 17, 18)] == [1, 0, 1]


def test_the_backlight_follows_its_timer_until_that_is_reset(board):
    board.poke(TC2 + 0x30, 1000, 2)
    board.poke(TC2 + 0x32, 250, 2)
    assert board.chip.backlight == 0
    board.poke(TC2, 2)
    assert board.chip.backlight == 0.25
    board.poke(TC2, 1)
    assert (board.chip.backlight, board.peek(TC2), board.peek(TC2 + 0x30)) == (0, 0, 0)


def test_the_trng_follows_the_seed(make_board):
    first, again, other = (make_board(seed=seed).peek(TRNG_DATA) for seed in (1, 1, 2))
    assert first == again != other


def test_the_adc_reads_half_the_battery(board):
    board.chip.system.millivolts = 3300
    assert board.peek(ADC_RESULT, 2) == 2048
