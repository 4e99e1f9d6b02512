import re
from collections import Counter
from itertools import chain, pairwise

import pytest

from ledger import Campaign
from ledger.games.mystery_men.pages import flavour_text as jokes
from ledger.games.mystery_men.pages.deck import Deck
from ledger.games.mystery_men.pages.fight_lines import LINES
from ledger.games.mystery_men.pages.turn_report import FOILED, NOT_FOILED
from ledger.publish.document import WIDTH
from tests.campaigns import stored_rows, team_file, text
from tests.games.mystery_men.pages.claims import fights_in, paragraphs, turn_of, turning_points

POOLS = [*jokes.CRIMES, *jokes.FATES.values(), *jokes.QUIPS.values()]
POOLS += [jokes.MONIKERS, jokes.SUPERVILLAINS, jokes.TROUBLES, jokes.APOLOGIES, jokes.POWERS, jokes.CRIES]


def prose(bulletin):
    return " ".join(bulletin.split())


def shape(line):
    return re.compile(r"(?<!\w)" + re.sub(r"\\{\w+\\}", ".*?", re.escape(line).removeprefix(r"\{party\}")) + r"(?!\w)")


@pytest.fixture(scope="module")
def demo_issues(demo_folder):
    with Campaign.open(demo_folder / "campaign.db") as campaign:
        return [(paragraphs(campaign, issue), fights_in(turn_of(campaign, issue))) for issue in range(1, 9)]


def test_no_joke_comes_twice_within_three_issues_of_the_demo(demo_issues):
    told = []
    for issue, (said, _) in enumerate(demo_issues):
        lines = [joke for joke in chain(*POOLS) for each in said if shape(joke).search(each)]
        told += [(joke, issue) for joke in (*lines, *(line for _, line, _, _ in turning_points(said)))]
    assert len(told) > 120
    told.sort()
    assert [a for a, b in pairwise(told) if a[0] == b[0] and b[1] - a[1] <= 3] == []


def test_nor_in_any_campaign_however_busy():
    for pool in POOLS:
        for first in range(1, 30):
            decks = [Deck(issue) for issue in range(first, first + 4)]
            dealt = [joke for deck in decks for _ in range(12) if (joke := deck.joke(pool))]
            assert sorted(dealt) == sorted(set(pool))


def test_no_sentence_pattern_tells_more_than_a_quarter_of_the_demos_fights(demo_issues):
    fights = sum(len(each) for _, each in demo_issues)
    found = [each for said, _ in demo_issues for each in turning_points(said)]
    assert len(found) == fights > 30
    assert max(Counter(kind for _, _, kind, _ in found).values()) <= fights / 4
    for line in (*FOILED, *NOT_FOILED, *chain(*LINES.values())):
        assert sum(bool(shape(line).search(paragraph)) for paragraph, *_ in found) <= fights / 4, line


def test_it_reads_the_same_every_time_and_records_nothing(demo):
    before, first = stored_rows(), demo.bulletin(3)
    demo.bulletin(2)
    assert (demo.bulletin(3), stored_rows()) == (first, before)


def test_a_hero_let_go_as_the_season_ends_is_not_still_a_captive(demo):
    assert "Let go as the season ends: Avalancheer and Mighty Colossus." in demo.bulletin(8)
    assert "captive" not in demo.bulletin(8).partition("Meanwhile")[2]


def test_it_ranks_the_teams_in_each_currency_and_says_why_shares_differ(demo):
    report = prose(demo.bulletin(8))
    assert "Rank in Fame Fortune Luck Average" in report
    assert "Night Shift 2nd 5th 1st 2.67" in report
    assert "8 Fame and 2 Luck will not split 6 ways, so what is left over goes to whoever had more Luck" in report


