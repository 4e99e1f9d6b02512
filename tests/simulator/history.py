"""Steps that fork and rewrite history, each with what it promises."""

from itertools import count

from events.base import Bookkeeping
from events.campaign import SeedCommitted
from tests.campaigns import text
from tests.games.mystery_men.random_play import orders_for
from tests.simulator.games import MOVES, view_of
from tests.simulator.play import RULES, play


def what_if(world):
    source = world.chance.choice([None, None, None, *world.timelines()[-2:]])
    start = {"from_": random_point(world, source)} if world.chance.random() < 0.2 else {}
    edits, head = _edits(world, source), world.line().head()
    made = world.on(source).what_if(_new_name(world), **start, **edits)
    assert world.line().head() == head, "a What If? changed canon"
    before, after = (_dice(world, each, made.fork_position) for each in (source, made.timeline))
    assert not (moved := [die for die in before if after.get(die, before[die]) != before[die]]), f"dice moved: {moved}"
    return made.timeline


def stop(world):
    source = world.canon_or_side()
    name = world.on(source).what_if(_new_name(world), from_=random_point(world, source), stop=True).timeline
    play(world, world.chance.choice(list(MOVES)), name)


def resume(world):
    for each in world.campaign.timelines():
        if each.status == "stopped":
            edits = _edits(world, each.parent) if world.chance.random() < 0.3 else {}
            world.on().what_if(each.name, resume=True, **edits)


def replay_unchanged(world):
    source = world.chance.choice([None, *world.timelines()])
    start, name = random_point(world, source), _new_name(world)
    diff = world.on(source).what_if(name, from_=start).diff
    assert _played(world, name) == _played(world, source), "a replay with no edit has other events"
    assert _views(world, name) == _views(world, source), "a replay with no edit ends otherwise"
    assert not (diff.standings or diff.roster or diff.rolls or diff.edits or diff.games), diff


def retcon(world):
    """Of a new What If?, whose history canon then is; or of an older one, which canon may have left behind."""
    if world.chance.random() < 0.5:
        name = what_if(world)
        expected, is_direct = _views(world, name), world.campaign.timelines()[-1].parent == world.line().name
        world.on().retcon(name, reason="It reads better")
        assert not is_direct or _views(world, None) == expected, "canon is not the What If? that it was made"
    elif sides := world.timelines("what-if", "stopped"):
        world.on().retcon(world.chance.choice(sides[-3:]), reason="It reads better")


def undo(world):
    before = _decisions(world)
    world.on().undo()
    after = _decisions(world)
    assert len(before) == len(after) + 1 and after == [each for each in before if each in set(after)]


def restore(world):
    """Of any former canon, which canon then is, up to where that closed."""
    if formers := world.timelines("former canon"):
        former = world.chance.choice(formers)
        world.on().retcon(former, reason="It was better", refund=world.chance.random() < 0.1)
        _require_restored(world, former)


def redo(world):
    made = world.on().redo()
    _require_restored(world, next(each.parent for each in world.campaign.timelines() if each.name == made.timeline))


def _require_restored(world, former):
    closed = world.line(former).end - 1

    def shown(**where):
        return [*(view_of(world.campaign, game, **where) for game in MOVES), world.campaign.rolls(**where)]

    assert shown(at=closed) == shown(at=closed, timeline=former), "a restored canon is not as it was"
    if not any(commit.is_play for commit in world.line().commits(closed)):
        assert shown() == shown(timeline=former), "a restoration that carries nothing over changes something"


def publish(world):
    if sides := world.timelines("what-if"):
        world.on().publish(world.chance.choice(sides), withdraw=world.chance.random() < 0.3)


def correct_clock(world):
    """After one story with the clock far ahead."""
    world.clock.wait(days=400)
    world.on().story("From the future")
    world.clock.wait(days=-400)
    before = _views(world, None)
    world.on().correct_clock()
    assert _views(world, None) == before, "a correction of the clock changes play"


def random_point(world, timeline):
    """Most are recent, so that an edit leaves some history standing."""
    end = world.line(timeline).end
    return world.chance.randint(world.chance.choice([1, max(1, end - 200), max(1, end - 30)]), end)


def _new_name(world):
    return f"t{len(world.trail)}"


def _edits(world, source):
    edits = {}
    for edit in world.chance.sample([_drop, _force, _reroll, _rule, _orders], world.chance.choice([1, 1, 2, 3])):
        edits |= edit(world, source) or {}
    return edits


def _drop(world, source):
    commit = world.line(source).commit_at(random_point(world, source))
    return {"drop": [commit.position]}


def _some_roll(world, source):
    rolls = world.campaign.rolls(timeline=source)
    return rolls and world.chance.choice(rolls[-world.chance.choice([5, 100, len(rolls)]) :])


def _force(world, source):
    if roll := _some_roll(world, source):
        return {"rolls": {roll.address: [world.chance.randint(1, die.sides) for die in roll.dice]}}
    return None


def _reroll(world, source):
    if roll := _some_roll(world, source):
        parts = roll.address.split("/")
        return {"rerolls": ["/".join(parts[: world.chance.randint(1, len(parts))])]}
    return None


def _rule(world, _source):
    return {"rules": [world.chance.choice(RULES)]}


def _orders(world, source):
    at = random_point(world, source)
    if heroes := world.campaign.roster(at=at, timeline=source):
        issue, hero = world.campaign.issue.show(at=at, timeline=source).issue, world.chance.choice(heroes)
        return {"orders": [text(f"Issue {issue}\n{orders_for([hero], world.chance)}")]}
    return None


def _views(world, timeline):
    return [view_of(world.campaign, game, timeline=timeline) for game in MOVES]


def _dice(world, timeline, after):
    """The face of each die that is not forced. A typed face is known by its place, since an edit may add dice."""
    faces = {}
    for commit in world.line(timeline).commits(after):
        place = count()
        for roll in commit.rolls():
            for index, (sides, face, nth) in enumerate(zip(roll.sides, roll.faces, place, strict=False)):
                if roll.source != "forced":
                    faces[commit.stamp.id, nth if roll.source == "typed" else (roll.address, index, sides)] = face
    return faces


def _played(world, timeline):
    records = world.line(timeline).records()
    return [(each.kind, each.body) for each in records if not issubclass(each.body_type(), Bookkeeping)]


def _decisions(world):
    commits = (commit for commit in world.line().commits() if commit.is_play)
    return [commit.stamp.id for commit in commits if commit.record.body_type() is not SeedCommitted]
