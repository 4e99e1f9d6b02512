"""Campaigns as a release stored them. Every later release must open them, so they are never made again.

`python -m tests.release.frozen` freezes each demo that the present format lacks.
"""

import io
import json
from contextlib import chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_LZMA, ZipFile

from events.campaign import FORMAT
from events.games import GAMES, command_of
from ledger import Campaign
from ledger.cli.main import run
from tests.mail.post import GANG, mail

FOLDER = Path(__file__).with_name("campaigns")
DEMOS = tuple(map(command_of, GAMES))
FILES = ("campaign.db", "campaign.key", "players.export", "bulletin.txt", "views.json")


def archive(format, demo):
    return FOLDER / f"format-{format}" / f"{demo}.zip"


def every_frozen():
    return [(int(path.parent.name.removeprefix("format-")), path.stem) for path in sorted(FOLDER.glob("*/*"))]


def thaw(format, demo):
    """Into the present folder."""
    with ZipFile(archive(format, demo)) as packed:
        packed.extractall()


def expected_views(format, demo):
    with ZipFile(archive(format, demo)) as packed:
        return json.loads(packed.read("views.json"))


def printed(line):
    with redirect_stdout(io.StringIO()) as out:
        assert run(line.split()) == 0, line
    return out.getvalue()


def _views(demo):
    lines = ["standings", "roster", "awards", "rolls", "timelines", "table show hero"]
    if demo == "mystery-men":
        lines += [f"{view} --at issue:{issue}" for view in ("standings", "roster") for issue in (1, 4)]
        lines += ["standings --timeline main", "standings --timeline no-dodging", "audit 3/focus/umbrella-man"]
        lines += ["mail held", "orders status"]
    else:
        lines += [f"{demo} show", f"{demo} show --at 20"]
    return {line: json.loads(printed(f"{line} --format json")) for line in lines}


def _exchange_mail():
    """So that the private streams are frozen too."""
    with Campaign.open() as campaign:
        mails = (mail("Hello!\nEveryone rests.", sender=each) for each in (GANG, "stranger@example.com"))
        campaign.orders.submit(*map(io.BytesIO, mails), accept_late=True)
        campaign.mail.send(out="outbox")


def _freeze(demo):
    printed(f"demo played --game {demo}")
    with chdir("played"):
        if demo == "mystery-men":
            _exchange_mail()
        printed("export players.export")
        Path("bulletin.txt").write_text(printed("bulletin"), "utf-8")
        Path("views.json").write_text(json.dumps(_views(demo), indent=1), "utf-8")
        archive(FORMAT, demo).parent.mkdir(parents=True, exist_ok=True)
        with ZipFile(archive(FORMAT, demo), "x", ZIP_LZMA) as packed:
            for name in FILES:
                packed.write(name)


if __name__ == "__main__":
    for missing in (demo for demo in DEMOS if not archive(FORMAT, demo).exists()):
        with TemporaryDirectory() as folder, chdir(folder):
            _freeze(missing)
