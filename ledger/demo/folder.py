"""The folder that a demo is played into."""

import shutil
from importlib.resources import files
from pathlib import Path

from events.games import GAMES
from ledger import Campaign, LedgerError
from ledger.files.text import StrPath
from ledger.store.locations import file_path

TITLE = "Champion City Comics"
SECRET = "the demo's dice are no secret"
_MADE = ("campaign.db", "campaign.key", "input", "bulletins")
_MARKER = ".campaign-demo"


def prepare(folder: StrPath, game: str) -> Path:
    """Clears away an earlier demo, and nothing else. Lays out the game's input files, if it has any."""
    place = file_path(folder, "a demo")
    present = [place / name for name in _MADE if (place / name).exists()]
    if present and not _holds_a_demo(place):
        raise LedgerError(f"{present[0]} exists, and is not from an earlier demo", "choose another folder")
    for path in present:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    (place / "bulletins").mkdir(parents=True)
    (place / _MARKER).write_text("campaign demo replaces the ledger, key, input and bulletins here.\n")
    if (inputs := Path(str(files(GAMES[game].home)), "demo_inputs")).exists():
        shutil.copytree(inputs, place / "input", copy_function=shutil.copyfile)
    return place


def _holds_a_demo(place: Path) -> bool:
    """Whether the folder holds a demo.

    The marker file is not enough, since someone may have started a real campaign there afterwards.
    """
    if not (place / "campaign.db").exists():
        return (place / _MARKER).exists() and not (place / "campaign.key").exists()
    with Campaign.open(place / "campaign.db") as campaign:
        first = campaign.log(at=1)[0].summary
    return (place / _MARKER).exists() and first.startswith(TITLE) and "--secret" in first
