"""`campaign.story_points`: the scenes that are over, and paying to redo one."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from events.errors import LedgerError
from events.kinds import stored_names
from events.records import readable
from events.story_points.changes import (
    TO_HISTORY,
    ChangeBought,
    ChangeProposed,
    ChangeSettled,
    HistoryPaid,
    ProposalClosed,
    Tier,
)
from events.story_points.panels import ConflictSettled, ConflictStarted
from ledger.audit.scenes import openers_of
from ledger.games.story_points.commands.changes import Payers, StoryChanges, change_of, settlement_in
from ledger.games.story_points.commands.moves import Move, move_of
from ledger.games.story_points.commands.reach import dearest, reach_by_age, tied_to, tier_paid
from ledger.games.story_points.rules.prices import TERMS, cost_of
from ledger.games.story_points.rules.purses import Table
from ledger.store.listing import Listing
from ledger.store.points import Point
from ledger.store.timeline import Timeline
from ledger.timelines.drafted import DraftedTimeline
from ledger.timelines.edits import EditRequest
from ledger.timelines.retcons import Successor, draft_retcon, unused_name
from ledger.timelines.what_ifs import draft_fork, plan_fork
from projections.names import matches
from projections.story_points.state import Economy, PastScene

_KINDS = stored_names(ChangeBought, ChangeProposed, ChangeSettled, ConflictStarted, ConflictSettled)
_MOST_CANDIDATES = 10


class PricedScene(Struct, frozen=True):
    """A change or a conflict that is over. `tier` and `cost` are those of redoing it."""

    number: int
    issue: int
    kind: str
    title: str
    tier: Tier
    cost: int


def priced(table: Table, scene: PastScene) -> PricedScene:
    tier = TERMS[reach_by_age(scene.issue, table.state.issue)].floor
    if scene.type:
        tier = dearest(tier, tier_paid(scene.type, scene.tier))
    return PricedScene(scene.number, scene.issue, scene.type or "conflict", scene.title, tier, cost_of(table, tier))


def _endings(line: Timeline) -> Iterator[tuple[int, ChangeBought | ChangeProposed | ConflictStarted]]:
    """The decision that opened each scene, with its position, in the order that the scenes ended."""
    proposed: dict[int | None, tuple[int, ChangeProposed]] = {}
    fought: list[tuple[int, ConflictStarted]] = []
    for record, event in readable(line.records(kinds=_KINDS)):
        match event:
            case ChangeBought():
                yield record.position, event
            case ChangeProposed():
                proposed[event.number] = record.position, event
            case ChangeSettled() if event.result != "vetoed" and event.number in proposed:
                yield proposed.pop(event.number)
            case ConflictStarted():
                fought.append((record.position, event))
            case ConflictSettled():
                yield fought.pop()


def _scenes(line: Timeline) -> dict[int, PastScene]:
    """Every scene, by the position of its opening decision. They are numbered as the state numbers its latest few."""
    scenes: dict[int, PastScene] = {}
    for position, opener in _endings(line):
        if isinstance(opener, ConflictStarted):
            scenes[position] = PastScene(len(scenes) + 1, opener.title, opener.issue)
        elif (change := opener.change).type not in TO_HISTORY:
            scenes[position] = PastScene(len(scenes) + 1, change.text, opener.issue, change.type, change.tier)
    return scenes


def _meant(scenes: dict[int, PastScene], written: str) -> list[int]:
    """The positions of the scenes that a number, or some words of a title, could mean."""
    if numbered := [at for at, scene in scenes.items() if str(scene.number) == written.strip()]:
        return numbered
    found = set(matches(written, {str(scene.number): [scene.title] for scene in scenes.values()}))
    return [at for at, scene in scenes.items() if str(scene.number) in found]


def _the_one(scenes: dict[int, PastScene], found: Sequence[int], written: str) -> int:
    if not found:
        raise LedgerError(f'no scene that is over is called "{written:.200}"', "see campaign story-points scenes")
    if len(found) > 1:
        some = "".join(f"\n    {scenes[at].number}: {scenes[at].title:.100}" for at in found[-_MOST_CANDIDATES:])
        raise LedgerError(f'"{written:.200}" could mean any of:{some}', "give its number")
    return found[0]


class StoryScenes(StoryChanges):
    def scenes(self, words: str = "", *, at: Point | None = None, timeline: str | None = None) -> list[PricedScene]:
        """The changes and conflicts that are over, oldest first. `words` keeps those that they could name."""
        line, state = self._workspace.view(at, timeline)
        scenes, table = _scenes(line), Table.to_look_at(state)
        return [priced(table, scenes[position]) for position in (_meant(scenes, words) if words.strip() else scenes)]

    def redo(self, scene: str | int, *, by: Payers, propose: bool = False, dry_run: bool = False) -> Move:
        """Buys a What If? in which a scene never happened. `scene` is its number, or some words of its title.

        With `propose`, or if it undoes more than its listed price allows for, it is only put to the table. With
        `dry_run` it only says what it would do.
        """
        workspace, written = self._workspace, str(scene)

        def put_forward(listing: Listing) -> tuple[Move, bool]:
            transaction, canon = workspace.begin(listing, listing.canon), workspace.canon_of(listing)
            scenes, name = _scenes(canon), unused_name(listing, "retake")
            start = _the_one(scenes, _meant(scenes, written), written)
            moves = [at for at, opener in openers_of(canon, start - 1).items() if opener == start]
            request = EditRequest.of({}, {}, (), [start, *moves], ())
            plan, position = plan_fork(workspace, canon, name, None, request)
            retake, listed = draft_fork(workspace, canon, name, plan, position)
            successor = Successor(workspace.store.timeline_upto(listing, canon.name, position), retake, [listed])
            change = change_of(transaction, f"Redo: {scenes[start].title:.200}", by, "what-if-scene", None, None)
            change, issue = tied_to(change, canon, successor.timeline(), transaction.issue), transaction.issue
            proposal = ChangeProposed(transaction.state.of(Economy).proposals + 1, change, issue=issue)
            move = move_of(transaction, transaction.make(proposal))
            listed_tier = priced(Table.to_look_at(transaction.state), scenes[start]).tier
            is_to_buy = not propose and tier_paid(change.type, change.tier) == listed_tier
            if is_to_buy:
                # If it cannot be paid for, nothing is recorded.
                trial = workspace.begin(listing, listing.canon)
                trial.make(proposal)
                settled = settlement_in(trial.make(ProposalClosed(proposal.number, issue=issue)))
                if dry_run:
                    proposed = DraftedTimeline(canon, transaction.draft)
                    retcon = draft_retcon(workspace, proposed, successor, canon.end, change.text)
                    paid = retcon.new.make(HistoryPaid(proposal.number, change, settled.paid, issue=issue))
                    move = move_of(retcon.new, paid, retcon=retcon.report())
            if not dry_run:
                workspace.commit([retake, transaction], listing, [listed])
            return move, is_to_buy

        move, is_to_buy = workspace.retry_on_conflict(put_forward)
        return self.close() if is_to_buy and not dry_run else move
