"""Saved mail as orders: who sent it, when it arrived, and that it counts once."""

import json
import mailbox
import random
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path

import pytest

from tests.campaigns import Clock, new_campaign, refusal, stored_rows, team_file, text
from tests.given import SAMPLES
from tests.mail.post import AMAZERS, GANG, mail, mbox, reading, submit, targets

STRANGER = "pat@example.net"


def gang(campaign):
    return next(row for row in campaign.orders.status() if row.team == "Goodguy Gang")


def test_the_senders_address_picks_the_team(campaign):
    campaign.team.add(
        team_file("Duo", "Ann 3/3/3/3", "Bo 3/3/3/3", "Cy 3/3/3/3", more='email = ["a@x.org", "B@x.org"]')
    )
    for sender in ("A@X.org", f'"{GANG}" <b@x.org>'):
        assert submit(campaign, mail("Everyone rests.", sender=sender)).team == "Duo"


def test_one_player_with_two_teams_must_show_which(campaign):
    campaign.team.add(team_file("Duo", "Ann 3/3/3/3", "Bo 3/3/3/3", "Cy 3/3/3/3", more=f'email = "{GANG}"'))
    assert [reading(campaign, mail(each)) for each in ("Ann rests", "Spleen rests", "We rest", "Wolfgirl rests")] == [
        "Ann rest", "Spleen rest", "held", "held"
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (mail("Spleen rests.", sender=STRANGER, Reply_To=GANG), "no team has the address pat@example.net"),
        (mail("Amazing Amazers, issue 1\nEveryone rests."), "say they are for Amazing Amazers"),
        (mail("Wolfgirl patrols Downtown."), "seem to be for Amazing Amazers"),
        (mail("Everyone rests.", subject="Amazing Amazers orders"), "seem to be for Amazing Amazers"),
        (mail("Spleen rests.", Authentication_Results="mx; dmarc=fail"), "forged"),
        (mail("Issue 2\nSpleen rests."), "are for issue 2"),
        (mail("Spleen rests.", Auto_Submitted="auto-replied"), "but it holds orders"),
        (mail("Spleen rests.\n" * 5000), "limit of 64 kB"),
        (mail(html="<div>" * 2001 + "Spleen rests."), "2,000 tags deep"),
        (mail("Spleen rests.").replace(b"utf-8", b"klingon"), 'character set "klingon"'),
    ],
    ids=range(10),
)
def test_a_doubtful_mail_is_held(campaign, data, reason):
    assert submit(campaign, data).status == "held"
    [held] = campaign.mail.held()
    assert (reason in held.reason, gang(campaign).status) == (True, "silent")
    before = stored_rows()
    assert (submit(campaign, data).status, stored_rows()) == ("held", before)


def test_naming_an_ally_is_fine(unchanging):
    ally = mail("Spleen joins Strike Force Seven against the Pirates.", subject="Strike Force Seven", Precedence="bulk")
    assert reading(unchanging, ally) == "Spleen Pirates"


def test_a_held_mail_is_accepted_or_dismissed(campaign, cli):
    Path("box.mbox").write_bytes(mbox(mail(each, sender=STRANGER) for each in ("Buy now!", "Spleen rests.")))
    ran = cli("orders submit box.mbox")
    assert (ran.status, "2 messages are held" in ran.err) == (1, True)
    assert "Text: Spleen rests." in cli("mail held").out
    assert "no team has the address" in refusal(campaign.mail.accept, 2)
    assert "- Mr. Spleen rests." in cli("mail accept 2 --team Goodguy").out
    assert [row["number"] for row in json.loads(cli("mail held --format json").out)] == [1]
    assert "no message 2 is held" in refusal(campaign.mail.dismiss, 1, 2)
    assert cli("mail dismiss 1").out == "Dismissed 1 message.\n"
    assert [each.status for each in campaign.orders.submit("box.mbox")] == ["duplicate"] * 2
    assert [each.address for each in campaign.mail.send(dry_run=True) if each.kind == "receipt"] == [GANG]