def one_fight(campaign, more, mission=""):
    """The bulletin of a mission that Ann cannot lose."""
    campaign.team.add(team_file("Solo", f"Ann 20/20/3/9\n{more}", "Bo 1/1/1/1", "Cy 1/1/1/1"), carried_over=True)
    foe = '[[missions.foes]]\nname = "Imp"\npower = 1\nspeed = 1\nwits = 1\nfocus = 1'
    campaign.issue.announce(text(f'[[missions]]\nname = "Volcano"\n{foe}\n{mission}'))
    campaign.orders.submit(text("Ann takes the Volcano mission."), team="Solo")
    campaign.issue.resolve(force=True)
    return prose(campaign.bulletin())


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("powers = ['Can fly.']\nbattle_cry = '\"Up and away\"'", ['"Can fly"', '"Up and away!"']),
        ("powers = ['the {0} \"ray\"']\ncostume = 'red, mostly'", ["\"the {0} 'ray'\"", '"red, mostly."']),
        ("", []),
    ],
)
def test_a_players_words_are_quoted_however_they_were_typed(campaign, typed, printed):
    story = one_fight(campaign, typed).partition("Special missions")[2].partition("Rewards")[0]
    assert re.findall(r'"[^"]*"', story) == printed


def test_the_end_of_the_world_is_foretold_and_leads_the_issue(campaign):
    doom = '[[missions]]\nname = "Comet"\nends_world = true\ncost = { fame = 2 }'
    campaign.issue.announce(text(doom))
    assert "If nobody wins it, every team loses 2 Fame. If nobody wins it, the world ends." in prose(
        campaign.bulletin()
    )
    campaign.issue.resolve(force=True)
    assert paragraphs(campaign, 1)[2] == "The end of the world!"


def test_a_season_that_the_referee_starts_is_news_and_its_reset_is_no_loss(played):
    played.ruling.adjust("Goodguy", fame=31, reason="Cheek")
    played.issue.resolve(force=True)
    played.season.start(reset=True)
    for _ in range(2):
        report = prose(played.bulletin())
        assert "Season 1 is over! The awards" in report and "Saved the World: Goodguy Gang" in report
        assert "Season 2 begins with issue 3!" in report and "start again from 0" in report
        played.issue.resolve(force=True)
    assert not re.search(r"\(-\d\d\)", report)


def test_the_opening_notice_of_a_takeover_shows_what_was_carried_over_and_fits_a_mail(campaign):
    assert "The rankings" not in campaign.bulletin()
    name, more = "The Most Ancient and Honourable Company of Old Hands", "fame = 31\nluck = 2\narrests = 44"
    heroes = ("Ann the Unnecessarily Long-Winded 3/3/3/3\ncaptive = true\nneglect = 2", "Bo 3/3/3/3", "Cy 3/3/3/3")
    campaign.team.add(team_file(name, *heroes, more=more), carried_over=True)
    notice = campaign.bulletin()
    assert re.search(r"1  The Most Ancient.* 31 +0 +2 +36\n", notice) and re.search(r"The Most.* 44 +0 +0\n", notice)
    assert "captive," in notice
    assert max(map(len, notice.split("\n"))) <= WIDTH


def test_the_dice_notice_offers_only_the_checks_that_fit(tmp_path):
    def notice_after(**roll):
        if roll:
            campaign.roll("2d6", by="referee", **roll)
        campaign.issue.resolve(force=True)
        return prose(campaign.bulletin().partition("The dice\n")[2].partition("already fixed")[0])

    with Campaign.new("Table", tmp_path / "table.db", secret="test") as campaign:
        for nothing_derived in (notice_after(), notice_after(faces=[1, 2])):
            assert "No roll can be worked out" in nothing_derived and "stir" not in nothing_derived
        at_the_table = notice_after(stir="purple monkey")
        assert "a stir of their own" in at_the_table and not re.search("turn's rolls|stir [0-9a-f]{64}", at_the_table)
        campaign.team.add(team_file("Solo", "Ann 3/3/3/3", "Bo 3/3/3/3", "Cy 3/3/3/3"), carried_over=True)
        in_the_turn = notice_after()
        assert re.search("turn's rolls .* stir [0-9a-f]{64}", in_the_turn) and "their own" not in in_the_turn
