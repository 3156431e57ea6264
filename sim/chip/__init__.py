"""Boots a real CircuitPython image for the PyBadge on an emulated SAMD51. See docs/emulator.md."""
