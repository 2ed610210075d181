"""Runs the examples of each page, in order, in a folder of the page's own.

A `console` block holds commands with their output, and a `pycon` block is a doctest; `...` stands
for any text. A block whose first line is a comment with a file name is saved as that file.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pyasp_gi as gi

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_console(text):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        printed = subprocess.run(
            command,
            shell=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PATH": path, "COLUMNS": "100", "PYTHONUNBUFFERED": "1"},
        ).stdout
        assert doctest.OutputChecker().check_output(expected, printed, FLAGS), (
            f"$ {command}\n{printed}"
        )


def run_python(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
    assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
    names.update(test.globs)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, text in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
        if saved := re.match(r"(?:#|%|//) ([\w-]+\.\w+)\n", text):
            Path(saved[1]).write_text(text, "utf-8")
        if language in ("cfg", "cbfg", "cdg"):
            grammar = gi.loads(text, language)
            assert not grammar.tests or all(outcome.passed for outcome in gi.run_tests(grammar))
        elif language == "console":
            run_console(text)
        elif language == "pycon":
            run_python(text, names, page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_example_of_the_package():
    assert doctest.testmod(gi) == (0, 3)


@pytest.mark.parametrize("name", gi.examples())
def test_an_example_grammar_passes_its_tests_and_has_no_warning(name):
    grammar = gi.load(f"example:{name}")
    assert all(outcome.passed for outcome in gi.run_tests(grammar))
    assert gi.info(grammar).warnings == ()
