import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import refusal
from tests.games.story_points.table import points, said
from tests.timelines.test_retcon import verified

# Fingerprints and seals are salted, so they differ between any two runs.
HASHES = re.compile(r"(?:\\n|\b)[0-9a-f]{16,}(?:(?:\\n|\s)+[0-9a-f]+\b)*")


@pytest.fixture
def roof(game):
    game.conflict("Roof", {"Ann": 5, "Bob": 4}, {"Vile": 5})
    return game


def test_each_commits_and_bids_for_themselves_and_the_last_share_reveals_them_all(comic, game):
    game.conflict("Roof", {"Ann": None, "Bob": None}, {"Vile": 5})
    assert "Ann has still to commit" in refusal(game.share, "Vile", 1)
    assert "may commit 5" in refusal(game.commit, "Ann", 6)
    game.commit("Bob", 4)
    assert "committed already" in refusal(game.commit, "Bob", 1)
    assert not game.commit("Ann", 5).table.conflict.committing
    receipt = game.share("Bob", 3, says="Catch!").receipt
    assert [side.waiting_for for side in game.share("Vile", 5).table.conflict.sides] == [["Ann"], []]
    move = game.share("Ann", 4)
    assert said(move, "panel") == [
        'Panel 1 goes to Ann and Bob: Ann bid 4 and Bob bid 3, worth 7 ("Catch!"); Vile bid 5, worth 5'
    ]
    assert [each.split()[1] for each in move.openings] == ["bob=3", "ann=4", "vile=5"]
    assert sha256(move.openings[0].encode()).hexdigest() in receipt
    assert (points(game), comic.audit("1/points-blind-share/bob").fingerprints[0].matches) == ([18, 18, 18], True)
    verified(comic)


def test_a_side_that_commits_nothing_gives_way(game):
    game.conflict("Roof", {"Ann": None}, {"Vile": 4})
    assert said(game.commit("Ann", 0), "conflict-settled")[0].startswith('"Roof" goes to Vile')


def test_one_side_may_bid_whole_and_the_other_in_shares(roof):
    roof.share("Ann", 1)
    assert "bidding in shares" in refusal(roof.panel, {"Bob": 1})
    assert "is in already" in refusal(roof.share, "Ann", 2)
    roof.panel({"Vile": 2})
    assert "not the turn" in refusal(roof.share, "Vile", 1)
    assert said(roof.share("Bob", 0), "panel") == ["Panel 1 goes to Vile: Ann bid 1, worth 1; Vile bid 2, worth 2"]


def test_the_least_bid_falls_on_whoever_has_most_left_whatever_the_others_put_in(roof):
    assert "from 0 to 4" in refusal(roof.share, "Bob", 5)
    roof.share("Bob", 4)
    assert "from 1 to 5" in refusal(roof.share, "Ann", 0)


def snooping(campaign, cli, bid):
    """All that a Narrator can get by looking, forking, replaying and undoing, while Ann's bid is pending."""
    game, seen = campaign.story_points, []

    def attempt(action, *given, **options):
        try:
            seen.append(repr(result := action(*given, **options)))
        except LedgerError as error:
            return seen.append(error.message)
        return result

    def answer(timeline):
        for name in ("Bob", "Vile"):
            attempt(game.share, name, 3, timeline=timeline)
        attempt(game.reveal, timeline=timeline)

    for name in ("Ann", "Bob", "Vile"):
        game.add(name, role="villain" if name == "Vile" else "hero")
    game.conflict("Roof", {"Ann": 5, "Bob": 4}, {"Vile": 5})
    campaign.what_if("early")
    answer("early")
    position = bid(game).events[0].position
    attempt(campaign.retcon, "early", reason="A look", dry_run=True)
    for name in ("answered", "ended", "resolved"):
        campaign.what_if(name, from_=position + 1)
    answer("answered")
    attempt(game.end, reason="A look", timeline="ended")
    campaign.issue.resolve(force=True, timeline="resolved")
    attempt(campaign.what_if, "least", rules=["least_panel_bid=3"])
    for name, side in (("poorer", {"Ann": 2, "Bob": 4}), ("absent", {"Bob": 4})):
        campaign.what_if(name, from_="conflict roof", stop=True)
        game.conflict("Roof", side, {"Vile": 5}, timeline=name)
        if name == "poorer":
            answer(name)
        attempt(campaign.what_if, name, resume=True)
    answer("absent")
    campaign.what_if("back", from_="conflict roof", stop=True, timeline="absent")
    game.conflict("Roof", {"Ann": 5, "Bob": 4}, {"Vile": 5}, timeline="back")
    attempt(campaign.what_if, "back", resume=True)
    seen += [repr(game.moves(seat=seat)) for seat in (None, "bob")]
    seen += [cli(line).out for line in ("bulletin", f"audit {position}", f"story-points show --at {position}")]
    attempt(campaign.undo)
    campaign.what_if("undone", timeline="main", from_=position + 1)
    answer("undone")
    for each in campaign.timelines():
        assert [e for e in campaign.log(kind="points-panel", timeline=each.name) if "Ann bid" in e.summary] == []
        views = game.show(timeline=each.name), campaign.log(timeline=each.name), campaign.diff("main", each.name)
        seen += [repr(views), repr(campaign.explain("Ann", "points", timeline=each.name))]
    return seen


