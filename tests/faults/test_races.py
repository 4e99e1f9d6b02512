import os
import subprocess
import sys

from tests.faults.processes import COMMANDS, Process, around_the_commit, together


def test_eight_writers_at_once_all_succeed(ledger, cli):
    assert cli("roll d6 --by referee").status == 0
    orders = [f"orders submit orders-{number}.txt" for number in range(3)]
    ended = together([*orders, *["roll d6 --by Wolfgirl"] * 4, COMMANDS["retcon"]])
    assert [each.status for each in ended] == [0] * 8, ended
    with ledger.open() as campaign:
        addresses = [roll.address for roll in campaign.rolls(issue=2, about="Wolfgirl")]
        assert addresses == [f"2/table/wolfgirl/{number}" for number in range(1, 5)]
        assert [team.status for team in campaign.orders.status()] == ["received"] * 3
        assert campaign.verify().timelines == ["main", "lucky"]


def test_of_two_racing_retcons_one_succeeds(ledger):
    first, second = sorted(together([COMMANDS["retcon"]] * 2))
    assert (first.status, "is canon already" in second.complaint) == (0, True)
    with ledger.open() as campaign:
        assert campaign.verify().timelines == ["main", "lucky"]


def test_a_resolution_that_is_slow_to_start_gives_way_to_its_rival(ledger, cli):
    """It has begun, and is held up before it reads the ledger, as by loading its code."""
    held_up = """
import sys, ledger.cli.__main__ as entry, ledger.cli.main as program
real = program.main
program.main = lambda started: (print("begun", flush=True), sys.stdin.read(), real(started))
entry.start()"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", held_up, "issue", "resolve", "--force"], text=True, **pipes) as slow:
        assert slow.stdout.readline() == "begun\n"
        assert cli("issue resolve --force").out.startswith("Issue 2 is resolved")
        assert slow.communicate()[1].startswith("Error: issue 2 was resolved meanwhile")
    assert cli("issue resolve --force").out.startswith("Issue 3 is resolved")


def test_racing_resolutions_resolve_one_issue(ledger):
    """None commits until all have decided."""
    (arrivals, arrive), (gate, latch) = os.pipe(), os.pipe()
    wait = around_the_commit(lambda: (os.write(arrive, b"."), os.read(gate, 1)), lambda: None)
    racers = [Process(COMMANDS["issue resolve"], wait) for _ in range(4)]
    os.close(arrive)
    assert [os.read(arrivals, 1) for _ in racers] == [b"."] * 4
    os.write(latch, bytes(100))
    winner, *losers = sorted(racer.end() for racer in racers)
    for end in (arrivals, gate, latch):
        os.close(end)
    assert winner.out.startswith("Issue 2 is resolved")
    assert all("issue 2 was resolved meanwhile" in loser.complaint for loser in losers)
    with ledger.open() as campaign:
        assert (campaign.issue.show().issue, campaign.verify().timelines) == (3, ["main", "lucky"])
