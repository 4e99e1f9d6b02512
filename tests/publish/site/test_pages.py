import re
import subprocess
from collections import Counter

import pytest

from events.games import command_of
from ledger import Campaign
from ledger.publish.site.links import page_of
from projections.games import hooks_of
from tests.campaigns import Clock, position_of, text
from tests.games.mystery_men.random_play import RandomSeason
from tests.needs import program
from tests.publish.site.reading import dead_links, page, table, texts, words
from tests.publish.site.unruly import ATTRIBUTE, SCRIPT, TEAMS, TEMPLATE


def standings_shown(node):
    return [
        [*texts(row, ".team span + span"), *map(int, texts(row, "td > b"))] for row in node.css(".standings tbody tr")
    ]


def standings_of(campaign, at=None):
    return [[s.team, s.rank, s.fame, s.fortune, s.luck, s.champion_index] for s in campaign.standings(at=at)]


def test_no_link_is_dead_and_nothing_comes_from_another_host(demo_site, unruly_site):
    assert dead_links(demo_site) == dead_links(unruly_site) == []
    assert not re.search(
        r"url\(|@import|https?:", "".join((demo_site / f).read_text() for f in ("site.css", "dice.js"))
    )


def test_the_front_page_has_the_standings_the_headlines_the_deadline_and_the_commitment(demo, demo_site):
    front, notice = page(demo_site, "index.html"), demo.issue.show()
    assert standings_shown(front) == standings_of(demo)
    assert texts(front, ".headline h3, .headline p") == [
        "mission Falling Debris",
        "What went up is coming down.",
        "Reward: +2 Fame, +2 Fortune.",
    ]
    assert front.css_first("time").attributes["datetime"] == notice.due.isoformat()
    assert texts(front, "#commitment code") == [notice.commitment]


def test_movement_is_told_in_words_and_signs(played):
    before = {row.team: row for row in played.standings()}
    last = played.standings()[-1].team
    played.ruling.adjust(last, fame=50, reason="A parade")
    played.issue.resolve(force=True)
    played.site("site")
    now, row = played.standings()[0], page("site", "index.html").css_first(".standings tbody tr")
    assert texts(row, "small")[:2] == [f"▲up {before[last].rank - 1}", f"+{now.fame - before[last].fame}"]


def test_the_map_shows_levels_rewards_headquarters_and_the_last_patrols(campaign):
    campaign.orders.submit(text("Mr. Spleen patrols the Airport, ignoring private life."))
    campaign.issue.resolve(force=True)
    campaign.site("site")
    city = page("site", "index.html").css_first("#city")
    drawn = {" ".join(texts(each, ".name")): texts(each, "text:not(.name), title") for each in city.css("svg > g")}
    assert len(drawn) == len(table(city)) == 9
    assert drawn["Airport"] == ["★ level 1", "+1 Fortune", "Patrol", "Goodguy Gang", "GG"]
    assert drawn["Burns Industrial Park"] == ["★★ level 2", "+1 Fame", "+1 Fortune", "HQ", "Goodguy Gang", "GG"]
    assert "Townsville Business District" in drawn
    assert next(row for row in table(city) if "Airport" in row[0])[2].startswith("Goodguy GangMr. Spleen: ")


def test_history_has_the_standings_after_every_issue_and_a_table_for_each_chart(demo, demo_site):
    history, after = page(demo_site, "history.html"), [standings_of(demo, f"issue:{n}") for n in range(1, 9)]
    assert [standings_shown(each) for each in history.css(".shelf details")] == after[::-1]
    assert [standings_shown(page(demo_site, f"issue-{n}.html")) for n in range(1, 9)] == after
    charts = history.css(".chart")
    assert len(charts) == 4
    for column, chart in enumerate(charts, 2):
        teams = texts(chart, "thead th")[1:]
        shown = [dict(zip(teams, map(int, row), strict=True)) for row in table(chart, "td")[1:]]
        assert shown == [{row[0]: row[column] for row in rows} for rows in after]
        assert (
            len(set(texts(chart, ".series text"))) == len({each.attrs["points"] for each in chart.css("polyline")}) == 6
        )


