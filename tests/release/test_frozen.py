import json
import random
from contextlib import suppress
from importlib import import_module

import pytest

from events.campaign import FORMAT
from ledger import Campaign, LedgerError
from tests.campaigns import sql, text
from tests.release.frozen import DEMOS, every_frozen, expected_views, printed, thaw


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
    assert {demo for format, demo in every_frozen() if format == FORMAT} == set(DEMOS)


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
    game = frozen[1].replace("-", "_")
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
