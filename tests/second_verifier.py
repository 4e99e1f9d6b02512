"""A verifier written from docs/maintainers/format.md alone, to show that the page is enough. It runs no rules."""

import hashlib
import hmac
import math
import operator
import re
import unicodedata
from collections import Counter, namedtuple
from collections.abc import Sequence

import msgpack
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from py_arkworks_bls12381 import GT, G1Point, G2Point

RETCONS = {"retconned.1", "restored.1", "clock-corrected.1"}
BINDING = {"points-history-paid.1", "points-history-refunded.1"}
KEYED = RETCONS | {"campaign-started.1", "key-changed.1"}
BOOKKEEPING = KEYED | {"forked.1", "resumed.1", "canon-closed.1"}
COMMITTING = {"issue-opened.1", "seed-committed.1"}
WHILE_LOCKED = BOOKKEEPING | {
    "story.1",
    "dispute-opened.1",
    "dispute-settled.1",
    "seed-committed.1",
    "issue-resolved.1",
}
QUICKNET = (
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
    "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
)
SECRET = {"orders.1", "orders-amended.1", "orders-confirmed.1", "issue-announced.1"}
SECRET |= {"points-blind-bid.1", "points-blind-share.1"}

Counts = namedtuple("Counts", "events rolls withheld typed forced unrevealed seals")
# `body` is None if it is withheld, and `stamp` is None on an outcome.
Event = namedtuple("Event", "timeline position kind header stamp body digest hash")


class Bad(Exception):
    """The export, or a mail, breaks a rule of the format."""


def verify_export(data: bytes, mails: Sequence[str] = ()) -> Counts:
    """Check an export, and every seal in the mails. `rolls` counts the derived rolls whose seed is revealed."""
    try:
        return _verify(data, mails)
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, msgpack.UnpackException) as error:
        raise Bad(f"malformed: {error!r}") from error


def _verify(data, mails):
    listed, records, length, seal = _read(data)
    histories, canons, parents = _histories(listed, records)
    events = [e for name, history in histories.items() for e in history if e.timeline == name]
    canon = histories[canons[-1][0]]
    campaign = canon[0].body["id"]
    seeds, tally, revealed = _seeds(events), Counter(), set()
    for name, history in histories.items():
        for commit in _commits(history):
            if commit[0].timeline == name:
                _decision(commit[0], history, campaign)
                _place(commit[0], dict(canons).get(name, math.inf))
                _lock(commit, history, dict(canons).get(name, math.inf))
                tally.update(_rolls(commit, seeds))
    for index, (name, start) in enumerate(canons):
        if index:
            _retcon(histories, canons, parents, index)
        _canon(histories[name], start, revealed, former=index < len(canons) - 1)
    head = [campaign, canons[-1][0], len(canon), canon[-1].hash, length, _sha(data[:length])]
    _need(_claim(seal, [_key(canon)]) == head, "the export's seal is of other bytes")
    keys = {e.body["public_key"] for e in events if e.kind in KEYED}
    seals = sum(_mail(mail, campaign, keys, histories) for mail in mails)
    withheld = sum(e.body is None for e in events)
    return Counts(len(events), tally["derived"], withheld, tally["typed"], tally["forced"], tally["unrevealed"], seals)


def _need(condition, message, event=None):
    if not condition:
        raise Bad(f"{event.timeline} {event.position}: {message}" if event else message)


def _sha(data):
    return hashlib.sha256(data).digest()


def _read(data):
    unpacker = msgpack.Unpacker(max_buffer_size=len(data) + 1)
    unpacker.feed(data)
    values, ends = [], []
    for value in unpacker:
        values.append(value)
        ends.append(unpacker.tell())
    _need(values[:2] == ["campaign-ledger-export", 1], "not an export of format 1")
    _need(ends[-1] == len(data) and isinstance(values[-1], bytes), "the export does not end with a seal")
    count = next((i for i, value in enumerate(values[2:-1]) if len(value) != 2), 0)
    return values[2 : 2 + count], values[2 + count : -1], ends[-2], values[-1]


