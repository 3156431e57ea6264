"""Plays both games and every screen on the real firmware, against the simulator's pictures."""

import pytest

from sim.build.program import copied_by_hand, text_files

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("form", [copied_by_hand, text_files])
def test_it_plays_as_the_simulator_does(firmware, form):
    from sim.bench.emulated import Run
    from sim.bench.firmware_script import FirmwareScript

    # This raises an error if any picture differs.
    figures = Run(firmware, form()).figures(FirmwareScript())
    assert (figures["black_frames"], figures["erases_per_move_max"]) == (0, 1)
    assert not figures["memory_errors"]
