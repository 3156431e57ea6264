"""How the boards differ.

The PyBadge LC and the EdgeBadge call themselves `pybadge`, and need nothing
else: the LC's one NeoPixel is the first of the five that are written.
"""

# board_id: keys on the shift register, whether a stick stands in for the d-pad
MODELS = {
    "pybadge": (8, False),
    "pygamer": (4, True),
}
