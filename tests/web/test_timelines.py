"""The screen What If?."""

from datetime import timedelta

import pytest

from ledger import Campaign
from tests.campaigns import stored_rows

ROLL = "3/focus/umbrella-man"
ORDERS = "/timelines/new?issue=7&team=Goodguy+Gang"


@pytest.fixture
def desk(demo, visit):
    return visit()


def standings(page, side):
    rows = page.html.css(f".panel.{side} tbody tr")
    return [(row.css_first("th").text(), *(int(each.text()) for each in row.css("b"))) for row in rows]


def as_shown(rows):
    return [(row.team, row.rank, row.fame, row.fortune, row.luck, row.champion_index) for row in rows]


def kept(page, demo):
    page.submit("keep", name="mine")
    return demo.diff("canon", "mine")


def is_like(ours, theirs):
    return ours.rolls and (ours.standings, ours.roster, ours.rolls) == (theirs.standings, theirs.roster, theirs.rolls)


def test_trying_stores_nothing_and_shows_both_histories(desk, demo):
    before, page = stored_rows(), desk.get("/timelines/new?rule=foes_save").submit("edit")
    assert stored_rows() == before
    demo.what_if("same", rules=["foes_save=false"])
    assert standings(page, "ours") == as_shown(demo.standings())
    assert standings(page, "theirs") == as_shown(demo.standings(timeline="same")) != standings(page, "ours")
    charted = {each.text() for each in page.follow("Fame").html.css(".drift figcaption")}
    drift = demo.diff("canon", "same", drift=True).drift
    pairs = (({(r.team, r.fame) for r in each.first}, {(r.team, r.fame) for r in each.second}) for each in drift)
    assert charted == {team for first, second in pairs for team, _ in first - second}


def test_a_rule_can_hold_from_a_later_issue(desk, demo):
    page = desk.get("/timelines/new?rule=foes_save").submit("edit", since="7")
    assert is_like(kept(page, demo), demo.diff("canon", "no-dodging"))


def test_a_rule_that_was_set_is_given_another_value_in_its_place(desk, demo):
    [made, *_] = demo.rules.set("round_limit=20", reason="Quicker")
    form = desk.get(f"/timelines/new?event={made.position}")
    assert "round_limit" in form.submit("edit", value="-4").fault.lower()
    kept(form.submit("edit", value="30"), demo)
    assert [each.summary.count("30") for each in demo.log(kind="rule-set", timeline="mine")] == [1]


def test_a_rolls_faces_are_forced(desk, demo):
    page = desk.get(f"/history/events/{ROLL}").follow("What if it had").submit("edit", **{"die-0": "6"})
    assert is_like(kept(page, demo), demo.what_if("same", rolls={ROLL: [6]}).diff)


def test_a_form_that_is_sent_as_it_was_filled_in_changes_nothing(desk):
    for link in desk.get("/timelines/new?issue=8").html.css("main p a.chip")[-3:]:
        page = desk.get(link.attributes["href"]).submit("edit")
        assert "are the same" in page.text and not page.html.css(".differs"), link.text()


def test_orders_from_lists_and_as_text_come_to_the_same(desk, demo):
    form = desk.get(ORDERS)
    chosen = {f"does-{n}": "patrol:Downtown" for n in range(3)} | {f"how-{n}": None for n in range(3)}
    as_text = form.submit("words", text="Goodguy Gang, issue 7\r\nEveryone patrols Downtown.")
    from_lists = form.submit("edit", **chosen)
    assert standings(from_lists, "theirs") == standings(as_text, "theirs") != standings(as_text, "ours")
    assert from_lists.follow("Change").fields("edit")["does-0"] == ["patrol:Downtown"]


def test_orders_that_cannot_be_read_stay_in_their_box(desk):
    typed = "Goodguy Gang, issue 7\nSpleen patrols Atlantis."
    page = desk.get(ORDERS).submit("words", text=typed)
    assert (page.fault.startswith("The orders, line 2"), page.fields("words")["text"]) == (True, [typed])


def test_edits_add_up_and_can_be_left_out(desk, demo):
    page = desk.get("/timelines/new?issue=3&mission=Haunted+Subway").submit("edit", fame="9")
    page = page.follow("Add another").follow("Kidnapped").submit("edit", **{"count-0": "0"})
    page = page.follow("Add another").submit("rule", rule="foes_save").submit("edit")
    assert len(page.html.css(".edits li")) == 2
    kept(page.submit("again", without="1"), demo)
    was, now = (demo.issue.recall(3, timeline=name).announcement["missions"] for name in (None, "mine"))
    assert (now[0].get("foes", []), now[1]) == (was[0]["foes"][1:], was[1] | {"fame": 9})
    assert demo.rules.show(timeline="mine") == demo.rules.show()


