"""The players' copy: both verifiers pass it, it shows what the ledger shows, and it holds no secret."""

import re

from events.games import GAMES
from ledger import Campaign
from tests.games.mystery_men.random_play import PENDING, PRIVATE
from tests.internals import key_of
from tests.second_verifier import verify_export
from tests.simulator.games import view_of

_PENDING = re.compile(rf"{PENDING}\d{{9}}".encode())


def export(world):
    path, seals = world.folder / "players", world.folder / "mails.txt"
    world.trail.append("# export, and verify it")
    bulletin = world.on().bulletin()
    seals.write_text("\n\n".join(world.mails), "utf-8")
    world.campaign.export(path)
    with Campaign.open(path, clock=world.clock) as copy:
        ours = copy.verify(seals=[seals])
        for game in GAMES:
            assert view_of(copy, game) == view_of(world.campaign, game), f"an export shows {game} otherwise"
        shown = repr([bulletin, ours.disclosures, copy.bulletin(), copy.log(), copy.orders.status()])
    counts = (ours.events, ours.rolls, ours.withheld, ours.typed_rolls, ours.forced_rolls, ours.unrevealed_rolls)
    assert verify_export(path.read_bytes(), world.mails) == (*counts, len(world.mails)), "the verifiers disagree"
    _holds_no_secret(world, path.read_bytes() + shown.encode())
    world.tally["export"] += 1


def _holds_no_secret(world, public):
    key = key_of(world.campaign)
    for secret in (*key.secrets, key.seed(world.line().state().commitment)):
        assert secret not in public and secret.hex().encode() not in public, "a key or the live seed is public"
    assert PRIVATE.encode() not in public.lower(), "a private detail is public"
    assert not (early := set(_PENDING.findall(public.lower())) - _resolved(world)), f"a secret is public early: {early}"


def _resolved(world):
    """The marked secrets of every issue that some canon has resolved."""
    marks = set()
    for name in world.timelines("canon", "former canon"):
        line = world.line(name)
        for record in line.records(upto=line.end_of_issue(line.state().issue - 1)):
            marks.update(_PENDING.findall(record.body))
    return marks


def verify_ledger(world):
    world.trail.append("# verify the ledger")
    verified = world.campaign.verify(seals=[world.folder / "mails.txt"])
    assert (verified.timelines, len(verified.seals)) == (world.timelines(), len(world.mails))
    world.tally["events"] = verified.events
