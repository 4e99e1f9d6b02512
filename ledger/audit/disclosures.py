"""Things in history that are allowed, but that a player should be told of."""

from collections.abc import Iterable, Iterator

from events.base import Event, Rolling
from events.campaign import CampaignStarted, IssueResolved, KeyChanged, SeedCommitted
from events.kinds import stored_names
from events.records import Record
from events.timelines import ClockCorrected, Conflict
from ledger.audit.locks import lock_voided, void_locks
from ledger.audit.provenance import flaw_of_turn
from ledger.audit.reigns import Reigns, played_again
from ledger.audit.retcons import is_still_secret, public_summary, retcon_reports
from ledger.store.listing import Listing
from ledger.store.store import Store
from ledger.store.timeline import Timeline
from projections.games import games_in_use
from projections.glossary import Glossary
from projections.interventions import intervention_kinds, is_intervention
from projections.log import naming_kinds
from projections.summaries import summary
from projections.words import sentence

_KINDS = naming_kinds() | stored_names(CampaignStarted, Rolling, SeedCommitted, Conflict)


def disclosures(store: Store, listing: Listing, canon: Timeline) -> Iterator[str]:
    state = canon.state()
    name, reigns = Glossary(state), Reigns(store, listing)
    of_games = stored_names(*(each for hooks in games_in_use(state) for each in hooks.interventions))
    times_played = reigns.times_played_by_issue()
    for record in canon.records(kinds=_KINDS | intervention_kinds(state) | of_games):
        name.learn(event := record.event())
        # The referee may well pass this list on, so it tells no more than an export would.
        if is_still_secret(record, state.issue):
            notes: Iterable[str] = [public_summary(canon, record.position, state.issue, name)]
        elif record.kind in of_games:
            notes = [summary(event, name)]
        else:
            notes = _notes(store, listing, canon, record, event, name)
        if isinstance(event, IssueResolved) and (times := times_played.get(event.issue, 1)) > 1:
            notes = [*notes, f"The turn of {played_again(event.issue, times)}"]
        for note in notes:
            yield f"Issue {record.header().issue}, position {record.position}: {note}"
    # A change of key outlives the canon that it was made on.
    for old in (store.timeline(listing, each) for each in listing.reigns if each != canon.name):
        after = max(old.segments[-1].after, canon.shared_with(old))
        for record in old.records(after, kinds=stored_names(KeyChanged)):
            yield f"Timeline {old.name}, position {record.position}: {summary(record.event(), name)}"
    for lock in void_locks(reigns):
        yield f"Issue {lock.issue}: A{lock_voided(lock)[1:]}"
    for retcon in retcon_reports(store, listing):
        where = f"Issue {retcon.issue}, position {retcon.position}"
        said = " ".join(map(sentence, (retcon.reason, *retcon.changes, *retcon.effects)))
        what = "Correction of the clock" if isinstance(reigns.retcon_of(retcon.timeline), ClockCorrected) else "Retcon"
        yield f"{where}: {what}, from {retcon.replaces} to {retcon.timeline}: {said}"


def _notes(
    store: Store, listing: Listing, canon: Timeline, record: Record, event: Event | None, name: Glossary
) -> Iterator[str]:
    if is_intervention(event) or isinstance(event, SeedCommitted | Conflict):
        yield summary(event, name)
    if isinstance(event, CampaignStarted) and event.chosen_secret:
        yield "The campaign was made with --secret: anyone who knows that text can foresee its dice and forge its seals"
    if isinstance(event, IssueResolved):
        if event.forced:
            yield f"Issue {event.issue} was resolved with --force, before it was ready"
        if flaw := flaw_of_turn(store, listing, canon, record.position):
            yield f"No roll of this turn can be proved: {flaw}"
    elif isinstance(event, Rolling) and event.draw.typed:
        yield f"Typed dice, which cannot be proved: {summary(event, name)}"
