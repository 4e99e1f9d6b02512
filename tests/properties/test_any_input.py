"""Any input gives a value or a clear error. Dice notation and orders have such tests beside their others."""

import os
from io import BytesIO
from pathlib import Path

import msgpack
import pytest

from ledger import Campaign
from ledger.seals import find_seals
from tests.campaigns import ORDERS, TEAMS
from tests.given import SAMPLES
from tests.internals import timeline_of
from tests.mail.post import mbox, message
from tests.properties.mutation import mutated, outcomes

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("PROPERTY_SEEDS", 1))))

_SEAL_PIECES = [b"BEGIN SEAL", b"END SEAL", b"\n> ", b"\r\n", b" ", b"ff", b"0", b"c6ffffffff", "²é".encode()]
_MAIL_PIECES = [
    *b'\r\n|\r\n\r\n|\r\n |\0|\xff|>|<|"|(|;|=|@|,|:|\\|--|=?utf-8?b?|=?x?q?=FF?=|\nFrom x\n|&#xd800;'.split(b"|"),
    *(b"<blockquote>" * 600, b"<table><tr><td>", b"(" * 2000, b'; charset="idna"', b"; charset*=x''%ff", b"9" * 30),
    *(b"\r\nContent-Type: message/rfc822\r\n\r\n", b"\r\nContent-Transfer-Encoding: x-uuencode\r\n"),
    b"\r\nReceived: by x; Fri, 31 Dec 9999 23:59:59 -2359\r\n",
]
_TOML_PIECES = [
    *b'\n|=|"|[|]|[[|.|#|-1|0|1e999|nan|true|[]|{}|""|\\u0000|\\u202e|\xff|0001-01-01|9999-12-31T23:59:59'.split(b"|"),
    *(b"9" * 5000, b"[" * 2000, b"\n[heroes]\n", b"\n[[missions.foes]]\n", b"\ndue = "),
]
_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2**64 - 1,
    "",
    "main",
    "roll.1",
    "roll.9",
    "../x",
    b"",
    b"\x90",
    b"\x80",
    [],
    bytes(32),
]


def test_a_damaged_seal_is_the_same_seal_or_one_that_nobody_signed(campaign, seed):
    receipt = campaign.orders.submit(ORDERS[1])[0].text
    [true], key = find_seals(receipt, "mail"), timeline_of(campaign).state().public_key

    def read(data):
        for found in find_seals(data.decode(errors="replace"), "mail"):
            assert found.seal.is_by(key) == (found.seal == true.seal)

    tail = receipt[-500:].encode()
    assert min(outcomes(seed, 2000, lambda chance: mutated(chance, tail, _SEAL_PIECES), read).values()) in range(
        200, 1001
    )


def test_a_damaged_export_never_verifies_and_never_crashes(campaign, seed):
    campaign.orders.submit(ORDERS[1])
    campaign.roll("d6", by="referee")
    campaign.undo()
    campaign.export("players")
    whole = Path("players").read_bytes()
    values = list(msgpack.Unpacker(BytesIO(whole)))

    def damaged(chance):
        """Still good msgpack, so that it gets past the first check."""
        changed, at = list(values), chance.randrange(1, len(values))
        if isinstance(values[at], list) and chance.random() < 0.8:
            row = changed[at] = list(values[at])
            old = row[field := chance.randrange(len(row))]
            inner = isinstance(old, bytes) and chance.random() < 0.8
            row[field] = mutated(chance, old, [*map(msgpack.packb, _VALUES)]) if inner else chance.choice(_VALUES)
        else:
            changed[at : at + chance.randint(0, 1)] = chance.choices([*values, *_VALUES], k=chance.randint(0, 2))
        return data if (data := b"".join(map(msgpack.packb, changed))) != whole else whole[:-1]

    def read(data):
        Path("suspect").write_bytes(data)
        with Campaign.open("suspect") as copy:
            copy.verify()

    assert outcomes(seed, 150, damaged, read) == {"error": 150}


def test_a_damaged_mail_is_read_or_set_aside(campaign, clock, seed):
    words = "Spleen patrols Downtown.\n\nOn Monday, Pat wrote:\n> Everyone rests.\n"
    both = message(words, "<ul><li>Spleen rests</li></ul><blockquote>Baby rests</blockquote>", arrived=clock.now)
    both.add_attachment("Baby patrols the Café Docks.", filename="orders.txt", cte="base64")
    for number, part in enumerate(each for each in both.walk() if each.is_multipart()):
        part.set_boundary(f"part-{number}")
    mails = [both.as_bytes(), message(words).as_bytes()]
    mails.append(mbox(mails))

    def read(data):
        campaign.orders.submit(BytesIO(data))

    assert outcomes(seed, 250, lambda chance: mutated(chance, chance.choice(mails), _MAIL_PIECES), read)["value"] > 150
    campaign.mail.held()
    campaign.mail.send(out="outbox")
    campaign.verify()


@pytest.mark.parametrize("kind", ["team", "issue", "in-force", "table"])
def test_a_damaged_file_is_recorded_or_refused(campaign, seed, kind):
    good, add = {
        "team": lambda: (TEAMS[0].read_text(), lambda file: campaign.team.edit(file, reason="Again")),
        "issue": lambda: ((SAMPLES / "issue-1.toml").read_text(), campaign.issue.announce),
        "in-force": lambda: (campaign.template("in-force"), campaign.in_force.add),
        "table": lambda: (campaign.template("table"), lambda file: campaign.table.add(file, replace=True)),
    }[kind]()
    counts = outcomes(
        seed, 250, lambda chance: mutated(chance, good.encode(), _TOML_PIECES), lambda data: add(BytesIO(data))
    )
    assert counts["value"] and counts["error"]
    campaign.bulletin()
    campaign.verify()
