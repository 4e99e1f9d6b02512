"""Taking back the last decision, and putting it back again."""

from collections.abc import Iterator, Sequence

from events.campaign import SeedCommitted
from events.commits import Commit
from events.errors import LedgerError
from events.kinds import stored_names
from events.records import readable
from events.timelines import ClockCorrected, Edits, Place, Retconned
from ledger.audit.provenance import first_place
from ledger.audit.reigns import REDO, UNDO, Reigns
from ledger.audit.retcons import is_still_secret
from ledger.store.listing import Listing
from ledger.store.timeline import Timeline
from ledger.timelines.forks import fork
from ledger.timelines.restorations import restore
from ledger.timelines.retcons import Retcon, Successor, draft_retcon, unused_name
from ledger.transactions.mailed import was_mailed
from ledger.transactions.workspace import Workspace
from projections.glossary import Glossary
from projections.summaries import summary


def undo(workspace: Workspace, listing: Listing, reason: str, reported: bool, step: Sequence[Commit] = ()) -> Retcon:
    """`reported` says that the players have seen the decision, even if no bulletin with it was mailed from here.

    `step` has the last few decisions, if they are to go together.
    """
    canon = workspace.canon_of(listing)
    step = step or [last_decision(canon)]
    before, last = step[0].position - 1, step[-1]
    dropped = Edits(tuple(each.position for each in step))
    new, listed = fork(workspace, canon, unused_name(listing, UNDO), before, dropped)
    successor = Successor(workspace.store.timeline_upto(listing, canon.name, before), new, [listed])
    first = first_place(canon, last.position)
    is_slip = not reported and listing.on_canon(first) and not was_mailed(workspace.store, listing, first)
    return draft_retcon(workspace, canon, successor, last.end, reason, is_slip)


def redo(workspace: Workspace, listing: Listing, reason: str) -> Retcon:
    reigns = Reigns(workspace.store, listing)
    if (undone := reigns.last_undo()) is None or (undoing := reigns.retcon_of(undone)) is None:
        raise LedgerError(
            "there is no undo to take back",
            "campaign timelines lists each former canon, and campaign retcon NAME goes back to one",
        )
    is_slip = undoing.slip and not was_mailed(workspace.store, listing, Place(undone, listing.reigns[undone]))
    return restore(workspace, listing, undoing.replaces.timeline, reason, REDO, is_slip)


def last_decision(canon: Timeline) -> Commit:
    """The last decision that someone made, that had an effect, and that can be dropped."""
    position = canon.end
    while position:
        commit = canon.commit_at(position)
        fixed = commit.is_binding or commit.record.body_type() is SeedCommitted
        if commit.is_play and not commit.stamp.refused and not fixed:
            return commit
        position = commit.position - 1
    hint = "campaign log shows what is recorded"
    for _, event in readable(canon.records(kinds=stored_names(Retconned))):
        if isinstance(event, Retconned):
            hint = f"to reverse the last change of canon, run: {_way_back(event)}"
    raise LedgerError("there is no decision to take back", hint)


def _way_back(retcon: Retconned) -> str:
    return f"campaign retcon {retcon.replaces.timeline} --reason TEXT"


def undo_warnings(workspace: Workspace, listing: Listing) -> Iterator[str]:
    canon = workspace.canon_of(listing)
    last, state = last_decision(canon), canon.state()
    yield from _passing_over(Reigns(workspace.store, listing), listing, last)
    # The report is for the players too, so only here does the referee see which secret it is.
    if is_still_secret(last.record, state.issue):
        yield f"the secret decision that this takes back is: {summary(last.record.event(), Glossary(state))}"


def _passing_over(reigns: Reigns, listing: Listing, last: Commit) -> Iterator[str]:
    """The warning for an undo that comes straight after a retcon, which it does not reverse."""
    canon = listing.canon
    retcon = reigns.retcon_of(canon)
    if not retcon or isinstance(retcon, ClockCorrected) or reigns.is_undo(canon):
        return
    if not canon.startswith(f"{REDO}-") and last.position < listing.reigns[canon]:
        yield (
            f'undo passes over the retcon "{retcon.reason}", and takes back the decision before it. To reverse the'
            f" retcon instead, run: {_way_back(retcon)}"
        )
