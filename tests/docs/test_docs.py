import keyword
import re
import shutil
from contextlib import chdir
from importlib import import_module
from pathlib import Path

import pytest

from ledger import Campaign
from tests.campaigns import text
from tests.docs.pages import PAGES, REFERENCE, ROOT, every_command, reference, with_real_output
from tests.games.six_siders.terminal import Terminal

COMMANDS = {context.command_path: context.command for context in every_command()}
# A folder of tests may have an `examples.py`, with the FIRST and FILES of its own commands.
EXAMPLES = [
    import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    for path in sorted(ROOT.glob("tests/**/examples.py"))
]
# What an example needs first, beyond the campaign of the fixture: command lines, or functions to call.
FIRST = {
    **dict.fromkeys(("team", "team add", "team check"), ("new Test",)),
    "team restore": ["team retire 'Night Shift'"],
    "ruling release": ["ruling capture Forklift --reason Trapped"],
    "season end": ["issue resolve"],
    "orders confirm": ["orders submit chatty.txt --team 'Night Shift'"],
    "dispute settle": ["dispute open 1/focus/forklift --reason Unfair"],
    **{command: lines for each in EXAMPLES for command, lines in each.FIRST.items()},
}
# What is typed, for a command that needs a terminal.
TYPED = {command: typed for each in EXAMPLES for command, typed in getattr(each, "TYPED", {}).items()}
# The templates that the examples read, by file name.
FILES = {
    "night-shift.toml": "team",
    "issue-1.toml": "issue",
    "night-shift.txt": "orders",
    "weather.toml": "table",
    **{file: kind for each in EXAMPLES for file, kind in getattr(each, "FILES", {}).items()},
}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_shows_what_its_commands_print(page):
    assert page.read_text("utf-8") == with_real_output(page), "run make docs"


def test_the_reference_is_the_help():
    assert REFERENCE.read_text("utf-8") == reference(), "run make docs"


def test_every_command_has_a_library_method_of_the_same_name(campaign):
    for path in COMMANDS.keys() - {"campaign", "campaign demo", "campaign serve"}:
        found = campaign
        for word in path.split()[1:]:
            found = getattr(found, word.replace("-", "_") + "_" * keyword.iskeyword(word))
        assert callable(found) or hasattr(COMMANDS[path], "commands")


@pytest.fixture(scope="module")
def night_shift(tmp_path_factory):
    """The templates' team, eight issues on, with orders in for the ninth."""
    folder = tmp_path_factory.mktemp("night-shift")
    with chdir(folder), Campaign.new("Test", secret="test") as campaign:
        for file, kind in FILES.items():
            Path(file).write_text(campaign.template(kind), "utf-8")
        campaign.team.add("night-shift.toml")
        for hero in ("Forklift", "Moth Woman"):
            campaign.story_points.add(hero, support=5)
        for issue in range(1, 10):
            campaign.issue.announce("issue-1.toml")
            campaign.orders.submit(text("Everyone patrols the Airport."), team="Night Shift")
            if issue < 9:
                campaign.issue.resolve()
        Path("chatty.txt").write_text("What a week! Forklift rests.", "utf-8")
        Path("bulletin.txt").write_text(campaign.bulletin(), "utf-8")
        campaign.export("season.export")
    return folder


@pytest.mark.parametrize("path", COMMANDS)
def test_the_examples_in_a_commands_help_work(path, night_shift, cli, monkeypatch):
    shutil.copytree(night_shift, ".", dirs_exist_ok=True)
    if path in ("campaign new", "campaign team", "campaign team add", "campaign team check"):
        Path("campaign.db").unlink()
        Path("campaign.key").unlink()
    monkeypatch.setattr("webbrowser.open", lambda address: True)
    monkeypatch.setattr("ledger.cli.serve.wait_for_ctrl_c", lambda: None)
    if typed := TYPED.get(path.removeprefix("campaign ")):
        monkeypatch.setattr("sys.stdin", Terminal(typed))
    first = FIRST.get(path.removeprefix("campaign "), ())
    examples = re.findall(r"^ *campaign (.*?)(?: >.*)?$", COMMANDS[path].help.partition("Example:")[2], re.MULTILINE)
    assert examples
    for step in (*first, *examples):
        if callable(step):
            step()
        else:
            ran = cli(step)
            assert ran.status == 0, ran.err
