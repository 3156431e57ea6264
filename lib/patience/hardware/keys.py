"""Gives each of the eight buttons a number."""

# These are in the order of the PyBadge's shift register. Other code relies on the four directions
# coming last.
B, A, START, SELECT, RIGHT, DOWN, UP, LEFT = range(8)
NONE = -1  # This means that no button was pressed.
