"""The one error that the command line reports without a traceback."""


class UserError(Exception):
    """Something that the user can put right. The message is one line that names the cause."""
