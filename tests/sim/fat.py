"""Makes FAT images, and mounts them with Linux's own driver.

Where this kernel may not mount them, the tests run in User-mode Linux: a guest kernel that is an
ordinary process.
"""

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
# Only a hang takes this long.
TIMEOUT_SECONDS = 1800
MODULES = ("loop", "fat", "vfat", "nls_cp437", "nls_iso8859-1", "nls_ascii", "nls_utf8")
BOOTED = "The guest has booted."


def _succeeds(*command):
    program = shutil.which(command[0], path=PATH)
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    return bool(program) and subprocess.run([program, *command[1:]], **quiet).returncode == 0


class FatImage:
    """Holds an empty 2 MB volume, laid out as the firmware does it."""

    def __init__(self, folder, cluster_size=1024):
        self.image = folder / "fat.img"
        self.mount_point = folder / "BADGE"
        self.mount_point.mkdir()
        layout = f"-C -F 12 -f 1 -r 512 -s {cluster_size // 512}".split()
        if not shutil.which("mcopy") or not _succeeds("mkfs.fat", *layout, self.image, "2048"):
            pytest.skip("needs dosfstools and mtools")

    def _mount(self, mode):
        return _succeeds("mount", "-t", "vfat", "-o", f"loop,{mode}", self.image, self.mount_point)

    def can_be_mounted(self):
        return self._mount("ro") and _succeeds("umount", self.mount_point)

    @contextmanager
    def mounted(self, mode="rw"):
        """Yield the mount point while the image is mounted, or skip the test if it cannot be."""
        if not self._mount(mode):
            pytest.skip("cannot mount FAT here, so this is left to User-mode Linux")
        try:
            yield self.mount_point
        finally:
            assert _succeeds("umount", self.mount_point)

    def files(self):
        """Check the unmounted image with fsck, and return its files as mtools reads them."""
        assert _succeeds("fsck.fat", "-n", self.image)
        return read_files(self.image.read_bytes())


def run_in_user_mode_linux(tests, folder):
    """Run a file's quick tests in the guest, which sees our files read-only; return the report."""
    kernel, insmod = shutil.which("linux.uml"), shutil.which("insmod", path=PATH)
    if not kernel or not insmod:
        pytest.skip("needs the right to mount FAT, or user-mode-linux and kmod")
    module_folder = Path("/usr/lib/uml/modules")
    modules = [file for name in MODULES for file in module_folder.rglob(name + ".ko")]
    (scratch := folder / "scratch").mkdir()
    # Clearing addopts keeps the guest, which has one processor, from starting parallel workers.
    python = [sys.executable, "-B", "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    commands = [
        ["export", f"PATH={PATH}", f"TMPDIR={scratch}", f"HOME={scratch}"],
        ["mount", "-t", "proc", "proc", "/proc"],
        ["mount", "-t", "sysfs", "sys", "/sys"],
        ["mount", "-t", "tmpfs", "scratch", scratch],
        *([insmod, module] for module in modules),
        ["cd", DRIVE],
        ["echo", BOOTED],
        [*python, "--color=no", "-o", "addopts=", "-m", "not slow", tests],
    ]
    script = "\n".join(shlex.join(map(str, command)) for command in commands)
    (init := folder / "init").write_text(
        f"#!/bin/sh\n{script}\necho o >/proc/sysrq-trigger\nsleep 60\n"
    )
    init.chmod(0o755)
    options = f"mem=700M rootfstype=hostfs ro quiet con=null con0=null,fd:1 init={init}"
    with (folder / "console").open("wb") as console:
        # The guest needs its own session, because it kills its whole process group as it stops.
        guest = subprocess.Popen(
            [kernel, f"uml_dir={folder}", *options.split()],
            stdin=subprocess.DEVNULL,
            stdout=console,
            stderr=console,
            start_new_session=True,
        )
    try:
        guest.wait(TIMEOUT_SECONDS)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(guest.pid, signal.SIGKILL)
    before, booted, report = (folder / "console").read_text(errors="replace").partition(BOOTED)
    if not booted:
        pytest.skip(f"User-mode Linux does not start on this computer: {before[-300:]}")
    return report
