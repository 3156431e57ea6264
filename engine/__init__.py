"""Rules, history and solvers. Runs on the board and the desktop; knows no pixels or files."""
