"""Every generated file is searched, the export too."""

import pytest

from tests.campaigns import position_of, text
from tests.given import SAMPLES
from tests.publish.site.reading import files, page, texts

ORDERS = "Spleen patrols Shadow Hill, with tipsters.\nSilver Knite rests.\nNote: gooseberry\n\nStir: rhubarb\n\nDear me"
FOR_NOW = ["Haddock", "Knite", "gooseberry", "rhubarb", "quince", "paying tipsters", "persimmon"]
FOR_GOOD = ["Dear me", "example.org", "museum"]


def found(secrets, folder="site", kinds=("",)):
    built = files(folder)
    # These two always offer the phrase. test_how_to_play shows that pending orders do not change them.
    built |= {name: built[name].replace(b"paying tipsters", b"") for name in ("play.html", "orders.html")}
    everything = b"".join(name.encode() + data for name, data in built.items() if name.endswith(kinds))
    return [each for each in secrets if (each if isinstance(each, bytes) else each.encode()) in everything]


@pytest.fixture
def secretive(campaign):
    """Issue 2 is open, with hidden foes, pending orders, an amendment, a blind bid and a roll from the live seed."""
    campaign.roll("d6", by="referee")
    campaign.issue.resolve(force=True)
    campaign.issue.announce(text((SAMPLES / "issue-1.toml").read_text().replace("Codfish", "Haddock")))
    campaign.orders.submit(text(ORDERS), team="Goodguy")
    campaign.orders.amend("Goodguy", "Silver Knight takes the Pirates, ignoring private life", reason="quince")
    campaign.story_points.add("Wolfgirl")
    campaign.story_points.conflict("Roof", {"Wolfgirl": 5}, {"Narrator": 4})
    campaign.story_points.panel({"Wolfgirl": 3}, says="persimmon")
    campaign.roll("d6", by="referee")
    return campaign


def test_nothing_secret_is_shown_until_its_issue_is_resolved(secretive):
    secretive.what_if("rehearsal", from_=position_of(secretive, "roll"))
    secretive.what_if("replayed", rules=["foes_save=false"])
    secretive.what_if("unresolved", drop=[position_of(secretive, "issue-resolved")])
    secretive.what_if("unrolled", drop=[position_of(secretive, "table-roll", 0)])
    secretive.retcon("unrolled", reason="A slip")
    for name in ("rehearsal", "replayed"):
        secretive.story_points.end(reason="Time", timeline=name)
        secretive.issue.resolve(force=True, timeline=name)
    secretive.what_if("nested", timeline="rehearsal", rules=["round_limit=2"])
    published = ["rehearsal", "replayed", "unresolved", "nested"]
    made = secretive.site("before", publish=published)
    assert [each.split()[0] for each in made.warnings] == ["rehearsal"]
    assert {*published, "main", "unrolled"} == set(texts(page("before", "timelines.html"), ".branches b"))
    assert [name for name in published if b"Roof" in files("before")[f"timeline-{name}.html"]] == []

    secretive.story_points.end(reason="Time")
    secretive.issue.resolve(force=True)
    seed = secretive.audit("2/table/referee/1").seed
    assert found([*FOR_NOW, *FOR_GOOD, seed, bytes.fromhex(seed)], "before") == []
    # The same search finds them once they are public.
    secretive.site("after", publish=published)
    assert found([*FOR_NOW, *FOR_GOOD, seed, bytes.fromhex(seed)], "after") == [*FOR_NOW, seed, bytes.fromhex(seed)]


def test_an_unpublished_timeline_leaves_no_trace(demo):
    demo.site("site")
    assert found(["no-dodging", "lost-letter"]) == ["lost-letter"]


def test_a_published_timeline_adds_nothing_to_the_export(demo, demo_site):
    assert files(demo_site)["campaign.export"] == demo.export("players").path.read_bytes()
    assert found(["Scrap Golem", "Hard hats", "example.org", "parish council"], demo_site) == []


def test_after_an_undone_resolution_no_page_tells_the_orders_and_the_referee_is_warned_of_the_export(secretive):
    secretive.issue.resolve(force=True)
    secretive.undo()
    secretive.what_if("unamended", drop=[position_of(secretive, "orders-amended")])
    secretive.retcon("unamended", reason="A slip")
    assert secretive.site("site").warnings == [
        "a former canon resolved issue 2, so the site's export holds that issue's orders and foes"
    ]
    assert found([*FOR_NOW, *FOR_GOOD], kinds=(".html",)) == []
