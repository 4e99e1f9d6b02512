"""Following a hero, a point or a retcon through the site."""

import re

import pytest

from ledger.publish.site.links import page_of
from tests.campaigns import new_campaign, team_file, text
from tests.publish.site.reading import dead_links, page, table, texts, words


def followed(site, link):
    name, _, anchor = link.attributes["href"].partition("#")
    return page(site, name).css_first(f'[id="{anchor}"]') if anchor else page(site, name).body


def test_a_name_in_the_bulletin_leads_to_the_heros_story(demo, demo_site):
    links = page(demo_site, "issue-3.html").css(".bulletin a.name")
    assert {words(link) for link in links} == {hero.hero for hero in demo.roster(at="issue:3")}
    for link in {words(link): link for link in links}.values():
        assert texts(followed(demo_site, link), "h1") == [f"The story of {words(link)}"]


def test_a_heros_story_has_each_fight_and_all_the_damage_dealt(demo, demo_site):
    story = page(demo_site, "hero-umbrella-man.html")
    assert [each.id for each in story.css(".chapter")] == [f"issue-{number}" for number in range(1, 9)]
    fights = [each for each in demo.log(kind="fight-began") if "Umbrella-Man" in each.summary]
    assert [link.attributes["href"] for link in story.css(".chapter li a")] == [
        f"issue-{each.issue}.html#fight-{each.position}" for each in fights
    ]
    blows = " ".join(each.summary for each in demo.log(kind="blow"))
    dealt = re.findall(r": Umbrella-Man(?:, reinforcing,)? strikes [^:,]* for (\d+):", blows)
    assert sum(map(int, re.findall(r"deals (\d+) damage", words(story.body)))) == sum(map(int, dealt)) > 0


def test_a_points_link_lands_on_what_made_it(demo_site):
    landed = set()
    for row in page(demo_site, "team-night-shift.html").css("#points tbody tr"):
        reason, place = texts(row, "td")[1], followed(demo_site, row.css_first("a"))
        assert re.search(rf"Night Shift [+-]\d+ \w+: {re.escape(reason)}", words(place), re.IGNORECASE)
        assert (place.tag == "details") == reason.startswith(("Crime thwarted", "Mission won"))
        landed.add(place.tag)
    assert landed == {"details", "li"}


def test_orders_that_came_to_nothing_are_marked(campaign):
    campaign.ruling.capture("Silver Knight", reason="A trap")
    campaign.ruling.bonus("Mr. Spleen", "focus", -20, reason="A wedding")
    orders = "Mr. Spleen patrols Downtown. Achtung Baby raises Power."
    campaign.orders.submit(text(orders), team="Goodguy Gang")
    campaign.issue.resolve(force=True)
    campaign.site("site")
    [gang] = [each for each in page("site", "issue-1.html").css(".orders") if "Goodguy" in words(each)]
    assert sorted((*texts(each, "b"), *texts(each, ".tag")) for each in gang.css("li")) == [
        ("Achtung Baby",),
        ("Achtung Baby", "failed"),
        ("Mr. Spleen", "sat out"),
        ("Silver Knight", "captive"),
    ]
    assert "sat out" in texts(page("site", "hero-mr-spleen.html"), ".chapter .tag")


def test_a_save_shows_its_bonus_and_what_it_needed(demo_site):
    saves = [each for each in texts(page(demo_site, "issue-3.html"), ".blows p") if each.startswith("save")]
    assert "save 4 +2 Speed lead = 6 needing 6: made it" in saves
    assert "save 4 needing 6: missed it" in saves


def test_a_retcon_is_noted_on_the_issue_that_it_rewrote_and_told_in_full_once(demo_site):
    issues = {number: page(demo_site, f"issue-{number}.html") for number in range(1, 10)}
    noted = [number for number, tree in issues.items() if tree.css(".rewritten")]
    assert noted[0] == 4 and noted[-1] <= 6
    assert issues[4].css_first(".rewritten a").attributes["href"] == "timeline-lost-letter.html"
    assert sum("Retcon! History has changed" in texts(tree, "h2") for tree in issues.values()) == 1


def test_a_comparison_says_when_its_standings_stood(demo_site):
    timeline = page(demo_site, "timeline-lost-letter.html")
    assert "The standings after issue 5" in texts(timeline, "h2")
    assert re.search(r"after issue 5, on \w+ \d+ \w+ \d{4}", words(timeline.css_first("#as-of")))


def test_differing_rolls_are_counted_and_those_on_both_sides_are_told_with_their_dice(demo, demo_site):
    rolls, shown = demo.diff("canon", "no-dodging", at="issue:8").rolls, page(demo_site, "timeline-no-dodging.html")
    rows = table(shown.css_first("#rolls"))
    counts = re.findall(r"(\d+) rolls? \w+ made only", words(shown.css_first("#rolls")))
    assert sum(map(int, counts)) + len(rows) == len(rolls)
    assert len(shown.css("#rolls th a")) == len(rows) > 0
    assert all(first != second and " rolls " in roll for roll, first, second in rows)


def test_only_the_latest_bulletin_calls_for_orders_and_the_open_issue_has_its_stories_and_rulings(demo):
    demo.story("The sirens are silent.")
    demo.ruling.adjust("Night Shift", fame=1, reason="A parade")
    demo.site("site")
    issues = {number: words(page("site", f"issue-{number}.html").body) for number in range(1, 10)}
    assert [number for number, said in issues.items() if "Orders are due" in said] == [8, 9]
    assert "The sirens are silent." in issues[9] and "A parade" in issues[9]
    assert dead_links("site") == []


def test_the_index_and_each_award_are_explained(demo_site):
    for name in ("index.html", "issue-3.html", "history.html", "team-night-shift.html", "awards.html"):
        assert "The Champion Index is" in words(page(demo_site, name).body)
    assert words(page(demo_site, "awards.html").body).count("It goes to") == 7


def test_names_that_look_like_markup_link_only_where_they_are_names(tmp_path):
    heroes = ["li", "amp", "A & <b>", "x27 O'p"]
    teams = [team_file("Odd", *(f"{name} 3/3/3/3" for name in heroes))]
    with new_campaign(tmp_path, teams=teams) as campaign:
        campaign.story("Fish & chips for li, amp, A & <b> and x27 O'p.")
        campaign.issue.resolve(force=True)
        campaign.site("site")
    [story] = [each for each in page("site", "issue-1.html").css(".bulletin p") if "Fish" in words(each)]
    assert (words(story), texts(story, "a")) == ("Fish & chips for li, amp, A & <b> and x27 O'p.", heroes)
    assert story.css_first("a").attributes["href"] == page_of("hero", "li")


@pytest.mark.parametrize("evening", ["funnel"], indirect=True)
def test_counted_dice_say_that_they_count_successes(evening):
    rolls = [words(each) for each in page(evening[1], "rolls-1.html").css(".roll") if "/strip-" in each.id]
    assert rolls and all(re.search(r"= \d+ success", each) for each in rolls)
