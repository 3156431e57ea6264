"""Tests `python -m sim.chip`: its scripts, its check for missing tools, and its errors."""

import subprocess
import sys

import pytest

from sim import DRIVE
from sim.chip import needs, script
from sim.chip.__main__ import main
from sim.errors import UserError
from tests.chip import images


def test_words_are_joined_and_repeated():
    steps = script.parse(" a  up+wait=5*2 profile b*0")
    assert steps == [("a", ""), *[("up", ""), ("wait", "5")] * 2, ("profile", "")]


@pytest.mark.parametrize(
    "word", ["jump", "a*", "a*x", "a*-1", "a+", "a=1", "wait", "wait=soon", "shot=", "shot=a/b"]
)
def test_a_bad_word_gives_one_line_before_anything_runs(word, capsys):
    assert main(["absent.uf2", "absent", f"a {word}"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "absent" not in line and "'" in line


def test_files_must_be_a_folder_or_a_zip(emulator_installed, tmp_path, capsys):
    path = tmp_path / "tiny.uf2"
    path.write_bytes(images.uf2(images.image()))
    assert main([str(path), str(path)]) == 2
    assert capsys.readouterr().err.endswith("is neither a folder nor a zip\n")


@pytest.mark.parametrize(
    ("absent", "named"),
    [
        ({"elftools"}, 'pyelftools (pip install ".[emulator]")'),
        ({"mmd"}, "mtools"),
        (
            {"unicorn", "elftools", "mcopy", "cc"},
            'unicorn and pyelftools (pip install ".[emulator]"), mtools, a C compiler named cc',
        ),
    ],
)
def test_everything_missing_is_named(monkeypatch, absent, named):
    for finder in ("find_spec", "which"):
        monkeypatch.setattr(needs, finder, lambda name: name not in absent)
    with pytest.raises(UserError) as caught:
        needs.check()
    assert str(caught.value) == f"the emulator needs {named}"


def test_the_command_explains_itself_without_the_packages():
    code = (
        "import sys; sys.modules.update(unicorn=None, elftools=None);"
        "from sim.chip.__main__ import main; sys.exit(main(['x.uf2', 'files']))"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=DRIVE, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and "needs unicorn and pyelftools" in line
