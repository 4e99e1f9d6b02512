import json

import pytest

from events.story_points.changes import CHANGE_TYPES
from events.story_points.rules import Rules
from ledger.games.story_points.rules.prices import TERMS
from tests.campaigns import refusal
from tests.docs.pages import ROOT
from tests.games.story_points.table import points, pool, said


def test_the_narrators_pool_comes_with_the_first_holder_and_goons_have_none(game):
    game.add("Thugs", role="goons")
    game.add("Agents", role="goons", pool=6)
    assert points(game, "Narrator", "Thugs", "Agents") == [20, 0, 6]


def test_a_refresh_tops_up_and_takes_back_no_award(comic, game):
    game.spend("A stunt", by="Ann", type="stunt")
    game.award("Bob", 3, reason="A speech")
    game.edit("Vile", pool=30)
    assert points(game) == [18, 23, 20]
    comic.issue.resolve()
    assert points(game) == [20, 23, 30]


@pytest.mark.parametrize(
    ("tier", "cost"),
    [("free", 0), ("cosmetic", 1), ("minor", 2), ("significant", 4), ("major", 8), ("extraordinary", 16)],
)
def test_each_tier_has_its_cost(game, tier, cost):
    game.spend("A change", by="Ann", type="personal", tier=tier)
    assert points(game, "Ann") == [20 - cost]


@pytest.mark.parametrize(
    ("type", "cost"),
    [("costume", 0), ("personal", 1), ("stunt", 2), ("storyline", 2), ("powers", 4), ("character", 4)],
)
def test_each_type_has_its_usual_tier(game, type, cost):
    game.spend("A change", by="Ann", type=type)
    assert points(game, "Ann") == [20 - cost]


@pytest.mark.parametrize(
    ("type", "tier", "floor"),
    [
        ("stunt", "free", "Cosmetic"),
        ("what-if-scene", "cosmetic", "Minor"),
        ("what-if-issue", "significant", "Major"),
        ("retcon", "significant", "Major"),
        ("reboot", "major", "Extraordinary"),
    ],
)
def test_a_tier_under_the_floor_is_refused(game, type, tier, floor):
    assert f"is at least {floor}" in refusal(game.propose, "A change", by="Ann", type=type, tier=tier)


@pytest.mark.parametrize(
    ("specialties", "type", "paid"),
    [
        ({"artist": 4}, "powers", 3),
        ({"artist": 1, "writer": 5}, "powers", 2),
        ({"editor": 9}, "powers", 4),
        ({"editor": 9, "writer": 20}, "character", 1),
        ({"editor": 40}, "character", 1),
        ({"editor": 40}, "costume", 0),
    ],
)
def test_a_quarter_of_the_fitting_bullpen_specialty_counts_but_a_point_is_paid(game, specialties, type, paid):
    game.edit("Ann", specialties=specialties)
    game.spend("A change", by="Ann", type=type)
    assert points(game, "Ann") == [20 - paid]


@pytest.mark.parametrize(("support", "nickname", "paid"), [(25, "The Great", 4), (24, "The Great", 8), (25, "", 8)])
def test_support_of_25_with_a_nickname_doubles_a_spend(game, support, nickname, paid):
    game.add("Star", support=support, nickname=nickname)
    game.spend("A change", by="Star", type="powers", tier="major")
    assert points(game, "Star") == [20 - paid]


def test_icon_status_lasts_only_while_support_does(game):
    game.add("Star", support=23, nickname="The Great")
    game.support("Star", 2)
    assert (pool(game, "Star").icon, points(game, "Star")) == (True, [18])
    game.convert("Star", 1)
    assert (pool(game, "Star").icon, points(game, "Star")) == (False, [19])


@pytest.mark.parametrize(
    ("by", "left"),
    [
        ({"Ann": None, "Bob": None, "Vile": None}, [17, 17, 18]),
        ({"Ann": 1, "Bob": None}, [19, 13, 20]),
        ({"Ann": 5, "Bob": 3}, [15, 17, 20]),
    ],
)
def test_a_cost_can_be_shared(game, by, left):
    game.spend("A change", by=by, type="retcon")
    assert points(game) == left


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"by": {"Ann": 5, "Bob": 2}}, "fall 1 short"),
        ({"by": {"Ann": 5, "Bob": 4}}, "come to more"),
        ({"by": {"Ann": 5, "ann": 3}}, "each only once"),
        ({"by": "Anne"}, "did you mean Ann?"),
        ({"by": "Ann", "color": "black"}, "has no black points"),
        ({"by": "Ann", "hero": "Bob"}, "whom a reboot restarts"),
    ],
)
def test_a_bad_spend_is_refused(game, options, cause):
    assert cause in refusal(game.spend, "A change", type="retcon", **options)


def test_nobody_spends_what_they_lack(game):
    game.spend("Big", by="Ann", type="powers", tier="extraordinary")
    assert "Ann has 4 story points, and needs 8" in refusal(game.spend, "More", by="Ann", type="retcon")


@pytest.mark.parametrize(
    ("type", "consents", "paid"), [("retcon", ["Bob"], 0), ("retcon", ["Vile"], 8), ("powers", ["Bob"], 4)]
)
def test_only_a_change_to_the_comic_that_every_hero_agrees_to_is_free(game, type, consents, paid):
    game.propose("A change", by="Ann", type=type)
    game.consent(*consents)
    game.close()
    assert (points(game, "Ann"), game.show().proposal) == ([20 - paid], None)


