"""The build, on small programs: each must do what its source does, or be refused."""

import os
import subprocess
import sys
import traceback
from codecs import BOM_UTF8
from textwrap import dedent

import pytest

from sim import DRIVE
from sim.bench.small_board import FailedError, SmallBoard
from sim.board.interpreter import Interpreter
from sim.board.named import by_name
from sim.shipping import program
from sim.shipping.portable import BuildError
from sim.shipping.program import compiled, short_names, squeezed

MAIN = "lib/patience/main.py"
ART = r"""
    GOLD, LOW = 5, -2
    WIDE = GOLD * 32
    WORDS = 'it\'s {"a"}:\n!'
    ON = True
    def paint(): pass
"""


def files_of(main, **others):
    texts = {"main": main, "art": ART, **others}
    files = {f"lib/patience/{name}.py": dedent(text).encode() for name, text in texts.items()}
    return files | {"code.py": b"import_it = __import__('patience.main')"}


def interpreter_of(files, printed):
    firmware = {"time": {"nap": lambda: "the firmware's"}, "__future__": {"annotations": None}}
    return Interpreter(files, firmware, {"print": lambda *words: printed.append(repr(words))})


def output(files):
    printed = []
    interpreter_of(files, printed).run("code.py")
    return printed


SAME = {
    "precedence": """
        from patience.art import LOW, GOLD
        SUM = GOLD + 1
        print(LOW**2, -LOW, 1 - LOW, SUM * 2, GOLD.to_bytes(1, "big"), LOW.__abs__())
    """,
    "bools": """
        from patience import art
        OFF = not art.ON
        print(art.ON, OFF, art.ON is True, OFF + 1)
    """,
    "constants in f-strings": """
        from patience.art import GOLD, WORDS
        row = {"k": 7}
        print(f"{WORDS}|{WORDS!r}|{GOLD:03}|{row['k']:>{GOLD}}\\n", f"plain")
    """,
    "not constants": """
        ROWS = [1]
        A = B = 2
        C, D = 3, ROWS
        ROWS.append(A)
        print(ROWS, B, C, D)
    """,
    "imports as": """
        from patience import art as looks
        from patience.art import WIDE as BROAD, paint as daub
        def paint(art): return art
        print(looks.GOLD, BROAD, daub(), paint(1))
    """,
    "a module's name reused where its constants are not": """
        from patience import art
        def first(art): return art
        def second(): return art.GOLD
        print(first(1), second())
    """,
    "type checking": """
        from __future__ import annotations
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
        else:
            print("run")
        def act(first: Any, *rest: Any, last: Any = 1, **more: Any) -> Any:
            size: Any
            try:
                "only words"
            finally:
                "only words"
        print(act(0), not TYPE_CHECKING)
    """,
    "scopes": """
        total = 1
        def count(step, a0=10):
            global total
            total += step
            def inner():
                nonlocal step
                step += a0
            inner()
            return [(lambda item, count=step: item + count + total)(item) for item in (1, 2)]
        print(count(2), count(3, a0=0), total)
    """,
    "inheritance": """
        class Base:
            def __init__(self): self.first = 1
        class Mixed:
            def second(self): return 2
        class Child(Base, Mixed):
            third = 3
        child = Child()
        print(child.first, child.second(), child.third)
    """,
    "a base under another name": """
        from patience.other import Base as Parent, Far
        Near = Far
        class Child(Parent):
            def second(self): return 2
        class Cousin(Near):
            def fourth(self): return 4
        print(Child().first(), Child().second(), Cousin().third(), Cousin().fourth())
    """,
    "an attribute set from outside": """
        class Box:
            def __init__(self): self.inside = 1
        box = Box()
        box.label = 2
        print(box.inside, box.label)
    """,
    "a method's default": """
        from patience.lone import Box
        print(Box().__call__())
    """,
    "names in strings and keywords": """
        class Box:
            def lid(self, angle=0): return angle
        print(getattr(Box(), "lid")(angle=3), hasattr(Box, "lid"))
    """,
    "names that are not only ours": """
        import time
        class Ours:
            def nap(self, errno, setter, throw): pass
            @property
            def size(self): return 1
            @size.setter
            def size(self, new): print(new)
        Ours().size = 2
        print(time.nap(), OSError(5, "").errno, (it for it in ()).throw.__name__)
    """,
    "modules that import each other": """
        SIZE = 3
        def twice():
            from patience.circle import DOUBLE
            return DOUBLE
        print(twice())
    """,
    "more names than there are of two letters": (
        "".join(f"name_{number} = {number}\n" for number in range(300))
        + f"print({', '.join(f'name_{number}' for number in range(300))})"
    ),
}
OTHERS = {
    "other": """
        class Base:
            def first(self): return 1
        class Far:
            def third(self): return 3
    """,
    "lone": """
        limit = [9]
        class Box:
            def one(self): pass
            def two(self): pass
            def three(self): pass
            def __call__(self, size=limit): return size
    """,
    "circle": "from patience.main import SIZE\nDOUBLE = 2 * SIZE",
}