def test_a_higher_score_is_drawn_higher_and_on_its_rule(demo_site):
    chart = page(demo_site, "history.html").css_first(".chart")
    rules = {int(words(each)): float(each.attrs["y"]) - 4 for each in chart.css("text.y")}
    ends = {words(each.css_first("title")): float(each.css("circle")[-1].attrs["cy"]) for each in chart.css(".series")}
    assert ends["Amazing Amazers"] == pytest.approx(rules[5])
    assert rules[20] < ends["Strike Force Seven"] < rules[15] < ends["Night Shift"]


def test_an_issues_page_has_its_bulletin_with_stories_told_late(demo):
    demo.story("It rained throughout.", issue=2)
    demo.site("site")
    for issue in range(1, 9):
        mailed = demo.bulletin(issue).partition("Keep this mail")[0]
        shown = texts(page("site", f"issue-{issue}.html"), ".bulletin :is(h2, h3, p, li), div.caption p")
        if issue < 8:
            mailed = re.sub(r"Orders are due by .*\n\n", "", mailed)
        prose = [each for each in mailed.split("\n\n")[1:] if "---  " not in each]
        prose = [each for each in prose if not each.startswith("seed ") and not re.fullmatch("[0-9a-f]{64}", each)]
        assert re.findall(r"\w+", " ".join(shown)) == re.findall(r"\w+", " ".join(prose))
    assert "It rained throughout." in words(page("site", "issue-2.html").body)


def test_an_issues_page_has_the_orders_and_every_blow(demo, demo_site):
    issue = page(demo_site, "issue-2.html")
    assert "Silver Knight patrols Airport." in texts(issue, ".orders li")
    assert "Goodguy Gang · Amended by the referee: Knite is a typo" in texts(issue, ".orders figcaption")
    blows = [each.summary.partition(": ")[2] for each in demo.log(kind="blow") if each.issue == 2]
    assert [each.text(deep=False).strip() for each in issue.css(".blows div")] == [f"{blow}." for blow in blows]
    rolled = [each.summary for each in demo.log(kind="roll") if each.issue == 2]
    assert len(issue.css(".blows a")) == sum("to save" in each or "for damage" in each for each in rolled) > 20


def test_a_teams_page_accounts_for_each_point(demo, demo_site):
    team = page(demo_site, "team-garden-club.html")
    assert texts(team, "blockquote") == ["They meet on Tuesdays in a greenhouse. Evil is a weed."]
    assert "Speed went from 2 to 3 in issue 6." in texts(team, ".hero p")
    subjects = [(hero.hero, "xp") for hero in demo.roster("Garden Club")]
    subjects += [("Garden Club", each) for each in ("fame", "fortune", "luck")]
    assert [[(row[0], row[1].lower()) for row in table(each)] for each in team.css(".account")] == [
        [(f"#{each.issue}", each.reason.lower()) for each in demo.explain(*subject)] for subject in subjects
    ]
    assert [table(each)[-1][3] for each in team.css("#points .account")] == texts(team, ".splash dd")[:3]


def test_the_awards_of_a_past_season_stay_when_play_goes_on(demo):
    given = [each.award for each in demo.awards()]
    demo.ruling.adjust("Amazing Amazers", fame=99, reason="A comeback")
    demo.site("site")
    now, season = page("site", "awards.html").css(".panel")
    assert texts(now, "h3") == texts(season, "h3") == given
    assert (texts(now, "b")[0], texts(season, "b")[0]) == ("Amazing Amazers", "Strike Force Seven")


def test_every_roll_has_the_faces_and_the_verdict_that_audit_gives(unruly, unruly_site):
    shown = {each.id: each for issue in (1, 2, 3) for each in page(unruly_site, f"rolls-{issue}.html").css(".roll")}
    assert shown.keys() == {each.address for each in unruly.rolls()}
    reasons = Counter()
    for address in [each for each in shown if "/table" in each or each.endswith("tenth")]:
        proof, roll = unruly.audit(address), shown[address]
        assert texts(roll, ".die") == [str(die.face) for die in proof.dice]
        said = [f"{proof.verdict} {proof.why}.".lower()] if proof.verdict != "proved" else []
        assert (roll.attrs["data-verdict"], [each.lower() for each in texts(roll, ".verdict")]) == (proof.verdict, said)
        assert bool(roll.css("button")) == bool(proof.openssl)
        reasons[proof.why] += 1
    # Proved, pending, typed, forced, a lost seed and a late one.
    assert len(reasons) == 6


