"""The parts of a bulletin that are Mystery Men's."""

from collections.abc import Iterator

from events.commits import Commit
from events.mystery_men.rulings import FightStaged
from events.mystery_men.seasons import SeasonEndCalled, SeasonStartCalled
from events.mystery_men.teams import TeamRegistered
from events.mystery_men.turn import SeasonEnded
from events.records import readable
from ledger.games.mystery_men.pages import season
from ledger.games.mystery_men.pages.deck import Deck
from ledger.games.mystery_men.pages.directions import how_to_write_orders, link_to_the_form
from ledger.games.mystery_men.pages.fights import Commentator
from ledger.games.mystery_men.pages.lead_story import lead_story
from ledger.games.mystery_men.pages.played_turn import PlayedTurn
from ledger.games.mystery_men.pages.season_news import last_reset
from ledger.games.mystery_men.pages.turn_report import mishaps, turn_report
from ledger.games.mystery_men.pages.turning_points import Fight
from ledger.publish.document import Block, Bullets, section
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


def opening(state: State) -> list[Block]:
    return [*season.opening(state), *(how_to_write_orders(state) if is_played(state) else ())]


def lead(issue: ReportedIssue) -> list[Block]:
    return lead_story(PlayedTurn(issue)) if issue.before.mystery_men.active_teams() else []


def turn(issue: ReportedIssue) -> list[Block]:
    return turn_report(PlayedTurn(issue)) if issue.before.mystery_men.active_teams() else []


def notices(commit: Commit, timeline: Timeline, name: Glossary) -> Iterator[str]:
    match decision := commit.record.event():
        case FightStaged():
            fight, state = Fight([event for _, event in readable(commit.outcomes)]), timeline.state(commit.position - 1)
            told = Commentator(state.mystery_men, name, Deck(state.issue + decision.number)).in_brief(fight)
            yield f"{sentence(summary(decision, name))} {told}"
        case SeasonStartCalled() | SeasonEndCalled():
            # It has a section of its own.
            yield ""
        case TeamRegistered(sheet) if not decision.carried_over and decision.issue > timeline.first_state().issue:
            yield f"Welcome to a new team, {name(sheet.id)}! {sheet.flavor}"


def tables(issue: ReportedIssue) -> Iterator[Block]:
    yield from season.rankings(issue.after, last_reset(issue) or issue.opening, issue.before)
    for ended in (event for event in issue.outcomes if isinstance(event, SeasonEnded)):
        yield from season.honours(issue.after, f"The awards of season {ended.season}")


def paperwork(issue: ReportedIssue) -> list[Block]:
    astray = Bullets(list(mishaps(PlayedTurn(issue))))
    return [*season.ratings(issue.after), *section("Orders gone astray", [astray])]


def present(state: State) -> list[Block]:
    return season.honours(state, "The end of the world") if state.mystery_men.world_ended else []


def coming(state: State) -> Iterator[Block]:
    yield season.headlines(notice(state))
    if is_played(state):
        if state.issue_title is None:
            yield "Its headlines are not announced yet."
        yield f"Orders are due by {in_words(state.due, state.zone)}."
        yield from link_to_the_form(state)