def test_agreed_says_so_in_one_step(game):
    assert said(game.spend("A move", by="Ann", type="storyline", agreed=True), "change-settled") == [
        'The change "A move" is made, free by consent'
    ]
    assert "only a change to the comic" in refusal(game.spend, "A stunt", by="Ann", type="stunt", agreed=True)


@pytest.fixture
def auction(game):
    game.add("Cy")
    game.propose("A move", by="Ann", type="storyline")
    game.auction("Bob", "Vile")
    return game


def test_the_proposer_opens_at_the_cost_and_only_the_winner_pays(auction):
    assert [(bid.bidder, bid.value) for bid in auction.show().proposal.bids] == [("Ann", 2), ("Bob", 0), ("Vile", 0)]
    auction.bid("Bob", 3)
    auction.bid("Vile", 4)
    auction.bid("Ann", 5)
    assert points(auction) == [15, 17, 16]
    auction.pass_("Bob")
    auction.pass_("Vile")
    assert said(auction.close(), "change-settled") == ['The change "A move" is made. Paid: Ann 5']
    assert points(auction) == [15, 20, 20]


def test_a_contribution_can_take_the_lead_and_is_paid_only_by_a_winner(auction):
    auction.bid("Bob", 3)
    auction.pass_("Vile")
    auction.contribute("Narrator", 1, to="Ann")
    assert (auction.show().proposal.leader, auction.show().proposal.turn) == ("Bob", "Ann")
    auction.bid("Ann", 3)
    proposal = auction.contribute("Cy", 2, to="Bob").table.proposal
    assert (proposal.leader, proposal.turn) == ("Bob", "Ann")
    auction.pass_("Ann")
    assert said(auction.close(), "change-settled") == ['The change "A move" is outbid. Paid: Bob 3 and Cy 2']
    assert points(auction, "Ann", "Bob", "Cy", "Narrator") == [20, 17, 18, 20]


def test_a_veto_returns_every_bid(auction):
    auction.bid("Bob", 9)
    auction.veto(reason="No")
    assert (points(auction), auction.show().proposal) == ([20, 20, 20], None)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.bid("Bob", 21), "Bob has 20 story points, and needs 21"),
        (lambda game: game.bid("Bob", 2), "must rise and beat 2"),
        (lambda game: game.bid("Vile", 3), "it is the turn of Bob"),
        (lambda game: game.bid("Cy", 3), "it is the turn of Bob"),
        (lambda game: game.pass_("Ann"), "it is the turn of Bob"),
        (lambda game: game.contribute("Bob", 1, to="Ann"), "has taken a side"),
        (lambda game: game.contribute("Cy", 1, to="Narrator"), "is not bidding"),
        (lambda game: game.close(), "Bob has still to bid or pass"),
        (lambda game: game.consent("Bob"), "at auction"),
        (lambda game: game.auction("Cy"), "open already"),
        (lambda game: game.propose("More", by="Cy", type="stunt"), "another proposal"),
    ],
)
def test_a_bad_move_at_auction_is_refused(auction, move, cause):
    assert cause in refusal(move, auction)


def test_a_rebooted_hero_starts_again_at_a_price_and_only_by_consent(comic, game):
    game.edit("Bob", specialties={"gestalt": 9}, nickname="The Bold")
    game.award("Bob", support=30, reason="Fame")
    game.propose("A new Bob", by="Ann", type="reboot", hero="Bob")
    before = comic.log()[-1].position
    assert "lacks that of Bob" in refusal(game.close)
    assert "cannot be won at auction" in refusal(game.auction, "Bob")
    game.consent("Bob")
    game.close()
    bob = pool(game, "Bob")
    assert (points(game, "Ann"), bob.specialties, bob.support, bob.nickname) == ([4], {}, 0, "")
    assert pool(game, "Bob", at=before).icon


def test_house_rules_change_the_numbers(comic, game):
    for setting in ("tier_costs.minor=7", "bullpen_divisor=2", "icon_support=3", "support_price=2", "story_pool=9"):
        comic.rules.set(setting, reason="Ours")
    game.add("Cy", specialties={"artist": 2}, nickname="The Cy")
    game.support("Cy", 3)
    game.spend("A stunt", by="Cy", type="stunt")
    assert points(game, "Cy") == [0]


def test_the_guide_has_every_type_and_the_template_every_rule(campaign):
    page = (ROOT / "docs/games/story-points.md").read_text("utf-8").replace(" (H) |", " |")
    for type in CHANGE_TYPES:
        usual, floor, color = TERMS[type]
        assert (
            f"| `{type}` | {'The comic' if color == 'black' else 'A hero'} | {usual.title()} | {floor.title()} |"
            in page
        )
    template = campaign.template("rules")
    assert [key for key in Rules.__struct_fields__ if f"\n{key} = " not in template] == []


def test_show_has_every_format_at_any_point(comic, auction, cli):
    before = comic.log()[-1].position
    auction.bid("Bob", 3)
    shown = {
        each: cli(f"story-points show --at {before} --format {each}").out
        for each in ("table", "markdown", "csv", "json")
    }
    assert json.loads(shown["json"])["proposal"]["turn"] == "Bob"
    assert shown["csv"].splitlines()[1].startswith("Ann,hero,18,18,0,0,0,0,2,20,")
    assert all("Ann leads. Bob is to bid or pass." in shown[each] for each in ("table", "markdown"))
