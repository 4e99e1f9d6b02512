"""The manual stays short, and nothing in it or in the code points to a page that is not there."""

import re

import pytest

from tests.docs.pages import MANUAL, REFERENCE, ROOT

MOST_WORDS = 22_000


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Each local link, as the file that it leads to and its anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page):
    """The headings, as GitHub turns them into anchors."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_hand_written_manual_is_short():
    assert sum(len(page.read_text("utf-8").split()) for page in MANUAL) <= MOST_WORDS


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        (page.name, file.name, anchor)
        for page in MANUAL
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


@pytest.mark.parametrize("index", ["README.md", "docs/README.md"])
def test_an_index_leads_to_every_page(index):
    assert {*MANUAL, REFERENCE} - {file for file, _ in links(ROOT / index)} <= {ROOT / index}


def test_every_page_that_the_code_names_is_there():
    folders = ("events", "projections", "replays", "ledger", "tests")
    sources = [file.read_text("utf-8") for folder in folders for file in (ROOT / folder).rglob("*.py")]
    named = {name for source in sources for name in re.findall(r"\bdocs/[\w/-]+\.md", source)}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
