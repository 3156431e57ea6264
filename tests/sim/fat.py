"""FAT images, mounted by Linux's own driver: this kernel's, or else User-mode Linux's."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from sim import DRIVE
from sim.chip.drive import read_files

PATH = os.pathsep.join((os.environ["PATH"], "/usr/sbin", "/sbin"))
PATIENCE = 1800  # seconds; only a hang takes so long
MODULES = ("loop", "fat", "vfat", "nls_cp437", "nls_iso8859-1", "nls_ascii", "nls_utf8")
BOOTED = "The guest has booted."


def _works(*command):
    program = shutil.which(command[0], path=PATH)
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    return bool(program) and subprocess.run([program, *command[1:]], **quiet).returncode == 0


class FatImage:
    """2 MB, laid out as the firmware does it."""

    def __init__(self, folder, cluster=1024):
        self.image, self.place = folder / "fat.img", folder / "BADGE"
        self.place.mkdir()
        layout = f"-C -F 12 -f 1 -r 512 -s {cluster // 512}".split()
        if not shutil.which("mcopy") or not _works("mkfs.fat", *layout, self.image, "2048"):
            pytest.skip("needs dosfstools and mtools")

    def _mount(self, mode):
        return _works("mount", "-t", "vfat", "-o", f"loop,{mode}", self.image, self.place)

    def can_be_mounted(self):
        return self._mount("ro") and _works("umount", self.place)

    @contextmanager
    def mounted(self, mode="rw"):
        if not self._mount(mode):
            pytest.skip("cannot mount FAT here, so this is left to User-mode Linux")
        try:
            yield self.place
        finally:
            assert _works("umount", self.place)

    def files(self):
        """As mtools reads them, once fsck has found the image sound."""
        assert _works("fsck.fat", "-n", self.image)
        return read_files(self.image.read_bytes())


def run_in_user_mode_linux(tests, folder):
    """pytest's report. The guest is an ordinary process, which sees our files read-only."""
    kernel, insmod = shutil.which("linux.uml"), shutil.which("insmod", path=PATH)
    if not kernel or not insmod:
        pytest.skip("needs the right to mount FAT, or user-mode-linux and kmod")
    modules = [it for name in MODULES for it in Path("/usr/lib/uml/modules").rglob(name + ".ko")]
    (scratch := folder / "scratch").mkdir()
    python = [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    commands = [
        ["export", f"PATH={PATH}", f"TMPDIR={scratch}", f"HOME={scratch}"],
        ["mount", "-t", "proc", "proc", "/proc"],
        ["mount", "-t", "sysfs", "sys", "/sys"],
        ["mount", "-t", "tmpfs", "scratch", scratch],
        *([insmod, module] for module in modules),
        ["cd", DRIVE],
        ["echo", BOOTED],
        [*python, "--color=no", "-m", "not slow", tests],
    ]
    script = "\n".join(shlex.join(map(str, command)) for command in commands)
    (init := folder / "init").write_text(
        f"#!/bin/sh\n{script}\necho o >/proc/sysrq-trigger\nsleep 60\n"
    )
    init.chmod(0o755)
    options = f"mem=700M rootfstype=hostfs ro quiet con=null con0=null,fd:1 init={init}"
    with (folder / "console").open("wb") as console:
        guest = subprocess.Popen(
            [kernel, f"uml_dir={folder}", *options.split()],
            stdin=subprocess.DEVNULL,
            stdout=console,
            stderr=console,
            start_new_session=True,  # as it stops, it kills its whole process group
        )
    try:
        guest.wait(PATIENCE)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(guest.pid, signal.SIGKILL)
    before, booted, report = (folder / "console").read_text(errors="replace").partition(BOOTED)
    if not booted:
        pytest.skip(f"User-mode Linux does not start on this computer: {before[-300:]}")
    return report
