"""Measures the game on a small interpreter, or on the real firmware in the emulator."""
