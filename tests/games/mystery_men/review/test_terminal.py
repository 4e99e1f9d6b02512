"""The review at a terminal, and `campaign status`."""

import json
import re
import sys

import pytest

from ledger import Campaign
from tests.games.mystery_men.review.table import GUESS, MISSPELT, TEAM, in_force, post, write
from tests.games.six_siders.terminal import Terminal
from tests.mail.post import write_settings


@pytest.fixture
def typing(cli, monkeypatch):
    """Runs a command, and gives it these keys and lines, and then Ctrl-D."""

    def run(command, *answers, is_redirected=False):
        monkeypatch.setattr("sys.stdout.isatty", lambda: not is_redirected, raising=False)
        monkeypatch.setattr("sys.stdin", Terminal("".join(f"{each}\n" for each in answers)))
        monkeypatch.setattr("click.getchar", lambda: sys.stdin.readline())
        return cli(command)

    return run


def test_one_key_accepts_the_guess_and_any_other_is_passed_over(campaign, typing):
    write(campaign, f"{MISSPELT}\n\nBeep\x1b[2J")
    ran = typing("orders review", "", "x", "A", "n")
    assert "Best guess:\n\n- Forklift rests.\n- Moth Woman patrols Airport." in ran.out
    uncoloured = re.sub(r"\x1b\[[\d;]*m", "", ran.out)
    assert ("\x1b" in uncoloured, "Nothing else waits." in ran.out, in_force(campaign)) == (False, True, GUESS)


@pytest.mark.parametrize(("keys", "left"), [(["k"], 0), (["s"], 1), (["q"], 1), ([], 1), (["e", "", "n", "q"], 1)])
def test_no_other_key_plays_the_guess(campaign, typing, keys, left):
    write(campaign, MISSPELT)
    assert typing("orders review", *keys).status == 0
    assert (in_force(campaign), len(campaign.orders.review())) == ({"Forklift rest"}, left)


def test_an_edit_is_made_by_choosing(campaign, typing):
    write(campaign, "If it rains, Forklift rests.")
    # Forklift takes the only mission, racing. Moth Woman works on the second currency.
    ran = typing("orders review", "e", "2", "2", "1", "", "3", "4", "2", "", "", "y")
    assert "Forklift: mission Stopped Clocks, racing to be first" in ran.out
    assert in_force(campaign) == {"Forklift Clocks", "Woman fortune"}


def test_held_mail_is_dismissed_or_given_to_a_team_and_then_reviewed(campaign, typing):
    for words in ("Buy now!", "Forky patrols Downtown."):
        post(campaign, words, sender="pat@example.net")
    assert 'Remember "Forky"' in typing("orders review", "d", "a", "1", "a", "y").out
    assert (in_force(campaign), campaign.orders.review()) == ({"Forklift Downtown"}, [])
    assert write(campaign, "Forky rests.").review is False


@pytest.mark.parametrize(
    ("keys", "issue"), [(["y", "a", "n"], 2), (["n"], 1), (["q"], 1), (["y", "q", "q"], 1), ([], 1)]
)
def test_resolving_offers_the_review_first(campaign, typing, keys, issue):
    write(campaign, MISSPELT)
    assert "1 message waits for review" in typing("issue resolve", *keys).out
    assert campaign.issue.show().issue == issue


def to_do(campaign):
    return [step.code for step in campaign.status() if not step.done]


def test_status_follows_a_turn(campaign):
    assert to_do(campaign) == ["send", "orders", "resolve"]
    write(campaign, MISSPELT)
    post(campaign, "Buy now!", sender="pat@example.net")
    steps = {step.code: step for step in campaign.status()}
    assert to_do(campaign) == ["held", "review", "send", "resolve"]
    assert steps["send"].words == "Not sent yet: 1 receipt and 1 bulletin."
    assert "Night Shift has 1 open problem" in steps["resolve"].words
    campaign.mail.dismiss(all=True)
    campaign.orders.confirm(TEAM)
    campaign.mail.send(out="out")
    assert to_do(campaign) == ["resolve"]
    campaign.issue.resolve()
    assert to_do(campaign) == ["announce", "send", "orders", "resolve"]


def test_status_works_in_a_new_campaign_and_an_export_and_calls_no_server(campaign, cli, monkeypatch):
    with Campaign.new("Empty", "empty.db") as empty:
        assert to_do(empty) == ["teams", "announce", "orders", "resolve"]
    write(campaign, MISSPELT)
    campaign.export("players")
    with Campaign.open("players") as export:
        assert to_do(export) == ["resolve"]
    write_settings("imap", 1, "none")
    monkeypatch.setattr("socket.socket", None)
    steps = {step["code"]: step["command"] for step in json.loads(cli("status --format json").out)}
    assert (steps["orders"], steps["send"]) == ("campaign mail fetch", "campaign mail send")


@pytest.mark.parametrize("command", ["orders review", "issue resolve --force"])
def test_nothing_is_asked_where_the_question_would_go_into_a_file(campaign, typing, command):
    write(campaign, MISSPELT)
    ran = typing(command, "q", is_redirected=True)
    assert (ran.status, "[q]" in ran.out, sys.stdin.read()) == (0, False, "q\n")