@pytest.mark.parametrize(
    "data",
    [
        mail("I am away, and will rest until Monday.", Auto_Submitted="auto-replied"),
        mail("Back on Monday.", subject="Automatic reply: Test #1"),
        mail("Spleen rests.", sender="MAILER-DAEMON@example.org", subject="Undelivered Mail Returned to Sender"),
        mail("Sale!", sender=STRANGER, Precedence="bulk"),
    ],
    ids=range(4),
)
def test_what_a_program_sent_is_never_answered(campaign, data):
    assert (submit(campaign, data).status, campaign.mail.held()) == ("automatic", [])
    assert {each.kind for each in campaign.mail.send(dry_run=True)} == {"bulletin"}


def test_a_players_chat_is_shown_to_the_referee(campaign):
    assert submit(campaign, mail("Lovely weather!")).status == "no-orders"
    assert (gang(campaign).status, gang(campaign).unread) == ("silent", ["Lovely weather!"])


@pytest.mark.parametrize(("stamp", "timing"), [("01:45:00 -0400", "on-time"), ("01:15:00 -0500", "late")])
def test_lateness_goes_by_arrival_even_as_the_clocks_go_back(tmp_path, stamp, timing):
    with new_campaign(tmp_path, Clock(datetime(2027, 11, 1, tzinfo=UTC)), zone="America/New_York") as campaign:
        campaign.issue.announce(text("due = 2027-11-07T01:00:00-05:00"))
        headers = f"Received: by mx; Sun, 7 Nov 2027 {stamp}\r\nReceived: by forger; Mon, 1 Nov 2027 09:00:00 +0000\r\n"
        data = headers.encode() + mail("Spleen rests.", Date="Mon, 1 Nov 2027 09:00:00 +0000")
        assert submit(campaign, data).timing == timing


def test_a_late_mail_is_held_until_it_is_accepted_or_its_issue_is_over(campaign, clock):
    clock.wait(days=30)
    late = [mail("Spleen rests."), mail("Wolfgirl rests.", sender=AMAZERS)]
    assert [submit(campaign, each).timing for each in late] == ["late", "late"]
    assert submit(campaign, late[0]).status == "duplicate"
    assert (campaign.mail.accept(1).timing, len(campaign.mail.held())) == ("accepted-late", 1)
    campaign.issue.resolve()
    assert campaign.mail.held() == []


def test_the_mail_that_arrived_last_wins_whatever_the_order_of_the_files(campaign, clock):
    for hours, district in ((1, "Downtown"), (3, "Downtown"), (2, "Airport")):
        last = submit(campaign, mail(f"Spleen patrols {district}.", arrived=clock.now + timedelta(hours=hours)))
    assert targets(last) == "Spleen Downtown"


def test_last_issues_mail_is_never_played_again(campaign, clock):
    seen, unseen = mail("Spleen rests."), mail("Baby rests.", arrived=clock.now)
    submit(campaign, seen)
    clock.wait(days=30)
    campaign.issue.resolve()
    assert submit(campaign, seen).reason == "it was recorded for issue 1"
    assert "before issue 2 opened" in submit(campaign, unseen).reason
    assert gang(campaign).status == "silent"


def test_a_mail_is_a_duplicate_only_where_its_orders_stand(campaign):
    data = mail("Spleen rests.")
    campaign.what_if("rehearsal")
    assert targets(submit(campaign, data, timeline="rehearsal")) == "Spleen rest"
    assert targets(submit(campaign, data)) == "Spleen rest"
    before = stored_rows()
    assert (submit(campaign, b"X-Spam: no\r\n" + data).status, stored_rows()) == ("duplicate", before)
    campaign.undo()
    assert targets(submit(campaign, data)) == "Spleen rest"


def test_a_maildir_gives_its_times_of_arrival(campaign, clock):
    box, due = mailbox.Maildir("box"), campaign.issue.show().due
    entry = mailbox.MaildirMessage(mail("Spleen rests."))
    entry.set_subdir("cur")
    box.add(entry)
    box.add(mail("Wolfgirl rests.", sender=AMAZERS))
    clock.now = due + timedelta(days=1)
    assert [each.timing for each in campaign.orders.submit("box")] == ["on-time"] * 2