def test_a_roll_that_only_a_retcon_brought_about_says_so(demo, demo_site):
    marked = [each.parent.id for each in page(demo_site, "rolls-4.html").css(".verdict")]
    assert (
        marked == [r.address for r in demo.rolls() if r.issue == 4 and "later edit" in demo.audit(r.address).why] != []
    )


def test_the_openssl_lines_print_what_the_page_says(unruly_site):
    program("openssl", "openssl")
    rolls = page(unruly_site, "rolls-1.html")
    for part in (rolls.css_first("#check"), rolls.css_first('[id="1/table/señor-niño/1"]')):
        assert len(part.css(".shell pre")) >= 2
        for command, expected in zip(part.css(".shell pre"), texts(part, ".shell samp"), strict=True):
            ran = subprocess.run(["sh", "-c", command.text()], capture_output=True, text=True, check=True)
            assert ran.stdout.rpartition("= ")[2].split() == expected.split()


def test_the_timelines_are_a_tree_with_reasons(demo_site):
    timelines = page(demo_site, "timelines.html")
    assert texts(timelines, ".tries") == ['Added: A new house rule, "Only heroes can save against a blow" (issue 7)']
    timelines.css_first(".tries").decompose()
    assert texts(timelines, ".branches li") == [
        "main former canon Where it all began.",
        "lost-letter canon Leaves main in issue 4.",
        "no-dodging What If? Leaves lost-letter in issue 7.",
    ]
    assert "spam folder" in words(timelines.css_first("#retcons"))
    assert texts(timelines, "#disputes :is(blockquote, .caption)") == ["A 1? Really?", "Rejected. The roll is proved."]
    assert "Knite is a typo" in words(timelines.css_first("#rulings"))
    for name in ("main", "lost-letter"):
        rows = {row[0]: row[1:] for row in table(page(demo_site, f"timeline-{name}.html").css_first(".diff"))}
        assert [re.findall(r"Fortune (\d+)", each) for each in rows["Garden Club"]] == [["0"], ["2"]]


def test_a_what_if_is_compared_with_canon_as_it_then_was(demo, demo_site):
    differing = [each.team for each in demo.diff("canon", "no-dodging", at="issue:8").standings]
    assert [row[0] for row in table(page(demo_site, "timeline-no-dodging.html").css_first(".diff"))] == differing
    demo.issue.resolve(force=True)
    demo.site("site", publish=["No Dodging"])
    assert texts(page("site", "timeline-no-dodging.html"), ".diff") == texts(
        page(demo_site, "timeline-no-dodging.html"), ".diff"
    )


def test_a_what_if_of_an_unpublished_one_hangs_from_canon(played):
    played.what_if("private", rules=["foes_save=false"])
    played.what_if("deeper", timeline="private", from_="issue:1")
    played.site("site", publish=["deeper", "canon"])
    assert texts(page("site", "timelines.html"), ".branches li")[1:] == [
        "deeper What If? Leaves main in issue 1."
        'Added: A new house rule, "Only heroes can save against a blow" (issue 1)'
    ]
    for name in ("timeline-deeper.html", "timelines.html"):
        assert "Only heroes can save against a blow" in words(page("site", name).body)
    assert dead_links("site") == []


def test_a_dispute_over_a_roll_that_a_retcon_took_away_has_no_link(campaign):
    campaign.dispute.open(campaign.roll("d6", by="referee").address, reason="Cocked")
    campaign.issue.resolve(force=True)
    campaign.what_if("unrolled", drop=[position_of(campaign, "table-roll")])
    campaign.retcon("unrolled", reason="It was cocked")
    campaign.site("site")
    assert dead_links("site") == []


