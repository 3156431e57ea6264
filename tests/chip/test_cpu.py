"""Tests the processor and its cycle meter, on hand-assembled Thumb code.

A comment beside a list of numbers gives the same code in assembly language.
"""

import pytest

from sim.chip.errors import EmulatorError
from tests.chip.images import CODE

pytest.importorskip("unicorn")
pytest.importorskip("elftools")
from sim.chip.cpu import MS
from tests.chip.rig import LOOP, RAM, WFI

NOP, RETURN, MASK, UNMASK = 0xBF00, 0x4770, 0xB672, 0xB662
# These load r0 from the top of the stack, and store it there.
LOAD, STORE = 0x9800, 0x9000
MAKE_ROOM = 0xB084  # sub sp, #16
# Jumping to the code costs ENTRY_CYCLES, and each cache line of it costs MISS_CYCLES.
ENTRY_CYCLES, MISS_CYCLES = 1, 6


def run_to_sleep(board):
    """Run the board's code to its WFI instruction, and return the meter."""
    board.cpu.run(MS)
    assert board.cpu.is_asleep
    return board.cpu.meter


@pytest.mark.parametrize(
    ("code", "instructions", "cycles"),
    [
        pytest.param([0x2001, 0x3001], 2, 2, id="movs, adds"),
        pytest.param([LOAD], 1, 2, id="ldr"),
        pytest.param([LOAD, LOAD, LOAD], 3, 4, id="loads are pipelined"),
        pytest.param([LOAD, STORE, LOAD], 3, 5, id="but not past a store"),
        pytest.param([0xF8DD, 0x0000, LOAD], 2, 3, id="ldr.w"),
        pytest.param([0xE9DD, 0x0100], 1, 3, id="ldrd"),
        pytest.param([0xB407, 0xBC07], 2, 8, id="push and pop three"),
        pytest.param([0xE92D, 0x0F00], 1, 5, id="push.w four"),
        pytest.param([0xFBB0, 0xF0F1], 1, 5, id="udiv"),
        pytest.param([0xE000, NOP], 1, 2, id="a taken branch"),
    ],
)
def test_instructions_cost_what_the_manual_says(make_board, code, instructions, cycles):
    meter = run_to_sleep(make_board(MAKE_ROOM, *code, WFI))
    # MAKE_ROOM and WFI add two instructions, of one cycle each.
    assert (meter.instructions - 2, meter.now - 2 - ENTRY_CYCLES - MISS_CYCLES) == (
        instructions,
        cycles,
    )


def test_a_loop_misses_the_cache_only_the_first_time(make_board):
    # movs r0, #100; again: subs r0, #1; ten nops; bne again
    meter = run_to_sleep(make_board(0x2064, 0x3801, *[NOP] * 10, 0xD1F3, WFI))
    assert (meter.instructions, meter.misses) == (2 + 100 * 12, 2)
    assert meter.now == ENTRY_CYCLES + meter.instructions + 99 + 2 * MISS_CYCLES


def test_a_constant_in_flash_can_miss_too(make_board):
    assert run_to_sleep(make_board(0x4810, WFI)).misses == 2  # ldr r0, [pc, #64]


def test_two_boards_do_not_share_costs(make_board):
    cheap, costly = make_board(NOP, NOP, WFI), make_board(0xFBB0, 0xF0F1, WFI)
    assert run_to_sleep(costly).now - run_to_sleep(cheap).now == 3


def test_a_run_stops_at_its_deadline(make_board):
    cpu = make_board(LOOP).cpu
    cpu.run(1000)
    assert 1000 <= cpu.now <= 1002 and not cpu.is_asleep


def test_a_run_goes_on_while_interrupts_are_masked(make_board):
    # movs r0, #200; again: subs r0, #1; bne again
    cpu = make_board(MASK, 0x20C8, 0x3801, 0xD1FD, UNMASK, LOOP).cpu
    cpu.run(10)
    assert cpu.now > 500 and cpu.pc == CODE + 10


def test_a_call_returns_a_value_and_puts_the_registers_back(make_board):
    cpu = make_board(0x2007, WFI, 0x1840, RETURN).cpu  # movs r0, #7 ... adds r0, r0, r1
    cpu.run(MS)
    assert (cpu.call(CODE + 4, 30, 12), cpu.argument(0)) == (42, 7)


def test_a_call_that_never_returns_is_an_error(make_board):
    with pytest.raises(EmulatorError, match="did not return"):
        make_board(LOOP).cpu.call(CODE, limit=1000)


def test_functions_are_watched_and_profiled(make_board):
    # This is the first halfword of a bl instruction.
    call = 0xF000
    code = call, 0xF804, call, 0xF802, WFI, NOP, RETURN
    board = make_board(*code, functions={"main": CODE, "gc_collect": CODE + 12})
    run_to_sleep(board)
    profile = board.cpu.take_profile()
    assert board.calls == {"collect": 2}
    assert (profile["gc_collect"], profile.total()) == (6, board.cpu.now)
    assert not board.cpu.take_profile()


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ([0xDE00], "Invalid instruction|exception"),
        # This code reads from the address 1 << 31, where there is nothing.
        ([0x2001, 0x07C0, 0x6800], "Invalid memory read"),
    ],
)
def test_a_crash_says_where(make_board, code, cause):
    board = make_board(*code, functions={"main": CODE})
    with pytest.raises(EmulatorError, match=f"crashed 0 ms after power-on.* in main: .*({cause})"):
        board.run(MS)


def test_a_reset_ends_the_run(make_board):
    # ldr r0, =AIRCR; ldr r1, =key and SYSRESETREQ; str r1, [r0]
    board = make_board(0x4801, 0x4902, 0x6001, LOOP, 0xED0C, 0xE000, 0x0004, 0x05FA)
    with pytest.raises(EmulatorError, match="reset itself 0 ms after"):
        board.run(10 * MS)


def test_the_tick_interrupts_a_sleeping_program_1024_times_a_second(make_board):
    main = WFI, 0xE7FD
    # r0, r1 = RAM, INTFLAG; add one to [r0]; store the tick's flag to [r1]
    handler = 0x4803, 0x4904, 0x6802, 0x3201, 0x6002, 0x2204, 0x800A, RETURN
    board = make_board(*main, *handler, 0x0000, 0x2000, 0x240C, 0x4000, handler=CODE + 4)
    board.poke(0xE000ED08, 0x4000)  # VTOR
    board.poke(0x4000240A, 4, 2)  # INTENSET
    board.run(125 * MS + MS // 2)
    assert board.peek(RAM) == 128
    assert board.cpu.waits["asleep"] > 0.99 * board.cpu.now


def test_looking_inside_needs_symbols(make_board):
    board = make_board(WFI)
    assert not board.run_until_asleep()
    for inspect in (board.free_heap, lambda: board.execute("pass")):
        with pytest.raises(EmulatorError, match="needs an .elf"):
            inspect()
