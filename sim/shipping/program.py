"""The files that go on the drive, at each stage of the one build.

Each function gives them by their path on the drive. code.py is last, because
writing it starts the game.
"""

from codecs import BOM_UTF8
from collections.abc import Collection, Mapping
from functools import cache

from .. import DRIVE
from .compiler import compile_module
from .squeeze import squeeze

OUR_FOLDERS = ("engine", "lib/patience")
ENTRY_FILES = ("boot.py", "code.py")  # CircuitPython runs these only as source

Files = Mapping[str, bytes]

_NOT_BUILT, _BUILT = b"\n_IS_BUILT = False", b"\n_IS_BUILT = True"
# The firmware keeps a pointer to each module's table of constants. If the table is empty, that
# points at the next thing on the heap, which is then never freed, nor all that it holds.
_ONE_CONSTANT = b"\n__name__ is ...\n"
_NAMES = "lib/patience/names.txt"
_texts: dict[bytes, bytes] = {}


@cache
def source_files() -> Files:
    """As people wrote them."""
    paths = [
        path.relative_to(DRIVE).as_posix()
        for folder in OUR_FOLDERS
        for path in sorted((DRIVE / folder).rglob("*"), key=lambda path: path.parts)
        if path.is_file()
    ]
    ours = [path for path in paths if "/." not in path and "/__pycache__/" not in path]
    return {path: _plain(path, (DRIVE / path).read_bytes()) for path in (*ours, *ENTRY_FILES)}


def _plain(path: str, content: bytes) -> bytes:
    """Without what an editor on Windows may add. The board cannot read a byte order mark."""
    is_text = path.endswith((".py", ".txt"))
    return content.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n") if is_text else content


@cache
def simulated_files() -> Files:
    """What the simulator runs: the very text that is compiled for the badge."""
    return squeezed(source_files())


@cache
def compiled_files() -> Files:
    """What ships. Raises NoCompilerError."""
    return _compile(simulated_files())


def squeezed(files: Files) -> Files:
    texts = {path: data.decode() for path, data in files.items() if path.endswith(".py")}
    texts, names = squeeze(texts)
    table = "".join(f"{name} {short}\n" for name, short in sorted(names.items()))
    built = {path: text.encode() for path, text in texts.items() if path not in ENTRY_FILES}
    # A folder is a package without one, and each module that the board loads costs it time.
    empty = {path for path, text in built.items() if path.endswith("/__init__.py") and not text}
    everything = {_NAMES: table.encode(), **files, **built}
    return {path: content for path, content in everything.items() if path not in empty}


def compiled(files: Files) -> Files:
    return _compile(squeezed(files))


def _compile(files: Files) -> Files:
    built = {}
    for path, content in files.items():
        if path.endswith(".py") and path not in ENTRY_FILES:
            module = compile_module(path, content + _ONE_CONSTANT, _traceback_name(path, files))
            built[path.removesuffix(".py") + ".mpy"] = module
            _texts[module] = content
        else:
            built[path] = content
    built["code.py"] = built["code.py"].replace(_NOT_BUILT, _BUILT)
    return built


def _traceback_name(path: str, paths: Collection[str]) -> str:
    """As little of its end as tells it from the others, for the board keeps this for ever."""
    folder, _, name = path.rpartition("/")
    while folder and sum(other.endswith("/" + name) for other in paths) > 1:
        folder, _, parent = folder.rpartition("/")
        name = parent + "/" + name
    return name


def short_names(files: Files) -> dict[str, str]:
    """What the build that made these files calls each name of the source."""
    return dict(line.split() for line in files.get(_NAMES, b"").decode().splitlines())


def text_of(module: bytes) -> bytes | None:
    """What `compiled` made a module from, for the simulator, which cannot run the result."""
    return _texts.get(module)
