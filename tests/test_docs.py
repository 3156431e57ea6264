"""The commands, code and links in the README and docs."""

import re
import shlex

import pytest

from sim import DRIVE, cli
from sim.install import find_drive
from sim.window.window import Window, pygame
from tests.sim.test_install import make_drive

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [DRIVE / "README.md", *DRIVE.glob("docs/*.md")]
}
TEXT = "\n".join(PAGES.values())


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TEXT, re.DOTALL)


COMMANDS = sorted(
    {found for block in blocks("sh") for found in re.findall(r"(?m)pocket-patience(.*)$", block)}
    | set(re.findall(r"`pocket-patience( solve [^`]*)`", TEXT))
)


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_a_documented_command_works(command, tmp_path, monkeypatch):
    def close_at_once(window, badge, run=Window.run):
        pygame.event.post(pygame.Event(pygame.QUIT))
        run(window, badge)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *a, **k: str(tmp_path / "data"))
    monkeypatch.setattr(find_drive, "candidates", lambda: [make_drive(tmp_path / "CIRCUITPY")])
    monkeypatch.setattr(Window, "run", close_at_once)
    if command.startswith(" bench"):  # minutes long, so only its flags; test_bench.py runs it
        assert cli._parsers()[1]["bench"].parse_args(shlex.split(command)[1:])
        return
    assert cli.main(shlex.split(re.sub(r"1-\d+", "1-4", command))) == 0


def test_ci_runs_the_readmes_test_command():
    [command] = [line for block in blocks("sh") for line in block.splitlines() if "pytest" in line]
    assert command in (DRIVE / ".ci/run").read_text().splitlines()


def test_links_and_named_files_exist():
    for page, text in PAGES.items():
        for link in re.findall(r"\]\(([^)#]+)", text):
            assert (page.parent / link).exists(), link
        for path in re.findall(r"`((?:engine|lib|sim|tests|tools)/[\w/.]*)`", text):
            assert (DRIVE / path).exists() or re.search("golf|installed|names.txt|about", path), (
                path
            )
