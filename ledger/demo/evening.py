"""The demo of a game at the table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ledger import Campaign
from ledger.demo.folder import SECRET, TITLE, prepare
from ledger.demo.games import Demo
from ledger.files.text import StrPath
from ledger.publish.document import as_text
from ledger.publish.games import pages_of
from projections.games import hooks_of

# Makes an evening's moves, given a new campaign and the folder of its input files.
Evening = Callable[[Campaign, Path], Iterable[Any]]


def evening_demo(game: str, evening: Evening, suggestions: Sequence[str]) -> Demo:
    return Demo(partial(_play, game, evening), suggestions)


def _play(game: str, evening: Evening, folder: StrPath, tell: Callable[[str], None]) -> Path:
    place, news = prepare(folder, game), {each.kind for each in hooks_of(game).news}
    with Campaign.new(TITLE, place / "campaign.db", secret=SECRET) as campaign:
        for move in evening(campaign, place / "input"):
            for event in (each for each in move.events if each.kind in news):
                tell(event.summary)
        for issue in range(1, campaign.issue.show().issue):
            (place / "bulletins" / f"issue-{issue}.txt").write_text(campaign.bulletin(issue) + "\n", encoding="utf-8")
        if page := pages_of(game).page:
            tell(f"\n{as_text(page(getattr(campaign, game).show()))}")
    return place / "campaign.db"
