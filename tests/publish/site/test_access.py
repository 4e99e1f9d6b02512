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
CUT_OFF = """
const edge = (each) => Math.round(each.getBoundingClientRect().right);
return [...document.querySelectorAll(".stacks td, :is(.roster, .standings) :is(td, th)")]
  .filter((cell) => edge(cell) > edge(cell.closest(".wide, .panel"))).length;
"""
# A phone does not give up the width of a scroll bar.
SCROLLING_TABLES = """
const bar = innerWidth - document.documentElement.clientWidth;
return [...document.querySelectorAll(".wide")].filter((each) => each.scrollWidth > each.clientWidth + bar).length;
"""


@pytest.fixture
def resizable(browser):
    yield browser
    set_width(browser, 375)


def require_sound(browser, site, names, widths=(320,)):
    # axe fetches the stylesheet, which it may not do from a folder.
    with served(site) as port:
        for name in names:
            browser.get(f"http://127.0.0.1:{port}/{name}")
            for width in widths:
                set_width(browser, width)
                assert browser.execute_script(CUT_OFF) == 0, (name, width)
            browser.execute_script(UNFOLD)
            for width in reversed(widths):
                set_width(browser, width)
                assert (scrolls_sideways(browser), serious_findings(browser)) == (False, []), (name, width)


def test_axe_finds_nothing_serious(resizable, demo_site):
    require_sound(resizable, demo_site, [f"{name}.html" for name in PAGES], widths=(320, 1280))


def test_another_games_page_fits_a_small_phone_and_passes_too(resizable, evening):
    [path] = evening[1].glob("game-*.html")
    require_sound(resizable, evening[1], [path.name])
    assert resizable.execute_script(SCROLLING_TABLES) == 0
