"""Defines the error that ends an emulated run."""

from ..errors import UserError


class EmulatorError(UserError):
    """The firmware crashed, reset itself, or cannot do what was asked of it."""
