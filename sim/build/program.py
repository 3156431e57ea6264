"""The game's files: as people wrote them, and as they go on the drive.

Each function gives files by their path on the drive. code.py comes last, because writing it
starts the game.
"""

import hashlib
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from pathlib import Path

from patience.assets import PACK

from .. import DRIVE
from ..errors import UserError
from . import assets, forms, units
from .compiler import NoCompilerError
from .link import Linked, Unit, games_in, link

Files = Mapping[str, bytes]

OUR_FOLDERS = ("engine", "lib/patience")
ENTRY_FILES = ("boot.py", "code.py")  # CircuitPython runs these only as source
ASSETS = "assets/"  # the sources of the pack are listed under this folder, which no drive has

BUILD_FOLDER = PACK.rpartition("/")[0]
INDEX = BUILD_FOLDER + "/files.txt"
"""It holds the folder of the units, the path of each built file, and then the build's stamp."""
_STAMP_DIGITS = 12
STAMP = re.compile(rb"#[0-9a-f]{%d}\Z" % _STAMP_DIGITS)
"""Every built file ends with the stamp of its build."""
REFRESH = "python -m sim.build"

# A .py file outranks a .mpy file beside it, so the text form has a folder of its own.
_TEXT_FOLDER = BUILD_FOLDER + "/text"
_GAME_ENTRY = "patience.launch.run"
_BOOT_ENTRY, _BOOT_UNIT = "patience.saves.prepare.prepare", "prepare"
_LINE_MAP = "lines.txt"  # the asset that the crash screen reads
_POINTER_ASSETS = "mouse_"  # only POINTER blocks read the assets whose names start with this
_TEXT_ENDINGS = (".py", ".txt", ".levels")

# code.py imports this unit, which has no source file. The firmware grows the heap a piece at a
# time, and rounds each piece up to one of a few sizes. This list takes one piece of 112 KiB with
# nothing to round. Its length is that size, less the 3% and the header that the collector needs, in
# words of 4 bytes. It then keeps 8 words, because the collector gives back a piece that has only
# its first 4 in use. `bench --firmware` shows if it still pays.
_FIRST_UNIT = "main"
_FIRST_UNIT_TEXT = """\
try:
    heap = [None] * 27690
    heap.clear()
    heap += [None] * 8
except MemoryError:
    pass
{}from launch import run
"""
# Only the text form has this unit. The first unit runs it at the {} above, and then lets it go.
_NAMES_UNIT = "names"
_RUN_NAMES_UNIT = "import names, sys\ndel names, sys.modules['names']\n"

_linked_by_stamp: dict[bytes, Linked] = {}


@cache
def source_files() -> Files:
    """Return all that people write or generate, and that the build reads."""
    code = {path: it for path, it in _read_four_things().items() if BUILD_FOLDER not in path}
    data = {ASSETS + path.name: _read(path) for path in _files_in(assets.FOLDER)}
    return data | code


@cache
def text_files() -> Files:
    """Return the source as it stands, linked as text for the badge."""
    return as_text(source_files())


@cache
def simulator_files() -> Files:
    """Return the source as it stands, linked as text with the pointer's code and assets."""
    return as_text(source_files(), has_pointer=True)


@cache
def compiled_files() -> Files:
    """Return the committed build, or a new one if the source has changed. Raises UserError."""
    sources = source_files()
    committed = {path: it for path, it in _read_four_things().items() if BUILD_FOLDER in path}
    if _is_whole(committed, _stamp(sources)):
        return _with_engine_and_entries(committed, sources)
    try:
        return compiled(sources)
    except NoCompilerError as error:
        raise UserError(
            f"{BUILD_FOLDER} is not a build of the source as it stands, and {error}. Then run"
            f" `{REFRESH}`; or use `install --source`, which needs no compiler"
        ) from None


def copied_by_hand() -> Files:
    """Return what an owner drags to the drive from a clone whose build is up to date."""
    code = {path: it for path, it in source_files().items() if not path.startswith(ASSETS)}
    return {path: it for path, it in code.items() if path not in ENTRY_FILES} | {**compiled_files()}


def compiled(sources: Files) -> Files:
    """Build these sources in the compiled form. Raises BuildError or NoCompilerError."""
    return _build(sources, BUILD_FOLDER, forms.as_compiled)


def as_text(sources: Files, has_pointer: bool = False) -> Files:
    """Build these sources in the text form. Raises BuildError."""
    return _build(sources, _TEXT_FOLDER, forms.as_text, has_pointer)


