"""The sample teams and announcement, and a short way to write a reading."""

import tomllib
from fractions import Fraction

from events.private import MailPart
from ledger.games.mystery_men.orders.old_text import read_reply
from ledger.games.mystery_men.pages.bulletin import MASTHEAD
from ledger.mail.quotes import reply_of
from ledger.mail.sent_back import Originals
from tests.given import SAMPLES, announced, given, hero, mission, project, team

GANG = "goodguy-gang"
FLAGS = ("alone", "tipsters", "ignores_life", "racing", "spends_luck")
SHORT = {
    "mr-spleen": "spleen",
    "achtung-baby": "baby",
    "silver-knight": "knight",
    "bludhaven-docks": "docks",
    "burns-industrial-park": "park",
    "newfoundland-pirates": "pirates",
    "pied-piper": "piper",
    "moon-rocket": "rocket",
}


def sample_state(*more, xp=30, issue=1):
    """Spleen is 4/4/3/2, Baby 5/3/2/3 and Knight 4/3/3/3."""
    posted = tomllib.loads((SAMPLES / "issue-1.toml").read_text("utf-8"))
    missions = [
        mission(item["name"], headline=item["headline"], mayor=item.get("mayor", False)) for item in posted["missions"]
    ]
    projects = [project(item["name"], item["target"]) for item in posted["projects"]]
    teams = [_sample_team(path, xp) for path in sorted((SAMPLES / "teams").iterdir())]
    return given(*teams, announced(*missions, *projects), *more, issue=issue)


def _sample_team(path, xp):
    filed = tomllib.loads(path.read_text("utf-8"))
    heroes = [
        hero(item["name"], "{power}/{speed}/{wits}/{focus}".format(**item), xp=Fraction(xp)) for item in filed["heroes"]
    ]
    return team(filed["name"], *heroes, headquarters=filed["headquarters"].lower().replace(" ", "-"))


STATE = sample_state()


def read(text, state=STATE, team=GANG):
    return read_reply(reply_of([MailPart("body", text)], Originals("Test", MASTHEAD)), state, team)


def brief(reading):
    """The orders as "spleen downtown alone; baby power=6", then "!" and the line of each problem."""
    return "; ".join([*map(_brief_order, reading.orders), *(f"!{p.line}" for p in reading.problems)])


def _brief_order(order):
    target = SHORT.get(order.target, order.target or order.action) + (f"={order.to}" if order.to else "")
    details = [flag for flag in FLAGS if getattr(order, flag)] + ([f"<{order.engages}>"] if order.engages else [])
    return " ".join([SHORT.get(order.hero, order.hero), target, *details])


def rows(table):
    """Each line is `text => reading`, with `//` for a line break in the text."""
    pairs = (line.rsplit("=>", 1) for line in table.strip().splitlines())
    return [("\n".join(map(str.strip, text.split("//"))), reading.strip()) for text, reading in pairs]