@pytest.mark.parametrize("how", ["share", "panel"])
def test_nothing_on_any_timeline_shows_a_pending_bid_or_changes_with_its_size(how, clock, cli, monkeypatch, tmp_path):
    seen = []
    for size in (1, 5):
        (folder := tmp_path / str(size)).mkdir()
        monkeypatch.chdir(folder)

        def bid(game, size=size):
            return game.share("Ann", size) if how == "share" else game.panel({"Ann": size})

        with Campaign.new("Comic", secret="test", clock=clock) as campaign:
            seen.append([HASHES.sub("", each) for each in snooping(campaign, cli, bid)])
    assert seen[0] == seen[1]


def test_a_side_timeline_may_reveal_what_canon_has_revealed_or_what_it_bid_itself(comic, roof):
    for name, share in (("Ann", 2), ("Bob", 0), ("Vile", 1)):
        last = roof.share(name, share).events[0].position
    comic.what_if("bolder", from_=last, stop=True)
    assert "goes to Vile" in said(roof.share("Vile", 3, timeline="bolder"), "panel")[0]
    roof.panel({"Ann": 3}, timeline="bolder")
    assert "goes to Ann" in said(roof.share("Vile", 1, timeline="bolder"), "panel")[0]


def test_a_share_that_no_longer_fits_counts_for_what_is_left(comic, roof):
    for name, share in (("Ann", 5), ("Bob", 0), ("Vile", 3)):
        roof.share(name, share)
    comic.what_if("poorer", from_="conflict roof", stop=True)
    roof.conflict("Roof", {"Ann": 2, "Bob": 4}, {"Vile": 5}, timeline="poorer")
    assert comic.what_if("poorer", resume=True).diff.conflicts == []
    assert "Ann bid 2, worth 2" in comic.log(kind="points-panel", timeline="poorer")[0].summary


def test_a_panel_that_a_retcon_leaves_full_is_revealed_by_the_narrator(comic, roof):
    roof.panel({"Ann": 2})
    assert "not all in" in refusal(roof.reveal)
    comic.what_if("aside")
    roof.share("Vile", 1, timeline="aside")
    comic.retcon("aside", reason="Both are in")
    assert roof.move("reveal").happened[-1] == "Panel 1 goes to Ann: Ann bid 2, worth 2; Vile bid 1, worth 1."
    verified(comic)


def test_an_export_withholds_a_share_and_its_receipt_checks(comic, roof, cli):
    Path("receipt").write_text(receipt := roof.share("Ann", 3, says="gooseberry").receipt)
    assert comic.export("players").withheld == 1
    assert (b"gooseberry" in Path("players").read_bytes(), b"ann=3" in Path("players").read_bytes()) == (False, False)
    assert "words are those" in json.loads(cli("--ledger players verify --seal receipt --format json").out)["seals"][0]
    assert cli("--ledger players story-points show") == cli("story-points show")
    roof.share("Bob", 1)
    line = next(line for line in cli("story-points share Vile 1").out.splitlines() if "ann=3" in line)
    assert subprocess.run(["sh", "-c", line], capture_output=True, text=True).stdout.split()[-1] in receipt


def test_only_its_own_seat_sees_a_pending_share(roof):
    receipt = roof.move("share:ann", {"points": "3"}, seat="ann").receipt
    pages = {seat: " ".join(part.text for part in roof.moves(seat=seat).parts) for seat in ("ann", "bob", None)}
    assert [seat for seat, page in pages.items() if "share of this panel is 3" in page] == ["ann"]
    assert pages["ann"].split()[-1] in receipt
    assert "not a move that you can make" in refusal(roof.move, "share:bob", {"points": 1}, seat="ann")


def test_shares_sent_at_the_same_moment_are_all_recorded_once_each(comic, game):
    heroes = ["ann", "bob", "cy", "di"]
    game.add("Cy")
    game.add("Di")
    game.conflict("Roof", dict.fromkeys(heroes, 5), {"Vile": 5})
    game.share("Vile", 1)
    tokens = {seat: game.moves(seat=seat).moves[0].token for seat in heroes}

    def tap(seat):
        with Campaign.open() as own:
            try:
                return bool(own.story_points.move(f"share:{seat}", {"points": 1}, token=tokens[seat], seat=seat))
            except LedgerError:
                return False

    with ThreadPoolExecutor(8) as phones:
        assert sum(phones.map(tap, heroes * 2)) == 4
    assert (len(comic.log(kind="points-blind-share")), len(comic.log(kind="points-panel"))) == (5, 1)
    assert game.show().conflict.sides[0].left == dict.fromkeys(["Ann", "Bob", "Cy", "Di"], 4)