def _histories(listed, records):
    """Follow the chain. Gives each timeline's history, and each canon with the position from which it is canon."""
    histories, parents, canons, at = {}, {}, [("main", 1)], 0
    for kind, raw in listed:
        entry = msgpack.unpackb(raw)
        name, fork = entry["name"], entry.get("fork_position", 0)
        if kind == "canon-listed.1":
            _need(name in histories and name not in dict(canons), f"{name} cannot become canon")
            canons.append((name, entry["position"]))
            continue
        _need(kind == "timeline-listed.1" and name not in histories, f"{name} is listed wrongly")
        _need(fork > 0 if histories else (name, entry.get("parent"), fork) == ("main", None, 0), "main is the one root")
        history = histories[entry["parent"]][:fork] if histories else []
        while at < len(records) and records[at][0] == name:
            _need(len(history) >= fork, f"{name} forks from an event that is missing")
            history.append(event := _event(history, *records[at]))
            first = "forked.1" if fork else "campaign-started.1"
            _need((event.position == fork + 1) == (event.kind == first), f"a timeline starts with one {first}", event)
            if event.kind == "forked.1":
                named = event.body["name"], event.body["source"]["timeline"]
                _need(named == (name, entry["parent"]), "the fork is not as listed", event)
            at += 1
        histories[name], parents[name] = history, entry.get("parent")
    _need(at == len(records), "events are out of order, or on a timeline that is not listed")
    shared = {(e.timeline, e.position) for name, _ in canons for e in histories[name]}
    _need(len(shared) == len(records), "the export holds events that were never canon")
    return histories, canons, parents


def _event(history, timeline, position, kind, raw_header, raw_body, hash_, withheld):
    header, digest = msgpack.unpackb(raw_header), raw_body if withheld else _sha(raw_body)
    body = None if withheld else msgpack.unpackb(raw_body)
    event = Event(timeline, position, kind, header, header.get("stamp"), body, digest, hash_)
    previous = history[-1].hash if history else bytes(32)
    _need(len(digest) == 32 and hash_ == _sha(previous + raw_header + digest), "the hash is wrong", event)
    _need(position == len(history) + 1 == header["position"] and kind == header["kind"], "the header differs", event)
    _need(not history or header["happened"] >= history[-1].header["happened"], "time runs backwards", event)
    if withheld:
        held = event.stamp["refused"]["kind"] if kind == "conflict.1" else kind
        _need(held in SECRET, f"{held} may not be withheld", event)
    return event


def _commits(history):
    at, issue = 0, history[0].header["issue"]
    while at < len(history):
        decision = history[at]
        _need(decision.stamp and decision.stamp["outcomes"] >= 0, "an outcome has no decision", decision)
        commit = history[at : at + 1 + decision.stamp["outcomes"]]
        _need(len(commit) == 1 + decision.stamp["outcomes"], "outcomes are missing", decision)
        for step, e in enumerate(commit):
            found = e.header.get("step", 0), e.header["issue"], e.header["happened"], e.timeline, e.stamp is None
            wanted = step, issue, decision.header["happened"], decision.timeline, step > 0
            _need(found == wanted, "the header does not fit its commit", e)
        issue = next((e.body["issue"] for e in commit if e.kind == "issue-opened.1"), issue)
        at += len(commit)
        yield commit


def _seeds(events):
    return {_sha(seed): seed for e in events if e.kind == "issue-resolved.1" for seed in e.body["seeds"]}


def _key(history):
    return next(e.body["public_key"] for e in reversed(history) if e.kind in KEYED)


def _signed(key, signature, message):
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, message)
    except InvalidSignature:
        return False
    return True


