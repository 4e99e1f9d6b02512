"""The retcon that a proposal buys: a What If? made canon, or a reboot of the title."""

from contextlib import suppress

from msgspec.structs import replace

from events.base import Decision
from events.campaign import RuleSet
from events.errors import LedgerError, Refusal
from events.games import ALWAYS_IN_PLAY
from events.kinds import stored_names
from events.records import readable
from events.story_points.changes import Change, ChangeSettled, HistoryPaid
from events.timelines import Edits
from ledger.games.story_points.commands.reach import undone_by
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.timelines.forks import fork
from ledger.timelines.retcons import Retcon, Successor, adopt_what_if, draft_retcon, offshoot_of, unused_name
from ledger.transactions.workspace import Workspace
from projections.games import games_in_use, hooks_of
from projections.state import State
from projections.story_points.state import Proposal
from projections.words import listed


def other_games(state: State) -> list[str]:
    """The titles of the other games that have been played in the campaign."""
    played = (game for game in state.games_in_play() if game != ALWAYS_IN_PLAY or hooks_of(game).people(state))
    return [hooks_of(game).title for game in played if game != "story_points"]


def _is_edited(store: Store, listing: Listing, change: Change) -> bool:
    return store.timeline(listing, listing.find(change.timeline)).head().hash != change.timeline_hash


def is_stale(store: Store, change: Change) -> bool:
    """Whether a proposed What If? can no longer be bought, because it or canon has changed."""
    if not change.timeline:
        return False
    listing = store.listing()
    if change.timeline in listing.reigns or change.timeline not in listing.timelines:
        return True
    return offshoot_of(listing, change.timeline).parent != listing.canon or _is_edited(store, listing, change)


def paid_retcon(
    workspace: Workspace, listing: Listing, proposal: Proposal, settled: ChangeSettled, all_games: bool
) -> Retcon:
    """Drafts the retcon that a proposal buys, with its payment."""
    change, state = proposal.change, workspace.canon_of(listing).state()
    issue = state.issue
    if not change.timeline:
        if (others := other_games(state)) and not all_games:
            raise LedgerError(
                f"a reboot of the title would restart {listed(others)} too, whose players have not been asked",
                "if they all agree, close it with --all-games; otherwise veto it",
            )
        retcon = _reboot(workspace, listing, change.text)
        issue = retcon.new.issue
    elif _is_edited(workspace.store, listing, change):
        raise LedgerError(f"{change.timeline} has been edited since it was proposed", "veto it, and propose it again")
    else:
        retcon = adopt_what_if(workspace, listing, change.timeline, change.text)
        # A payment that was made since the What If? was forked must not come back either.
        undone_by(retcon.canon, retcon.successor.timeline())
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
