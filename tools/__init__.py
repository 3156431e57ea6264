"""Desktop tools that make the committed data files. Run each as `python -m tools.NAME`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# This makes the package `patience` importable. Importing `sim` would do the same, but `sim` does
# not run on PyPy, which makes the deal tables much faster.
sys.path.append(str(ROOT / "lib"))
