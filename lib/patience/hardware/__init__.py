"""Everything that touches hardware, apart from the display and the drive."""

# How the boards differ, by board_id: the keys on the shift register, and whether a stick stands
# in for the d-pad. The PyBadge LC and the EdgeBadge call themselves `pybadge`, and need nothing
# else: the LC's one NeoPixel is the first of the five that are written.
MODELS = {
    "pybadge": (8, False),
    "pygamer": (4, True),
}
