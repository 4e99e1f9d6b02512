"""Appending and rebuilding, beside the textbook peer and the floor."""

from contextlib import closing

from ledger import Campaign
from ledger.store.files import open_store
from projections.state import initial_state
from replays.draft import Draft
from tests.benchmarks import floor, textbook
from tests.benchmarks.measuring import interleaved
from tests.campaigns import sql
from tests.internals import timeline_of

RUNS = 5


def recorded(ledger):
    """Each commit as (decision, outcomes, stamp, when it happened), and the final standings."""
    with Campaign.open(ledger.path) as campaign:
        commits = [
            (commit.decision(), [record.event() for record in commit.outcomes], commit.stamp, commit.header.happened)
            for commit in timeline_of(campaign).commits()
        ]
        return commits, campaign.standings()


def empty_ledger(path):
    Campaign.new("Empty", path).close()
    sql(path, "DELETE FROM stored_events WHERE originator_id = 'timeline/main'")
    sql(path, "DELETE FROM stored_snapshots")
    return path


def append(store, commits):
    """All that recording does once the rules have spoken: encode, chain, evolve, insert, and save snapshots."""
    state, last, listing = initial_state(commits[0][0]), None, store.listing()
    for commit in commits:
        draft = Draft("main", state, last)
        added = draft.add(*commit)
        store.append([draft], listing)
        last = (added.outcomes or [added.record])[-1]


def measure(folder, ledger):
    """The figures of (ours, textbook, floor), for appending and then for rebuilding."""
    commits, standings = recorded(ledger)
    theirs, raw = ([[*map(each.translated, (c[0], *c[1]))] for c in commits] for each in (textbook, floor))
    stores = [open_store(empty_ledger(folder / f"ours-{run}.db")) for run in range(RUNS)]
    peers = [textbook.application(folder / f"textbook-{run}.db") for run in range(RUNS)]
    floors, ids = [floor.connection(folder / f"floor-{run}.db") for run in range(RUNS)], []
    appending = interleaved(
        RUNS,
        lambda run: append(stores[run], commits),
        lambda run: ids.append(textbook.append(peers[run], theirs)),
        lambda run: floor.append(floors[run], raw),
    )
    for each in (*stores, *peers[1:], *floors[1:]):
        each.close()
    sql(folder / "ours-0.db", "DELETE FROM stored_snapshots")
    with Campaign.open(folder / "ours-0.db") as ours, closing(peers[0]) as peer, closing(floors[0]) as database:
        rebuilds = (
            lambda _: ours.standings(),
            lambda _: textbook.rebuild(peer, ids[0]),
            lambda _: floor.rebuild(database),
        )
        require_same(standings, *(rebuild(0) for rebuild in rebuilds))
        return appending, interleaved(RUNS, *rebuilds)


def require_same(standings, ours, *others):
    assert ours == standings
    for clout in others:
        assert all(clout[row.team] == {"fame": row.fame, "fortune": row.fortune, "luck": row.luck} for row in standings)
