"""Starting and ending a season."""

from collections.abc import Iterator, Sequence

from events.base import Outcome
from events.errors import Refusal
from events.mystery_men.seasons import SeasonBegan, SeasonEndCalled, SeasonStartCalled, TalliesCleared, WorldRestored
from events.mystery_men.turn import CloutChanged, HeroFreed, SeasonEnded
from events.mystery_men.values import CURRENCIES
from projections.handlers import Handlers
from projections.mystery_men.seasons import season_span
from projections.mystery_men.state import Season
from projections.state import State
from replays.protocols import Dice

deciders: Handlers[Sequence[Outcome]] = Handlers()


def ending(season: Season, number: int) -> list[Outcome]:
    """The end of a season, which frees every captive."""
    captives = sorted(id for id, hero in season.heroes.items() if hero.captive)
    return [*(HeroFreed(id, "season-end") for id in captives), SeasonEnded(number)]


@deciders.on(SeasonEndCalled)
def _end(state: State, _decision: SeasonEndCalled, _dice: Dice) -> Sequence[Outcome]:
    running = season_span(state)
    if running.first_issue == state.issue:
        raise Refusal(
            f"season {running.number} begins with the open issue, so none of it has been played",
            "to end it after this issue, resolve the issue first",
        )
    return [*ending(state.mystery_men, running.number), SeasonBegan(running.number + 1, state.issue)]


@deciders.on(SeasonStartCalled)
def _start(state: State, decision: SeasonStartCalled, _dice: Dice) -> Sequence[Outcome]:
    season, running = state.mystery_men, season_span(state)
    outcomes: list[Outcome] = []
    if state.issue > max(running.first_issue, state.first_issue):
        outcomes += ending(season, running.number)
        earliest = usual = running.number + 1
    else:
        # Nothing of the running season was played in this ledger, so the new one takes its place.
        earliest = season.last_season_over() + 1
        usual = max(earliest, season.start.season) if season.start else earliest
    number = decision.number or usual
    if number < earliest:
        raise Refusal(f"the campaign has already reached season {earliest - 1}", f"give {earliest} or more")
    outcomes.append(SeasonBegan(number, state.issue))
    if decision.reset:
        outcomes += _reset(season)
    return outcomes


def _reset(season: Season) -> Iterator[Outcome]:
    yield TalliesCleared()
    if season.world_ended:
        yield WorldRestored()
    for id, team in sorted(season.teams.items()):
        yield from (CloutChanged(id, each, -team.clout[each], "season") for each in CURRENCIES if team.clout[each])
