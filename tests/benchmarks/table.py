"""Twenty seats at a real `campaign serve --table`, on loopback. `python -m tests.benchmarks.table` runs it alone.

Each phone is a thread that polls as the page's script does, so the time that a browser takes to draw is not counted.
"""

import random
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from urllib.parse import urlencode, urlsplit

from selectolax.lexbor import LexborHTMLParser

from ledger import Campaign
from tests.benchmarks.measuring import Figure, interleaved

SEATS, RUNS = 20, 15
# Snapshots make a move's cost rise and fall, so the late moves are taken all round that cycle.
EARLY, LATE = 20, range(2_000, 2_250, 17)
_POLL = int(re.search(r"POLL_MS = (\d+)", files("ledger.web").joinpath("static/table.js").read_text())[1]) / 1000


class Browser:
    def __init__(self, link, cookie=""):
        parts = urlsplit(link)
        self.path, self.cookie, self.seen, self.shown_at = parts.path, cookie, "", 0.0
        self.connection = HTTPConnection("127.0.0.1", parts.port, timeout=60)

    def ask(self, path, form=None):
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        with self.connection.getresponse() as answer:
            assert answer.status < 400, answer.status
            return answer.headers, answer.read().decode()

    def follow(self, stop):
        stop.wait(random.uniform(0, _POLL))
        while not stop.wait(_POLL):
            if page := self.ask(f"{self.path}?{urlencode({'seen': self.seen})}")[1]:
                self.shown_at, self.seen = time.perf_counter(), re.search('data-seen="([^"]+)"', page)[1]

    def filled_form(self):
        form = LexborHTMLParser(self.ask(self.path)[1]).css_first('form[id^="move-spend:"]')
        hidden = {each.attributes["name"]: each.attributes["value"] for each in form.css("[type=hidden]")}
        return hidden | {"answer.type": "costume", "answer.text": "A longer cape"}

    def send(self, form):
        assert "reply" not in self.ask(self.path, form)[0]["Location"]

    def close(self):
        self.connection.close()


def play(folder):
    """Copies of one ledger, by the number of the issue's next move."""
    copies = {}
    with Campaign.new("Twenty seats", folder / "campaign.db") as campaign:
        heroes = [f"Hero {chr(ord('A') + number) * 3}" for number in range(SEATS)]
        for hero in heroes:
            campaign.story_points.add(hero)
        for number in range(1, LATE[-1] + 1):
            if number == EARLY or number in LATE:
                copies[number] = Path(campaign.backup(folder / f"move-{number}").ledger)
            campaign.story_points.spend(f"Cape {number}", by=heroes[number % SEATS], type="costume")
    return copies


@contextmanager
def served(ledger):
    """The desk's table page, and a phone for each seat."""
    command = [sys.executable, "-m", "ledger.cli", "--ledger", ledger]
    command += ["serve", "--no-browser", "--table", "--table-address", "127.0.0.1"]
    with ExitStack() as stack:
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        stack.callback(server.kill)
        address = urlsplit(server.stdout.readline().decode().strip())
        desk = stack.enter_context(closing(Browser(address._replace(path="/table/story-points").geturl())))
        desk.cookie = desk.ask(f"/?{address.query}")[0]["Set-Cookie"].partition(";")[0]
        links = LexborHTMLParser(desk.ask(f"{desk.path}/seats")[1]).css(".hash")
        yield desk, [stack.enter_context(closing(Browser(link.text()))) for link in links]


def until_all_show_it(ledger):
    """From sending a move until the last of the other seats, and the desk, has the page that shows it."""
    seconds, stop = [], Event()
    with served(ledger) as (desk, [mover, *others]):
        watchers = [desk, *others]
        threads = [Thread(target=each.follow, args=[stop]) for each in watchers]
        for thread in threads:
            thread.start()
        try:
            time.sleep(3)
            for _ in range(RUNS):
                form, before, sent = mover.filled_form(), [each.seen for each in watchers], time.perf_counter()
                mover.send(form)
                mover.ask(mover.path)
                while any(each.seen == seen for each, seen in zip(watchers, before, strict=True)):
                    assert all(thread.is_alive() for thread in threads)
                    time.sleep(0.01)
                seconds.append(max(each.shown_at for each in watchers) - sent)
                time.sleep(random.uniform(0.3, 0.6))
        finally:
            stop.set()
            for thread in threads:
                thread.join()
    return Figure(seconds)


def cost_of_a_move(copies):
    """Listing a seat's moves and making one, as a request does. Each run has a copy that no run has moved in."""
    with ExitStack() as stack:

        def opened(source, name):
            path = shutil.copy(source, source.with_name(f"{name}.db"))
            game = stack.enter_context(Campaign.open(path, key=source.with_name("campaign.key"))).story_points
            game.moves()
            return game

        def move(game):
            listed = next(each for each in game.moves(seat="hero-aaa").moves if each.key == "spend:hero-aaa")
            game.move(listed.key, {"type": "costume", "text": "A cape"}, token=listed.token, seat="hero-aaa")

        late = [opened(copies[number], f"late-{number}") for number in LATE]
        early = [opened(copies[EARLY], f"early-{number}") for number in LATE]
        return interleaved(len(LATE), lambda run: move(late[run]), lambda run: move(early[run]))


def rows(folder):
    """A measure, its figure in ms, the target, and whether that is met."""
    folder = folder / "table"
    folder.mkdir()
    copies = play(folder)
    late, early = cost_of_a_move(copies)
    ratio = late.median / early.median
    yield f"Move {EARLY} of an issue, with {SEATS} seats", early, "", ""
    yield f"Move {LATE[0]:,} and after: {ratio:.2f}× the time", late, "2×", "met" if ratio <= 2 else "missed"
    for number in (EARLY, LATE[0]):
        shown = until_all_show_it(copies[number])
        verdict = "met" if max(shown.seconds) <= 1 else "missed"
        yield f"Until the desk and {SEATS - 1} other seats all show it, from move {number:,}", shown, "1 s", verdict


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        for row in rows(Path(temporary)):
            print(*row, sep=" | ")
