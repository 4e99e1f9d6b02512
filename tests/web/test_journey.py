"""From an empty folder to a retcon, in Chromium and over real mail servers, with no terminal."""

import secrets
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from ledger import Campaign
from ledger.web.desk import Desk
from ledger.web.serving import DeskServer
from tests.campaigns import ORDERS, SAMPLES, TEAMS, position_of
from tests.mail import servers
from tests.mail.fixtures import Mailbox, certificate, dovecot  # noqa: F401
from tests.mail.post import AMAZERS, GANG, SEVEN, mail
from tests.publish.site.browser import start_chromium
from tests.web.referee import Referee

OWLS = "owls@example.org"
SECRET = {"secret": "journey"}
TO_REVIEW = ("Amazing Amazers", "Goodguy Gang", "The Owls")
HEROES = ("Hoot", "Screech", "Barn")
# These have no page of their own: they are parts of pages, files, or gone before they could be looked at.
NO_PAGES = {"static", "frame.site_style", "frame.job", "history.step", "teams.spreadsheet"}
OTHER_PAGES = """
    /mail /orders/the-owls /teams/the-owls/edit /rulings?kind=fight /seasons /history/events?issue=1
    /history/events/1/focus/wolfgirl /history/figure?of=The+Owls&figure=champion_index /history/disputes
    /history/verify /timelines/main /timelines/new /timelines/new?issue=1&team=The+Owls
    /timelines/new?event=1/focus/wolfgirl /timelines/new?rule=foes_save /rules/foes_save /restore
    /table /table/story-points /table/story-points/seats
""".split()  # noqa: SIM905


@pytest.fixture
def post(dovecot, monkeypatch):  # noqa: F811
    """The IMAP server, the referee's inbox on it, what the referee has sent, and the port to send by."""
    monkeypatch.delenv("CAMPAIGN_MAIL_PASSWORD", raising=False)
    user = secrets.token_hex(8)
    with dovecot.client(user) as client, servers.smtp_server(dovecot.certificate) as (sent, port):
        yield dovecot, Mailbox(user, client), sent, port


@pytest.fixture
def server():
    with closing(DeskServer(Desk("campaign.db"))) as serving:
        yield serving


