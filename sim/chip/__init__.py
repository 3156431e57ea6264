"""Boots a real CircuitPython image for the PyBadge on an emulated SAMD51.

docs/dev/emulator.md describes it.
"""
