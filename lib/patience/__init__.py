"""The handheld. Nothing in this package is a public interface."""

VERSION = "1.2.0"
DATA = "lib/patience/data/"  # from the drive's root, where code.py starts
