"""An evening of Four-Color Heroes, with an auction, a panel conflict and a paid What If?."""

from collections.abc import Iterator
from pathlib import Path

from ledger import Campaign
from ledger.demo.evening import evening_demo
from ledger.games.story_points.commands.moves import Move

SUGGESTIONS = ("story-points show --timeline main", "explain Sunbeam points", "diff main sunrise")


def evening(campaign: Campaign, _inputs: Path) -> Iterator[Move]:
    game = campaign.story_points
    yield game.add("Sunbeam", specialties={"gestalt": 7, "writer": 4, "editor": 2})
    yield game.add("Tin Terrier", specialties={"gestalt": 3, "artist": 2}, support=25, nickname="The Dogged Defender")
    yield game.add("Doctor Dusk", role="villain", specialties={"gestalt": 4})
    yield game.spend("Sunbeam bends light round a corner", by="Sunbeam", type="stunt")

    yield game.propose("The team moves to a lighthouse", by="Sunbeam", type="storyline")
    yield game.auction("Tin Terrier")
    yield game.bid("Tin Terrier", 2)
    yield game.bid("Sunbeam", 4)
    yield game.pass_("Tin Terrier")
    yield game.close()

    yield game.conflict("Lights out", {"Sunbeam": 4}, {"Doctor Dusk": 5}, opposed=True)
    yield game.panel({"Sunbeam": 2}, says="Rise and shine, Doctor!")
    yield game.panel({"Doctor Dusk": 3}, says="Time for bed.")
    cloud = game.modify("Doctor Dusk", this_panel=2, reason="The sun goes behind a cloud")
    yield game.panel({"Doctor Dusk": 2}, says="Good night, Sunbeam.")
    yield game.panel({"Sunbeam": 2}, says="Everything I have left!")
    campaign.issue.resolve()

    campaign.what_if("sunrise", drop=[cloud.events[0].position])
    yield game.propose("That cloud never came", by="Sunbeam", what_if="sunrise")
    yield game.close()


DEMO = evening_demo("story_points", evening, SUGGESTIONS)
