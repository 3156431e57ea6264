"""Desktop tools that make the committed data files. Run each as `python -m tools.NAME`."""

import sim  # noqa: F401 - puts the board's packages on the path
