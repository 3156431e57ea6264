"""Checks that the commands and links in the README and the docs work, and that CI agrees."""

import re
import shlex
import tomllib

import pytest

from sim import DRIVE, cli
from sim.install import find_drive
from sim.window.window import Window, pygame
from tests.cases import slow
from tests.sim.drives import make_drive

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [DRIVE / "README.md", *sorted(DRIVE.glob("docs/**/*.md"))]
}
TEXT = "\n".join(PAGES.values())


def blocks(language):
    """Return the text of every fenced code block in this language."""
    return re.findall(rf"```{language}\n(.*?)```", TEXT, re.DOTALL)


# Each is the text that follows `pocket-patience` in an example.
COMMANDS = sorted(
    {found for block in blocks("sh") for found in re.findall(r"(?m)pocket-patience(.*)$", block)}
    | set(re.findall(r"`pocket-patience( solve [^`]*)`", TEXT))
)


def subcommand(command):
    return command.split()[:1]


# The shortest example of each subcommand runs by default.
QUICK_COMMANDS = {
    min((other for other in COMMANDS if subcommand(other) == subcommand(command)), key=len)
    for command in COMMANDS
}


@pytest.mark.parametrize(
    "command", [command if command in QUICK_COMMANDS else slow(command) for command in COMMANDS]
)
def test_a_documented_command_works(command, tmp_path, monkeypatch):
    def close_at_once(window, badge, run=Window.run):
        pygame.event.post(pygame.Event(pygame.QUIT))
        run(window, badge)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_dir", lambda *a, **k: str(tmp_path / "data"))
    monkeypatch.setattr(find_drive, "candidates", lambda: [make_drive(tmp_path / "CIRCUITPY")])
    monkeypatch.setattr(Window, "run", close_at_once)
    if command.startswith(" bench"):
        # This takes minutes, so only its flags are checked here. test_bench.py runs it.
        assert cli._build_parsers()[1]["bench"].parse_args(shlex.split(command)[1:])
        return
    assert cli.main(shlex.split(re.sub(r"1-\d+", "1-4", command))) == 0


def test_windows_has_the_readmes_commands_one_to_a_line():
    """Windows comes with PowerShell 5.1, which has no `&&`."""
    readme = PAGES[DRIVE / "README.md"]
    joined = re.findall(r"(?m)^python3 .*", readme) + [".venv/bin/pocket-patience install"]
    commands = " && ".join(joined).replace("python3", "py").replace("/bin/", "\\Scripts\\")
    assert set("".join(blocks("powershell")).splitlines()) == set(commands.split(" && "))


CI_SCRIPT = (DRIVE / ".ci/run").read_text(encoding="utf-8")
CLEAR_OPTIONS = "unset PYTEST_ADDOPTS PYTEST_PLUGINS"


def readme_test_command():
    [command] = re.findall(r"(?m)^python3 .* -m pytest$", PAGES[DRIVE / "README.md"])
    return command


def ci_faults(script):
    """Yield each way in which a CI script fails to run the README's tests, then the slow ones."""
    lines = [line for line in script.splitlines() if not line.startswith("#")]
    if readme_test_command() not in lines:
        yield "it does not run the README's command"
        return
    command_at = lines.index(readme_test_command())
    before, after = lines[:command_at], lines[command_at + 1 :]
    if [line for line in before if "PYTEST_" in line] != [CLEAR_OPTIONS]:
        yield "options can reach pytest through the environment"
    if any(re.search(r"\b(export|declare|source|alias)\b", line) for line in before):
        yield "it changes the command's environment"
    if not any(line.endswith(".venv/bin/python -m pytest -m slow") for line in after):
        yield "it does not run the slow tests"


def test_ci_runs_the_readmes_test_command_unaltered_and_then_the_slow_tests():
    assert list(ci_faults(CI_SCRIPT)) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("-m pytest\n", "-m pytest -x\n"),
        (CLEAR_OPTIONS, ""),
        (CLEAR_OPTIONS, CLEAR_OPTIONS + "\nPYTEST_ADDOPTS=-x"),
        (CLEAR_OPTIONS, CLEAR_OPTIONS + "\nexport NEED_X=1"),
        ("-m slow", "-m slow -k saves"),
    ],
)
def test_the_check_of_ci_finds_a_planted_fault(old, new):
    assert list(ci_faults(CI_SCRIPT.replace(old, new)))


def test_the_default_run_is_parallel_and_leaves_out_only_the_slow_tests():
    project = tomllib.loads((DRIVE / "pyproject.toml").read_text(encoding="utf-8"))
    options = project["tool"]["pytest"]["ini_options"]["addopts"]
    assert shlex.split(options) == ["-rs", "-n", "auto", "-m", "not slow"]


def test_links_and_named_files_exist():
    for page, text in PAGES.items():
        for link in re.findall(r"\]\(([^)#]+)", text):
            assert (page.parent / link).exists(), link
        for path in re.findall(r"`((?:engine|lib|sim|tests|tools)/[\w/.]*)`", text):
            is_not_in_a_clone = re.search("golf|installed|names.txt|about", path)
            assert (DRIVE / path).exists() or is_not_in_a_clone, path
