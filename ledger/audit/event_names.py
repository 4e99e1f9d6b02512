"""Naming events, and finding the ones that a person means.

A name is `ISSUE/KIND/WHO`, such as `7/orders/goodguy-gang`. Where several events would share one, each gains its
number among them. A name is worked out when it is needed, and no replay relies on one.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from events.base import Event, Secret
from events.campaign import SeedCommitted
from events.commits import Commit
from events.errors import LedgerError
from events.games import GAMES
from events.kinds import game_of
from events.records import Record
from events.timelines import Conflict
from ledger.audit.addresses import MOST_CANDIDATES, tidy_address
from ledger.store.timeline import Timeline
from projections.decisions import subjects_of
from projections.games import hooks_of
from projections.glossary import Glossary
from projections.log import naming_kinds
from projections.names import name_words
from projections.summaries import summary

_LONGEST = 500
_ISSUE = re.compile(r"^\s*/*([0-9]{1,9})\s*/|\bissue[\s:#=-]*([0-9]{1,9})\b", re.IGNORECASE)
_FILLER = {"a", "an", "the", "of", "in", "for", "by", "from", "on"}
# So many letters of a kind's word will do, so that "announcement" finds "announced".
_STEM = 5


class Named(NamedTuple):
    """An event with its name. `stem` is the name without its number. `words` may tell what is still secret."""

    stem: str
    name: str
    commit: Commit
    record: Record
    event: Event | None
    subjects: list[str]
    who: str
    words: str

    @property
    def kind(self) -> str:
        return self.record.body_type().kind


def named_events(timeline: Timeline, issue: int | None = None, every_event: bool = False) -> Iterator[Named]:
    """The decisions that people made, in one issue or in all. With `every_event`, outcomes and bookkeeping too."""
    whole = timeline.in_whole_commits()
    after, upto = (0, whole.end) if issue is None else (whole.end_of_issue(issue - 1), whole.end_of_issue(issue))
    name, naming = Glossary(whole.state(), whole.state(max(after, 1))), naming_kinds()

    def of_commit(commit: Commit) -> Iterator[Named]:
        for record in (commit.record, *commit.outcomes):
            if record.kind in naming:
                name.learn(record.event())
        if every_event or (commit.is_play and commit.record.body_type() is not SeedCommitted):
            yield _named(commit, commit.record, name)
        if every_event:
            yield from (_named(commit, record, name) for record in commit.outcomes)

    for _, commits in groupby(whole.commits(after, upto), lambda commit: commit.header.issue):
        yield from _numbered([each for commit in commits for each in of_commit(commit)])


def _named(commit: Commit, record: Record, name: Glossary) -> Named:
    event, kind = record.event(), record.body_type()
    telling = event.decision if isinstance(event, Conflict) else event
    # A secret is named by what was made public of it, so that an export gives it the same name.
    if issubclass(kind, Secret) and commit.outcomes:
        telling = commit.outcomes[0].event()
    subjects = subjects_of(telling, name)
    stem = "/".join([str(commit.header.issue), kind.kind, *subjects[:1]])
    return Named(stem, stem, commit, record, event, subjects, name.all(subjects[:1]), summary(event, name))


def _numbered(events: Sequence[Named]) -> Iterator[Named]:
    totals, seen = Counter(each.stem for each in events), Counter[str]()
    for each in events:
        seen[each.stem] += 1
        yield each._replace(name=f"{each.stem}/{seen[each.stem]}") if totals[each.stem] > 1 else each


class Found(NamedTuple):
    """The events that some words fit. If `by_stem`, the words fit every event that shares a stem with one of them."""

    events: list[Named]
    by_stem: bool = False


def events_meant(timeline: Timeline, written: str, every_event: bool = False) -> Found:
    """The events with this name. Failing that, the decisions whose names, or else whose summaries, have these words."""
    written = written[:_LONGEST]
    said = _ISSUE.search(written)
    issue, is_a_name = int(said[1] or said[2]) if said else None, bool(said and said[1])
    if is_a_name:
        events, address = list(named_events(timeline, issue, every_event)), tidy_address(written)
        if exact := [each for each in events if each.stem == address]:
            return Found(exact, by_stem=True)
        if exact := [each for each in events if address in (each.name, f"{each.name}/1")]:
            return Found(exact)
    words = _words(_ISSUE.sub(" ", written, count=1))
    if not words and issue is None:
        return Found([])
    decisions = list(named_events(timeline, issue))
    if by_name := _fitting(decisions, words, with_summary=False):
        return Found(by_name, by_stem=bool(words))
    return Found([] if is_a_name else _fitting(decisions, words, with_summary=True))


def _words(text: str) -> set[str]:
    return set(name_words(re.sub(r"['’]s\b", "", text))) - _FILLER


def _stems(words: Iterable[str]) -> set[str]:
    return {word[:_STEM] for word in words}


def _fitting(decisions: Sequence[Named], words: set[str], with_summary: bool) -> list[Named]:
    """The decisions that have all the words. A kind that is named whole beats one that is named in part."""
    fitting, whole = [], []
    for each in decisions:
        game = game_of(each.kind)
        of_kind = _stems(_words(f"{each.kind} {hooks_of(game).title if game else ''}"))
        others = words - _words(f"{each.stem} {each.who} {each.words if with_summary else ''}")
        if _stems(others) <= of_kind:
            fitting.append(each)
            bare = each.kind.removeprefix(GAMES[game].kind_prefix if game else "")
            if _stems(_words(bare)) <= _stems(words):
                whole.append(each)
    return whole or fitting


def the_one(found: Sequence[Named], written: str) -> Named:
    if not found:
        raise LedgerError(f'no decision is called "{written:.200}"', "campaign decisions lists them, with their names")
    if len(found) > 1:
        listed = "".join(f"\n    {each.name}: {each.words:.100}" for each in found[-MOST_CANDIDATES:])
        earlier = "\n    ..." if len(found) > MOST_CANDIDATES else ""
        raise LedgerError(f'"{written:.200}" could mean any of:{earlier}{listed}', "give one of these names whole")
    return found[0]


def named_at(timeline: Timeline, position: int) -> Named:
    events = named_events(timeline, timeline.record(position).header().issue, every_event=True)
    return next(each for each in events if each.record.position == position)
