"""Reads the saves. It is loaded only at the start."""
