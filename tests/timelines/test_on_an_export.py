"""A player's own What If?"""

import shutil
import tempfile
from pathlib import Path

import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import text
from tests.given import SAMPLES

ISSUE = (SAMPLES / "issue-1.toml").read_text()
EDITS = {
    "none": dict,
    "orders": lambda: {"orders": [text("Issue 1\nMr. Spleen patrols Shadow Hill.")]},
    "announce": lambda: {"announce": {1: text(ISSUE.replace("power = 6", "power = 1"))}},
    "roll": lambda: {"rolls": {"1/focus/mr-spleen": [1]}},
    "drop": lambda: {"drop": ["Goodguy orders, issue 1"]},
    "rule": lambda: {"rules": ["foes_save=false"]},
    "open-issue": lambda: {"drop": ["ruling parade"]},
}


def exported(campaign):
    """The export, in a folder that has no key."""
    Path("player").mkdir()
    campaign.export("player/season.export")
    return Campaign.open("player/season.export")


@pytest.fixture
def pending(played):
    """Issue 2 is open, with secrets, a roll on the secret seed, and a ruling after them."""
    played.issue.announce(text(ISSUE.replace("Codfish", "Haddock")))
    played.orders.submit(text("Spleen patrols the Airport.\nNote: gooseberry"), team="Goodguy")
    played.orders.amend("Goodguy", "Silver Knight rests", reason="quince")
    played.roll("3d6", by="referee")
    played.ruling.adjust("Goodguy", fame=2, reason="A parade")
    return played


def test_a_player_gets_what_the_referee_gets(pending):
    with exported(pending) as copy:
        for name, edit in EDITS.items():
            ours, theirs = copy.what_if(name, **edit()), pending.what_if(name, **edit())
            assert (ours.diff, ours.fork_position, ours.warnings) == (theirs.diff, theirs.fork_position, []), name
            assert (bool(ours.diff.edits), ours.stored, theirs.stored) == (name != "none", False, True)


def test_it_stores_nothing_and_shows_nothing_secret(pending, cli, monkeypatch):
    Path("scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(Path("scratch").resolve()))
    with exported(pending) as copy:
        before = Path("player/season.export").read_bytes()
        assert all(copy.what_if("again", rerolls=["1"]).diff.rolls for _ in range(2))
        assert ([each.name for each in copy.timelines()], copy.verify().withheld) == (["main"], 3)
    # Not even the referee's key, lying beside the export, is used.
    shutil.copy("campaign.key", "season.key")
    shutil.copy("player/season.export", ".")
    ran = cli("--ledger season.export what-if gone --drop 'Goodguy registration' --format json")
    assert (ran.status, "not stored" in ran.err, "never registered" in ran.out) == (0, True, True)
    assert not [word for word in ("Haddock", "gooseberry", "quince") if word in ran.out + ran.err]
    assert ([path.name for path in Path("player").iterdir()], list(Path("scratch").iterdir())) == (
        ["season.export"],
        [],
    )
    assert Path("player/season.export").read_bytes() == before


def test_an_edit_that_needs_a_secret_is_refused(pending):
    edits = (
        {"drop": ["2/orders/goodguy-gang"]},
        {"orders": [text("Issue 2\nSpleen rests.")]},
        {"announce": {2: text(ISSUE)}},
    )
    with exported(pending) as copy:
        for edit in edits:
            with pytest.raises(LedgerError, match="needs the secrets of issue 2"):
                copy.what_if("peek", **edit)


def test_both_histories_stop_before_a_withheld_blind_bid(campaign):
    game = campaign.story_points
    for name in ("Ann", "Vile"):
        game.add(name)
    game.spend("A red cape", by="Ann", type="stunt")
    stop = game.conflict("Roof", {"Ann": 2}, {"Vile": 2}).events[-1].position
    game.panel({"Ann": 2})
    game.panel({"Vile": 1})
    game.spend("A new hat", by="Vile", type="stunt")
    with exported(campaign) as copy:
        made = copy.what_if("plain", drop="red cape")
        assert (len(made.diff.edits), made.diff.conflicts, f"position {stop}:" in made.warnings[0]) == (1, [], True)
        with pytest.raises(LedgerError, match="needs the secrets"):
            copy.what_if("bare", drop="new hat")


def test_both_histories_stop_before_dice_that_only_the_secret_seed_could_give(played):
    played.ruling.bonus("Wolfgirl", "damage", 50, reason="A big stick")
    played.ruling.bonus("Wolfgirl", "save", 50, reason="A big shield")
    played.ruling.fight("Spleen", against=["Wolfgirl"], reason="A grudge")
    blow = played.rolls(issue=2)[-1]
    with exported(played) as copy:
        made = copy.what_if("longer", drop="big stick")
        assert (made.diff.conflicts, len(made.warnings)) == ([], 1)
        with pytest.raises(LedgerError, match="needs the secrets"):
            copy.what_if("longer", drop="big stick", rolls={blow.address: [1] * len(blow.dice)})
