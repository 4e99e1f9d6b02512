import random
import tempfile
import threading
from hashlib import sha256
from pathlib import Path
from unittest.mock import Mock

import msgpack
import pytest

from ledger import Campaign, LedgerError
from tests.campaigns import ORDERS, position_of, refusal, send_sample_orders, stored_rows, text
from tests.cli.test_conventions import VIEWS
from tests.given import SAMPLES

MAGIC = msgpack.packb("campaign-ledger-export") + b"\x01"


@pytest.mark.parametrize("view", [*VIEWS, "audit 3/focus/umbrella-man --impact", "diff main canon --at issue:5"])
def test_a_view_of_an_export_needs_no_key_and_agrees_with_the_ledger(demo, cli, view):
    demo.export("players")
    Path("campaign.key").unlink()
    theirs = cli(f"--ledger players {view} --format json")
    assert (theirs.status, theirs) == (0, cli(f"{view} --format json"))


def test_an_export_verifies_holds_canons_only_and_is_read_only(demo, cli, tmp_path, monkeypatch):
    demo.export("players")
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    with Campaign.open("players") as copy:
        assert (copy.verify().timelines, copy.verify().withheld) == (["main", "lost-letter"], 1)
        assert copy.verify().disclosures == demo.verify().disclosures
        assert copy.bulletin().split("This copy")[0] == demo.bulletin().split("Keep this mail")[0]
    for command in ("story Hello", "what-if x --from 2 --stop", "undo", "rekey", "export again", "backup b"):
        assert "an export can only be read" in cli(f"--ledger players {command}").err
    assert list((tmp_path / "scratch").iterdir()) == []


def test_an_export_holds_no_secret_in_its_bytes_or_any_view(played, cli):
    played.issue.announce(text((SAMPLES / "issue-1.toml").read_text().replace("Codfish", "Haddock")))
    orders = (
        "Spleen patrols the Airport, with tipsters.\nSilver Knite rests.\nNote: gooseberry\n\nStir: rhubarb\n\nDear me"
    )
    played.orders.submit(text(orders), team="Goodguy")
    played.orders.amend("Goodguy", "Silver Knight rests", reason="quince")
    played.roll("d6", by="referee")
    played.what_if("changed", drop=[position_of(played, "table-roll")])
    played.retcon("changed", reason="A slip")
    played.export("players")
    views = ["log", "orders status", "issue show --foes", "team show Goodguy --private", "diff main canon"]
    shown = [cli(f"--ledger players {view} --format json") for view in (*views, "log --timeline main", "verify")]
    shown.append(cli("--ledger players bulletin"))
    assert {ran.status for ran in shown} == {0}
    played.issue.resolve(force=True)
    seed = played.audit("2/event/goodguy-gang").seed
    secrets = ["Haddock", "Knite", "gooseberry", "rhubarb", "quince", "Dear me", "example.org", "museum", seed]
    everything = Path("players").read_bytes() + "".join(ran.out for ran in shown).encode()
    assert [secret for secret in secrets if secret.encode() in everything] == []
    assert bytes.fromhex(seed) not in everything
    played.export("players")
    assert [secret for secret in secrets if secret.encode() in Path("players").read_bytes()] == secrets[:5]


def test_a_withheld_body_cannot_be_guessed_from_its_digest(campaign):
    campaign.orders.submit(ORDERS[1])
    campaign.undo()
    campaign.orders.submit(ORDERS[1])
    campaign.export("players")
    bodies = [msgpack.unpackb(row[3])[1] for row in stored_rows() if row[2] == "orders.1"]
    first, second = map(msgpack.unpackb, bodies)
    assert first | {"salt": b""} == second | {"salt": b""}
    assert (first["salt"] != second["salt"], len(first["salt"])) == (True, 16)
    assert all(sha256(body).digest() in Path("players").read_bytes() for body in bodies)


def fails_to_verify(data):
    Path("changed").write_bytes(data)
    try:
        with Campaign.open("changed") as copy:
            copy.verify()
    except LedgerError:
        return True
    return False


def test_any_one_changed_byte_fails_verification(campaign, monkeypatch):
    # With no temporary folder an export is loaded into memory, which spares hundreds of waits for the disk.
    monkeypatch.setattr("ledger.store.export.TemporaryDirectory", Mock(side_effect=OSError))
    campaign.orders.submit(ORDERS[1])
    campaign.roll("d6", by="referee")
    campaign.undo()
    campaign.export("players")
    data, chance = Path("players").read_bytes(), random.Random(1)
    assert not fails_to_verify(data)
    # The seal's digest covers the middle, so there a sample will do.
    places = [*range(130), *chance.sample(range(len(data)), 150), *range(len(data) - 175, len(data))]
    changes = [(at, data[at] ^ chance.randint(1, 255)) for at in places]
    assert [at for at, byte in changes if not fails_to_verify(data[:at] + bytes([byte]) + data[at + 1 :])] == []


def test_an_export_cut_short_or_added_to_is_refused(played):
    played.export("players")
    data = Path("players").read_bytes()
    cuts = [data[:length] for length in (0, 5, 23, 24, 100, len(data) // 2, len(data) - 1)]
    assert all(map(fails_to_verify, [*cuts, data + b"\0", data + data]))


@pytest.mark.parametrize(
    "hostile",
    [
        b"\x91" * 100_000,
        b"\xc6\xff\xff\xff\xff" + bytes(20_000_000),
        b"\xdd\xff\xff\xff\xff",
        b"\xdf\xff\xff\xff\xff",
        msgpack.packb(msgpack.ExtType(1, b"cos\nsystem\n")),
        msgpack.packb(["os:system", b""]) + msgpack.packb(b"seal"),
        msgpack.packb(["timeline-listed.1", b"\xdd\x00\x01\x00\x00" * 200_000]) + msgpack.packb(b"seal"),
        msgpack.packb(["main", 2**64 - 1, "roll.1", b"", b"", b"", False]) + msgpack.packb(b"seal"),
        msgpack.packb(b"seal"),
    ],
    ids=range(9),
)
def test_a_hostile_export_is_refused(hostile):
    assert fails_to_verify(MAGIC + hostile)


def test_a_view_refuses_a_changed_export_and_verify_names_the_position(played, cli):
    played.export("players")
    Path("players").write_bytes(Path("players").read_bytes().replace(b"Wolfgirl", b"Wolfgurl", 1))
    assert "has changed since it was sealed" in cli("--ledger players standings").err
    assert cli("--ledger players verify").err.startswith("Error: position 3: expected the hash")


@pytest.mark.parametrize("file", ["campaign.db", "campaign.key", "."])
def test_an_export_replaces_nothing_but_an_export(played, file):
    assert "is not an export" in refusal(played.export, file)


def test_a_backup_is_whole_while_another_program_writes(campaign):
    send_sample_orders(campaign)
    done = threading.Event()

    def write():
        with Campaign.open() as writer:
            while not done.is_set():
                writer.issue.resolve(force=True)

    thread = threading.Thread(target=write)
    thread.start()
    try:
        copies = []
        while len(copies) < 5 or campaign.issue.show().issue < 4:
            copies.append((campaign.issue.show().issue, campaign.backup(f"backup-{len(copies)}")))
    finally:
        done.set()
        thread.join()
    for issue, made in copies[:: len(copies) // 5]:
        with Campaign.open(made.ledger) as copy:
            assert copy.verify().resolutions >= issue - 1
            assert copy.team.show("Goodguy", private=True).emails == ["goodguys@example.org"]
            assert copy.story("The key works")[0].kind == "story"
    assert "never overwritten" in refusal(campaign.backup, "backup-0")
