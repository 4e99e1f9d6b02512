"""The home page, and the mail, the site and the backups that it leads to."""

from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest

from ledger import Campaign
from tests.beacon.rounds import answer, ready, relay
from tests.campaigns import new_campaign, send_sample_orders, stored_rows, team_file
from tests.mail import servers
from tests.mail.fixtures import certificate, dovecot, inbox, postbox  # noqa: F401
from tests.mail.post import mail, server

HEROES = ("Anvil", "Bramble", "Cinder", "Dynamo", "Ember", "Falcon", "Glacier", "Harrier", "Ingot")


@pytest.fixture(autouse=True)
def no_password_or_proxy(monkeypatch):
    monkeypatch.delenv("CAMPAIGN_MAIL_PASSWORD", raising=False)
    monkeypatch.setenv("no_proxy", "*")


def next_step(page):
    return page.html.css_first(".next").id.removeprefix("step-")


def press(page, key, **typed):
    """Does what one key does in a browser."""
    [target] = page.html.css(f'[data-key="{key}"]')
    if target.tag == "a":
        return page.visitor.get(target.attributes["href"])
    form = target
    while form.tag != "form":
        form = form.parent
    return page.submit(form.id, target.text().strip(), **typed)


def test_a_routine_issue_of_nine_teams_takes_at_most_fifteen_keys(tmp_path, clock, visit, inbox, dovecot):  # noqa: F811
    teams = [
        team_file(
            f"{hero} Club",
            *(f"{name} 3/3/3/3" for name in (hero, f"Kid{hero}son", f"Old{hero}ton")),
            more=f'email = "{hero.lower()}@example.org"',
        )
        for hero in HEROES
    ]
    with new_campaign(tmp_path, clock, teams) as campaign, servers.smtp_server(dovecot.certificate) as (outbox, port):
        settings = Path("campaign.mail.toml")
        settings.write_text(settings.read_text() + server("smtp", port, "starttls"))
        campaign.mail.send(password=servers.PASSWORD)
        desk = visit()
        desk.get("/").submit("site").submit("backup")
        for place, hero in enumerate(HEROES):
            district = "Downtown" if place % 3 else "Downtwon"
            inbox.deliver(mail(f"{hero} patrols {district}.", sender=f"{hero.lower()}@example.org"))
        clock.wait(minutes=5)

        page, keys = press(desk.get("/"), "n", password=servers.PASSWORD), 1
        assert len(campaign.orders.review()) == 3
        while not list(Path("backups").glob("*-issue-2")) and keys < 20:
            page, keys = press(page, "a" if page.html.css("[data-key=a]") else "n"), keys + 1
            assert not page.fault
        assert keys == 13
        assert {order.target for team in campaign.issue.recall(1).teams for order in team.orders} == {"Downtown"}
        assert [step.code for step in campaign.status() if not step.done] == ["orders", "resolve"]
        # The opening bulletin, a receipt, and the turn's bulletin.
        assert len(outbox.to("bramble@example.org")) == 3
        assert campaign.issue.show().title in Path("site/index.html").read_text()
        campaign.verify()
    assert not [
        path for path in tmp_path.rglob("*") if path.is_file() and servers.PASSWORD.encode() in path.read_bytes()
    ]


def test_resolve_clicked_twice_resolves_once(campaign, visit):
    send_sample_orders(campaign)
    page = visit().get("/")
    assert next_step(page.submit("resolve")) == "announce"
    assert "moved on" in page.submit("resolve", force="on").fault
    assert campaign.about().issue == 2


def test_an_issue_that_is_not_ready_says_what_would_be_overruled_and_has_no_key_for_it(campaign, visit):
    page = visit().get("/")
    form = page.html.css_first("form#resolve")
    assert ("can still send orders" in form.css_first("fieldset").text(), form.css("[data-key]")) == (True, [])
    assert "not ready" in page.submit("resolve").fault
    assert "went ahead although" in page.submit("resolve", force="on").text
    assert campaign.about().issue == 2


def test_after_the_deadline_silence_does_not_hold_up_the_turn(campaign, clock, visit):
    campaign.mail.send(out="sent")
    page = visit().get("/").submit("site").submit("backup")
    assert next_step(page) == "orders"
    clock.now = campaign.issue.show().due + timedelta(hours=1)
    assert next_step(page.visitor.get("/")) == "resolve"


