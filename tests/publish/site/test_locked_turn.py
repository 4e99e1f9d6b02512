"""The site's check takes in the beacon."""

from pathlib import Path

from projections.beacon import address_of
from tests.beacon.rounds import SIGNATURES, ready, resolve
from tests.publish.site.test_browser import check_all, check_one, find, visit


def test_a_locked_turn_checks_in_the_browser_and_another_signature_does_not(browser, tmp_path):
    campaign, clock = ready(tmp_path)
    with campaign:
        campaign.issue.lock()
        rolls = resolve(campaign, clock).rolls
        campaign.site("www")
    assert "The orders and the beacon’s round give the stir." in check_one(browser, "www", "1/focus/wolfgirl")
    assert check_all(browser)[0] == f"{rolls} of {rolls} match, but only on this page’s word."
    assert find(browser, "#turn a[href^=https]").get_attribute("href") == address_of(123)
    page = Path("www/rolls-1.html")
    page.write_text(page.read_text("utf-8").replace(SIGNATURES[123], SIGNATURES[1000]), "utf-8")
    visit(browser, "www", "rolls-1.html")
    assert check_all(browser)[0] == "The check fails!"