@pytest.mark.parametrize("separator", [None, b"From pat@example.net\n"])
def test_a_broken_or_oversized_message_does_not_stop_an_mbox(campaign, monkeypatch, separator):
    monkeypatch.setattr("events.limits.MESSAGE_BYTES", 1_000_000)
    twice = mail("Spleen rests.\n\nFrom now until May I am busy.")
    cut = b"From: goodguys@example.org\nContent-Type: multipart/mixed; boundary=x\n\nBaby rests.\n"
    data = mbox([cut, mail("Baby rests.") + b"padding\n" * 130_000, twice, twice, mail("We rest.", sender=AMAZERS)])
    data = data.replace(data[: data.index(b"\n") + 1], separator) if separator else data
    results = campaign.orders.submit(BytesIO(data))
    assert [getattr(each, "status", "recorded") for each in results] == [
        "held",
        "held",
        "recorded",
        "duplicate",
        "recorded",
    ]
    assert "limit of 1 MB" in results[1].reason


def test_no_damage_to_a_mail_gives_a_traceback(unchanging):
    chance, samples = random.Random(1), [path.read_bytes() for path in sorted((SAMPLES / "mail").iterdir())]
    Path("mail").mkdir()
    for number in range(150):
        data = bytearray(chance.choice([*samples, mail("Spleen rests", "<p>Baby rests</p>")]))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 9)] = chance.choice(
                [b"\xff", b"\n", b'"', b"=?x?b?", b"<", b"\0", b";", b""]
            )
        Path(f"mail/{number}.eml").write_bytes(data)
    with new_campaign(Path("own")) as campaign:
        assert len(campaign.orders.submit("mail")) == 150
        assert campaign.mail.held()
        assert campaign.mail.send(out="out")


def test_half_a_character_can_be_held(campaign):
    data = b"From: pat@example.net\nContent-Type: text/plain; charset=utf-7\n\n+2AA- Spleen rests"
    assert (submit(campaign, data).status, campaign.mail.held()[0].text) == ("held", "? Spleen rests")


def test_nothing_but_orders_enters_a_timeline_or_an_export(campaign):
    words = (
        "Hello Marmaduke\nSpleen rests.\nBaby is named for my late zebra.\nNote: mail zed@example.net\n\n> old quince"
    )
    receipt = submit(campaign, mail(words, subject="Gooseberry", sender=f"Pat Quigley <{GANG}>"))
    submit(campaign, mail("Rhubarb", sender=STRANGER))
    assert "late zebra" in " ".join(receipt.text.split())
    assert gang(campaign).problems[0].text == "Baby is named for my late zebra."
    campaign.issue.resolve(force=True)
    campaign.mail.send(out="out")
    campaign.export("players")
    public = b"".join(row[3] for row in stored_rows() if row[0].startswith("timeline")) + Path("players").read_bytes()
    assert b"Spleen rests." in public
    for private in ("Marmaduke", "zebra", "example.", "quince", "Gooseberry", "Quigley", "Rhubarb", "mail-"):
        assert private.encode() not in public


def test_withheld_problems_on_the_same_line_are_settled_one_by_one(campaign):
    for talk in ("Baby is named for a zebra.", "Knight is named for a yak."):
        assert not campaign.orders.submit(text(talk), team="Goodguy")[0].duplicate
    campaign.orders.amend("Goodguy", reason="Only talk", problem=1)
    assert [problem.text for problem in gang(campaign).problems] == ["Knight is named for a yak."]


def test_a_what_if_plays_a_lost_mail_in_the_issue_that_it_arrived_in(campaign, clock):
    clock.wait(days=1)
    Path("lost.eml").write_bytes(mail("Everyone patrols Downtown.\n\n> Spleen rests.", arrived=clock.now))
    Path("undated.eml").write_bytes(mail("Everyone rests."))
    for _ in range(2):
        clock.wait(days=30)
        campaign.issue.resolve()
    campaign.what_if("found", orders=["lost.eml"])
    [entry] = [each for each in campaign.log(kind="orders", timeline="found") if each.kind == "orders"]
    assert (entry.issue, "Silver Knight patrol Downtown" in entry.summary) == (1, True)
    assert "does not say which issue" in refusal(campaign.what_if, "other", orders=["undated.eml"])


def test_a_held_message_is_reported_under_the_number_that_accepts_it(campaign, cli, tmp_path):
    mails = [mail("Spleen rests."), mail("Baby rests.", sender="pat@example.com")]
    (tmp_path / "inbox").write_bytes(mbox(mails))
    assert "inbox, message 2, from pat@example.com, held as number 1: no team" in cli("orders submit inbox").err
    assert targets(campaign.mail.accept(1, team="Goodguy")) == "Spleen rest; Baby rest"