def test_the_password_is_asked_for_once_and_forgotten_if_it_is_refused(campaign, visit, postbox):  # noqa: F811
    desk = visit()
    page = desk.get("/issues/0")
    assert "needs its password" in page.submit("send").fault
    refused = page.submit("send", password="a guess")
    assert ("refused the password" in refused.fault, desk.desk.mail_password) == (True, None)
    home = refused.submit("send", password=servers.PASSWORD)
    assert ("Sent 3 bulletins" in home.text, home.html.css("[type=password]")) == (True, [])
    assert "Sent 3 reminders" in home.submit("fetch", "Remind").text
    assert len(postbox.mails) == 6


def test_with_no_mailbox_the_mails_are_shown_to_copy_and_count_as_sent_only_once_written(campaign, visit):
    desk, before = visit(), stored_rows()
    page = desk.get("/mail")
    assert (len(page.html.css("textarea")), stored_rows()) == (3, before)
    assert "Wrote 3 bulletins" in page.submit("write").text
    assert campaign.mail.send(dry_run=True) == []
    assert "Wrote 3 reminders" in desk.get("/mail?reminders").submit("write").text
    batches = [{path.stem.split("-")[2] for path in each.iterdir()} for each in sorted(Path("outbox").iterdir())]
    assert (batches, len(list(Path("outbox").glob("*/*.eml")))) == ([{"bulletin"}, {"reminder"}], 6)


def test_a_site_that_is_built_says_how_to_see_it_and_warns_while_its_form_has_no_address(campaign, visit):
    page = visit().get("/").submit("site")
    assert (str(Path("site/index.html").resolve()) in page.text, "know your mail address" in page.text) == (True, True)
    campaign.contact(address="referee@example.org")
    assert "know your mail address" not in page.visitor.get("/").submit("site").text


def test_a_bulletin_is_the_players_own_and_its_markup_stays_text(played, visit):
    played.story("<b id=bold>Meanwhile</b>")
    desk = visit()
    page = desk.get("/issues/1")
    assert ("<b id=bold>" in page.html.css_first("article").text(), page.html.css("#bold")) == (True, [])
    assert page.follow("Text").response.text == played.bulletin() + "\n"
    assert [desk.get(f"/issues/{number}").status for number in (0, 2)] == [404, 404]


def test_the_folder_of_backups_is_remembered_and_none_is_overwritten(played, visit, tmp_path):
    visit().get("/settings").submit("backup", backups=f'"{tmp_path / "stick"}"')
    visit().get("/").submit("backup")
    first, second = sorted(Path("stick").iterdir())
    assert second.name == f"{first.name}-2"
    with Campaign.open(second / "campaign.db") as copy:
        assert copy.about() == played.about()
    assert "no folder on this computer" in visit().get("/").submit("backup", backups="postgresql://x").fault


@pytest.mark.parametrize("source", ["relay", "pasted", "file"])
def test_a_locked_issue_is_resolved_with_its_round(tmp_path, visit, monkeypatch, source):
    campaign, clock = ready(tmp_path)
    with campaign, relay(answer(123)) as (address, asked):
        monkeypatch.setattr("projections.beacon.PUBLIC_RELAYS", [address])
        page = visit(clock=clock).get("/").submit("resolve", "Lock first")
        assert next_step(page) == "send"
        page = page.follow("Send by hand").submit("write")
        assert (next_step(page), "not out until" in page.submit("resolve").fault) == ("wait", True)
        clock.wait(minutes=15)
        assert "no round of the beacon" in page.submit("resolve", round="nonsense").fault
        given = {"pasted": {"round": answer(123)}, "file": {"beacon": (BytesIO(answer(123).encode()), "123.json")}}
        assert "Issue 1 is resolved" in page.submit("resolve", **given.get(source, {})).text
        assert len(asked) == (source == "relay")


def test_status_reads_no_more_for_a_longer_campaign(campaign, monkeypatch):
    read, store = [], type(campaign._workspace.store)
    private = store.private
    monkeypatch.setattr(store, "private", lambda self, stream: read.append(stream) or private(self, stream))
    counts = []
    for _ in range(2):
        for _ in range(2):
            campaign.issue.resolve(force=True)
        read.clear()
        campaign.status()
        counts.append(len(read))
    assert counts[0] == counts[1] > 0


def test_an_address_that_the_server_refuses_is_named_and_does_not_hold_up_the_turn(campaign, visit, postbox):  # noqa: F811
    postbox.unknown.add("amazers@example.org")
    home = visit().get("/issues/0").submit("send", password=servers.PASSWORD)
    assert next_step(home) == "site"
    assert "refused the address of Amazing Amazers" in home.html.css_first("#step-send").text()
    edit = home.visitor.get("/teams/amazing-amazers/edit")
    edit.submit("team", email="right@example.org", reason="A new address")
    home = home.visitor.get("/")
    assert next_step(home) == "send"
    press(press(home, "n"), "n")
    assert len(postbox.to("right@example.org")) == 1
