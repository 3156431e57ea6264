"""Pocket Patience as it runs on the handheld. Nothing in this package is a public interface."""

VERSION = "1.3.0"

# Code under `if POINTER:` serves the simulator's window, and the badge's build leaves it out.
POINTER = True