def test_the_house_rules_are_those_in_force(campaign):
    campaign.rules.set("foes_save=false", reason="Fights drag on")
    campaign.rules.set("districts.airport=false", reason="Fog")
    campaign.site("site")
    rules = page("site", "rules.html")
    assert texts(rules, "h2") == ["Changed in play", "Mystery Men", "The districts"]
    assert [each for each in texts(rules, ".rules li") if "changed" in each] == [
        "Only heroes can save against a blow. changed Usually: Foes can save against a blow, as heroes can."
    ]
    said = words(rules.css_first(".rules"))
    own = [rule for rule in campaign.rules.show() if rule.game == "Mystery Men" and "districts" not in rule.key]
    assert [rule.words in said for rule in own] == [rule.applies for rule in own]
    assert "needs 6 or more" in said and "[" not in said
    assert "Airport is closed to patrols" in texts(rules, "main li")[1]
    assert ("Fights drag on" in texts(rules, "main li")[0], len(table(rules))) == (True, 8)


def test_another_game_has_a_page_and_the_front_page_when_there_are_no_teams(evening):
    game, site = evening
    title, front = hooks_of(game).title, page(site, "index.html")
    assert title in texts(front, "h2")
    assert not re.search("standings|Orders are due|The city", words(front.css_first("main")))
    own = page(site, page_of("game", command_of(game)))
    assert (texts(own, "h1"), "In issue 1" in texts(own, "h2")) == ([title], True)
    assert "Mystery Men" not in texts(page(site, "rules.html"), "h2")
    assert dead_links(site) == []


def test_a_games_news_and_its_part_of_a_diff_are_told(campaign):
    campaign.story_points.add("Wolfgirl")
    campaign.story_points.spend("It is a full moon", by="Wolfgirl", type="stunt")
    joined = campaign.story_points.add("Mr. Spleen").events[0]
    campaign.issue.resolve(force=True)
    campaign.what_if("cloudy", drop=[joined.position])
    campaign.site("site", publish=["cloudy"])
    assert 'The change "It is a full moon" is made. Paid: Wolfgirl 2.' in texts(
        page("site", "game-story-points.html"), "li"
    )
    assert "Story points, on cloudy" in texts(page("site", "timeline-cloudy.html"), "h2")
    assert "Story points" in texts(page("site", "rules.html"), "h2")


@pytest.mark.parametrize("first_issue", [1, 40])
def test_a_campaign_with_nothing_in_it_has_a_site(first_issue):
    with Campaign.new("Empty", first_issue=first_issue) as campaign:
        for _ in range(2):
            campaign.site("site")
            assert "No team has registered yet." in texts(page("site", "index.html"), "p")
            assert dead_links("site") == []
            campaign.issue.resolve(force=True)


def test_names_stay_text_and_make_plain_file_names(unruly_site):
    assert [each.name for each in unruly_site.parent.iterdir()] == ["site"]
    pages = {each.name: page(unruly_site, each.name) for each in unruly_site.glob("*.html")}
    assert [name for name in pages if not re.fullmatch("[a-z0-9-]{1,100}.html", name)] == []
    assert sorted(words(tree.css_first("title")) for name, tree in pages.items() if name.startswith("team-")) == sorted(
        f"{team} · {SCRIPT}" for team in TEAMS
    )
    for tree in pages.values():
        assert {each.html for each in tree.css("script:not(#facts), img, [onerror]")} <= {
            f'<script src="{name}.js" defer=""></script>' for name in ("dice", "forms", "orders", "join")
        }
    assert {SCRIPT, ATTRIBUTE, "../x"} <= set(texts(pages["history.html"], "svg title"))
    assert TEMPLATE in texts(pages["team-script-alert-1-script.html"], "svg title")


@pytest.mark.parametrize("seed", range(3))
def test_a_random_season_with_retcons_and_what_ifs_has_a_sound_site(seed, tmp_path):
    with RandomSeason(tmp_path / "campaign.db", seed, Clock(), teams=3) as season:
        campaign = season.play(2)
        campaign.what_if("stopped", from_="issue:1", stop=True)
        campaign.what_if("unresolved", drop=[position_of(campaign, "issue-resolved", 0)])
        campaign.what_if("harder", rules=["foes_save=false"])
        campaign.retcon("harder", reason="Why not")
        season.play(1).undo()
        campaign.site("site", publish=["stopped", "unresolved"])
        assert dead_links("site") == []
        assert standings_shown(page("site", "index.html")) == standings_of(campaign)
        assert sum(len(page("site", f"rolls-{n}.html").css(".roll")) for n in (1, 2, 3)) == len(campaign.rolls())
