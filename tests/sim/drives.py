"""Folders that pass for a badge's drive."""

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
"""With an empty lib, what the firmware leaves."""


def make_drive(path, version="10.2.1", board="pybadge"):
    path.mkdir(parents=True, exist_ok=True)
    (path / "boot_out.txt").write_bytes(
        f"Adafruit CircuitPython {version} on 2026-05-01; Adafruit Pybadge with samd51j19\r\n"
        f"Board ID:{board}\r\nUID:00\r\n".encode()
    )
    return path


def with_sidecars(files):
    """Add the hidden file that a Mac may write for each file and folder."""
    paths = {it for path in files for it in (path, *folders_of(path))}
    return {**files, **{sidecar_of(path): bytes(4096) for path in paths}}


def contents(drive):
    files = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in files}


def copy(files, drive):
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)