def _decision(e, history, campaign):
    before, stamp = history[: e.position - 1], e.stamp
    _need((e.kind == "conflict.1") == ("refused" in stamp), "only a conflict is refused, and every one is", e)
    _need("origin" in stamp or not stamp.keys() & {"forced", "refused"}, "only a replay is forced or refused", e)
    _need("origin" not in stamp or e.kind not in BOOKKEEPING, "bookkeeping is replayed", e)
    _need(e.kind != "conflict.1" or not stamp["outcomes"], "a conflict has outcomes", e)
    if e.kind == "key-changed.1" and "endorsement" in e.body:
        message = b"campaign-ledger key 1\n" + campaign + before[-1].hash + e.body["public_key"]
        _need(_signed(_key(before), e.body["endorsement"], message), "the endorsement is not the old key's", e)
    if e.kind == "conflict.1" or "draw" not in (e.body or {}):
        return
    draw, resolves = e.body["draw"], e.kind == "issue-resolved.1"
    _need(not resolves or draw["commitment"] in _seeds([e]), "the seed is not the one committed", e)
    _need(not (resolves and draw.get("typed")), "a resolution has typed dice", e)
    _need("beacon" not in e.body or _is_quicknets(**e.body["beacon"]), "the beacon's signature is false", e)
    if "origin" in stamp:
        return
    latest = next(x for x in reversed(before) if x.kind in COMMITTING)
    _need(draw["commitment"] == latest.body["commitment"]["digest"], "the draw is not on the latest commitment", e)
    if resolves:
        orders = [x for x in before if x.kind == "orders.1" and x.header["issue"] == e.header["issue"]]
        _need(all(x.body for x in orders), "orders of a resolved issue are withheld", e)
        texts = [x.body["text"].encode() + b"\n" for x in orders if history[x.position].body["timing"] != "late"]
        stir = _sha(b"".join(sorted(texts))).hex()
        if "beacon" in e.body:
            stir += "/" + _sha(e.body["beacon"]["signature"]).hex()
        _need(draw.get("stir") == stir, "the stir is not that of the orders", e)


def _place(e, canon_from):
    misplaced = "resumed.1" if e.position > canon_from else "key-changed.1"
    _need(e.kind != misplaced, "only canon changes its key, and only a What If? is resumed", e)
    _need(e.kind not in RETCONS or e.position == canon_from, "a retcon that is not listed", e)


