"""The screen History."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256
from io import BytesIO

import msgpack
import pytest

from projections.beacon import address_of
from tests.beacon.rounds import ready, resolve
from tests.campaigns import sql, stored_rows

ROLL = "6/focus/foghorn"


@pytest.fixture
def desk(demo, visit):
    return visit()


def figures(page, table=".standings"):
    rows = (row for row in page.html.css(f"{table} tbody tr") if row.css("td a"))
    return {row.css_first("th").text(deep=False).strip(): [each.text() for each in row.css("td a")] for row in rows}


def as_shown(standings):
    return {row.team: list(map(str, (row.fame, row.fortune, row.luck, row.champion_index))) for row in standings}


@pytest.mark.parametrize(
    ("path", "where"),
    [
        ("", {}),
        ("/step?issue=3", {"at": "issue:3"}),
        ("/step?at=800", {"at": 800}),
        ("?at=1", {"at": 1}),
        ("/step?issue=8&timeline=no-dodging", {"at": "issue:8", "timeline": "no-dodging"}),
    ],
)
def test_the_sliders_show_the_standings_and_ratings_as_they_were(desk, demo, path, where):
    page = desk.get(f"/history{path}")
    assert (page.status, figures(page)) == (200, as_shown(demo.standings(**where)))
    ratings = {hero: row[:4] for hero, row in figures(page, ".ratings").items()}
    assert ratings == {r.hero: list(map(str, (r.power, r.speed, r.wits, r.focus))) for r in demo.roster(**where)}


def test_a_date_is_a_point_too_and_one_outside_history_is_explained(desk, demo):
    # The demo is played over the four months up to today.
    midway = (datetime.now(UTC) - timedelta(days=70)).date().isoformat()
    page = desk.get("/history").submit("by-date", date=midway)
    assert figures(page) == as_shown(demo.standings(at=midway)) != as_shown(demo.standings())
    assert "outside history" in page.submit("by-date", date="1999-01-01").fault


def test_every_figure_opens_the_events_that_make_it(desk):
    page = desk.get("/history?issue=5")
    rows = (page.html.css_first(".standings tbody tr"), page.html.css(".ratings tbody tr")[1])
    for link in (each for row in rows for each in row.css("td a")):
        opened = desk.get(link.attributes["href"])
        total = opened.html.css_first(".caption b") or opened.html.css(".account b")[-1]
        assert total.text() == link.text()
        assert desk.get(opened.html.css_first(".account a").attributes["href"]).status == 200


def test_every_sort_of_event_has_an_audit_and_a_what_if_that_open(desk, demo):
    before, latest = stored_rows(), {each.kind: each for each in demo.log()}
    kinds = ("campaign-started", "issue-announced", "orders", "roll", "mission-closed", "xp-spent", "retconned")
    for entry in map(latest.get, kinds):
        page = desk.get(f"/history/events/{entry.position}")
        assert page.html.css_first(".panel .tag.proved, .panel .tag.unprovable, .panel .tag.pending"), entry
        assert desk.get(f"/timelines/new?event={entry.position}").status == 200, entry
    assert stored_rows() == before


def test_the_events_can_be_narrowed_to_one_heros_rolls(desk, demo):
    page = desk.get("/history/events?issue=6").submit("filter", about="Foghorn", kind="roll")
    assert len(page.html.css(".entries li")) == len(demo.rolls(issue=6, about="Foghorn")) > 0


def test_a_roll_says_whether_it_mattered(desk):
    assert "No. Whatever these dice had shown" in desk.get(f"/history/events/{ROLL}").submit("impact").text
    assert "Yes. History could have" in desk.get("/history/events/3/focus/umbrella-man").submit("impact").text


def test_a_dispute_is_opened_and_settled_beside_its_event(desk, demo):
    page = desk.get(f"/history/events/{ROLL}").submit("dispute", by="Harbour Lights", claim=" ")
    assert "reason is empty" in page.fault
    page = page.submit("dispute", claim="It looks odd").submit("settle-2", press="Reject", reason="It is proved")
    settled = demo.dispute.list()[-1]
    assert (settled.address, settled.by, settled.status) == (ROLL, "Harbour Lights", "rejected")
    assert "The ruling: It is proved" in page.text


def test_a_dispute_is_upheld_by_a_retcon_after_a_look_at_what_that_changes(desk, demo):
    demo.dispute.open(ROLL, reason="Foes dodge too much")
    preview = desk.get("/history/disputes").submit("remedy-2")
    assert demo.about().timeline == "lost-letter"
    preview.submit("change", reason="So they do")
    settled = demo.dispute.list()[-1]
    assert (demo.about().timeline, settled.status, settled.retcon) == ("no-dodging", "upheld", "no-dodging")


def test_verify_checks_the_seals_of_pasted_and_uploaded_mail(played, visit):
    page, mail = visit().get("/history/verify"), played.bulletin()
    assert "No seal was given" in page.submit("verify").text
    checked = page.submit("verify", pasted=mail, mails=(BytesIO(mail.encode()), "../mine.txt")).text
    assert "The pasted text: history holds" in checked and "mine.txt: history holds" in checked
    refused = page.submit("verify", pasted="Dear all")
    assert refused.fault.startswith("There is no seal in the pasted text.")
    assert refused.fields("verify")["pasted"] == ["Dear all"]


def test_a_locked_turns_roll_links_to_its_round_of_the_beacon(tmp_path, visit, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    campaign, clock = ready(tmp_path)
    with campaign:
        campaign.issue.lock()
        resolve(campaign, clock)
    page = visit(clock=clock).get("/history/events/1/focus/wolfgirl")
    assert page.html.css_first("a[href^=https]").attributes["href"] == address_of(123)


def test_a_false_snapshot_fails_the_check_and_can_be_thrown_away(played, visit):
    [(position, state)] = sql("campaign.db", "SELECT originator_version, state FROM stored_snapshots")[-1:]
    state = msgpack.unpackb(state)
    state["mystery_men"]["teams"]["goodguy-gang"]["clout"]["fame"] = 99
    [(event,)] = sql("campaign.db", "SELECT state FROM stored_events WHERE originator_version = ?", position)
    forged = msgpack.packb(state), sha256(msgpack.unpackb(event)[2] + msgpack.packb(state)).hexdigest(), position
    sql("campaign.db", "UPDATE stored_snapshots SET state = ?, topic = ? WHERE originator_version = ?", *forged)
    desk = visit()
    page = desk.get("/history/verify")
    assert (figures(desk.get("/history"))["Goodguy Gang"][0], page.html.css("[name=drop_snapshots]")) == ("99", [])
    page = page.submit("verify")
    assert page.html.css("[name=drop_snapshots]") and "expected a snapshot" in page.fault
    assert "an unbroken hash chain" in page.submit("verify", drop_snapshots="on").text
    assert figures(desk.get("/history"))["Goodguy Gang"][0] != "99"
