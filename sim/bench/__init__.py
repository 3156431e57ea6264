"""The two benchmarks, which replay presses that were first recorded on the simulator.

report.py runs one on a desktop MicroPython, called the small interpreter. emulated.py runs the
other on the real CircuitPython firmware, in the emulator. docs/dev/performance.md explains the
figures.
"""
