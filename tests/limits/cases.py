"""For each stated limit: a command line that uses so much of it, in the sample campaign. It writes its own files."""

from collections.abc import Callable
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from ledger import Campaign
from tests.campaigns import team_file
from tests.mail.post import mail

_SYLLABLES = ("ba", "ko", "mi", "ru", "ze", "fla", "dro", "qui")


class Limit(NamedTuple):
    """`far` is a size far past it, and `named` is what the refusal says."""

    command: Callable[[int], str]
    most: int
    far: int
    named: str


def _written(name, content):
    Path(name).write_bytes(content)
    return name


def _padded(start, filler, size):
    return start + (filler * (size // len(filler) + 1))[: size - len(start)]


def _message(size):
    head = mail("Everyone rests.").partition(b"Content-Type")[0]
    parts = (
        b"Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\nEveryone rests.\r\n"
        b"--b\r\nContent-Type: image/png\r\nContent-Transfer-Encoding: base64\r\n\r\n"
    )
    end = b"\r\n--b--\r\n"
    whole = _padded(head + parts, b"A" * 76 + b"\r\n", size - len(end)) + end
    return f"orders submit {_written('big.eml', whole)}"


def _orders(size):
    text = _padded(b"Mr. Spleen patrols Downtown.\n\n", b"What a long week it has been here.\n", size)
    return f"orders submit {_written('long.txt', text)}"


def _team(file, name, hero):
    return _written(f"{file}.toml", team_file(name, *(f"{hero}{end} 3/3/3/3" for end in "xyz")).getvalue())


def _name(size):
    return f"team add {_team('named', 'N' * size, 'Newt')}"


def _rating(size):
    return f"team add --carried-over {_written('strong.toml', team_file('Ants', f'Atlas {size}/3/3/3').getvalue())}"


def _foes(size):
    issue = f"""title = "Crowds"
[[missions]]
name = "Riot"
headline = "Riot"
[[missions.foes]]
name = "Rioter"
count = {size}
power = 1
speed = 1
wits = 1
focus = 1
"""
    return f"issue announce {_written('crowds.toml', issue.encode())}"


def _teams(size):
    with Campaign.open("campaign.db") as campaign:
        wanted = size - len(campaign.standings())
    names = ("".join(parts).title() for parts in islice(product(_SYLLABLES, repeat=5), wanted))
    return f"team add {' '.join(_team(name, f'{name}s', name) for name in names)}"


LIMITS = {
    "dice in a roll": Limit(lambda size: f"roll {size}d6 --by referee", 1_000, 10**30, "limit of 1,000 dice"),
    "sides": Limit(lambda size: f"roll d{size} --by referee", 1_000_000, 10**30, "limit of 1,000,000 sides"),
    "bytes in a message": Limit(_message, 25_000_000, 100_000_000, "limit of 25 MB"),
    "bytes of orders": Limit(_orders, 64_000, 100_000_000, "limit of 64 kB"),
    "characters in a name": Limit(_name, 200, 900_000, "limit of 200 characters"),
    "in a rating": Limit(_rating, 100, 10**18, "limit of 100"),
    "foes in a mission": Limit(_foes, 100, 10**18, "limit of 100"),
    "teams": Limit(_teams, 500, 5_000, "limit of 500 teams"),
}
