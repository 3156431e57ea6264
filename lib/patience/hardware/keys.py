"""The buttons' numbers."""

# In the shift register's order.
B, A, START, SELECT, RIGHT, DOWN, UP, LEFT = range(8)
NONE = -1
