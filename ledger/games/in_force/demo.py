"""Two issues of In Force: saves and powers, a new level and its training, and a What If?."""

from collections.abc import Iterator
from pathlib import Path

from ledger import Campaign
from ledger.demo.evening import evening_demo
from ledger.transactions.moves import Move
from projections.in_force.views import Characters

SUGGESTIONS = ("in-force sheet Kelp", "explain Static vitality", "diff main butterfingers")


def evening(campaign: Campaign, inputs: Path) -> Iterator[Move[Characters]]:
    game = campaign.in_force
    yield game.add(*sorted(inputs.glob("*.toml")))
    yield game.save("Kelp", "intelligence", "hard", using="Marine Biology", purpose="naming the slime")
    yield game.save("Static", "intelligence", using="Radio Repair", purpose="tracing the signal")
    yield game.credit(["Kelp", "Static"], 3, scene="Something stirs at the aquarium")
    yield game.stunt("Kelp", "Tangle", "Safety Net", stir="catch them!")
    yield game.push("Static", "Lightning", combat=True)
    yield game.push("Granny", "Stone Skin", full=True, pressure=True)
    yield game.credit(["Kelp", "Static", "Granny"], 7, scene="The shark tank bursts")
    campaign.issue.resolve()

    yield game.rest()
    yield game.train("Kelp", basic="agility", characteristic="strength", stunt="Safety Net")
    yield game.train("Static", basic="strength", interest="Chess", invention="Slime Detector", size="up")
    yield game.give("Static", "Slime Detector", "Granny")
    yield game.stunt("Kelp", "Tangle", "Safety Net")
    yield game.push("Static", "Lightning", full=True, combat=True)
    yield game.credit(["Kelp", "Static", "Granny"], 5, scene="Showdown at the lighthouse")
    campaign.issue.resolve()

    campaign.what_if("butterfingers", rolls={"1/in-force/captain-kelp/stunt/1": [20]})


DEMO = evening_demo("in_force", evening, SUGGESTIONS)
