"""The build, on small programs: each must do what its source does, or be refused."""

import os
import re
import subprocess
import sys
import traceback
from codecs import BOM_UTF8
from textwrap import indent

import pytest

from sim import DRIVE
from sim.bench.small_board import ScriptFailedError, SmallBoard
from sim.board.proxies import SourceModule
from sim.build import assets, forms
from sim.build import program as build
from sim.build.portable import BuildError
from sim.build.program import BUILD_FOLDER, INDEX, as_text, compiled, linked_from
from tests.sim.tiny_programs import (
    LAUNCH,
    interpreter_for,
    output_of_build,
    output_of_source,
    program,
)

ART = r"""
    GOLD, LOW = 5, -2
    WIDE = GOLD * 32
    WORDS = 'it\'s {"a"}:\n!'
    ON = True
    def paint(): pass
"""


def files_of(launch, **others):
    return program(launch, art=ART, **others)


def linked(files):
    return linked_from(as_text(files)[INDEX])


def text_of(files):
    """Return what launch.py became."""
    return linked(files).units["launch"].texts[LAUNCH]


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
    "an attribute set from outside, which another class has too": """
        class Box:
            label: int
            def __init__(self): self.inside = 1
        class Jar:
            def __init__(self): self.label = 0
        box = Box()
        box.label = 2
        print(box.inside, box.label, Jar().label)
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
    "one name in two modules of a unit": """
        from patience import assets, hardware
        from patience.assets import helper as theirs
        def helper(): return 1
        print(helper(), theirs(), hardware.helper(), assets.size())
    """,
    "a name imported through another module": """
        from patience.relay import first, doze
        print(first(), doze())
    """,
    "an import in a function, of another unit or of its own": """
        from patience.other import Far
        def act(x):
            from patience import other
            from patience.assets import helper
            def inner(): return other.Base().first() + other.Far().third() + helper() + x
            return inner()
        def again():
            from patience.other import Base
            return Base().first()
        print(act(1), again(), Far().third())
    """,
    "a class's own names": """
        limit = [1]
        def wrap(function): return function
        class Box:
            limit = limit + [2]
            twice = limit * 2
            def size(self): return limit
            length = size
            @wrap
            def each(self): return [item for item in self.twice]
        print(Box.limit, Box().length(), Box().each())
    """,
    "comprehensions and handlers": """
        item = [3]
        def act(item):
            found = [(last := item) + other for item in item for other in (item, 1)]
            try:
                raise OSError(last)
            except OSError as error:
                return found, error.args, {item: item for item in item}
        print(act([1, 2]), [item for item in item])
    """,
    "more locals than there are letters": (
        "def act():\n"
        + "".join(f"    name_{number} = {number}\n" for number in range(60))
        + f"    print({', '.join(f'name_{number}' for number in range(60))})\nact()"
    ),
    "code that is loaded by its path": """
        import sys
        def load(path):
            module, name = path.rsplit(".", 1)
            __import__(module)
            return getattr(sys.modules[module], name)
        print(load("patience.other.Far")().third(), load("patience.relay.first")())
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
    "circle": "from patience.launch import SIZE\nDOUBLE = 2 * SIZE",
    "assets": "def helper(): return 2\ndef size(): return helper() * 10",
    "hardware": "def helper(): return 3",
    "relay": "from time import nap as doze\nfrom patience.assets import helper as first",
}


@pytest.mark.parametrize("form", [compiled, as_text])
@pytest.mark.parametrize("case", SAME)
def test_a_built_program_prints_what_its_source_does(case, form):
    files = files_of(SAME[case], **OTHERS)
    assert output_of_build(form(files)) == output_of_source(files) != []


CLASS_BODIES = {
    "plain": "def one(self): return 1\ndef two(self): return self.one() + super().two()",
    "super for another method": "def one(self): return 1\ndef two(self): return super().one()",
    "super with arguments": "def two(self): return super(Box, self).two()\ndef one(self): pass",
    "a default": "size = [3]\ndef one(self): pass\ndef two(self, size=size): return size",
    "an alias": "def one(self): return 1\ndef __len__(self): return 2\ntwo = one",
    "a setter": "@property\ndef data(self): return 1\n@data.setter\ndef data(self, it): print(it)\n"
    "def two(self):\n    self.data = 5\n    return self.data",
}


