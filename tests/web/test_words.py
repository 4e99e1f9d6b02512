"""The desk speaks of pages and fields, and never of commands and flags."""

import ast
import re
from pathlib import Path

import pytest

import ledger
from ledger.cli.commands import HEADINGS
from ledger.web.hints import in_a_browser
from ledger.web.words import sentence

# With no ledger, or another one, there is no desk to speak of.
_ONLY_AT_A_TERMINAL = ("new", "demo", "serve")
_COMMANDS = [name for names in HEADINGS.values() for name in names if name not in _ONLY_AT_A_TERMINAL]
TERMINAL_WORDS = re.compile(rf"\bcampaign ({'|'.join(_COMMANDS)})\b|(?<!install) --[a-z]")


def texts_in(path):
    """Each string but the docstrings, with a number for whatever is put into it."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    passed = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            passed.update(node.values)
            yield "".join(part.value if isinstance(part, ast.Constant) else "7" for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in passed:
            yield node.value


def test_no_hint_of_the_library_names_a_command_once_it_is_on_the_desk():
    paths = (
        path for path in Path(ledger.__file__).parent.rglob("*.py") if TERMINAL_WORDS.search(path.read_text("utf-8"))
    )
    library = (path for path in paths if not {"cli", "web", "demo", "site"} & {*path.parts[-4:], path.stem})
    hints = [each for path in library for each in texts_in(path) if TERMINAL_WORDS.search(each)]
    assert len(hints) > 100
    assert [each for each in map(in_a_browser, hints) if TERMINAL_WORDS.search(each)] == []


@pytest.mark.parametrize(
    ("hint", "said"),
    [
        ("campaign timelines lists the others", "the page What If? lists the others"),
        ("if it is right now, run campaign correct-clock; if not", "if it is right now, use the page What If?; if not"),
        ("accept it with --team NAME", 'accept it with "Team"'),
        ("use campaign template team --all --format csv", "use the page Teams"),
        ("see campaign log --kind key-changed", "see the page History"),
        ("see campaign story-points show", "see the page The table"),
        ('run: pipx install --force ".[beacon]"', 'run: pipx install --force ".[beacon]"'),
    ],
)
def test_a_hint_names_pages_and_fields_in_place_of_commands_and_flags(hint, said):
    assert in_a_browser(hint) == said


@pytest.mark.parametrize("start", ["bad.toml, line 1", "backups/old", "me@example.org", "foes_save", "Done. Now"])
def test_a_sentence_leaves_the_letter_case_of_a_file_an_address_or_a_key(start):
    assert (sentence(f"{start} is"), sentence("it is 1.5")) == (f"{start} is.", "It is 1.5.")
