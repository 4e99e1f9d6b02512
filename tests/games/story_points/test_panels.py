import json
import subprocess
from pathlib import Path

import pytest

from tests.campaigns import refusal
from tests.games.story_points.table import points, said


def fight(game, *panels):
    for ours, theirs in panels:
        game.panel({"Ann": ours})
        move = game.panel({"Vile": theirs})
    return move


def test_from_18_points_a_side_may_commit_5_and_pays_2(game):
    game.spend("A stunt", by="Ann", type="stunt")
    assert "may commit 5, not 6" in refusal(game.conflict, "Roof", {"Ann": 6}, {"Vile": 4})
    game.conflict("Roof", {"Ann": 5}, {"Vile": 4})
    assert points(game) == [13, 20, 16]
    move = fight(game, (2, 1), (1, 2), (2, 1))
    assert said(move, "conflict-settled") == ['"Roof" goes to Ann, on 2 panels to 1. Paid: Ann 2 and Vile 2']
    assert (points(game), game.show().conflict) == ([16, 20, 18], None)


@pytest.mark.parametrize(
    ("options", "ratings"),
    [({}, [7, 4]), ({"opposed": True}, [3, 0]), ({"specialty": "theme", "opposed": True}, [0, 0])],
)
def test_opposed_specialties_cancel(game, options, ratings):
    game.edit("Ann", specialties={"gestalt": 7, "theme": 5})
    game.edit("Vile", specialties={"gestalt": 4, "theme": 5})
    sides = game.conflict("Roof", {"Ann": 5}, {"Vile": 5}, **options).table.conflict.sides
    assert [side.specialty for side in sides] == ratings


def test_a_quarter_of_the_specialty_adds_to_each_bid_and_a_tied_panel_goes_to_nobody(game):
    game.edit("Ann", specialties={"gestalt": 5})
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    game.panel({"Vile": 3}, says="Fool!")
    assert said(game.panel({"Ann": 1}, says="Hah!"), "panel") == [
        'Panel 1 goes to nobody: Ann bid 1, worth 3 ("Hah!"); Vile bid 3, worth 3 ("Fool!")'
    ]
    assert [side.left for side in game.show().conflict.sides] == [{"Ann": 4}, {"Vile": 2}]


@pytest.mark.parametrize(("committed", "victor"), [(4, "Vile"), (3, "Narrator")])
def test_a_tied_conflict_goes_to_more_points_left_and_then_to_the_narrator(game, committed, victor):
    game.conflict("Roof", {"Ann": 3}, {"Vile": committed})
    assert said(fight(game, (2, 1), (1, 2)), "conflict-settled")[0].startswith(
        f'"Roof" goes to {victor}, on 1 panel to 1'
    )


def test_allies_contribute_an_icon_counts_double_and_each_pays_half(game):
    game.add("Star", support=25, nickname="The Great")
    game.add("Thugs", role="goons", specialties={"gestalt": 1})
    game.conflict("Roof", {"Ann": 3, "Bob": 4}, {"Thugs": 0, "Narrator": 5})
    game.contribute("Star", 2, to="Bob")
    game.panel({"Ann": 1, "Bob": 1, "Star": 2})
    move = game.panel({"Narrator": 5})
    assert said(move, "panel") == [
        "Panel 1 goes to nobody: Ann bid 1, Bob bid 1 and Star bid 2, worth 6; Thugs bid 5, worth 6"
    ]
    assert points(game, "Ann", "Bob", "Star", "Narrator") == [19, 18, 19, 18]


def test_the_narrators_modifiers_last_for_the_conflict_or_for_a_panel(game):
    game.edit("Vile", specialties={"gestalt": 9})
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    game.modify("Vile", halve=True, reason="Enraged")
    game.modify("Ann", this_panel=2, reason="A taunt")
    game.modify("Ann", specialty=5, bonus=1, reason="Teamwork")
    assert [said(fight(game, (1, 1)), "panel")[0].partition(": ")[2] for _ in range(2)] == [
        "Ann bid 1, worth 6; Vile bid 1, worth 2",
        "Ann bid 1, worth 4; Vile bid 1, worth 2",
    ]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.panel({"Vile": 5}), "more than its holders have left"),
        (lambda game: game.panel({"Vile": 0}), "a bid is at least 1"),
        (lambda game: game.panel({"Vile": 1, "Ann": 1}), "more than its holders have left"),
        (lambda game: game.panel({"Ann": 1}), "not the turn of Ann's side"),
        (lambda game: game.panel({"Bob": 1}), "on neither side"),
        (lambda game: game.contribute("Bob", 6, to="Ann"), "may commit 5"),
        (lambda game: game.contribute("Vile", 1, to="Ann"), "committed already"),
        (lambda game: game.conflict("Two", {"Bob": 1}, {"Narrator": 1}), "another conflict"),
    ],
)
def test_a_bad_move_in_a_conflict_is_refused(game, move, cause):
    game.conflict("Roof", {"Ann": 5}, {"Vile": 4})
    game.panel({"Ann": 1})
    assert cause in refusal(move, game)


