"""Makes and reads folders that pass for a badge's drive. Files are dicts of bytes by path."""

from sim.install.volume import folders_of, sidecar_of

AFTER_AN_ERASE = {
    ".fseventsd/no_log": b"",
    ".metadata_never_index": b"",
    ".Trashes": b"",
    ".Trash-1000": b"",
    "sd/placeholder.txt": b"SD cards mounted at /sd will hide this file from Python.\n",
    "settings.toml": b"",
    "code.py": b'print("Hello World!")\n',
}
"""The firmware leaves these files, and an empty lib, on a drive that it has erased."""


def make_drive(path, version="10.2.1", board="pybadge"):
    """Give a folder the boot_out.txt that CircuitPython would write, and return the folder."""
    path.mkdir(parents=True, exist_ok=True)
    (path / "boot_out.txt").write_bytes(
        f"Adafruit CircuitPython {version} on 2026-05-01; Adafruit Pybadge with samd51j19\r\n"
        f"Board ID:{board}\r\nUID:00\r\n".encode()
    )
    return path


def with_sidecars(files):
    """Return the files, plus the hidden `._` file that a Mac may add for each file and folder."""
    paths = {entry for path in files for entry in (path, *folders_of(path))}
    return {**files, **{sidecar_of(path): bytes(4096) for path in paths}}


def contents(drive):
    """Return every file under a folder, by its relative path."""
    files = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in files}


def copy(files, drive):
    """Write the files under a folder, making any folders that they need."""
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)


def files_and_folders(drive):
    """Return `contents` and a list of every path, so that a comparison sees empty folders too."""
    return contents(drive), sorted(path.relative_to(drive) for path in drive.rglob("*"))