def test_a_ruling_is_dropped_and_that_is_made_canon_after_a_preview(desk, demo):
    fame = demo.standings()
    demo.ruling.adjust("Night Shift", fame=5, reason="For the parade")
    page = desk.get(desk.get("/history").html.css(".what-if")[-1].attributes["href"]).submit("edit")
    preview = page.submit("keep", press="Make it canon")
    assert ("Night Shift: Fame 14, not 19" in preview.text, demo.about().timeline) == (True, "lost-letter")
    assert "reason is empty" in preview.submit("change").fault
    preview.submit("change", reason="There was no parade")
    assert (demo.standings(), demo.about().timeline) == (fame, "if-no-ruling-adjust-9")
    assert "moved on" in preview.submit("change", reason="Again").fault


def test_a_trial_is_kept_once_and_only_on_the_history_that_it_showed(desk, demo):
    page = desk.get(ORDERS).submit("edit")
    demo.story("Meanwhile")
    stale = page.submit("keep")
    assert "moved on" in stale.fault
    page = stale.submit("again")
    page.submit("keep", name="new"), page.submit("keep", name="other")
    assert [each.name for each in demo.timelines()][3:] == ["new"]
    assert desk.get("/timelines").follow("new").html.css_first("h1").text(deep=False).strip() == "new"


def test_the_site_shows_what_is_published_until_it_is_taken_off(played, visit, tmp_path):
    def is_on_site():
        played.site("site")
        return any("secret-history" in each.name for each in (tmp_path / "site").rglob("*.html"))

    played.what_if("secret-history", rules=["foes_save=false"])
    page = visit().get("/timelines/secret-history").submit("publish", press="Publish")
    assert is_on_site()
    page.submit("publish", press="Take it off")
    assert not is_on_site()


def test_undo_redo_and_the_way_back_to_a_former_canon(desk, demo):
    assert "no undo to take back" in desk.get("/canon/redo").text
    demo.ruling.adjust("Night Shift", fame=5, reason="For the parade")
    ruled = demo.standings()
    home = desk.get("/timelines").follow("Undo").submit("change")
    assert (demo.standings() != ruled, "It is undone" in home.text) == (True, True)
    tree = desk.get("/timelines").follow("Redo").submit("change")
    assert demo.standings() == ruled
    tree.follow("Go back to main").submit("change", reason="It was better")
    assert demo.about().timeline == "restored-1" and demo.verify()
    assert {desk.get(f"/timelines/{each.name}").status for each in demo.timelines()} == {200}


def test_a_wrong_clock_is_corrected(played, visit, clock):
    assert "Nothing is dated in the future" in visit().get("/canon/clock").text
    ahead = visit(clock=lambda: clock() + timedelta(days=400))
    ahead.get("/history/events/1").submit("dispute", claim="From the future", insist="on")
    visit().get("/canon/clock").submit("change")
    assert played.about().timeline == "clock-1"


@pytest.mark.parametrize(("link", "points"), [("", 18), ("with a refund", 20)])
def test_the_way_back_from_paid_history_may_refund_it(visit, clock, link, points):
    with Campaign.new("Comic", clock=clock) as comic:
        comic.story_points.add("Ann")
        comic.story_points.add("Bob")
        comic.what_if("dry", drop=[comic.story("It rains")[0].position])
        comic.story_points.propose("No rain", by="Ann", what_if="dry")
        comic.story_points.close()
        page = visit().get("/canon/retcon?timeline=main")
        (page.follow(link) if link else page).submit("change", reason="It did rain")
        assert (comic.about().timeline, comic.explain("Ann", "points")[-1].balance) == ("restored-1", points)


def test_dice_that_explode_take_more_faces(campaign, visit):
    campaign.roll("d6!", by="Wolfgirl", faces=[3])
    form = visit().get(f"/timelines/new?event={campaign.rolls()[-1].position}")
    assert "no faces" in form.submit("edit", faces="six").fault
    form.submit("edit", faces="6, 2").submit("keep", name="mine")
    assert campaign.rolls(timeline="mine")[-1].total == 8
