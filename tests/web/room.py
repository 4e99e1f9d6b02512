"""The desk and its seats, without a socket."""

from urllib.parse import urlsplit

from ledger.web.room import Room
from ledger.web.seats.app import create_seats_app
from tests.web.client import Page

HOST = "127.0.0.1:8438"
HEROES = ("Ann", "Bob", "Cyd", "Dee")


def add_holders(campaign, heroes=HEROES):
    for hero in heroes:
        campaign.story_points.add(hero)
    campaign.story_points.add("Dusk", role="villain")


def start_fight(campaign):
    add_holders(campaign)
    campaign.story_points.conflict("Lights out", side={"Ann": 5, "Bob": 5}, against={"Dusk": 5})


def stirs_of(campaign):
    return {campaign.audit(roll.address).stir for roll in campaign.rolls()}


class Phone:
    """`caller` is the address that the server takes it to have."""

    def __init__(self, app, link, caller="127.0.0.1"):
        self.path, self.client = urlsplit(link).path, app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = caller

    def get(self, path=None, **options):
        return Page(self, self.client.get(path or self.path, **options))

    def post(self, path, data):
        headers = {"Origin": f"http://{HOST}"}
        return Page(self, self.client.post(path, data=data, headers=headers, follow_redirects=True))

    def move(self, key, **answers):
        return move(self.get(), key, **answers)


def move(page, key, **answers):
    return page.submit(f"move-{key}", **{f"answer.{name}": value for name, value in answers.items()})


def keys_on(page):
    return [node.attributes["value"] for node in page.html.css("form.move [name=key]")]


class Table:
    def __init__(self, referee):
        self.referee, self.room = referee, Room()
        self.room.host, referee.app.extensions["room"] = HOST, self.room
        self.app = create_seats_app(referee.desk, self.room)
        self.app.config.update(PROPAGATE_EXCEPTIONS=True, SERVER_NAME=HOST)

    def link(self, person, game="story-points"):
        """As the desk shows it."""
        return self.referee.get(f"/table/{game}/seats").html.css_first(f'[id="seat-{person}"] .hash').text()

    def phone(self, person, game="story-points", **options):
        return Phone(self.app, self.link(person, game), **options)
