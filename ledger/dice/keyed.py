"""Faces that anyone can recompute once the seed is public.

commitment = SHA-256(seed)
key        = HMAC-SHA256(seed, stir)
face i     = 1 + int(HMAC-SHA256(key, address + "#" + i)) mod sides      big-endian, i from 0
"""

import hmac
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING

from events.dice import Source

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.hmac import HMAC


def commitment_of(seed: bytes) -> bytes:
    return sha256(seed).digest()


def stir_of(texts: Iterable[str]) -> str:
    """The hash of the players' texts. They are sorted, so that it does not matter who wrote first."""
    return sha256(b"".join(sorted(text.encode() + b"\n" for text in texts))).hexdigest()


# Every roll of a turn has the same key.
@lru_cache(maxsize=8)
def dice_key(seed: bytes, stir: str) -> bytes:
    return hmac.digest(seed, stir.encode(), "sha256")


@lru_cache(maxsize=8)
def _keyed_hash(key: bytes) -> "HMAC":
    """An HMAC that has taken in its key. Copying one is three times as fast as `hmac.digest`."""
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.hmac import HMAC

    return HMAC(key, hashes.SHA256())


class KeyedDice:
    def __init__(self, key: bytes) -> None:
        self._hash = _keyed_hash(key)

    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        faces = []
        for index, size in enumerate(sides, first):
            hash = self._hash.copy()
            hash.update(f"{address}#{index}".encode())
            faces.append(1 + int.from_bytes(hash.finalize()) % size)
        return tuple(faces), "derived"
