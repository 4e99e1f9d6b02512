"""An evening of spite combat: a brawl with real dice, and then a fight on the ledger's own."""

from collections.abc import Iterator
from pathlib import Path

from ledger import Campaign
from ledger.demo.evening import evening_demo
from ledger.games.spite.commands.main import Spite
from ledger.transactions.moves import Move
from projections.spite.views import Battlefield

SUGGESTIONS = (
    "spite show --at issue:1",
    "explain Wren hit-points",
    "audit 2/spite/fight-2/round-1/troll",
    "what-if club --roll 2/spite/fight-2/round-1/troll=8,8",
)


def evening(campaign: Campaign, _inputs: Path) -> Iterator[Move[Battlefield]]:
    game = campaign.spite
    yield game.add("Wren", side="Delvers", hp=7, armour=1, shield=True)
    yield game.add("Bram", side="Delvers", hp=8, weapon="d8")
    yield game.add("Tamsin", side="Delvers", hp=5, weapon="ranged")
    yield from _toll_bridge(game)
    campaign.issue.resolve()
    yield game.remove("Goblins")
    yield game.heal("Delvers", reason="A night's rest")
    yield from _troll(game)
    campaign.issue.resolve()


def _toll_bridge(game: Spite) -> Iterator[Move[Battlefield]]:
    yield game.add("Goblin", count=3, side="Goblins", hp=3, weapon="small")
    yield game.start(title="The Toll Bridge")
    yield game.act("Tamsin", "Climbs the toll house", attack=False)
    yield game.round(faces=[2, 1, 4, 3, 3])
    yield game.spread({"Wren": None})
    yield game.shield("Wren")
    yield game.round(faces=[5, 6, 3, 4, 1, 2])
    yield game.act("Goblin 3", "Dives into the river", flee=True)
    yield game.round(pairs=[("Bram", "Goblin 2")], faces=[5, 2])
    yield game.end()


def _troll(game: Spite) -> Iterator[Move[Battlefield]]:
    yield game.add("Troll", side="Bridge Keepers", hp=14, weapon="2d8", armour=1)
    yield (move := game.start(title="Under the Bridge"))
    while len({row.side for row in move.table.fighters if row.status == "standing"}) > 1:
        yield (move := game.round())
    yield game.end()


DEMO = evening_demo("spite", evening, SUGGESTIONS)