def _is_quicknets(round, signature):
    point = G1Point.from_compressed_bytes(signature)
    message = G1Point.hash_to_curve(_sha(round.to_bytes(8, "big")), b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_")
    key = G2Point.from_compressed_bytes(bytes.fromhex(QUICKNET))
    return point.to_compressed_bytes() == signature and GT.pairing(point, G2Point()) == GT.pairing(message, key)


def _lock(commit, history, canon_from):
    e = commit[0]
    if "origin" in e.stamp:
        return
    on_canon = e.position > canon_from
    since = history[canon_from - 1 : e.position - 1] if on_canon else []
    last = next((x for x in reversed(since) if x.kind in {"issue-locked.1", *COMMITTING}), None)
    lock = last.body if last and last.kind == "issue-locked.1" else {}
    is_late = e.kind == "orders.1" and commit[1].body["timing"] == "late"
    _need(not lock or is_late or e.kind in WHILE_LOCKED, "a locked issue takes no such decision", e)
    if e.kind == "issue-locked.1":
        latest = next(x for x in reversed(history[: e.position]) if x.kind in COMMITTING)
        _need(
            on_canon and e.body["commitment"] == latest.body["commitment"]["digest"], "the lock is on another seed", e
        )
        _need((1692803367 + 3 * (e.body["round"] - 1)) * 10**6 > e.header["happened"], "the round was already out", e)
    if e.kind == "issue-resolved.1":
        _need(e.body.get("beacon", {}).get("round") == lock.get("round"), "the round is not the lock's", e)


def _rolls(commit, seeds):
    earlier = 0
    for e in (e for e in commit if e.kind == "roll.1"):
        yield _roll(e, commit[0], seeds, earlier)
        earlier += len(e.body["sides"])


def _roll(e, decision, seeds, earlier):
    """Check one roll, and say which count it belongs to. `earlier` counts the dice before it in its commit."""
    draw, forced, address = decision.body["draw"], decision.stamp.get("forced", {}), e.body["address"]
    sides, faces, typed = e.body["sides"], e.body["faces"], draw.get("typed", [])
    given = [r["faces"] for r in forced.get("rolls", []) if r["address"] == address]
    keys = [r["key"] for r in forced.get("rerolls", []) if f"{address}/".startswith(r["prefix"] + "/")]
    seed = seeds.get(draw["commitment"])
    key = keys[-1] if keys else seed and hmac.digest(seed, draw.get("stir", "").encode(), "sha256")
    source = "forced" if keys else "typed" if typed else "derived"
    _need(len(sides) == len(faces), "a roll needs a face for each die", e)
    for i, (die, face) in enumerate(zip(sides, faces, strict=True)):
        if given and i < len(given[-1]) and 1 <= given[-1][i] <= die:
            wanted, source = given[-1][i], "forced"
        elif typed and not keys:
            wanted = typed[earlier + i]
        elif key:
            wanted = 1 + int.from_bytes(hmac.digest(key, f"{address}#{i}".encode(), "sha256"), "big") % die
        else:
            wanted = face
        _need(face == wanted and 1 <= face <= die, f"die {i} of {address} shows the wrong face", e)
    _need(e.body.get("source", "derived") == source, f"the source of {address} should be {source}", e)
    return "unrevealed" if source == "derived" and not seed else source


def _canon(history, start, revealed, former):
    """Check a canon. `revealed` holds the commitments whose seeds earlier canons gave away, and gains this one's."""
    resolved = {e.header["issue"]: e.position for e in history if e.kind == "issue-resolved.1"}
    _need(not former or history[-1].kind == "canon-closed.1", "a former canon is not closed", history[-1])
    for e in history:
        _need(e.body is not None or resolved.get(e.header["issue"], 0) < e.position, "withheld, though resolved", e)
        _need(e.kind != "canon-closed.1" or (former and e is history[-1]), "canon goes on after it is closed", e)
        if e.stamp and e.position > start:
            _need("origin" not in e.stamp, "a replay that no retcon declares", e)
            draw = (e.body or {}).get("draw", {})
            _need(draw.get("commitment") not in revealed, "the draw is on a seed that was already revealed", e)
        revealed.update(_seeds([e]))


def _retcon(histories, canons, parents, index):
    (name, start), old = canons[index], histories[canons[index - 1][0]]
    new = histories[name][:start]
    e = new[-1]
    _need(e.kind in RETCONS and e.position == start and e.timeline == name, "no retcon where listed", e)
    _need(e.body["replaces"] == _head(old) and old[-1].body["successor"] == name, "the retcon replaces another head", e)
    _need(e.body["reason"] == old[-1].body["reason"], "the old canon was closed for another reason", e)
    _need(e.body["public_key"] == _key(old), "the retcon changes the key", e)
    _declared(old, new, e.body.get("changes", {}), e)
    base, replayed = old, new
    if e.kind == "restored.1":
        _need(e.body["restores"] in [_head(histories[n]) for n, _ in canons[: index - 1]], "no former canon", e)
        base, carried = histories[e.body["restores"]["timeline"]], e.body.get("carried", [])
        replayed = new[: min(carried, default=start) - 1]
        _need(replayed[-1].timeline == name, "decisions are carried from before the fork", e)
        _declared(base, replayed, e.body.get("edits", {}), e)
        was, copies = _decisions(old, new), _decisions(new, replayed)
        _need([x.position for x in copies.values()] == carried, "the restoration misstates what it carries", e)
        same = all(i in was and x.stamp.get("forced") in _kept(was[i], x, new) for i, x in copies.items())
        _need(same, "a carried decision is no copy", e)
        _replayed(was, copies, operator.le, e)
    was, now = _decisions(base, replayed), _decisions(replayed, base)
    _replayed(was, now, operator.ge if e.kind == "clock-corrected.1" else operator.eq, e)
    _need(e.kind != "clock-corrected.1" or not e.body.get("changes"), "a correction of the clock changes play", e)
    _need(base[-1].timeline in _ancestry(name, parents), "the retcon does not descend from the canon that it edits", e)
    for x in (x for i, x in now.items() if i not in was and "origin" in x.stamp):
        origin = x.stamp["origin"]
        _need(
            origin["position"] < dict(canons).get(origin["timeline"], math.inf), "an insertion claims to be canon's", x
        )


def _kept(original, copy, history):
    """What a copy's `forced` may be: the original's, whole or without the entries that touch none of its rolls."""
    forced, outcomes = original.stamp.get("forced"), history[copy.position :][: copy.stamp["outcomes"]]
    rolled = [x.body["address"] for x in outcomes if x.kind == "roll.1"]
    rolls, rerolls = ((forced or {}).get(key, []) for key in ("rolls", "rerolls"))
    touching = {
        "rolls": [r for r in rolls if r["address"] in rolled],
        "rerolls": [r for r in rerolls if any(f"{address}/".startswith(r["prefix"] + "/") for address in rolled)],
    }
    return forced, {k: v for k, v in touching.items() if v} or None


def _head(history):
    return {"timeline": history[-1].timeline, "position": len(history), "hash": history[-1].hash}


def _ancestry(name, parents):
    return [name, *_ancestry(parents[name], parents)] if name else []


def _decisions(history, other):
    """Those of `history` after the two part, by id."""
    common = sum(a.hash == b.hash for a, b in zip(history, other, strict=False))
    played = [x for x in history[common:] if x.stamp and x.kind not in BOOKKEEPING]
    by_id = {x.stamp["id"]: x for x in played}
    _need(len(by_id) == len(played), "a decision is played twice", history[-1])
    return by_id


def _declared(old, new, declared, e):
    was, now = _decisions(old, new), _decisions(new, old)
    for i in was.keys() & now.keys():
        _need(_identity(was[i]) == _identity(now[i]), "the retcon alters a decision", now[i])
    _need(all(x.kind not in BINDING for i, x in was.items() if i not in now), "a payment is dropped", e)
    forced = {i: x.stamp.get("forced") for i, x in was.items()}
    changes = {
        "dropped": [x.position for i, x in was.items() if i not in now],
        "inserted": [x.position for i, x in now.items() if i not in was],
        "forced": [x.position for i, x in now.items() if x.stamp.get("forced") != forced.get(i)],
    }
    _need(declared == {k: v for k, v in changes.items() if v}, "the retcon misstates its changes", e)


def _replayed(was, now, times_fit, e):
    _need([i for i in was if i in now] == [i for i in now if i in was], "the retcon reorders decisions", e)
    for i in was.keys() & now.keys():
        _need(times_fit(was[i].header["happened"], now[i].header["happened"]), "the retcon alters a time", now[i])


def _identity(e):
    first = e.stamp.get("origin", {"timeline": e.timeline, "position": e.position})
    return e.stamp.get("refused", e.header)["kind"], e.digest, first


def _claim(seal, keys):
    message = b"campaign-ledger seal 1\n" + seal[:-64]
    _need(any(_signed(key, seal[-64:], message) for key in keys), "a seal is not signed with the campaign's key")
    return msgpack.unpackb(seal[:-64])


def _mail(mail, campaign, keys, histories):
    text = "".join(c for c in unicodedata.normalize("NFKC", mail).lower() if c.isalnum())
    found = list(re.finditer("beginseal((?:[0-9a-f]{2}){65,})endseal", text))
    _need(found, "a mail holds no seal")
    for match in found:
        claimed, timeline, position, hash_, length, digest = _claim(bytes.fromhex(match[1]), keys)
        _need(claimed == campaign, "a seal is of another campaign")
        history = histories.get(timeline, [])
        _need(0 < position <= len(history) and history[position - 1].hash == hash_, "history lacks a sealed event")
        words = text[: match.start()][-length:]
        _need(digest == (_sha(words.encode()) if length else b""), "a receipt's words are not those that were sealed")
    return len(found)
