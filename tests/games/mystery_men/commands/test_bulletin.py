import re

from ledger.publish.document import WIDTH
from tests.campaigns import refusal, send_sample_orders, team_file, text
from tests.given import SAMPLES

FOES = ("Codfish", "Deckhand", "The Piper")


def prose(bulletin):
    return " ".join(bulletin.split())


def test_the_opening_notice_has_the_headlines_deadline_and_commitment_but_no_secret(campaign):
    directions = prose(campaign.bulletin()).partition("Mail them to")[2].partition("A receipt says")[0]
    assert "HERO patrols DISTRICT." in directions
    send_sample_orders(campaign)
    campaign.orders.amend("Goodguy", "Spleen patrols the Airport", reason="He phoned")
    for format in ("text", "markdown"):
        notice = prose(campaign.bulletin(format=format))
        assert "Pirates seize the night ferry. Reward: +3 Fame, +2 Fortune, 12 XP to share." in notice
        assert campaign.issue.show().commitment in notice
        assert f"Orders are due by {campaign.issue.show().due:%A}" in notice
        rest = notice.replace(directions, "")
        assert not [word for word in (*FOES, "museum", "example.org", "Airport", "patrols") if word in rest]


def test_a_report_tells_the_turn_and_hides_the_next_issues_foes(played):
    played.issue.announce(text((SAMPLES / "issue-1.toml").read_text().replace("Codfish", "Haddock")))
    report = prose(played.bulletin())
    headings = ["Special missions", "On patrol", "The rankings", "Next: issue 2", "The heroes", "The dice"]
    assert sorted(headings, key=report.index) == headings
    for fact in ("Captain Codfish", "Downtown: 2 crimes", "Moon Rocket", played.audit("1/focus/wolfgirl").seed):
        assert fact in report
    assert not [word for word in ("Haddock", "museum", "example.org") if word in report]


def test_an_old_bulletin_reads_as_it_did(demo, demo_folder):
    for issue in (1, 2, 7):
        sent = (demo_folder / "bulletins" / f"issue-{issue}.txt").read_text("utf-8")
        then, now = (re.split("Stop press|Next: issue", each)[0] for each in (sent, demo.bulletin(issue)))
        assert now == then


def test_the_last_bulletin_of_a_season_has_its_awards(demo):
    assert "The awards of season 1" in demo.bulletin(8)
    assert "awards" not in demo.bulletin(7)


def test_every_line_can_be_quoted_in_a_mail(demo):
    assert max(len(line) for issue in range(1, 9) for line in demo.bulletin(issue).split("\n")) <= WIDTH


def test_stories_go_to_their_issue_and_later_rulings_to_the_stop_press(played):
    played.story("It rained.\n\nIt stopped.", issue=1)
    played.story("We are coming for you.", by="Goodguy")
    played.ruling.adjust("Goodguy", fame=1, reason="Cheek")
    report, coming = played.bulletin().split("Stop press")
    assert "It rained.\n\nIt stopped." in report
    assert "Ruling, +1 Fame for Goodguy Gang: Cheek." in coming
    assert 'A word from Goodguy Gang: "We are coming for you."' in coming


def test_a_missions_epilogue_follows_its_result(campaign):
    missions = "".join(
        f'[[missions]]\nname = "{name}"\non_success = "{name} is saved."\non_failure = "{name} is doomed."\n'
        for name in ("Kitten", "Volcano")
    )
    campaign.issue.announce(text(missions))
    campaign.orders.submit(text("Señor Niño takes the Kitten mission."))
    assert "Kitten is saved" not in campaign.bulletin()
    campaign.issue.resolve(force=True)
    assert re.findall(r"\w+ is (?:saved|doomed)", campaign.bulletin()) == ["Kitten is saved", "Volcano is doomed"]


def test_what_people_type_stays_text_in_markdown(campaign):
    campaign.team.add(team_file("<b>A|B</b>", "*Ann* 3/3/3/3", "[Bob](x) 3/3/3/3", "Cy 3/3/3/3"))
    campaign.story("# Big\n\n1. <script>alert(1)</script> `x` &amp;\n\n- item\n\n> quote")
    page = campaign.bulletin(format="markdown")
    assert "<" not in page
    for escaped in (r"A\|B", r"\*Ann\*", r"\[Bob\](x)", r"\# Big", r"1\. ", r"\`x\` \&amp;", r"\- item", r"\> quote"):
        assert escaped in page


def test_only_a_resolved_issue_has_a_bulletin(played):
    assert "issue 2 is not resolved yet" in refusal(played.bulletin, 2)
    assert "issue 0 is outside history" in refusal(played.bulletin, 0)
