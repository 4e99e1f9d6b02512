"""One line of English for each event. Events hold codes and numbers, so the words can always improve."""

from events import campaign, disputes, random_tables, timelines
from events.base import Event
from events.dice import Rolled, TableRollCalled
from events.games import game_at
from events.ids import REFEREE
from projections.beacon import due_in_words
from projections.clock import in_words
from projections.games import hooks_for, hooks_of
from projections.naming import Naming
from projections.rulebook import rule_in_words
from projections.words import counted, dice_in_words, listed, one_line

_PURPOSES = {"table": "at the table", "table-entry": "on a table", "roll-off": "to break a tie"}
_MODIFIERS = {"formula": "as written"}
WITHHELD = "Withheld from this copy until its issue is resolved"
_MOST_FACES = 30


def summary(event: Event | None, name: Naming) -> str:
    if event is None:
        return WITHHELD
    hooks = hooks_for(event)
    describers = (hooks.summary,) if hooks else (_of_play, _of_ledger)
    return one_line(next(filter(None, (describe(event, name) for describe in describers)), event.kind))


def is_detail(event: Event | None) -> bool:
    if event is None or isinstance(event, Rolled):
        return True
    hooks = hooks_for(event)
    return hooks is not None and (isinstance(event, hooks.details) or hooks.is_detail(event))


def purpose_of(roll: Rolled) -> str:
    own = hooks_of(game).purposes if (game := game_at(roll.address)) else {}
    return own.get(roll.purpose) or _PURPOSES.get(roll.purpose, f"for {roll.purpose}")


def modifier_reason(roll: Rolled, code: str) -> str:
    own = hooks_of(game).modifiers if (game := game_at(roll.address)) else {}
    return own.get(code) or _MODIFIERS.get(code, code)


def faces_of(roll: Rolled) -> str:
    return " ".join(map(str, roll.faces[:_MOST_FACES])) + (" ..." if len(roll.faces) > _MOST_FACES else "")


def _of_roll(roll: Rolled, name: Naming) -> str:
    modifiers = "".join(f" {amount:+} {modifier_reason(roll, code)}" for code, amount in roll.modifiers)
    total = f" = {roll.total}" if modifiers or roll.faces != (roll.total,) else ""
    needs = "" if roll.needs is None else f", needing {roll.needs}{' or less' if roll.low_wins else ''}"
    source = "" if roll.source == "derived" else f" ({roll.source})"
    dice = dice_in_words(roll.sides)
    return f"{name(roll.by)} rolls {dice} {purpose_of(roll)}: {faces_of(roll)}{modifiers}{total}{needs}{source}"


def _of_play(event: Event, name: Naming) -> str | None:
    match event:
        case Rolled():
            return _of_roll(event, name)
        case TableRollCalled():
            purpose = f" for {event.purpose}" if event.purpose else ""
            return f"{name(event.by)} calls for {event.formula.text}{purpose}"
        case random_tables.TableAdded(table):
            return f"The table {table.name} is added, with {counted(len(table.entries), 'entry', 'entries')}"
        case random_tables.TableConsulted():
            how = f" {event.count} times" if event.count > 1 else ""
            if not event.repeats:
                how += ", without repeats"
            return f"{name(event.by)} rolls on the table {name.place('table', event.table)}{how}"
        case random_tables.EntryDrawn():
            return (
                f"{name(event.by)} gets {event.entry.name}, number {event.number} of {name.place('table', event.table)}"
            )
        case campaign.IssueOpened():
            return f"Issue {event.issue} opens; dice commitment {event.commitment.digest.hex()[:12]}..."
        case campaign.IssueScheduled():
            title = f'The issue is called "{event.title}"' if event.title else "The issue is announced"
            return f"{title}; orders are due by {in_words(event.due, name.zone)}"
        case campaign.IssueLocked():
            due = due_in_words(event.round, name.zone)
            return f"Issue {event.issue} is locked, for round {event.round} of the beacon, which is due on {due}"
        case campaign.IssueResolved(beacon=campaign.Beacon(round)):
            return f"Issue {event.issue} is resolved with round {round} of the beacon, and its seed revealed"
        case campaign.IssueResolved():
            return f"Issue {event.issue} is resolved{', by force' if event.forced else ''}, and its seed revealed"
        case campaign.RuleSet():
            words = rule_in_words(event.key, event.value, name).removesuffix(".")
            return f'A new house rule, "{words}": {event.reason}'
        case campaign.RulesChanged():
            return "The changed house rules are in force"
        case campaign.StoryTold():
            return f"{name(event.by or REFEREE)}, for issue {event.for_issue}: {event.text}"
        case disputes.DisputeOpened():
            by = f" by {name(event.by)}" if event.by else ""
            return f"Dispute {event.number} is opened{by} over {event.about or event.address}: {event.claim}"
        case disputes.DisputeSettled():
            remedy = f", and remedied by the retcon {event.retcon}" if event.retcon else ""
            return f"Dispute {event.number} is {'upheld' if event.upheld else 'rejected'}{remedy}: {event.reason}"
    return None


def _of_ledger(event: Event, name: Naming) -> str | None:
    match event:
        case campaign.CampaignStarted():
            return f"{event.title} begins{', with dice from a chosen --secret' if event.chosen_secret else ''}"
        case campaign.SeedCommitted():
            return f"A new dice seed is committed: {event.commitment.digest.hex()[:12]}..."
        case campaign.KeyChanged():
            how = "signed by the old one" if event.endorsement else "not signed by the old one, which was lost"
            return f"The referee's key is changed, {how}{': ' if event.reason else ''}{event.reason}"
        case timelines.Forked():
            return f"{event.name} forks from {event.source.timeline}{', and waits for edits' if event.stopped else ''}"
        case timelines.Resumed():
            return "The replay resumes"
        case timelines.CanonClosed():
            return f"Canon moves to {event.successor}: {event.reason}"
        case timelines.Restored():
            return f"{event.restores.timeline} is restored in place of {event.replaces.timeline}: {event.reason}"
        case timelines.ClockCorrected():
            return f"The times that a wrong clock gave on {event.replaces.timeline} are corrected: {event.reason}"
        case timelines.Retconned():
            return f"Retcon of {event.replaces.timeline}, {_of_changes(event.changes)}: {event.reason}"
        case timelines.Conflict():
            return f"Conflict: {event.reason}. Not played: {summary(event.decision, name)}"
    return None


def _of_changes(changes: timelines.Changes) -> str:
    parts = (
        (changes.dropped, "dropping"),
        (changes.inserted, "adding"),
        (changes.forced, "forcing dice in"),
    )
    return listed(f"{verb} {counted(len(each), 'decision')}" for each, verb in parts if each) or "changing nothing"