def linked_from(built: bytes) -> Linked | None:
    """Return the linked program that a built file belongs to, if it was built from known source."""
    stamp = built[-len(_stamp(source_files())) :]
    return _link(source_files()) if stamp == _stamp(source_files()) else _linked_by_stamp.get(stamp)


def files_listed(index: bytes) -> list[str]:
    """Return the paths in a build's index, which lie between its first word and its stamp."""
    return index.decode(errors="replace").split()[1:-1]


def _build(
    sources: Files,
    folder: str,
    form: Callable[[str, Unit], dict[str, bytes]],
    has_pointer: bool = False,
) -> Files:
    linked, stamp = _link(sources, has_pointer), _stamp(sources, has_pointer)
    data = {path.removeprefix(ASSETS): it for path, it in sources.items() if ASSETS in path}
    if not has_pointer:
        data = {name: it for name, it in data.items() if not name.startswith(_POINTER_ASSETS)}
    files = {PACK: assets.pack(data | {_LINE_MAP: forms.line_map(linked).encode()})}
    game_units = {name: unit for name, unit in linked.units.items() if name != _BOOT_UNIT}
    if form is forms.as_text:
        game_units[_FIRST_UNIT] = Unit(_FIRST_UNIT_TEXT.format(_RUN_NAMES_UNIT), {})
        game_units[_NAMES_UNIT] = forms.names_unit(folder, game_units)
    for name, unit in game_units.items():
        files |= form(f"{folder}/{name}", unit)
    # boot.py's unit is always text, since half of a compiled file would hang the firmware.
    files |= forms.as_one_file(f"{BUILD_FOLDER}/{_BOOT_UNIT}", linked.units[_BOOT_UNIT])
    files[INDEX] = "".join(line + "\n" for line in (folder, *files)).encode()
    return _with_engine_and_entries({path: it + stamp for path, it in files.items()}, sources)


def _link(sources: Files, has_pointer: bool = False) -> Linked:
    stamp = _stamp(sources, has_pointer)
    if stamp not in _linked_by_stamp:
        texts = {path: it.decode() for path, it in sources.items() if path.endswith(".py")}
        game = link(texts, _GAME_ENTRY, partial(units.unit_of, games=games_in(texts)), has_pointer)
        game.units[_FIRST_UNIT] = Unit(_FIRST_UNIT_TEXT.format(""), {})
        # boot.py runs before the game and apart from it, so it has a program of its own.
        game.units.update(link(texts, _BOOT_ENTRY, lambda module: _BOOT_UNIT).units)
        _linked_by_stamp[stamp] = game
    return _linked_by_stamp[stamp]


def _stamp(sources: Files, has_pointer: bool = False) -> bytes:
    """Return the last line of every built file: a digest of the source, and of this package."""
    digest = hashlib.sha256(_own_code() + bytes([has_pointer]))
    for path, content in sorted(sources.items()):
        digest.update(f"{path} {len(content)}\n".encode() + content)
    return b"#" + digest.hexdigest()[:_STAMP_DIGITS].encode()


@cache
def _own_code() -> bytes:
    return b"".join(_read(it) for it in _files_in(Path(__file__).parent) if it.suffix == ".py")


def _is_whole(built: Files, stamp: bytes) -> bool:
    """Check a build as code.py does: each file that its index lists must end with the stamp."""
    listed = files_listed(built.get(INDEX, b""))
    return built.keys() == {INDEX, *listed} and all(it.endswith(stamp) for it in built.values())


def _with_engine_and_entries(built: Files, sources: Files) -> Files:
    """The game does not use engine/ on the drive. It is there for the owner's own programs."""
    engine = {path: it for path, it in sources.items() if path.startswith("engine/")}
    return engine | dict(sorted(built.items())) | {path: sources[path] for path in ENTRY_FILES}


def _read_four_things() -> Files:
    paths = [path for folder in OUR_FOLDERS for path in _files_in(DRIVE / folder)]
    paths += [DRIVE / name for name in ENTRY_FILES]
    return {path.relative_to(DRIVE).as_posix(): _read(path) for path in paths}


def _files_in(folder: Path) -> Iterable[Path]:
    """Yield the files at any depth, in the same order on every system, without hidden litter."""
    for path in sorted(folder.rglob("*"), key=lambda path: path.parts):
        names = path.relative_to(folder).parts
        if path.is_file() and not any(it.startswith(".") or it == "__pycache__" for it in names):
            yield path


def _read(path: Path) -> bytes:
    """Read a file, without the byte order mark and line ends that Windows may give a text."""
    content = path.read_bytes()
    if path.suffix in _TEXT_ENDINGS:
        return content.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
    return content
