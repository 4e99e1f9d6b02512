"""Every view, through the command line, at a random point of a random timeline."""

import json
import os
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from unittest.mock import patch

from events.games import TABLE_GAMES, command_of
from events.records import from_ticks
from ledger.cli.main import run
from projections.cast import cast_of
from tests.internals import state_of
from tests.simulator.games import INVARIANTS, view_of

FORMATS = ("table", "markdown", "csv", "json")
_PLAIN = ("standings", "roster", "awards", "luck", "orders status", "issue show --foes", "rules show", "table list")
_PLAIN += ("dispute list", "timelines", "log --limit 40", *(f"{command_of(game)} show" for game in TABLE_GAMES))


def command(ledger, *words):
    """What it prints. It must succeed."""
    with (
        patch.dict(os.environ, CAMPAIGN_DEBUG="1"),
        redirect_stdout(StringIO()) as out,
        redirect_stderr(StringIO()) as err,
    ):
        status = run(["--ledger", str(ledger), "--key", str(ledger.with_suffix(".key")), *map(str, words)])
    assert status == 0, f"campaign {' '.join(map(str, words))} fails: {err.getvalue()}"
    return out.getvalue()


def look(world):
    chance, timeline = world.chance, world.chance.choice([world.line().name, *world.timelines()])
    where = {"at": _point(world, timeline), "timeline": timeline}
    world.trail.append(f"# views at {where}")
    for words in chance.sample([*map(str.split, _PLAIN), *_named_views(world, where)], 6):
        format = chance.choice(FORMATS)
        said = command(world.ledger, *words, "--at", where["at"], "--timeline", timeline, "--format", format)
        assert format != "json" or json.loads(said) is not None
    command(world.ledger, "diff", timeline, chance.choice(world.timelines()), "--format", chance.choice(FORMATS))
    state = world.line(timeline).state()
    issue = chance.choice([None, *range(state.first_issue, state.issue)])
    assert world.on(timeline).bulletin(issue, format=chance.choice(["text", "markdown"])).count("Simulated")


def _point(world, timeline):
    """A position, which may be inside a commit; or an issue, or a time."""
    line = world.line(timeline)
    position = world.chance.randint(1, line.end)
    header = line.record(position).header()
    issue = [f"issue:{header.issue}"] if header.issue < line.state().issue else []
    return world.chance.choice([position, position, from_ticks(header.happened).isoformat(), *issue])


def _named_views(world, where):
    campaign, pick = world.campaign, world.chance.choice
    state = state_of(campaign, **where)
    issue = world.chance.randint(state.first_issue, state.issue)
    yield from (["log", "--issue", issue], ["rolls", "--issue", issue])
    yield ["table", "show", pick(campaign.table.list(**where)).table]
    yield ["log", "--about", pick(list(cast_of(state).values()))[0]]
    if teams := campaign.standings(**where):
        yield ["team", "show", pick(teams).team, "--private"]
    if sheets := campaign.in_force.show(**where).characters:
        yield ["in-force", "sheet", pick(sheets).character]
    if balances := [
        each for game, own in INVARIANTS.items() for each in own.balances(view_of(campaign, game, **where))
    ]:
        yield ["explain", *pick(balances)[:2]]


def audit(world):
    timeline = world.chance.choice([None, *world.timelines()])
    rolls = world.campaign.rolls(timeline=timeline)
    for roll in world.chance.sample(rolls, min(4, len(rolls))):
        # What each other total would have changed costs a replay apiece.
        impact = roll.position > rolls[-1].position - 300 and sum(die.sides for die in roll.dice) <= 20
        proof = world.on(timeline).audit(roll.address, impact=impact)
        assert proof.verdict != "failed", f"{roll.address}: {proof.why}"
        assert (proof.position, proof.dice) == (roll.position, roll.dice)
