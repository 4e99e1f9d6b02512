"""What was said and ruled between the turns."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from events.campaign import RuleSet, StoryTold
from events.ids import REFEREE
from events.kinds import stored_names
from events.records import Record, readable
from ledger.audit.retcons import is_still_secret
from ledger.store.timeline import Timeline
from projections.disputes import DISPUTE_KINDS
from projections.glossary import Glossary
from projections.interventions import intervention_kinds, is_intervention
from projections.log import naming_kinds
from projections.state import State
from projections.summaries import summary

_LATEST_LETTERS = 4


class Note(NamedTuple):
    issue: int
    words: str
    is_house_rule: bool


class Letter(NamedTuple):
    issue: int
    by: str
    text: str


def rulings(canon: Timeline, state: State) -> Iterator[Note]:
    """Each of the referee's interventions, except disputes, which have a list of their own."""
    name = Glossary(state)
    for record, event in readable(canon.records(kinds=(intervention_kinds(state) - DISPUTE_KINDS) | naming_kinds())):
        name.learn(event)
        if is_intervention(event) and not is_still_secret(record, state.issue):
            yield Note(record.header().issue, summary(event, name), isinstance(event, RuleSet))


def letters_for(canon: Timeline, state: State) -> list[Letter]:
    """The stories told so far for the open issue."""
    told = canon.records(canon.end_of_issue(state.issue - 1), kinds=stored_names(StoryTold))
    return [letter for letter in _letters(told, state) if letter.issue == state.issue]


def latest_letters(canon: Timeline, state: State) -> list[Letter]:
    return _letters(reversed(deque(canon.records(kinds=stored_names(StoryTold)), _LATEST_LETTERS)), state)


def _letters(told: Iterable[Record], state: State) -> list[Letter]:
    name, stories = Glossary(state), (event for _, event in readable(told) if isinstance(event, StoryTold))
    return [Letter(story.for_issue, name(story.by or REFEREE), story.text) for story in stories]
