"""What led to an event and what came of it, in words that are safe to show to players."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from msgspec import Struct

from events.base import Secret
from events.campaign import IssueResolved
from events.commits import Commit
from events.games import ALWAYS_IN_PLAY
from events.kinds import game_of
from ledger.audit.event_names import Named
from ledger.audit.openssl import ShellCheck, fingerprint_check
from ledger.audit.retcons import is_still_secret
from projections.decision_hooks import Sealed
from projections.decisions import people_in
from projections.games import games_in_use, hooks_of
from projections.glossary import Glossary
from projections.log import LogEntry, mentions
from projections.state import State
from projections.summaries import is_detail

_MOST_DECISIONS, _MOST_OUTCOMES = 4, 6


class Fingerprint(Struct, frozen=True):
    """The fingerprint of a sealed secret, such as a blind bid. The last three are None until it is revealed."""

    by: str
    fingerprint: str
    opening: str | None
    matches: bool | None
    openssl: ShellCheck | None


def public_words(event: Named, open_issue: int) -> str:
    if not is_still_secret(event.record, open_issue):
        return event.words
    refused = event.record.refused()
    conflict = f"Conflict: {refused.reason}. Not played: " if refused else ""
    of_whom = f", of {event.who}" if event.who and event.commit.outcomes else ""
    return f"{conflict}A decision that is still secret ({event.kind}{of_whom})"


def public_name(event: Named, open_issue: int) -> str:
    """An event's name. A secret of which nothing was made public does not say whom it is about."""
    is_unlogged = is_still_secret(event.record, open_issue) and not event.commit.outcomes
    return f"{event.commit.header.issue}/{event.kind}" if is_unlogged else event.name


def _is_turn(commit: Commit) -> bool:
    return commit.record.body_type() is IssueResolved


class Surroundings:
    """One event among those of its issue. `state` is the state at the end of the timeline."""

    def __init__(self, target: Named, issue: Sequence[Named], name: Glossary, state: State) -> None:
        self._target, self._name, self._state = target, name, state
        self._public = [each for each in issue if not is_still_secret(each.record, state.issue)]
        self._position, commit = target.record.position, target.commit
        self._is_decision = self._position == commit.position
        # A decision is audited together with its outcomes, but a turn is about everyone.
        self._upto = commit.end if self._is_decision and not _is_turn(commit) else self._position
        own = [each.event for each in self._public if self._position <= each.record.position <= self._upto]
        self._people = list(dict.fromkeys(id for event in own for id in people_in(event, name)))
        self._about = {
            *self._people,
            *(id for id, team in name.team_of.items() if team in self._people),
            *(id for event in own if event for _, id in event.introduces_places()),
        }

    def entry(self, event: Named) -> LogEntry:
        words = public_words(event, self._state.issue)
        return LogEntry(event.record.position, event.commit.header.issue, event.kind, words)

    def _concerning(self, events: Iterable[Named]) -> list[Named]:
        told = (each for each in events if not (_is_turn(each.commit) and is_detail(each.event)))
        return [each for each in told if mentions(each.event, self._about)]

    def facts(self, before: State) -> list[str]:
        """How the people whom it concerns stood, in its own game."""
        game = game_of(self._target.kind)
        standing = hooks_of(game).decisions.standing(before) if game else {}
        return [f"{who}: {standing[who]}" for who in map(self._name, self._people) if who in standing]

    def earlier(self) -> list[LogEntry]:
        """The latest decisions and outcomes of its issue that concern the same people."""
        before = self._concerning(each for each in self._public if each.record.position < self._position)
        decisions = [each for each in before if each.record is each.commit.record][-_MOST_DECISIONS:]
        outcomes = [each for each in before if each.record is not each.commit.record][-_MOST_OUTCOMES:]
        return sorted(map(self.entry, [*decisions, *outcomes]), key=lambda entry: entry.position)

    def consequences(self) -> list[LogEntry]:
        """The outcomes that follow it in its commit, and the revealing of what it sealed."""
        commit, reveals = self._target.commit, {each.opened_at for each in self._sealed()}
        if _is_turn(commit) and not self._is_decision:
            return []
        return [
            self.entry(each)
            for each in self._public
            if each.record.position > self._position
            and (each.record.position <= commit.end or each.record.position in reveals)
            and not (_is_turn(commit) and is_detail(each.event))
        ]

    def in_the_turn(self) -> list[LogEntry]:
        """For a secret that waits for the turn, such as orders, what the turn did with its people and places."""
        kind = self._target.record.body_type()
        if not issubclass(kind, Secret) or game_of(kind.kind) != ALWAYS_IN_PLAY:
            return []
        return list(map(self.entry, self._concerning(each for each in self._public if _is_turn(each.commit))))

    def _sealed(self) -> list[Sealed]:
        events = [(each.record.position, each.event) for each in self._public if each.event]
        own = range(self._position, self._upto + 1)
        every = (each for game in games_in_use(self._state) for each in game.decisions.sealed(events))
        return [each for each in every if each.sealed_at in own or (each.opened_at or 0) in own]

    def fingerprints(self) -> list[Fingerprint]:
        """The fingerprints that it published or opened, checked against what was made public and nothing else."""
        return [
            Fingerprint(
                self._name(each.by),
                each.fingerprint.hex(),
                each.opening,
                None if each.opening is None else sha256(each.opening.encode()).digest() == each.fingerprint,
                None if each.opening is None else fingerprint_check(each.opening, each.fingerprint),
            )
            for each in self._sealed()
        ]
