import json

import pytest

from events.ids import make_id
from events.mystery_men.orders import Order
from tests.games.mystery_men.orders.table import brief, read, sample_state
from tests.given import SAMPLES

READINGS = json.loads((SAMPLES / "readings.json").read_text("utf-8"))


@pytest.mark.parametrize("name", [name for name in READINGS if name.endswith(".txt")])
def test_sample_orders_are_read_as_published(name):
    expected = READINGS[name]
    reading = read((SAMPLES / name).read_text("utf-8"), team=None)
    assert (reading.team, reading.issue, reading.names_issue) == (make_id(expected["team"]), 1, True)
    assert len(reading.problems) == expected["problems"]
    assert list(reading.orders) == [
        Order(**order | {"hero": make_id(order["hero"]), "target": make_id(order["target"])})
        for order in expected["orders"]
    ]


def test_orders_in_the_shape_of_the_rulebook_are_read():
    text = """"The Goodguy Gang does the following for Issue #3:

(i) Silver Knight uses 4 xp to improve his Wits rating;
(ii) Silver Knight patrols the Business District
(iii) Mr. Spleen and Achtung Baby team up with members of the Amazing Amazers to track down the \
supervillain behind the Pied Piper and bring her (or them) to justice."""
    reading = read(text, sample_state(issue=3), team=None)
    assert (reading.team, reading.issue, reading.names_issue) == ("goodguy-gang", 3, True)
    assert brief(reading) == "knight wits; knight townsville-business-district; spleen piper; baby piper"
