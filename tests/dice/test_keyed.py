import json

import pytest

from ledger.dice.keyed import KeyedDice, commitment_of, dice_key, stir_of
from tests.given import SAMPLES

VECTORS = json.loads((SAMPLES / "dice-vectors.json").read_text("utf-8"))


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["address"])
def test_a_seed_gives_the_published_commitment_key_and_faces(vector):
    seed = bytes.fromhex(vector["seed"])
    key = dice_key(seed, vector["stir"])
    assert (commitment_of(seed).hex(), key.hex()) == (vector["commitment"], vector["key"])
    assert KeyedDice(key).throw(vector["address"], vector["sides"]) == (tuple(vector["faces"]), "derived")


def test_later_dice_of_a_roll_can_be_thrown_apart():
    dice = KeyedDice(b"key")
    assert dice.throw("1/a", [6] * 3, first=2)[0] == dice.throw("1/a", [6] * 5)[0][2:]


def test_the_stir_is_the_published_one_in_any_order():
    vector = json.loads((SAMPLES / "stir-vector.json").read_text("utf-8"))
    assert stir_of(vector["texts"]) == stir_of(reversed(vector["texts"])) == vector["stir"]
