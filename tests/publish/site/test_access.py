"""Every kind of page of the record, for every reader."""

import pytest

from tests.accessibility import scrolls_sideways, serious_findings
from tests.publish.site.browser import served, set_width

PAGES = [
    "index", "history", "issue-4", "issue-9", "teams", "team-night-shift", "hero-umbrella-man", "awards", "dice",
    "rolls-4", "timelines", "timeline-no-dodging", "rules",
]  # fmt: skip
# Of each sort of thing that a page repeats, the first few stand for the rest, since axe is slow.
UNFOLD = """
for (const selector of ["details.fight", ".roll", ".shelf > li", ".chapter", ".blows li", "tbody tr", "main li"])
  for (const each of [...document.querySelectorAll(selector)])
    if (each.previousElementSibling?.previousElementSibling?.matches(selector)) each.remove();
document.querySelectorAll("details").forEach((each) => (each.open = true));
"""
CUT_OFF = """return [...document.querySelectorAll(".stacks td, .roster :is(td, th)")]
  .filter((cell) => cell.getBoundingClientRect().right > cell.closest(".panel").getBoundingClientRect().right).length"""


@pytest.fixture
def resizable(browser):
    yield browser
    set_width(browser, 375)


def require_sound(browser, site, names):
    # axe fetches the stylesheet, which it may not do from a folder.
    with served(site) as port:
        for name in names:
            browser.get(f"http://127.0.0.1:{port}/{name}")
            assert browser.execute_script(CUT_OFF) == 0, name
            browser.execute_script(UNFOLD)
            assert (scrolls_sideways(browser), serious_findings(browser)) == (False, []), name


@pytest.mark.parametrize("width", [320, 1280])
def test_axe_finds_nothing_serious(resizable, demo_site, width):
    set_width(resizable, width)
    require_sound(resizable, demo_site, [f"{name}.html" for name in PAGES])


def test_another_games_page_fits_a_small_phone_and_passes_too(resizable, evening):
    set_width(resizable, 320)
    [path] = evening[1].glob("game-*.html")
    require_sound(resizable, evening[1], [path.name])