@pytest.fixture
def referee(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ExitStack() as stack:
        browser = start_chromium()
        stack.callback(browser.quit)
        yield Referee(browser, server)


@pytest.fixture
def command(cli, monkeypatch):
    """Runs a command on a second campaign, whose referee likes terminals."""

    def run(line, *more, status=0):
        with monkeypatch.context() as patch:
            patch.setenv("CAMPAIGN_MAIL_PASSWORD", servers.PASSWORD)
            ran = cli(f"--ledger twin/campaign.db {line}", *more)
        assert ran.status == status, ran.err

    Path("twin").mkdir()
    return run


def start(referee, command, monkeypatch):
    # The same dice in both campaigns and in every run, since a capture changes what orders can be given.
    monkeypatch.setattr(Campaign, "new", lambda *given, new=Campaign.new, **named: new(*given, **named | SECRET))
    referee.type("Night Comics")
    referee.fill("Time zone", "Europe/London")
    referee.click("Start the campaign")
    command("new 'Night Comics' --zone Europe/London")


def add_teams(referee, command):
    referee.click("Add the teams")
    referee.click("From a spreadsheet")
    referee.fill("Spreadsheet or team files", "\n".join(map(str, TEAMS)))
    referee.click("Preview")
    referee.click("Add 3 teams")
    referee.click("Add a team")
    referee.type("The Owls", Keys.TAB, "Downtown", Keys.TAB, OWLS)
    for place, hero in enumerate(HEROES):
        referee.fill("Hero's name", Keys.TAB.join([hero, *"3333"]), place)
    referee.sees("12 of 16 points")
    referee.click("Add the team")
    rows = "".join(f"The Owls,Downtown,{OWLS},{hero},3,3,3,3\n" for hero in HEROES)
    Path("owls.csv").write_text(f"team,headquarters,email,hero,power,speed,wits,focus\n{rows}")
    command("team add", *TEAMS)
    command("team add owls.csv")


def set_up_the_mailbox(referee, imap, inbox, port):
    referee.click("Settings")
    referee.fill("The address that players", "referee@example.org")
    referee.fill("Provider", "Another: I will name its servers")
    for place, (number, security) in enumerate([(imap.tls_port, "TLS"), (port, "STARTTLS")]):
        referee.fill("Server", f"{servers.HOST}{Keys.TAB}{number}", place)
        referee.fill("Security", security, place)
    referee.unfold("Less usual")
    referee.fill("Login for mail in", inbox.user)
    referee.fill("Your own server's certificate", imap.certificate)
    referee.fill("Password", servers.PASSWORD)
    referee.click("Save and test")
    referee.sees("It works")
    shutil.copy("campaign.mail.toml", "twin")


def play_the_first_issue_with_the_mouse(referee, command, inbox):
    referee.click("Missions")
    referee.unfold("Start from another")
    referee.fill("Issue file", SAMPLES / "issue-1.toml")
    referee.click("Open it")
    referee.sees("Loses a hero")
    for words in ("Announce issue 1", "Read the bulletin", "Send"):
        referee.click(words)
    senders = zip(ORDERS, (AMAZERS, GANG, SEVEN), strict=True)
    inbox.deliver(*(mail(path.read_text("utf-8"), sender=sender) for path, sender in senders))
    inbox.deliver(mail("Everyone patrols Downtwon.", sender=OWLS))
    referee.click("Fetch the mail")
    referee.click("Review")
    for team in TO_REVIEW:
        referee.sees(f"to review{team}")
        referee.click("Accept")
    for words in ("Send", "Resolve issue 1"):
        referee.click(words)
    command("issue announce", SAMPLES / "issue-1.toml")
    # A misspelt district is a problem, which is the status 1.
    command("mail fetch", status=1)
    for team in TO_REVIEW:
        command("orders confirm", team)
    command("issue resolve")


def play_the_second_issue_by_keyboard(referee, command, inbox, campaign, twin):
    def follow_the_red_button_to(words):
        for _ in range(8):
            if words in referee.text:
                return
            referee.press("a" if referee.browser.find_elements("css selector", "[data-key=a]") else "n")
        raise AssertionError(f"it never says {words}: {referee.text}")

    follow_the_red_button_to("Backed up to")
    inbox.deliver(*(mail("Everyone patrols the Airport.", sender=sender) for sender in (AMAZERS, GANG, SEVEN)))
    inbox.deliver(mail("Everyone patrols Shadow Hil.  Or should they?", sender=OWLS))
    follow_the_red_button_to("Issue 2 is resolved")
    # The desk announced its own draft.
    twin.issue.announce(campaign.issue.recall(2).announcement)
    command("mail fetch", status=1)
    for line in ("orders confirm Owls", "issue resolve"):
        command(line)


def rule_and_be_disputed(referee, command, twin):
    for words in ("Teams", "The Owls", "Make a ruling"):
        referee.click(words)
    referee.fill("Fame", 5)
    referee.fill("Reason", "For the parade")
    referee.click("Make the ruling")
    command("ruling adjust Owls --fame 5 --reason 'For the parade'")
    referee.click("History")
    referee.click(twin.log(kind="ruling-adjust")[0].summary)
    referee.tab_to("A player questions this")
    referee.press(Keys.ENTER, Keys.TAB, "Goodguy", Keys.TAB, "There was no parade", Keys.TAB, Keys.ENTER)
    command("dispute open --by 'Goodguy Gang' --reason 'There was no parade'", position_of(twin, "ruling-adjust"))


def uphold_it_by_a_retcon(referee, command, twin):
    for words in ("try a What If?", "See what would happen", "Make it canon"):
        referee.click(words)
    referee.fill("Why", "It rained that day")
    referee.fill("It upholds", "Dispute 1: There was no parade")
    referee.click("Make it canon")
    referee.sees("Dispute 1 is upheld")
    command("what-if if-no-ruling-adjust-3 --drop", position_of(twin, "ruling-adjust"))
    command("dispute settle 1 --upheld --retcon if-no-ruling-adjust-3 --reason 'It rained that day'")


def slide_back(referee):
    referee.click("History")
    referee.tab_to("Slide through the issues")
    referee.type(Keys.LEFT, Keys.LEFT)
    referee.sees("What happened in issue 1")


def decided(campaign, timeline=None):
    """All that people decided, and the standings that came of it."""
    inputs = [campaign.issue.recall(issue, timeline=timeline) for issue in (1, 2)]
    return (
        [each.name for each in campaign.decisions(timeline=timeline)],
        [(each.announcement, [(team.team, team.orders) for team in each.teams]) for each in inputs],
        campaign.standings(timeline=timeline),
        [campaign.team.show(name, private=True).emails for name in ("Owls", "Goodguy Gang")],
        [
            each.summary
            for kind in ("team-registered", "ruling-adjust")
            for each in campaign.log(kind=kind, timeline=timeline)
        ],
        [(each.by, each.claim, each.status, each.ruling, each.retcon) for each in campaign.dispute.list()],
    )


def test_a_campaign_with_no_terminal_records_what_the_commands_would(referee, server, command, post, monkeypatch):
    imap, inbox, sent, port = post
    start(referee, command, monkeypatch)
    with Campaign.open() as campaign, Campaign.open("twin/campaign.db") as twin:
        add_teams(referee, command)
        set_up_the_mailbox(referee, imap, inbox, port)
        play_the_first_issue_with_the_mouse(referee, command, inbox)
        play_the_second_issue_by_keyboard(referee, command, inbox, campaign, twin)
        rule_and_be_disputed(referee, command, twin)
        uphold_it_by_a_retcon(referee, command, twin)
        slide_back(referee)

        assert decided(campaign) == decided(twin) != decided(twin, "main") == decided(campaign, "main")
        assert (campaign.about().issue, campaign.log(kind="ruling-adjust")) == (3, [])
        assert campaign.verify().timelines == ["main", "if-no-ruling-adjust-3"]
        # For each issue a bulletin, and one receipt: that of the reading which the referee confirmed.
        first_words = [each["Subject"].split()[0] for each in sent.to(OWLS)]
        assert first_words == ["Night", "Receipt"] * 2

    for path in OTHER_PAGES:
        referee.look_at(path)
    pages = {rule.endpoint for rule in server.app.url_map.iter_rules() if "GET" in rule.methods}
    assert pages - NO_PAGES - referee.checked == set()