@pytest.mark.parametrize("case", CLASS_BODIES)
def test_a_class_that_is_cut_into_pieces_does_what_its_source_does(monkeypatch, case):
    monkeypatch.setattr(forms, "_LARGEST_PIECE", 1)
    base = "class Base:\n    def one(self): return 10\n    def two(self): return 20\n"
    box = "class Box(Base):\n" + indent(CLASS_BODIES[case], "    ")
    files = files_of(base + box + "\nprint(Box().one(), Box().two())")
    assert output_of_build(as_text(files)) == output_of_source(files)


def test_constants_docstrings_and_long_names_are_gone():
    launch = '''
        """Words."""
        from patience import art
        _HALF = art.WIDE // 2
        def long_name(argument: int) -> None:
            print(argument, _HALF, art.LOW)
        long_name(1)
    '''
    expected = "def a0(a): print(a, 80, -2) a0(1) def run(): pass"
    assert text_of(files_of(launch)).split() == expected.split()


def test_what_nothing_uses_is_dropped():
    launch = """
        def never(): print("a function")
        class Unused:
            def kept(self): print("a class")
        class Used:
            def kept(self): raise ValueError("a message")
            def dropped(self): never(), print("a method")
            def __repr__(self): return "a repr"
        spare = ["a global"]
        Used().kept()
    """
    assert re.findall("'a \\w+'|ValueError", text_of(files_of(launch))) == ["ValueError"]


def test_a_unit_that_a_function_imports_is_not_loaded_before_the_call():
    launch = "def later():\n from patience.other import Far\n return Far\nprint(later and 1)"
    interpreter = interpreter_for(as_text(files_of(launch, **OTHERS)), [])
    interpreter.run("code.py")
    assert list(interpreter.modules) == ["main", "launch"]


def test_a_path_with_a_game_in_it_leads_to_each_games_own_code():
    files = files_of('def path(game): return f"engine.{game}.{title_of(game)}"\npath("golf")')
    files["engine/golf/__init__.py"] = b"class Golf: pass"
    files["engine/clock/__init__.py"] = b"class Clock: pass"
    assert "{'clock': 'clock.a0', 'golf': 'golf.a0'}[a]" in text_of(files)


def test_a_swap_makes_no_tuple():
    assert "a, b = b, a\n" in text_of(files_of("def swap(a, b):\n a, b = b, a\nswap(1, 2)"))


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
        ("x = 1\nprint([*x])", 2, "SyntaxError"),
        ("from patience.art import gone\nprint(gone)", 2, "there is no patience.art.gone"),
        ('print("patience.art.gone")', 1, "there is no patience.art.gone"),
        ('print(f"engine.{x}.Golf")', 1, "may hold only"),
        ("from patience import art\nprint(art)", 2, "not the module"),
        ("from patience import art\nart.paint = 1", 2, "only by that module"),
        ("import array\nfrom array import array", 2, "array has two meanings"),
        ("from time import sleep\nsleep = None", 1, "sleep has two meanings"),
        ("from patience.counter import count\nprint(count)", 2, "reassigned with `global`"),
    ],
)
def test_a_refusal_gives_the_file_and_line(text, line, reason):
    with pytest.raises(BuildError, match=f"cannot build {LAUNCH}, line {line + 2}: .*{reason}"):
        files = files_of("# two lines\n# down\n" + text, counter=COUNTER)
        compiled(files | {"engine/golf/__init__.py": b""})


COUNTER = "count = 0\ndef step():\n  global count\n  count += 1"


def test_units_that_need_each_other_to_load_are_refused():
    files = files_of(
        "from patience.other import first\nfirst()",
        other="from patience.assets import second\ndef first(): second()",
        assets="def second(): pass",
    )
    with pytest.raises(BuildError, match="import each other as they load"):
        as_text(files)


FAULTY = '''\
"""Each `hit` raises when its turn comes.

It is given the line of its statement."""
from __future__ import annotations

from patience.assets import hit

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
    def __len__(self): return 0
    @hit(54)
    def __call__(self):
        hit(56)
short()
long(0)
Box()()
'''
HITS = 17


