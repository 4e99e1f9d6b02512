"""A verifier written from docs/maintainers/format.md agrees with the product's, and refuses what the page forbids."""

import ast
import hashlib
import hmac
import io
import random
import sys
import textwrap
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import msgpack
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from ledger import Campaign
from ledger.games.mystery_men.demo.season import play_demo
from tests import second_verifier
from tests.second_verifier import Bad, verify_export

SAMPLES = Path(__file__).parent / "samples"
TEAMS = ["amazing-amazers", "goodguy-gang", "strike-force-seven"]
NOW = datetime(2027, 1, 4, tzinfo=UTC)


def start(folder, **options):
    campaign = Campaign.new("Second opinion", folder / "campaign.db", secret="x", clock=lambda: NOW, **options)
    for team in TEAMS:
        campaign.team.add(SAMPLES / "teams" / f"{team}.toml")
    return campaign


def submit(campaign, folder, text, **options):
    (folder / "orders.txt").write_text(text, encoding="utf-8")
    return campaign.orders.submit(folder / "orders.txt", **options)[0].text


def export(campaign, path):
    campaign.export(path)
    return path


def product_counts(path):
    campaign = Campaign.open(path)
    try:
        found = campaign.verify()
    finally:
        campaign.close()
    return found.events, found.rolls, found.withheld, found.typed_rolls, found.forced_rolls, found.unrevealed_rolls


