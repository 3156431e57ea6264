"""Desktop tools that make the committed data files. Run each as `python -m tools.NAME`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# As `sim` does. It is not imported here, so that the deal tables can be made on PyPy.
sys.path.append(str(ROOT / "lib"))