@pytest.mark.parametrize("case", SAME)
def test_a_built_program_prints_what_its_source_does(case):
    others = {name: text for name, text in OTHERS.items() if f"patience.{name}" in SAME[case]}
    files = files_of(SAME[case], **others)
    assert output(compiled(files)) == output(files) != []


def test_constants_docstrings_and_long_names_are_gone():
    main = '''
        """Words."""
        from patience import art
        _HALF = art.WIDE // 2
        def long_name(argument: int) -> None:
            print(argument, _HALF, art.LOW)
    '''
    built = squeezed(files_of(main))
    names = short_names(built)
    expected = "def {long_name}({argument}): print({argument}, 80, -2)".format(**names)
    assert built[MAIN].decode().split() == expected.split()
    assert {len(name) for name in names.values()} == {2}
    assert b"GOLD" not in built["lib/patience/art.py"]


def test_a_swap_makes_no_tuple():
    assert squeezed(files_of("x, y = y, x"))[MAIN] == b"x, y = y, x\n"


def test_the_entry_files_go_as_they_are_and_keep_the_names_they_use():
    files = files_of("class App:\n    def turn(self): print(1)")
    files["code.py"] = b'"""Kept."""\nfrom patience.main import App as It\nIt().turn()\n'
    built = compiled(files)
    assert (built["code.py"], output(built)) == (files["code.py"], ["(1,)"])


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("async def f(): pass", 1, "async"),
        ("x = [a async for a in b]", 1, "async"),
        ("x = await y", 1, "async"),
        ("x = f\"{f'{a}'}\"", 1, "nested f-strings"),
        ('x = rf"{a}"', 1, "raw, triple"),
        ('x = f"""{a}"""', 1, "raw, triple"),
        ('x = f"{a}" "b"', 1, "adjacent"),
        ('x = ("a"\n  f"{b}")', 1, "adjacent"),
        ('x = "é", f"{{{a}"', 1, "doubled braces"),
        ("x = -0.5", 1, "constant floats"),
        ("x = (1 or 2) / 2", 1, "constant floats"),
        ("from patience.art import WIDE\nx = WIDE / 2", 2, "constant floats"),
        ("import math\nx = math.pi", 2, "math's constants"),
        ("import math\nx = math.inf", 2, "math's constants"),
        ("A = 1\nA = 2", 2, "A is a constant"),
        ("A = 1\nA = input()", 2, "A is a constant"),
        ("A = 1\ndef f():\n  global A\n  A += 1", 4, "A is a constant"),
        ("A = 1\ndef f(A): return A", 2, "A is a constant"),
        ("A = 1\nf = lambda *A: A", 2, "A is a constant"),
        ("A = 1\nx = [A for A in y]", 2, "A is a constant"),
        ("A = 1\nclass A: pass", 2, "A is a constant"),
        ("A = 1\ntry: pass\nexcept OSError as A: pass", 3, "A is a constant"),
        ("A = 1\ndel A", 2, "A is a constant"),
        ("GOLD = 1\ndef f():\n  from patience.art import GOLD", 3, "GOLD is a constant"),
        ("from patience import art\nart.GOLD = 1", 2, "art.GOLD is a constant"),
        ("from patience import art\ndef f(art):\n  return art.GOLD", 2, "art hides a module"),
        ("from patience import art\nart = f()\nx = art.GOLD", 2, "art hides a module"),
        ("A = b'x'\ny = x is A", 2, "with =="),
        ("from patience.art import *", 1, "import our own code"),
        ("from . import art", 1, "import our own code"),
        ("import patience.art", 1, "import our own code"),
        ("x = 1\nx = (", 2, "never closed"),
        ("x = 1\ny = [*x]", 2, "SyntaxError"),
    ],
)
def test_a_refusal_gives_the_file_and_line(text, line, reason):
    with pytest.raises(BuildError, match=f"cannot build {MAIN}, line {line + 2}: .*{reason}"):
        compiled(files_of("# two lines\n# down\n" + text))


