import pytest

from ledger import Campaign
from tests.campaigns import text
from tests.mail.post import mail, reading
from tests.release.frozen import thaw

NIGHT = "nightshift@example.org"
WROTE = "On Mon, 4 Jan 2027 at 10:00, Referee <referee@example.org> wrote:\n"
HEADERS = "From: Referee <referee@example.org>\nSent: 4 January 2027 10:00\nTo: Me\nSubject: Comics\n\n"
WAYS = {
    "marked": lambda sent: WROTE + "\n".join(f"> {line}" for line in sent.split("\n")),
    "unmarked": lambda sent: HEADERS + sent,
    "bare": lambda sent: sent,
}
EDITED = "Caffeine Downtown; Forklift Debris; Forklift speed; Woman Downtown"


def edited(sent):
    assert "Forklift patrols Downtown." in sent
    return sent.replace("Forklift patrols Downtown.", "Forklift takes Falling Debris. Forklift raises Speed.")


def read(campaign, body=None, html=None):
    return "; ".join(sorted(reading(campaign, mail(body, html, sender=NIGHT)).split("; ")))


def test_it_ends_with_what_each_hero_can_afford_and_the_orders(demo):
    own = " ".join(demo.bulletin(team="Night Shift").partition("Your team")[2].split())
    assert "Captain Caffeine (4/5/3/2) has 3.5 XP: enough for Focus 3 (costs 3)." in own
    assert "Moth Woman (4/3/4/3) has 3.5 XP. The cheapest step up costs 4." in own
    assert "Orders for issue 9: - Captain Caffeine patrols Downtown. - Forklift patrols Downtown." in own


@pytest.mark.parametrize("way", WAYS)
def test_a_form_is_played_whole_if_it_was_edited_and_otherwise_not_at_all(demo, way):
    sent, quote = demo.bulletin(team="Night Shift"), WAYS[way]
    assert read(demo, quote(edited(sent))) == EDITED
    assert read(demo, "Forklift rests.\n\n" + quote(sent)) == "Forklift rest"
    assert "Downtown" not in read(demo, "Great issue!\n\n" + quote(sent))


def test_a_line_typed_into_a_quoted_form_counts_with_the_rest(demo):
    quoted = WAYS["marked"](demo.bulletin(team="Night Shift"))
    typed = quoted.replace("> - Moth Woman patrols", "Forklift raises Speed\n> - Moth Woman patrols")
    assert read(demo, typed) == "Caffeine Downtown; Forklift Downtown; Forklift speed; Woman Downtown"


def test_a_form_edited_in_an_html_reply_is_played(demo):
    page = demo.bulletin(team="Night Shift", format="html").partition("<body>")[2].partition("</body>")[0]
    reply = f"<div>Forklift rests.</div><div>{WROTE}</div><blockquote>{page}</blockquote>"
    assert read(demo, html=reply) == "Forklift rest"
    assert read(demo, html=edited(reply).replace("Forklift rests.", "See below.")) == EDITED


@pytest.mark.parametrize(("start", "stop"), [("- Captain Caffeine patrols", "End of"), ("Orders for issue 9", "Keep")])
def test_its_lines_may_be_copied_to_the_top(demo, start, stop):
    sent = demo.bulletin(team="Night Shift")
    copied, quote = start + sent.partition(start)[2].partition(stop)[0], WAYS["marked"](sent)
    assert read(demo, edited(copied) + quote) == EDITED
    assert read(demo, copied + quote) == "Caffeine Downtown; Forklift Downtown; Woman Downtown"


def test_an_edit_further_down_a_thread_is_old(demo):
    quote = WAYS["marked"]
    assert (
        read(demo, "Forklift rests.\n\n" + quote(quote(edited(demo.bulletin(team="Night Shift"))))) == "Forklift rest"
    )


def test_a_form_is_still_untouched_after_the_game_has_moved_on(demo):
    sent = demo.bulletin(team="Night Shift")
    demo.ruling.capture("Moth Woman", reason="A large lamp")
    demo.ruling.xp("Forklift", 9, reason="Night school")
    assert read(demo, "Forklift rests.\n\n" + WAYS["marked"](sent)) == "Forklift rest"


def test_every_teams_form_reads_back_with_no_problem(demo):
    for team in (row.team for row in demo.standings()):
        form = demo.bulletin(team=team).partition("Orders for issue 9:")[2].partition("End of form")[0]
        [receipt] = demo.orders.check(text(form), team=team)
        assert (len(receipt.orders), len(receipt.problems)) == (len(demo.roster(team)), 0)


@pytest.mark.parametrize("way", WAYS)
def test_a_bulletin_in_the_wording_of_an_earlier_release_is_still_known(way, tmp_path):
    thaw(1, "mystery-men")
    sent = (tmp_path / "bulletin.txt").read_text("utf-8")
    with Campaign.open() as campaign:
        reply = mail("Spleen rests.\n\n" + WAYS[way](sent))
        assert reading(campaign, reply) == "Spleen rest"


def test_an_order_typed_elsewhere_in_a_quoted_copy_is_queried_and_nothing_else_is(campaign):
    campaign.ruling.xp("Spleen", 30, reason="Study")
    for _ in range(2):
        quoted = WAYS["marked"](campaign.bulletin(team="Goodguy Gang"))
        assert reading(campaign, mail("Spleen rests.\n\n" + quoted)) == "Spleen rest"
        typed = quoted.replace("> Your team", "> Silver Knight patrols the Airport.\n> Your team")
        assert reading(campaign, mail("Spleen rests.\n\n" + typed)) == "Spleen rest; !"
        campaign.issue.resolve(force=True)
