"""History that players pay to change: how far back a What If? reaches, and the retcon that it buys."""

from contextlib import suppress

from msgspec.structs import replace

from events.base import Decision
from events.campaign import IssueResolved, RuleSet, SeedCommitted
from events.errors import LedgerError, Refusal
from events.kinds import stored_names
from events.records import readable
from events.story_points.changes import ChangeSettled, ChangeType, HistoryPaid
from events.timelines import Edits
from ledger.audit.structure import changes_of
from ledger.store.listing import Listing
from ledger.timelines.forks import fork
from ledger.timelines.retcons import Retcon, Successor, adopt_what_if, draft_retcon, left_canon_at, unused_name
from ledger.transactions.workspace import Workspace
from projections.games import games_in_use
from projections.story_points.state import Proposal

# From the cheapest to the dearest.
REACHES: tuple[ChangeType, ...] = ("what-if-scene", "what-if-issue", "retcon")


def reach_of(workspace: Workspace, listing: Listing, name: str, open_issue: int) -> ChangeType:
    """The type of change that a What If? amounts to.

    It goes by the earliest decision that differs, wherever the timeline was forked.
    """
    old = workspace.store.timeline_upto(listing, listing.canon, left_canon_at(workspace, listing, name))
    new = workspace.store.timeline(listing, name)
    changes = changes_of(old, new)
    commits = [*map(old.commit_at, changes.dropped), *map(new.commit_at, (*changes.inserted, *changes.forced))]
    commits = [commit for commit in commits if commit.record.body_type() is not SeedCommitted]
    if not commits:
        raise LedgerError(f"{name} changes nothing", "make a What If? with an edit")
    if min(commit.header.issue for commit in commits) < open_issue - 1:
        return "retcon"
    forced = (new.commit_at(position).stamp.forced for position in changes.forced)
    rerolled = any("/" not in reroll.prefix for each in forced if each for reroll in each.rerolls)
    sweeping = (
        commit.record.body_type() in (IssueResolved, RuleSet)
        for commit in commits[: len(commits) - len(changes.forced)]
    )
    return "what-if-issue" if rerolled or any(sweeping) else "what-if-scene"


def paid_retcon(
    workspace: Workspace, listing: Listing, proposal: Proposal, settled: ChangeSettled, issue: int
) -> Retcon:
    """Drafts the retcon that a proposal buys, with its payment."""
    change = proposal.change
    if not change.timeline:
        retcon = _reboot(workspace, listing, change.text)
        issue = retcon.new.issue
    elif workspace.store.timeline(listing, listing.find(change.timeline)).head().hash != change.timeline_hash:
        raise LedgerError(f"{change.timeline} has been edited since it was proposed", "veto it, and propose it again")
    else:
        retcon = adopt_what_if(workspace, listing, change.timeline, change.text)
    retcon.new.make(HistoryPaid(proposal.number, change, settled.paid, issue=issue))
    return retcon


def _reboot(workspace: Workspace, listing: Listing, reason: str) -> Retcon:
    """Drafts a retcon back to the first issue. It keeps the house rules, and every holder and team as it first was."""
    canon = workspace.canon_of(listing)
    start = canon.commit_at(1).end
    new, listed = fork(workspace, canon, unused_name(listing, "reboot"), start, Edits(), stopped=True)
    founding = stored_names(RuleSet, *(each for game in games_in_use(canon.state()) for each in game.founding))
    for _, decision in readable(canon.records(kinds=founding)):
        if isinstance(decision, Decision):
            with suppress(Refusal):
                new.make(replace(decision, issue=new.issue))
    stored = workspace.store.timeline_upto(listing, canon.name, start)
    return draft_retcon(workspace, canon, Successor(stored, new, [listed]), canon.end, reason)
