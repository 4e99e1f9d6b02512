"""How to play, and what all three pages for a player owe."""

import re
from html import unescape

import pytest

from ledger import Campaign
from tests.accessibility import scrolls_sideways, serious_findings
from tests.campaigns import send_sample_orders, text
from tests.publish.site.browser import served, set_width
from tests.publish.site.forms import fill, shown

PAGES = ("play.html", "orders.html", "join.html")


def pages_of(campaign, folder="site"):
    site = campaign.site(folder).index.parent
    return [(site / name).read_text("utf-8") for name in PAGES]


def test_it_has_the_campaigns_own_numbers_and_a_sample_that_is_sure(campaign):
    for setting in ("creation_points=21", "missing_orders=idle", "districts.airport.luck=7"):
        campaign.rules.set(setting, reason="For the test")
    page = pages_of(campaign)[0]
    assert all(words in page for words in ("shares 21 points", "your team rests", "+1 Fortune, +7 Luck"))
    heroes = [
        {"name": name, "power": 3, "speed": 3, "wits": 3, "focus": 3, "xp": 4} for name in ("Alpha", "Beta", "Gamma")
    ]
    campaign.team.add({"name": "Example League", "headquarters": "Airport", "heroes": heroes}, carried_over=True)
    [read] = campaign.orders.check(text(unescape(re.search('id="sample">(.*?)</pre>', page, re.DOTALL)[1])))
    assert (len(read.orders), read.review) == (4, False)


def test_an_address_is_shown_only_while_it_is_published(campaign):
    assert not any("example.org" in page for page in pages_of(campaign))
    campaign.contact(address="referee@example.org")
    assert all('href="mailto:referee@example.org"' in page for page in pages_of(campaign))
    campaign.contact(address="")
    assert not any("example.org" in page for page in pages_of(campaign))


def test_the_pages_come_from_the_export_and_show_nothing_of_pending_orders(campaign):
    campaign.contact(address="referee@example.org")
    before = pages_of(campaign)
    send_sample_orders(campaign)
    assert pages_of(campaign) == before
    with Campaign.open("site/campaign.export") as copy:
        assert pages_of(copy, "mine") == before


@pytest.mark.parametrize("page", PAGES)
def test_nothing_is_serious_to_axe_or_too_wide_for_a_small_phone(browser, unruly_site, page):
    set_width(browser, 320)
    try:
        with served(unruly_site) as port:
            browser.get(f"http://127.0.0.1:{port}/{page}")
            if page == "orders.html":
                fill(browser, ("#team", "x"))
            assert (serious_findings(browser), scrolls_sideways(browser)) == ([], False)
    finally:
        set_width(browser, 375)


def test_with_no_script_each_form_gives_a_text_to_fill_in(browser, campaign):
    site = campaign.site("site").index.resolve().parent
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    try:
        browser.get((site / "join.html").as_uri())
        assert (shown(browser, "#form"), "[Headquarters]" in shown(browser, "#by-hand")) == ("", True)
        browser.get((site / "orders.html").as_uri())
        browser.find_element("css selector", "#by-hand summary").click()
        [read] = campaign.orders.check(text(shown(browser, "#by-hand pre")))
        assert (shown(browser, "#form"), read.team, read.review) == ("", "Amazing Amazers", False)
    finally:
        browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
