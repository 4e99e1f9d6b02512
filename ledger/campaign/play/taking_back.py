"""Undoing a game's last move, however many decisions it made."""

from events.errors import LedgerError
from events.kinds import game_of
from ledger.campaign.canon import UNDO_REASON
from ledger.campaign.play.shown import Moved, told
from ledger.campaign.play.steps import whole_step
from ledger.store.listing import Listing
from ledger.timelines import undoing
from ledger.transactions.workspace import Workspace
from projections.games import hooks_of
from projections.glossary import Glossary

_MOST_TOLD = 3


def take_back(workspace: Workspace, game: str, timeline: str | None) -> Moved:
    def attempt(listing: Listing) -> Moved:
        if listing.find(timeline) != listing.canon:
            raise LedgerError("only a move on canon can be undone", "fork this timeline before the move, with what-if")
        canon = workspace.canon_of(listing)
        last = undoing.last_decision(canon)
        if game_of(last.record.body_type().kind) != game:
            raise LedgerError(
                f"the last decision is no move of {hooks_of(game).title}", "campaign undo takes back any decision"
            )
        step = whole_step(canon, last)
        lines = told(step, game, Glossary(canon.state(step[0].position - 1)))
        undoing.undo(workspace, listing, UNDO_REASON, False, step).store(workspace, listing)
        more = [f"And {len(lines) - _MOST_TOLD} more."] if len(lines) > _MOST_TOLD else []
        return Moved([*(f"Taken back: {line}" for line in lines[:_MOST_TOLD]), *more] or ["The move is taken back."])

    return workspace.retry_on_conflict(attempt)
