"""The parts of a bulletin that are Mystery Men's."""

from collections.abc import Iterator

from events.commits import Commit
from events.mystery_men.rulings import FightStaged
from events.mystery_men.teams import TeamRegistered
from events.mystery_men.turn import SeasonEnded
from events.records import readable
from ledger.games.mystery_men.pages import season
from ledger.games.mystery_men.pages.fights import fight_in_words
from ledger.games.mystery_men.pages.turn_report import TurnReport
from ledger.publish.document import Block
from ledger.publish.games import ReportedIssue
from ledger.store.timeline import Timeline
from projections.clock import in_words
from projections.glossary import Glossary
from projections.mystery_men.profiles import notice
from projections.state import State
from projections.summaries import summary
from projections.words import sentence

MASTHEAD = "From the Police Department's Bureau of Extraordinary Auxiliary Teams."


def is_played(state: State) -> bool:
    """Whether the campaign plays Mystery Men.

    A campaign in which nothing has been played yet is taken to be waiting for teams.
    """
    return bool(state.mystery_men.teams) or not state.games


def masthead(state: State) -> list[Block]:
    return [MASTHEAD] if state.mystery_men.teams else []


def turn(issue: ReportedIssue) -> list[Block]:
    if not issue.before.mystery_men.active_teams():
        return []
    return list(TurnReport(issue.before, issue.outcomes, issue.name).blocks())


def notices(commit: Commit, timeline: Timeline, name: Glossary) -> Iterator[str]:
    match decision := commit.record.event():
        case FightStaged():
            fight = fight_in_words([event for _, event in readable(commit.outcomes)], name)
            yield f"{sentence(summary(decision, name))} {fight}"
        case TeamRegistered(sheet) if not decision.carried_over and decision.issue > timeline.first_state().issue:
            yield f"Welcome to a new team, {name(sheet.id)}! {sheet.flavor}"


def tables(issue: ReportedIssue) -> Iterator[Block]:
    yield from season.rankings(issue.after, issue.opening)
    yield from season.ratings(issue.after)
    for ended in (event for event in issue.outcomes if isinstance(event, SeasonEnded)):
        yield from season.honours(issue.after, f"The awards of season {ended.season}")


def present(state: State) -> list[Block]:
    return season.honours(state, "The end of the world") if state.mystery_men.world_ended else []


def coming(state: State) -> Iterator[Block]:
    yield season.headlines(notice(state))
    if is_played(state):
        if state.issue_title is None:
            yield "Its headlines are not announced yet."
        yield f"Orders are due by {in_words(state.due, state.zone)}."
