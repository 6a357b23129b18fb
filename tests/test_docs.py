"""The manual says what the product does: its examples run, its links lead somewhere, its lists are whole."""

import importlib
import pkgutil
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli import main
from tests.support.photos import photo_of
from tests.support.serving import serving
from tests.support.words import ids_for

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text(encoding="utf-8") for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
REFERENCE = PAGES[ROOT / "docs" / "reference.md"]


def blocks(language):
    fenced = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
    return [code for text in PAGES.values() for kind, code in fenced.findall(text) if kind == language]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Holds the photo that the examples name."""
    monkeypatch.chdir(tmp_path)
    Path("word.jpg").write_bytes(photo_of(ids_for("CAT")))
    return tmp_path


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.splitlines()[0])
def test_python_examples_hold(code, folder):
    assert "assert " in code
    if "127.0.0.1:8000" not in code:
        exec(code, {})
        return
    with serving(folder) as server:
        exec(code.replace("http://127.0.0.1:8000", server.url), {})


@pytest.mark.parametrize("line", [line for code in blocks("") for line in re.findall(r"(?m)^cardside .*", code)])
def test_command_examples_run(line, folder):
    result = CliRunner().invoke(main, shlex.split(line, comments=True)[1:])
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("shown", blocks("console"), ids=lambda shown: shown.splitlines()[0])
def test_shown_output_is_what_the_command_prints(shown):
    command, _, output = shown.partition("\n")
    assert CliRunner().invoke(main, shlex.split(command)[2:]).output == output


def test_ci_runs_the_readmes_test_command():
    [command] = [code.strip() for code in blocks("sh") if code.strip().endswith("pytest")]
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        if heading:
            assert heading in [title.lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", PAGES[target])]


def test_the_reference_lists_exactly_what_is_exported():
    rows = re.findall(r"(?m)^\| `((?:cards|printing|companion)\.[\w.]+)` \| (.*) \|$", REFERENCE)
    packages = map(importlib.import_module, ("cards", "printing", "companion"))
    names = [found.name for top in packages for found in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")]
    modules = [importlib.import_module(name) for name in names if not name.endswith("__main__")]
    exported = {module.__name__: set(module.__all__) for module in modules if hasattr(module, "__all__")}
    assert {module: set(re.findall(r"`(\w+)`", listed)) for module, listed in rows} == exported
