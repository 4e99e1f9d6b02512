"""The bulletin as it goes out: which issue it reports, with what retcons, and under what seal."""

from events.timelines import Place
from ledger.audit.provenance import flaw_of_turn
from ledger.publish.bulletin import bulletin
from ledger.publish.document import Block, Heading, Verbatim
from ledger.publish.retcon_notices import RetconNews
from ledger.seals import seal_text
from ledger.store.points import after_issue
from ledger.store.timeline import Timeline
from ledger.transactions.mailed import was_mailed
from ledger.transactions.workspace import Workspace
from projections.state import State


def reported_issue(state: State, issue: int | None = None) -> int | None:
    """The issue that a bulletin reports, or None for the opening notice."""
    if state.issue == state.first_issue and issue in (None, state.issue):
        return None
    return state.issue - 1 if issue is None else issue


def title_of(blocks: list[Block]) -> str:
    return next(block.text for block in blocks if isinstance(block, Heading))


def bulletin_blocks(workspace: Workspace, line: Timeline, issue: int | None) -> list[Block]:
    store, listing = workspace.store, workspace.store.listing()
    if issue is not None:
        after_issue(line, issue)

    def is_known(canon: str, told_in: int) -> bool:
        return was_mailed(store, listing, Place(canon, listing.reigns[canon]), upto_issue=told_in)

    reported = issue or 0
    is_latest = issue is None or issue + 1 == line.state().issue
    retcons = RetconNews(store, listing, line.name).blocks(reported, is_latest, is_known)
    flaw = None if issue is None else flaw_of_turn(store, listing, line, line.end_of_issue(issue))
    return bulletin(line, issue, retcons, flaw)


def bulletin_seal(workspace: Workspace, line: Timeline, state: State) -> list[Block]:
    if line.name not in workspace.store.listing().reigns:
        return [f"This is the side timeline {line.name}. It is not canon, so there is no seal."]
    if not (key := workspace.key_if_held()):
        return ["This copy was made without the referee's key, so there is no seal."]
    return [
        f"Keep this mail: its seal shows if history up to event {line.end} is ever rewritten.",
        Verbatim(seal_text(key, state.id, line.head())),
    ]
