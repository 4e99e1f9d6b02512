import json
import random
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import msgpack
import pytest

from events.campaign import FORMAT
from events.kinds import all_kinds
from ledger import Campaign, LedgerError
from tests.campaigns import sql, text
from tests.release.frozen import DEMOS, RARITIES, every_frozen, expected_views, printed, thaw
from tests.second_verifier import verify_export


@pytest.fixture(params=every_frozen(), ids=lambda frozen: f"{frozen[1]}-{frozen[0]}")
def frozen(request):
    thaw(*request.param)
    return request.param


def known_part(found, expected):
    """A later release may add keys, and nothing else."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {key: known_part(found[key], value) for key, value in expected.items() if key in found}
    if isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        return [known_part(*pair) for pair in zip(found, expected, strict=True)]
    return found


def require_views(views, ledger="campaign.db"):
    for line, expected in views.items():
        assert known_part(json.loads(printed(f"--ledger {ledger} {line} --format json")), expected) == expected, line


def test_every_demo_is_frozen_in_the_present_format():
    assert {demo for format, demo in every_frozen() if format == FORMAT} >= set(DEMOS)


def test_every_kind_is_in_a_frozen_ledger_and_every_kind_of_a_timeline_in_a_frozen_export():
    stored, public, exported = set(), set(), set()
    for each in every_frozen():
        thaw(*each)
        for stream, kind in sql("campaign.db", "SELECT DISTINCT originator_id, topic FROM stored_events"):
            stored.add(kind)
            if stream.startswith("timeline/"):
                public.add(kind)
        with Path("players.export").open("rb") as export:
            exported |= {value[2] for value in msgpack.Unpacker(export) if isinstance(value, list) and len(value) == 7}
    assert sorted(all_kinds().keys() - stored) == [], "freeze a campaign that has these: see tests/release/frozen.py"
    assert sorted(public - exported) == []


def test_the_second_verifier_accepts_its_export_and_its_seal(frozen):
    assert verify_export(Path("players.export").read_bytes(), [Path("bulletin.txt").read_text("utf-8")]).seals >= 1


def test_the_rarities_keep_their_seals_and_their_beacon_in_both_verifiers():
    thaw(1, RARITIES)
    with Campaign.open("players.export") as copy:
        ours = copy.verify(seals=["mails.txt"])
    second = verify_export(Path("players.export").read_bytes(), [Path("mails.txt").read_text("utf-8")])
    assert (len(ours.seals), ours.beacons, ours.withheld) == (5, 1, 8)
    assert (second.seals, second.events, second.rolls, second.withheld) == (5, ours.events, ours.rolls, 8)


def test_the_rarities_mail_is_not_sent_twice_and_what_waited_can_be_settled():
    thaw(1, RARITIES)
    with Campaign.open() as campaign:
        assert campaign.mail.send(dry_run=True) == []
        assert "Downtown" in [order.target for order in campaign.orders.confirm("Old Guard").orders]
        assert [each.team for each in campaign.mail.dismiss(all=True)] == [None]
        assert campaign.orders.review() == []


def test_it_shows_what_it_showed_with_its_snapshots_and_without(frozen):
    require_views(expected_views(*frozen))
    sql("campaign.db", "DELETE FROM stored_snapshots")
    require_views(expected_views(*frozen))


def test_it_verifies_against_its_old_seal_and_so_does_its_export(frozen):
    for ledger in ("campaign.db", "players.export"):
        with Campaign.open(ledger) as campaign:
            assert len(campaign.verify(seals=["bulletin.txt"]).seals) >= 1
            assert campaign.log()
    require_views({line: expected_views(*frozen)[line] for line in ("standings", "roster", "rolls")}, "players.export")


def test_it_forks_and_plays_on(frozen):
    game = frozen[1].replace("-", "_") if frozen[1] in DEMOS else "story_points"
    with Campaign.open() as campaign:
        assert campaign.what_if("again", from_=2).diff.parting is None
        before = campaign.log(limit=1)[0].position
        if game == "mystery_men":
            assert (len(campaign.mail.held()), campaign.mail.send(dry_run=True)) == (1, [])
            campaign.orders.submit(text("Everyone patrols Downtown."), team="Night Shift", accept_late=True)
        else:
            move, chance = import_module(f"tests.games.{game}.random_play").random_move, random.Random(1)
            for _ in range(20):
                with suppress(LedgerError):
                    move(campaign, chance)
        assert campaign.log(limit=1)[0].position > before
        campaign.issue.resolve(force=True)
        campaign.undo()
        campaign.issue.resolve(force=True)
        campaign.export("new.export")
        campaign.verify(seals=["bulletin.txt"])
    with Campaign.open("new.export") as copy:
        copy.verify(seals=["bulletin.txt"])
