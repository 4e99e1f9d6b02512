"""Each team's chances in the missions of an announcement."""

import os
from collections.abc import Callable, Sequence

from events.mystery_men.announcements import Mission
from ledger.games.mystery_men.odds.rehearsal import Rehearsal, teams_able_to_act
from ledger.games.mystery_men.odds.results import PartyOdds
from projections.mystery_men.profiles import finishers
from projections.state import State


def party_odds(
    state: State, missions: Sequence[Mission], runs: int, seed: str, progress: Callable[[int, int], None]
) -> list[PartyOdds]:
    """For each mission: each team alone, the best first, and then the two best together."""
    rehearsal, teams = Rehearsal(state), teams_able_to_act(state.mystery_men)

    def odds_of(mission: Mission, party: list[str]) -> PartyOdds:
        # Each party starts its dice afresh, so that a change to one mission moves no other figure.
        rehearsal.dice.seed(os.fsencode("/".join([seed, *party])))
        win, capture = rehearsal.chances(mission, party, runs)
        names = [state.mystery_men.teams[team].name for team in party]
        fame = win * mission.posting.reward.fame / len(party)
        return PartyOdds(mission.posting.name, names, round(win, 4), round(capture, 4), round(fame, 2))

    found = []
    for done, mission in enumerate(missions):
        alone = {}
        for number, team in enumerate(teams, 1):
            alone[team] = odds_of(mission, [team])
            progress(done * len(teams) + number, len(missions) * len(teams))
        # Without the project that a mission needs, even the mightiest pair has no chance.
        equipped = finishers(state.mystery_men, mission.posting.needs)
        ranked = sorted(teams, key=lambda team: (team not in equipped, -alone[team].win))
        found += [alone[team] for team in ranked]
        if len(ranked) > 1:
            found.append(odds_of(mission, ranked[:2]))
    return found
