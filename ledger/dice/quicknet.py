"""Checking a round's signature, offline. This needs the extra `beacon`."""

from functools import lru_cache
from hashlib import sha256
from importlib.util import find_spec

from events.campaign import Beacon
from events.errors import LedgerError

INSTALL = 'in the folder that you installed from, run: pipx install --force ".[beacon]"'
_PUBLIC_KEY = bytes.fromhex(
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
    "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
)
_DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"


def can_check() -> bool:
    return find_spec("py_arkworks_bls12381") is not None


def require_checker() -> None:
    if not can_check():
        raise LedgerError("a beacon's signature cannot be checked without the extra called beacon", INSTALL)


def is_forged(beacon: Beacon) -> bool:
    """False also where it cannot be checked."""
    return can_check() and not _is_signed(beacon)


@lru_cache(maxsize=256)
def _is_signed(beacon: Beacon) -> bool:
    from py_arkworks_bls12381 import GT, G1Point, G2Point

    try:
        signature = G1Point.from_compressed_bytes(beacon.signature)
    except ValueError:
        return False
    # The randomness is a hash of these bytes, so a second spelling of the same point would give other dice.
    if signature.to_compressed_bytes() != beacon.signature:
        return False
    message = G1Point.hash_to_curve(sha256(beacon.round.to_bytes(8, "big")).digest(), _DOMAIN)
    return GT.pairing_check([signature, -message], [G2Point(), G2Point.from_compressed_bytes(_PUBLIC_KEY)])
