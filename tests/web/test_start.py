from pathlib import Path

from ledger import Campaign


def test_with_no_ledger_the_desk_starts_a_campaign_and_then_no_second_one(visit):
    page = visit().get("/")
    refused = page.submit("start", title="Mine", zone="Europe/Londn")
    assert ("Europe/London" in refused.fault, refused.fields("start")["title"]) == (True, ["Mine"])
    assert not Path("campaign.db").exists()
    home = page.submit("start", title="Mine", zone="Europe/London", first_issue="12")
    assert home.html.css_first(".next").id == "step-teams"
    with Campaign.open() as made:
        assert (made.about().title, made.about().zone, made.about().issue) == ("Mine", "Europe/London", 12)
    for form in ("start", "demo"):
        assert "already open" in page.submit(form, title="Another").fault
    assert not Path("demo").exists()


def test_the_demo_opens_in_a_folder_of_its_own(visit):
    home = visit().get("/start").submit("demo")
    assert "Issue 9" in home.text
    assert (Path("demo/campaign.db").exists(), Path("campaign.db").exists()) == (True, False)
