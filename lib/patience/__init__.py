"""The handheld. Nothing in this package is a public interface."""

VERSION = "1.1.0"
DATA = "lib/patience/data/"  # from the drive's root, where code.py starts
