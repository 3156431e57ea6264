"""Small programs for the build to work on, each with the two entries that the real one has."""

import io
from textwrap import dedent

from sim import DRIVE
from sim.board.interpreter import Interpreter

LAUNCH = "lib/patience/launch.py"


def program(launch, **others):
    """Return the sources of a program. A name like `ui__art` stands for ui/art.py."""
    texts = {"launch": dedent(launch) + "\ndef run(): pass\n", **others}
    texts["saves__prepare"] = "def prepare(): pass"
    files = {
        f"lib/patience/{name.replace('__', '/')}.py": dedent(text).encode()
        for name, text in texts.items()
    }
    return files | {name: (DRIVE / name).read_bytes() for name in ("boot.py", "code.py")}


def interpreter_for(files, printed):
    def open_file(path, mode):
        return io.BytesIO(files[path])

    firmware = {"time": {"nap": lambda: "the firmware's"}, "__future__": {"annotations": None}}
    firmware["gc"] = {"collect": lambda: None}
    own = {"print": lambda *words: printed.append(repr(words)), "open": open_file}
    return Interpreter(files, firmware, own)


def output_of_source(files):
    printed = []
    interpreter_for(files, printed).load("patience.launch")
    return printed


def output_of_build(files):
    printed = []
    interpreter_for(files, printed).run("code.py")
    return printed
