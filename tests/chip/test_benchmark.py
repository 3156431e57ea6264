"""Both games and every screen on the real firmware, against the simulator's pictures."""

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("is_source", [False, True], ids=["compiled", "source"])
def test_it_plays_as_the_simulator_does_in_the_default_stack(firmware, is_source):
    from sim.bench.emulated import Run
    from sim.bench.rehearsal import Rehearsal
    from sim.shipping.install import new_drive

    files = dict(new_drive(is_source))
    files.pop("settings.toml", None)  # a copy by hand has none
    figures = Run(firmware, files).figures(Rehearsal(is_source))  # it raises if a picture differs
    assert (figures["black_frames"], figures["erases_per_move_max"]) == (0, 1)
    assert not figures["memory_errors"]
