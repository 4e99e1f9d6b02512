"""Campaigns as a release stored them. Every later release must open them, so they are never made again.

`python -m tests.release.frozen` freezes each demo that the present format lacks, and the present release's rarities.
"""

import io
import json
from contextlib import chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_LZMA, ZipFile

from events.campaign import FORMAT
from events.games import GAMES, TABLE_GAMES, command_of
from ledger import Campaign
from ledger.cli.main import run
from tests.mail.post import GANG, mail
from tests.release.rarities import play_rarities

FOLDER = Path(__file__).with_name("campaigns")
DEMOS = tuple(map(command_of, GAMES))
FILES = ("campaign.db", "campaign.key", "players.export", "bulletin.txt", "views.json")
RARITIES = "rarities-0.2.0"
# These keys hold sentences or made-up labels, which a later release may better.
_WORDING = {"summary", "next", "reason", "hint", "message", "basis", "purpose", "notes", "in_words", "in_force"}
_WORDING |= {"choices", "about", "warnings", "faults", "consequences", "why", "openssl"}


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


def _facts(value):
    if isinstance(value, dict):
        return {key: _facts(each) for key, each in value.items() if key not in _WORDING}
    return [_facts(each) for each in value] if isinstance(value, list) else value


def _views_of_rarities():
    lines = ["standings", "roster", "awards", "rolls", "timelines", "log", "season list", "contact", "dispute list"]
    lines += ["standings --at issue:1", "issue show --at 30", "team show Greybeards --private"]
    lines += ["mail held", "orders status", "orders review", "table show Weather", "audit 1/focus/forklift"]
    lines += [f"{command_of(game)} show" for game in TABLE_GAMES]
    views = {line: _facts(json.loads(printed(f"{line} --format json"))) for line in lines}
    # A roll's source is a fact, and a message's is wording.
    for item in views["orders review"]:
        del item["source"]
    return views


def _exchange_mail():
    """So that the private streams are frozen too."""
    with Campaign.open() as campaign:
        mails = (mail("Hello!\nEveryone rests.", sender=each) for each in (GANG, "stranger@example.com"))
        campaign.orders.submit(*map(io.BytesIO, mails), accept_late=True)
        campaign.mail.send(out="outbox")


def _freeze_demo(demo):
    printed(f"demo played --game {demo}")
    with chdir("played"):
        if demo == "mystery-men":
            _exchange_mail()
        _pack(demo, _views(demo))


def _freeze_rarities(name):
    Path("mails.txt").write_text("\n\n".join(play_rarities()), "utf-8")
    _pack(name, _views_of_rarities(), "mails.txt")


def _pack(name, views, *more_files):
    printed("export players.export")
    Path("bulletin.txt").write_text(printed("bulletin"), "utf-8")
    Path("views.json").write_text(json.dumps(views, indent=1), "utf-8")
    archive(FORMAT, name).parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(archive(FORMAT, name), "x", ZIP_LZMA) as packed:
        for file in (*FILES, *more_files):
            packed.write(file)


if __name__ == "__main__":
    for name, freeze in {**dict.fromkeys(DEMOS, _freeze_demo), RARITIES: _freeze_rarities}.items():
        if not archive(FORMAT, name).exists():
            with TemporaryDirectory() as folder, chdir(folder):
                freeze(name)
