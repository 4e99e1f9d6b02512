"""This computer's address on the room's network."""

import socket
from ipaddress import IPv4Address

from ledger import LedgerError

HINT = (
    "give it with --table-address; the network settings call it the IPv4 address, and it is often 192.168.1.something"
)
# An address that is set aside for examples, and is nobody's.
_ELSEWHERE = ("192.0.2.1", 9)


def room_address(given: str | None) -> str:
    if given is None:
        return _guess()
    try:
        address = IPv4Address(given.strip())
    except ValueError:
        raise LedgerError(f'"{given:.60}" is no IPv4 address', HINT) from None
    if address.is_unspecified or address.is_multicast or address.is_reserved:
        raise LedgerError(f"a phone cannot call {address}", HINT)
    return str(address)


def _guess() -> str:
    """Connecting a UDP socket only makes the system choose a route. Nothing is sent, and no name is looked up."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_ELSEWHERE)
            address = IPv4Address(unused.getsockname()[0])
    except OSError:
        raise LedgerError("cannot tell this computer's address on the room's network", HINT) from None
    # An address that the whole internet can call is never taken on a guess.
    if address.is_global or address.is_loopback or address.is_unspecified:
        raise LedgerError(f"this computer's address, {address}, does not look like one on a room's network", HINT)
    return str(address)
