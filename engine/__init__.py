"""The card games' rules, undo history and solvers.

This package runs on both the CircuitPython board and the desktop. It uses no display, buttons,
clock or files.
"""
