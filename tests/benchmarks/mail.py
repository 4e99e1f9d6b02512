"""An mbox of 100 replies and one of 1,000, all for one issue of three teams."""

from itertools import cycle, islice
from textwrap import indent

from tests.benchmarks.measuring import as_process
from tests.campaigns import new_campaign
from tests.mail.post import AMAZERS, GANG, SEVEN, mail, mbox

SIZES = (100, 1_000)
DISTRICTS = ("Downtown", "the Airport", "the Docks", "Shadow Hill")


def replies(bulletin):
    quote = f"On Tue, Jan 5, 2027 at 9:14 AM The Referee <referee@example.org> wrote:\n{indent(bulletin, '> ')}"
    for sender, district in zip(cycle((AMAZERS, GANG, SEVEN)), cycle(DISTRICTS)):
        yield mail(f"Hello,\n\nEveryone patrols {district}.\n\nCheers,\nPat\n\n{quote}", sender=sender)


def rows(folder):
    with new_campaign(folder / "mail") as campaign:
        bulletin, events = campaign.bulletin(), campaign.log(limit=1)[0].position
    for size in SIZES:
        (folder / "mail" / f"{size}.mbox").write_bytes(mbox(islice(replies(bulletin), size)))
    for command in ("orders check", "orders submit"):
        for size in SIZES:
            figure = as_process(
                folder / "mail" / "campaign.db", f"{command} ../{size}.mbox", 3 if size == SIZES[0] else 1
            )
            yield f"`{command}` on an mbox of {size:,} messages", events, figure
