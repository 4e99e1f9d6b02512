"""What was said and ruled between the turns."""

from collections.abc import Iterator
from typing import NamedTuple

from events.base import Event
from events.campaign import RuleSet, StoryTold
from events.ids import REFEREE
from events.kinds import stored_names
from events.records import readable
from ledger.store.timeline import Timeline
from projections.disputes import DISPUTE_KINDS
from projections.glossary import Glossary
from projections.interventions import INTERVENTION_KINDS, is_intervention
from projections.log import NAMING_KINDS
from projections.state import State
from projections.summaries import summary

_LATEST_LETTERS = 4


class Note(NamedTuple):
    issue: int
    words: str
    event: Event

    @property
    def is_house_rule(self) -> bool:
        return isinstance(self.event, RuleSet)


class Letter(NamedTuple):
    issue: int
    by: str
    text: str


def rulings(canon: Timeline, state: State) -> Iterator[Note]:
    """Every use of the referee's hand but disputes, which have a list of their own."""
    name = Glossary(state)
    for record, event in readable(canon.records(0, canon.end, (INTERVENTION_KINDS - DISPUTE_KINDS) | NAMING_KINDS)):
        name.learn(event)
        if is_intervention(event):
            yield Note(record.header().issue, summary(event, name), event)


def latest_letters(canon: Timeline, state: State) -> list[Letter]:
    name, told = Glossary(state), list(canon.records(kinds=stored_names(StoryTold)))
    stories = (event for _, event in readable(reversed(told[-_LATEST_LETTERS:])) if isinstance(event, StoryTold))
    return [Letter(story.for_issue, name(story.by or REFEREE), story.text) for story in stories]