def faulty(turn):
    """The fault is in a module of the same unit, so the lines of launch.py come after others."""
    fault = f"""
        turns = []
        def hit(line, more=None):
            turns.append(line)
            if len(turns) == {turn + 1}:
                raise KeyError(line)
            return lambda function: function
    """
    return files_of(FAULTY, assets=fault)


def source_place(files, file, line):
    """Look a line of a unit up in the build's line map, as the crash screen does."""
    rows = [row.split() for row in forms.line_map(linked(files)).splitlines()]
    unit, _, more_lines = file.split("/")[-1].split(".")[0].partition("+")
    line += int(more_lines or 0)
    _, before, path = [row for row in rows if row[0] == unit and int(row[1]) < line][-1]
    return path, line - int(before)


@pytest.mark.parametrize("piece", [3000, 1], ids=["whole", "in pieces"])
def test_a_traceback_on_the_simulator_leads_to_the_sources_file_and_line(monkeypatch, piece):
    monkeypatch.setattr(forms, "_LARGEST_PIECE", piece)
    monkeypatch.setattr(forms, "_PAGE_LINES", 7)
    for turn in range(HITS):
        with pytest.raises(KeyError) as raised:
            output_of_build(as_text(faulty(turn)))
        frame = traceback.extract_tb(raised.tb)[-2]
        place = source_place(faulty(turn), frame.filename, frame.lineno)
        assert place == (LAUNCH, raised.value.args[0])
    output_of_build(as_text(faulty(HITS)))


@pytest.mark.slow
@pytest.mark.parametrize("form", [compiled, as_text])
def test_a_traceback_on_micropython_leads_to_the_sources_file_and_line(
    small_board, monkeypatch, form
):
    monkeypatch.setattr(forms, "_LARGEST_PIECE", 1)
    monkeypatch.setattr(forms, "_PAGE_LINES", 7)
    for turn in range(HITS):
        board = SmallBoard(small_board.folder / "planted", form(faulty(turn)))
        with pytest.raises(ScriptFailedError) as raised:
            board.python("code.py")
        *_, frame, _, error = str(raised.value).splitlines()
        file, line = re.search(r'File "(.*)", line (\d+)', frame).groups()
        assert source_place(faulty(turn), file, int(line)) == (LAUNCH, int(error.split()[-1]))


def test_a_checkout_from_windows_builds_the_same(tmp_path, monkeypatch):
    files = faulty(0) | {"assets/rules.txt": b"a\nb\n"}
    binary = {"assets/a.pic": BOM_UTF8 + b"\r\n"}
    litter = dict.fromkeys(("lib/patience/.cache/a.py", "engine/__pycache__/a.pyc"), b"(")
    changed = {path: BOM_UTF8 + text.replace(b"\n", b"\r\n") for path, text in files.items()}
    for path, content in (changed | binary | litter | {BUILD_FOLDER + "/old.py": b""}).items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    monkeypatch.setattr(build, "DRIVE", tmp_path)
    monkeypatch.setattr(assets, "FOLDER", tmp_path / "assets")
    assert build.source_files.__wrapped__() == files | binary


@pytest.mark.slow
def test_the_build_does_not_depend_on_the_hash_seed():
    code = "from sim.build.program import *; print(ascii(text_files()))"
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        built = subprocess.check_output([sys.executable, "-c", code], cwd=DRIVE, env=environment)
        is_same = built.decode().strip() == ascii(build.text_files())
        assert is_same


def test_the_desktop_sees_built_objects_by_their_sources_names():
    launch = """
        class Tray:
            def __init__(self): self.pieces = []
            def __len__(self): return len(self.pieces)
            def put_all(self, others): self.pieces += others
            def holds(self, other): return any(piece is other for piece in self.pieces)
        print(Tray.put_all, Tray.holds)
    """
    interpreter = interpreter_for(as_text(files_of(launch)), [])
    interpreter.run("code.py")
    module = SourceModule("patience.launch", linked(files_of(launch)), interpreter.load)
    tray, other = module.Tray(), module.Tray()
    assert not tray
    tray.put_all([other])
    assert (len(tray), tray.holds(other), {*tray.pieces}) == (1, True, {other})
    tray.pieces = []
    assert not tray.holds(other)
