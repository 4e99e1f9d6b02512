"""Faces that anyone can recompute once the seed is public.

commitment = SHA-256(seed)
key        = HMAC-SHA256(seed, stir)
face i     = 1 + int(HMAC-SHA256(key, address + "#" + i)) mod sides      big-endian, i from 0
"""

import hmac
from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import sha256

from events.dice import Source


def commitment_of(seed: bytes) -> bytes:
    return sha256(seed).digest()


def stir_of(texts: Iterable[str]) -> str:
    """The hash of the players' texts. They are sorted, so that it does not matter who wrote first."""
    return sha256(b"".join(sorted(text.encode() + b"\n" for text in texts))).hexdigest()


# Every roll of a turn has the same key.
@lru_cache(maxsize=8)
def dice_key(seed: bytes, stir: str) -> bytes:
    return hmac.digest(seed, stir.encode(), "sha256")


class KeyedDice:
    def __init__(self, key: bytes) -> None:
        self._key = key

    def throw(self, address: str, sides: Sequence[int], first: int = 0) -> tuple[tuple[int, ...], Source]:
        return tuple(
            1 + int.from_bytes(hmac.digest(self._key, f"{address}#{index}".encode(), "sha256")) % size
            for index, size in enumerate(sides, first)
        ), "derived"
