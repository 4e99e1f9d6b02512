"""A stand-in for the beacon, which can sign any round. While it stands, both verifiers trust its key."""

import json
from contextlib import contextmanager
from hashlib import sha256
from unittest.mock import patch

from py_arkworks_bls12381 import G1Point, G2Point, Scalar

from tests.campaigns import text

_SECRET = Scalar(20270104)


@contextmanager
def stand_in_beacon():
    public_key = (G2Point() * _SECRET).to_compressed_bytes()
    with (
        patch("ledger.dice.quicknet._PUBLIC_KEY", public_key),
        patch("tests.second_verifier.QUICKNET", public_key.hex()),
        patch("projections.beacon.PUBLIC_RELAYS", ()),
    ):
        yield


def round_file(round):
    """What a relay would answer."""
    digest = sha256(round.to_bytes(8, "big")).digest()
    message = G1Point.hash_to_curve(digest, b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_")
    signature = (message * _SECRET).to_compressed_bytes()
    return text(json.dumps({"round": round, "randomness": sha256(signature).hexdigest(), "signature": signature.hex()}))
