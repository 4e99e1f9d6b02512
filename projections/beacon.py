"""When each round of the beacon is due. The beacon is drand's quicknet, and no other chain counts."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256

from msgspec import Struct

from events.campaign import Beacon
from projections.clock import zone_of

CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
PUBLIC_RELAYS = ("https://api.drand.sh", "https://drand.cloudflare.com")
_FIRST_ROUND = datetime.fromtimestamp(1692803367, UTC)
_PERIOD = timedelta(seconds=3)


class BeaconRound(Struct, frozen=True):
    """The round that stirred a turn, when it was due, and its randomness in hex."""

    round: int
    at: datetime
    randomness: str


def due_at(round: int) -> datetime:
    return _FIRST_ROUND + (round - 1) * _PERIOD


def first_round_from(moment: datetime) -> int:
    """The first that is due at this moment or after it."""
    return max(1, 1 - (_FIRST_ROUND - moment) // _PERIOD)


def randomness_of(beacon: Beacon) -> str:
    return sha256(beacon.signature).hexdigest()


def with_beacon(stir: str, beacon: Beacon | None) -> str:
    """A turn's whole stir, given that of its orders."""
    return stir if beacon is None else f"{stir}/{randomness_of(beacon)}"


def round_shown(beacon: Beacon, zone: str) -> BeaconRound:
    return BeaconRound(beacon.round, due_at(beacon.round).astimezone(zone_of(zone)), randomness_of(beacon))


def address_of(round: int, relay: str = PUBLIC_RELAYS[0]) -> str:
    return f"{relay.rstrip('/')}/{CHAIN}/public/{round}"


def due_in_words(round: int, zone: str) -> str:
    """To the second, since a notice may arrive in the same minute."""
    local = due_at(round).astimezone(zone_of(zone))
    return f"{local:%A} {local.day} {local:%B %Y, %H:%M:%S %Z}"