FAULTY = '''\
"""Each `hit` raises when its turn comes.

It is given the line of its statement."""
from __future__ import annotations

from patience.fault import hit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any
LINES = (
    15
)

hit(LINES)
def nothing(): ...
def short(): return hit(17)
hit(18); hit(18)


@hit(21)

@hit(23)
def long(
    argument: Any,
) -> Any:
    """Words."""
    if not hit(28):
        pass

    elif not hit(31):
        """Words."""

    else:
        # words
        hit(36)
    try:
        hit(38)
    finally:

        hit(41)
    for _ in ():
        pass
    else: hit(44)
    hit(45, [
        argument,
    ])

class Box:
    """Words."""
    size: int
    if hit(52): hit(52)
short()
long(0)
'''
HITS = 15


def faulty(turn):
    fault = f"""
        turns = []
        def hit(line, more=None):
            turns.append(line)
            if len(turns) == {turn + 1}:
                raise ValueError(line)
            return lambda function: function
    """
    return files_of(FAULTY, fault=fault)


def test_a_traceback_on_the_simulator_gives_the_sources_file_and_line():
    for turn in range(HITS):
        with pytest.raises(ValueError) as raised:
            output(squeezed(faulty(turn)))
        frame = traceback.extract_tb(raised.tb)[-2]
        assert (frame.filename, frame.lineno) == ("/" + MAIN, raised.value.args[0])
    output(squeezed(faulty(HITS)))


@pytest.mark.slow
def test_a_traceback_on_micropython_gives_the_sources_file_and_line(small_board):
    (small_board.folder / "planted").mkdir()
    for turn in range(HITS):
        board = SmallBoard(small_board.folder / "planted", compiled(faulty(turn)))
        with pytest.raises(FailedError) as raised:
            board.python("-c", "import sys; sys.path.append('lib'); import patience.main")
        *_, frame, _, error = str(raised.value).splitlines()
        assert f'File "main.py", line {error.split()[-1]},' in frame


def test_a_traceback_names_as_many_folders_as_tell_two_files_apart():
    paths = ["lib/patience/a/x.py", "lib/patience/b/x.py", "lib/patience/b/y.py"]
    built = compiled({"code.py": b"", **dict.fromkeys(paths, b"print(1)\n")})
    for path, name in zip(paths, (b"a/x.py", b"b/x.py", b"y.py"), strict=True):
        module = built[path.replace(".py", ".mpy")]
        assert name in module and b"/" + name not in module


def test_a_checkout_from_windows_builds_the_same(tmp_path, monkeypatch):
    files = faulty(0) | {"boot.py": b"pass\n", "lib/patience/data/rules.txt": b"a\nb\n"}
    files["code.py"] = (DRIVE / "code.py").read_bytes()
    binary = {"lib/patience/data/a.pic": BOM_UTF8 + b"\r\n"}
    litter = dict.fromkeys(("lib/patience/.cache/a.py", "engine/__pycache__/a.pyc"), b"(")
    changed = {path: BOM_UTF8 + text.replace(b"\n", b"\r\n") for path, text in files.items()}
    for path, content in (changed | binary | litter).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    monkeypatch.setattr(program, "DRIVE", tmp_path)
    assert compiled(program.source_files.__wrapped__()) == compiled(files | binary)


@pytest.mark.slow
def test_the_build_does_not_depend_on_the_hash_seed():
    code = "from sim.shipping.program import *; print(ascii(simulated_files()))"
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        built = subprocess.check_output([sys.executable, "-c", code], cwd=DRIVE, env=environment)
        is_same = built.decode().strip() == ascii(program.simulated_files())
        assert is_same


def test_the_desktop_sees_built_objects_by_their_sources_names():
    main = """
        class Tray:
            def __init__(self): self.pieces = []
            def __len__(self): return len(self.pieces)
            def put_all(self, others): self.pieces += others
            def holds(self, other): return any(piece is other for piece in self.pieces)
    """
    built = squeezed(files_of(main))
    module = by_name(interpreter_of(built, []).load("patience.main"), short_names(built))
    tray, other = module.Tray(), module.Tray()
    assert not tray
    tray.put_all([other])
    assert (len(tray), tray.holds(other), {*tray.pieces}) == (1, True, {other})
    tray.pieces = []
    assert not tray.holds(other)