def test_nothing_that_can_be_seen_depends_on_an_unanswered_bid(comic, game, cli):
    """Two timelines differ only in the bid, and must look alike but for its fingerprint."""
    game.conflict("Roof", {"Ann": 5, "Bob": 5}, {"Vile": 5})
    views = ["story-points show", "explain Ann points", "explain Bob points", "log", "log --about Bob"]
    seen = []
    for name, bid in (("low", {"Ann": 1}), ("high", {"Bob": 4, "Ann": 5})):
        comic.what_if(name, from_=comic.log()[-1].position, stop=True)
        move = game.panel(bid, says=f"A {name} bid", timeline=name)
        shown = [cli(f"{view} --timeline {name} --format json").out for view in views]
        shown += [cli(f"bulletin --timeline {name}").out, cli(f"diff main {name} --format json").out, repr(move)]
        seen.append("".join(shown).replace(said(move, "bid-sealed")[0][-64:], "").replace(f"{name} forks", ""))
    assert seen[0].replace("timeline low", "timeline high") == seen[1]


def test_an_export_withholds_a_bid_and_its_fingerprint_checks_afterwards(comic, game, cli):
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    receipt = game.panel({"Ann": 3}, says="gooseberry").receipt
    comic.export("players")
    assert (b"gooseberry" in Path("players").read_bytes(), b"ann=3" in Path("players").read_bytes()) == (False, False)
    Path("receipt").write_text(receipt)
    assert "words are those" in json.loads(cli("--ledger players verify --seal receipt --format json").out)["seals"][0]
    assert cli("--ledger players story-points show") == cli("story-points show")
    line = next(line for line in cli("story-points panel Vile 1").out.splitlines() if "ann=3" in line)
    assert subprocess.run(["sh", "-c", line], capture_output=True, text=True).stdout.split()[-1] in receipt
    comic.export("players")
    assert cli("--ledger players story-points show") == cli("story-points show")


def test_resolving_waits_for_an_answer_and_force_voids_the_panel(comic, game):
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    game.panel({"Ann": 3})
    assert "the blind bid of Ann is unanswered" in refusal(comic.issue.resolve)
    comic.issue.resolve(force=True)
    assert "Panel 1 is void, and its bids are returned unseen" in " ".join(comic.bulletin().split())
    conflict = game.show().conflict
    assert (conflict.panel, conflict.sides[0].left, conflict.sides[0].has_bid) == (2, {"Ann": 5}, False)
    assert (points(game), comic.verify().resolutions) == ([15, 20, 15], 1)


def test_the_narrator_can_end_a_conflict_as_it_stands(game):
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    fight(game, (1, 2))
    game.panel({"Ann": 4})
    assert said(game.end(reason="Sirens"), "conflict-settled")[0].startswith('"Roof" goes to Vile')
    assert (points(game), game.conflict("Again", {"Ann": 1}, {"Vile": 1}).table.conflict.sides[0].has_bid) == (
        [18, 20, 18],
        False,
    )


@pytest.mark.parametrize(
    ("rule", "bid", "shown"),
    [
        ("each", {"Bob": 1}, "Bob bid 1, worth 4"),
        ("each", {"Ann": 1, "Bob": 1}, "Ann bid 1 and Bob bid 1, worth 6"),
        ("leader", {"Bob": 1}, "Bob bid 1, worth 2"),
    ],
)
def test_each_who_bids_counts_their_own_specialty(comic, game, rule, bid, shown):
    comic.rules.set(f"panel_specialty={rule}", reason="Ours")
    game.edit("Ann", specialties={"gestalt": 4})
    game.edit("Bob", specialties={"gestalt": 12})
    game.conflict("Roof", {"Ann": 2, "Bob": 5}, {"Vile": 5})
    game.panel(bid)
    assert f": {shown}; " in said(game.panel({"Vile": 1}), "panel")[0]


def test_a_villain_cannot_lean_on_the_narrators_pool(game):
    assert "commits its own points" in refusal(game.conflict, "Roof", {"Ann": 5}, {"Vile": 5, "Narrator": 5})
    game.conflict("Roof", {"Ann": 5}, {"Vile": 5})
    assert "commits its own points" in refusal(game.contribute, "Narrator", 5, to="Vile")
