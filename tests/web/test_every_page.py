"""What holds for the whole desk, on every page that a link leads to."""

import subprocess
import sys
from io import BytesIO

from tests.campaigns import ORDERS, text
from tests.mail.post import mail
from tests.publish.site.unruly import ATTRIBUTE, SCRIPT, TEMPLATE, play_unruly
from tests.store.fixtures import cluster, home, hosted  # noqa: F401
from tests.web.client import every_page
from tests.web.test_words import TERMINAL_WORDS


def html_pages(desk, each_route):
    found = [(endpoint, page) for (endpoint, _), page in every_page(desk, each_route)]
    assert [page.url for _, page in found if page.status != 200] == []
    return [(endpoint, page) for endpoint, page in found if page.response.mimetype == "text/html"]


def test_markup_in_any_name_mail_or_reason_stays_text(tmp_path, visit):
    with play_unruly(tmp_path) as unruly:
        unruly.orders.submit(text(f"Everyone patrols Downtwon. {SCRIPT} {ATTRIBUTE}"), team=SCRIPT)
        unruly.orders.submit(BytesIO(mail(SCRIPT, sender="who@example.com", subject=ATTRIBUTE)))
    desk = visit()
    pages, review = html_pages(desk, each_route=2), desk.get("/review")
    pages += [
        ("a fragment", desk.get("/history/step?issue=1")),
        ("a fragment", desk.post("/missions/chances", desk.get("/missions").fields("issue"))),
        ("a trial", desk.get("/timelines/new?rule=foes_save").submit("edit")),
        ("a check", desk.get("/history/verify").submit("verify")),
        ("a refusal", desk.get("/new-team").submit("team", name=SCRIPT, email=ATTRIBUTE)),
        ("a refusal", desk.get("/history", query_string={"timeline": ATTRIBUTE})),
        ("a reply", review.submit("orders", text=ATTRIBUTE, team=ATTRIBUTE)),
    ]
    for _, page in pages:
        assert page.html.css("script:not([src]), [onerror], img[src=x]") == [], page.url
        assert "1337 &" not in page.text and "\u202e" not in page.text, page.url
        # Had it been escaped twice, the reader would see its entities.
        assert "&lt;" not in page.text and "&#39;" not in page.text, page.url
    assert len({endpoint for endpoint, page in pages if SCRIPT in page.text}) > 20
    assert all(any(each in page.text for _, page in pages) for each in (ATTRIBUTE, TEMPLATE))


def test_on_postgresql_a_turn_is_played_and_every_page_opens_in_plain_words(hosted, clock, visit):  # noqa: F811
    with hosted.new_campaign(clock) as campaign:
        desk = visit(hosted.location)
        desk.get("/review").submit("orders", files=[(BytesIO(path.read_bytes()), path.name) for path in ORDERS])
        assert "Issue 1 is resolved" in desk.get("/").submit("resolve").text
        trial = desk.get("/timelines/new?rule=foes_save").submit("edit")
        trial.submit("keep", "Make it canon", name="mine").submit("change", reason="Quicker")
        assert "Backed up to" in desk.get("/").submit("backup").text
        assert (campaign.about().timeline, campaign.verify().resolutions) == ("mine", 2)
        pages = html_pages(desk, each_route=1)
    assert len(pages) > 30
    assert [page.url for _, page in pages if "hunter2" in page.response.text] == []
    # A restore on a server, and the listener for phones, do need a terminal.
    wordy = {endpoint.partition(".")[0] for endpoint, page in pages if TERMINAL_WORDS.search(page.text)}
    assert wordy - {"table"} == {"settings_restore"}


def test_a_command_that_is_run_meanwhile_shows_on_the_next_page(played, visit, cli):
    desk = visit()
    assert "Parade" not in desk.get("/history").text
    assert cli("story Parade").status == 0
    assert "Parade" in desk.get("/history").text


def test_standings_imports_none_of_the_desk(campaign):
    code = "import sys; from ledger.cli.main import run; run(['standings']); print(*sys.modules)"
    loaded = set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split())
    assert "ledger.campaign" in loaded
    assert not {"ledger.web", "flask", "werkzeug", "waitress", "segno"} & loaded
