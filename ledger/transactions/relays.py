"""Getting a round of the beacon, from a relay or from a file. Nothing that either says is taken on trust."""

from collections.abc import Sequence
from concurrent.futures import Future
from threading import Thread
from typing import BinaryIO

import msgspec

from events.campaign import Beacon
from events.errors import LedgerError
from ledger.dice.quicknet import is_forged, require_checker
from ledger.files.text import StrPath, read_text
from projections import beacon as quicknet

SECONDS_TO_ANSWER = 15
# A true answer has about 250.
_MOST_BYTES = 10_000


class _Answer(msgspec.Struct):
    round: int
    signature: str
    randomness: str | None = None


def round_from_file(file: StrPath | BinaryIO, round: int) -> Beacon:
    require_checker()
    text = read_text(file, "a round of the beacon")
    try:
        return _checked(text.content.encode(), round)
    except ValueError as error:
        hint = f"save what {quicknet.address_of(round)} shows, unchanged"
        raise LedgerError(f"{text.name} {error}", hint) from error


def round_from_relays(relay: str | None, round: int) -> Beacon:
    """With no relay named, it tries the public ones in turn."""
    require_checker()
    if relay is not None and not relay.lower().startswith(("http://", "https://")):
        raise LedgerError("a relay's address starts with https://", "give the whole address, or leave out --relay")
    relays: Sequence[str] = quicknet.PUBLIC_RELAYS if relay is None else [relay]
    failures = []
    for each in relays:
        try:
            return _checked(_fetch(quicknet.address_of(round, each)), round)
        except ValueError as error:
            failures.append(f"{each} {error}")
    raise LedgerError(
        f"cannot get round {round} of the beacon: {'; '.join(failures)}",
        f"try again, or name another with --relay; or save {quicknet.address_of(round)} and give it with --beacon",
    )


def _fetch(address: str) -> bytes:
    """In a thread, since a socket's own time limit starts again with each byte that trickles in."""
    # These are slow to import, and most turns need no relay.
    import http.client
    import urllib.error
    import urllib.request

    answer: Future[bytes] = Future()

    def read() -> None:
        try:
            request = urllib.request.Request(address, headers={"User-Agent": "campaign-ledger"})
            with urllib.request.urlopen(request, timeout=SECONDS_TO_ANSWER) as response:
                answer.set_result(response.read(_MOST_BYTES + 1))
        except (OSError, ValueError, http.client.HTTPException) as error:
            answer.set_exception(error)

    Thread(target=read, daemon=True).start()
    try:
        return answer.result(SECONDS_TO_ANSWER)
    except urllib.error.HTTPError as error:
        error.close()
        raise ValueError(f"does not have it (HTTP {error.code})") from error
    except TimeoutError as error:
        raise ValueError(f"gave no answer within {SECONDS_TO_ANSWER} seconds") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise ValueError(f"cannot be reached ({getattr(error, 'reason', error)!s:.100})") from error


def _checked(data: bytes, round: int) -> Beacon:
    """Raises `ValueError` with what is wrong, in words that can follow the name of its source."""
    if len(data) > _MOST_BYTES:
        raise ValueError(f"gives more than the limit of {_MOST_BYTES:,} bytes")
    try:
        answer = msgspec.json.decode(data, type=_Answer)
        beacon = Beacon(round, bytes.fromhex(answer.signature))
    except (ValueError, RecursionError) as error:
        raise ValueError("gives something that is no round of the beacon") from error
    if answer.round != round:
        raise ValueError(f"gives round {answer.round}, and the lock names round {round}")
    if is_forged(beacon):
        raise ValueError("gives a signature that is not the beacon's")
    if answer.randomness is not None and answer.randomness.lower() != quicknet.randomness_of(beacon):
        raise ValueError("gives a randomness that does not come from its signature")
    return beacon
