"""The demo of a game at the table. `ledger/demo/<game>.py` gives its `evening` and its `SUGGESTIONS`."""

from collections.abc import Callable
from pathlib import Path

from events.games import part_of
from ledger import Campaign
from ledger.demo.folder import SECRET, TITLE, prepare
from ledger.files.text import StrPath
from projections.games import hooks_of


def play_evening(game: str, folder: StrPath, tell: Callable[[str], None]) -> Path:
    """Tells the game's news as it is made. Returns the ledger's path."""
    place, news = prepare(folder, game), {each.kind for each in hooks_of(game).news}
    with Campaign.new(TITLE, place / "campaign.db", secret=SECRET) as campaign:
        for move in part_of(game, "ledger.games.{}.demo").evening(campaign, place / "input"):
            for event in (each for each in move.events if each.kind in news):
                tell(event.summary)
        for issue in range(1, campaign.issue.show().issue):
            (place / "bulletins" / f"issue-{issue}.txt").write_text(campaign.bulletin(issue) + "\n", encoding="utf-8")
    return place / "campaign.db"
