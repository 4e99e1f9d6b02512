"""What a referee waits for: whole commands, and the memory that they take."""

from ledger import Campaign
from ledger.games.mystery_men.demo.season import play_demo
from tests.benchmarks.measuring import as_process
from tests.benchmarks.release import WHAT_IF


def rows(folder, short, long):
    for command in ("issue resolve --force", "standings", "what-if other --from issue:1 --stop"):
        for ledger in (short, long):
            yield f"`{command}`", ledger.events, as_process(ledger.path, command, 5 if ledger is short else 3)
    for ledger, runs in ((short, 5), (long, 1)):
        yield (
            "`standings`, with no snapshots",
            ledger.events,
            as_process(ledger.without_snapshots().path, "standings", runs),
        )
    for command in ("verify", "export players", "log"):
        for ledger, runs in ((short, 5), (long, 1)):
            yield f"`{command}`", ledger.events, as_process(ledger.path, command, runs)
    demo = play_demo(folder / "demo", lambda line: None)
    with Campaign.open(demo) as campaign:
        events = campaign.log(limit=1)[0].position
    yield f"`{WHAT_IF}`, on the demo", events, as_process(demo, WHAT_IF, 5)