def second_counts(path):
    found = verify_export(path.read_bytes())
    return found.events, found.rolls, found.withheld, found.typed, found.forced, found.unrevealed


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A campaign with a little of everything, and its export after each stage."""
    folder = tmp_path_factory.mktemp("played")
    campaign, exports = start(folder), {}

    def stage(name):
        exports[name] = export(campaign, folder / f"{name}.export")

    campaign.issue.announce(SAMPLES / "issue-1.toml")
    submit(campaign, folder, "Goodguy Gang\nMr. Spleen patrols Downtown")
    receipts = [campaign.orders.submit(SAMPLES / "orders" / f"{team}.txt")[0].text for team in TEAMS]
    submit(campaign, folder, "Goodguy Gang\nMr. Spleen patrols Airport", received=NOW.replace(year=2028))
    campaign.orders.amend("Goodguy Gang", "Mr. Spleen patrols Shadow Hill", reason="He asked by phone")
    campaign.roll("3d6!", by="Wolfgirl", faces=[6, 2, 3, 6, 1])
    campaign.roll("12d2!", by="Mr. Spleen", stir="Señor")
    campaign.ruling.fight("Mr. Spleen", against=["Clobberbot=4/2"], reason="A grudge")
    stage("unresolved")
    campaign.issue.resolve(force=True)
    stage("resolved")
    campaign.what_if("lucky", rolls={"1/focus/wolfgirl": [6]}, rerolls=["1/patrol"])
    campaign.retcon("lucky", reason="The dice fell off the table")
    stage("forced")
    campaign.undo()
    stage("undone")
    campaign.rekey()
    campaign.issue.resolve(force=True)
    stage("rekeyed")
    campaign.what_if("fewer", drop=[next(e.position for e in campaign.log() if e.kind == "team-registered")])
    campaign.retcon("fewer", reason="They never joined")
    assert "conflict" in {e.kind for e in campaign.log()}
    stage("conflict")
    campaign.roll("d20", by="referee")
    receipts.append(submit(campaign, folder, "Goodguy Gang\nMr. Spleen patrols Downtown"))
    stage("pending")
    bulletin = campaign.bulletin()
    campaign.close()
    data = exports["pending"].read_bytes()
    return SimpleNamespace(exports=exports, data=data, receipts=receipts, bulletin=bulletin, folder=folder)


def test_the_verifier_imports_nothing_of_the_product():
    nodes = list(ast.walk(ast.parse(Path(second_verifier.__file__).read_text(encoding="utf-8"))))
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {"." * node.level + (node.module or "") for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name.split(".")[0] for name in names} - sys.stdlib_module_names == {
        "msgpack",
        "cryptography",
        "py_arkworks_bls12381",
    }


def test_both_verifiers_agree_on_the_demo_and_it_holds_every_bulletins_seal(tmp_path):
    campaign = Campaign.open(play_demo(tmp_path / "demo", tell=lambda line: None))
    path = export(campaign, tmp_path / "demo.export")
    campaign.close()
    bulletins = [file.read_text(encoding="utf-8") for file in (tmp_path / "demo" / "bulletins").iterdir()]
    found = verify_export(path.read_bytes(), bulletins)
    assert second_counts(path) == product_counts(path)
    assert found.rolls > 1000
    assert found.seals == len(bulletins) > 0


@pytest.mark.parametrize("stage", ["unresolved", "resolved", "forced", "undone", "rekeyed", "conflict", "pending"])
def test_both_verifiers_agree_at_every_stage_of_an_eventful_campaign(played, stage):
    assert second_counts(played.exports[stage]) == product_counts(played.exports[stage])


def test_the_eventful_campaign_has_every_sort_of_roll_and_a_withheld_body(played):
    found = verify_export(played.data)
    assert (found.typed, found.unrevealed, found.withheld) == (1, 1, 1)
    assert found.rolls > 100
    assert found.forced > 1


def test_both_verifiers_agree_on_a_campaign_that_starts_after_issue_1_and_has_no_orders(tmp_path):
    campaign = start(tmp_path, first_issue=7)
    campaign.issue.resolve(force=True)
    path = export(campaign, tmp_path / "season.export")
    campaign.close()
    assert second_counts(path) == product_counts(path)


def test_both_verifiers_check_a_roll_whose_seed_only_another_former_canon_reveals(tmp_path):
    campaign = start(tmp_path)
    campaign.issue.resolve(force=True)
    campaign.roll("d6", by="referee")
    campaign.undo()
    campaign.undo()
    campaign.issue.resolve(force=True)
    campaign.undo()
    path = export(campaign, tmp_path / "season.export")
    campaign.close()
    assert second_counts(path) == product_counts(path)


def test_seals_hold_across_retcons_and_a_change_of_key(played):
    assert verify_export(played.data, [*played.receipts, played.bulletin]).seals == 5


def test_quoting_and_wrapping_a_mail_change_nothing(played):
    quoted = textwrap.indent(textwrap.fill("\n".join(played.receipts).upper(), 37), "> ")
    assert verify_export(played.data, [f"You wrote:\n{quoted}\nThanks!"]).seals == 4


def test_a_receipt_may_quote_any_script_and_the_words_of_a_seal(tmp_path):
    campaign = start(tmp_path)
    text = "Goodguy Gang\nMr. Spleen patrols Straße ΟΔΟΣ İ ½ 𠀀\nAchtung Baby patrols BEGIN SEAL abcd END SEAL"
    receipt = submit(campaign, tmp_path, text)
    data = export(campaign, tmp_path / "season.export").read_bytes()
    campaign.close()
    assert "Straße ΟΔΟΣ" in receipt
    assert "abcd END SEAL" in receipt
    assert verify_export(data, [receipt]).seals == 1


def test_an_altered_receipt_is_refused(played):
    with pytest.raises(Bad, match="receipt's words"):
        verify_export(played.data, [played.receipts[0].replace("Downtown", "Airport")])


def test_a_seal_from_a_later_history_is_refused(played):
    with pytest.raises(Bad, match="lacks a sealed event"):
        verify_export(played.exports["conflict"].read_bytes(), [played.receipts[-1]])


def test_a_seal_of_another_campaign_is_refused(played, tmp_path):
    campaign = start(tmp_path)
    bulletin = campaign.bulletin()
    campaign.close()
    with pytest.raises(Bad, match="another campaign"):
        verify_export(played.data, [bulletin])


def test_a_mail_with_no_seal_is_refused(played):
    with pytest.raises(Bad, match="no seal"):
        verify_export(played.data, ["Dear referee"])


def test_any_changed_byte_is_refused(played):
    chance, data = random.Random(1), played.exports["resolved"].read_bytes()
    for at in [*range(60), *chance.sample(range(len(data)), 100), *range(len(data) - 170, len(data), 5)]:
        changed = bytearray(data)
        changed[at] ^= chance.randrange(1, 256)
        with pytest.raises(Bad):
            verify_export(bytes(changed))


def test_an_export_cut_short_or_added_to_is_refused(played):
    for data in (b"", played.data[:-1], played.data[:5000], played.data + b"\x00", played.data + b"\xc4\x09"):
        with pytest.raises(Bad):
            verify_export(data)


def sha(data):
    return hashlib.sha256(data).digest()


def forge(played, stage, kind, change):
    """Change the last event of a kind, then mend the chain and the seal as a referee with the key file could."""
    *values, seal = msgpack.Unpacker(io.BytesIO(played.exports[stage].read_bytes()))
    records = [value for value in values[2:] if len(value) == 7]
    target = next(record for record in reversed(records) if record[2] == kind)
    event = SimpleNamespace(header=msgpack.unpackb(target[3]), body=msgpack.unpackb(target[4]), withheld=False)
    change(event)
    body = msgpack.packb(event.body)
    target[3:] = msgpack.packb(event.header), sha(body) if event.withheld else body, target[5], event.withheld
    # The target is on the last timeline, so no other timeline rests on the hashes that change.
    assert target[0] == records[-1][0]
    at = records.index(target)
    previous = records[at - 1][5]
    for record in records[at:]:
        record[5] = previous = sha(previous + record[3] + (record[4] if record[6] else sha(record[4])))
    data = b"".join(msgpack.packb(value) for value in values)
    claim = msgpack.packb([*msgpack.unpackb(seal[:-64])[:3], previous, len(data), sha(data)])
    lines = (played.folder / "campaign.key").read_text(encoding="utf-8").splitlines()
    secrets = [bytes.fromhex(line) for line in lines if line and not line.startswith("#")]
    keys = [Ed25519PrivateKey.from_private_bytes(hmac.digest(secret, b"signing", "sha256")) for secret in secrets]
    # Ed25519 is deterministic, so the key in force is the one that gives the old signature again.
    key = next(key for key in keys if key.sign(b"campaign-ledger seal 1\n" + seal[:-64]) == seal[-64:])
    return data + msgpack.packb(claim + key.sign(b"campaign-ledger seal 1\n" + claim))


def turn_a_die(event):
    event.body["faces"][0] = event.body["faces"][0] % event.body["sides"][0] + 1


FORGERIES = {
    "wrong face": ("resolved", "roll.1", turn_a_die),
    "should be derived": ("resolved", "roll.1", lambda e: e.body.update(source="forced")),
    "not the one committed": ("resolved", "issue-resolved.1", lambda e: e.body.update(seeds=[bytes(32)])),
    "not that of the orders": ("resolved", "issue-resolved.1", lambda e: e.body["draw"].update(stir="0" * 64)),
    "latest commitment": ("unresolved", "table-roll.1", lambda e: e.body["draw"].update(commitment=bytes(32))),
    "may not be withheld": ("resolved", "team-registered.1", lambda e: setattr(e, "withheld", True)),
    "withheld, though resolved": ("resolved", "issue-announced.1", lambda e: setattr(e, "withheld", True)),
    "time runs backwards": ("resolved", "table-roll.1", lambda e: e.header.update(happened=0)),
    "does not fit its commit": ("resolved", "roll.1", lambda e: e.header.update(step=1)),
    "only a replay is forced": (
        "resolved",
        "table-roll.1",
        lambda e: e.header["stamp"].update(forced={"rolls": [{"address": "1/focus/wolfgirl", "faces": [6]}]}),
    ),
    "misstates its changes": ("forced", "retconned.1", lambda e: e.body.update(changes={})),
    "changes the key": ("forced", "retconned.1", lambda e: e.body.update(public_key=bytes(32))),
    "replaces another head": ("forced", "retconned.1", lambda e: e.body["replaces"].update(hash=bytes(32))),
    "alters a decision": ("conflict", "team-registered.1", lambda e: e.body.update(details=bytes(32))),
    "endorsement": ("rekeyed", "key-changed.1", lambda e: e.body.update(endorsement=bytes(64))),
    "no retcon declares": (
        "resolved",
        "issue-resolved.1",
        lambda e: e.header["stamp"].update(origin={"timeline": "elsewhere", "position": 9}),
    ),
}


def test_a_forgery_that_changes_nothing_gives_the_same_export(played):
    assert forge(played, "rekeyed", "roll.1", lambda event: None) == played.exports["rekeyed"].read_bytes()


@pytest.mark.parametrize("fault", FORGERIES)
def test_a_mended_chain_and_a_new_seal_do_not_hide_a_broken_rule(played, fault):
    with pytest.raises(Bad, match=fault):
        verify_export(forge(played, *FORGERIES[fault]))
