"""What holds of the ledger at any moment."""

from collections import Counter

from events.codec import encode
from events.records import readable
from projections.evolve import fold
from tests.campaigns import stored_rows
from tests.simulator.games import INVARIANTS, view_of


def check_timeline(world, timeline=None):
    timeline = timeline or world.chance.choice([world.line().name, *world.timelines()])
    world.trail.append(f"# checks of {timeline}")
    for check in (_snapshots_agree, _addresses_are_unique, _log_is_in_words, _games_hold):
        check(world, timeline)
    _past_stands(world, timeline)


def _snapshots_agree(world, timeline):
    line = world.line(timeline)
    state, reached = line.first_state(), 0
    for position in (world.chance.randint(1, line.end), line.end):
        state, reached = fold(state, line.records(reached, position)), position
        assert encode(line.state(position)) == encode(state), f"snapshots give another state at {position}"


def _addresses_are_unique(world, timeline):
    uses = Counter(roll.address for roll in world.campaign.rolls(timeline=timeline))
    assert not (twice := [address for address in uses if uses[address] > 1]), f"two rolls share an address: {twice}"


def _log_is_in_words(world, timeline):
    log = world.campaign.log(timeline=timeline)
    assert [entry.position for entry in log] == list(range(1, world.line(timeline).end + 1))
    assert not (bare := [each for each in log if each.summary in ("", each.kind) or "None" in each.summary]), bare


def _games_hold(world, timeline):
    events = [event for _, event in readable(world.line(timeline).records())]
    for game, invariants in INVARIANTS.items():
        view = view_of(world.campaign, game, timeline=timeline)
        invariants.of_view(view)
        invariants.of_history(view, events)
        balances = list(invariants.balances(view))
        for name, balance, amount in world.chance.sample(balances, min(2, len(balances))):
            moves = world.campaign.explain(name, balance, timeline=timeline)
            ends = (sum(move.change for move in moves), moves[-1].balance if moves else 0)
            assert ends == (amount, amount), f"explain {name} {balance} ends on {ends}, and the view has {amount}"


def _past_stands(world, timeline):
    rows, line = set(stored_rows(world.ledger)), world.line(timeline)
    assert world.seen_rows <= rows, "a stored event has changed or gone"
    world.seen_rows = rows
    world.seen_states.append((timeline, line.end, encode(line.state())))
    for name, position, state in world.seen_states:
        assert encode(world.line(name).state(position)) == state, f"the state of {name} at {position} has changed"
