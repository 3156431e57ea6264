"""The commands of `pocket-patience`, a module each.

Each has a function `run`, which takes the options that cli.py parsed and returns the exit status.
"""
