"""How the teams and their heroes stand at a point."""

from ledger.store.points import Point
from ledger.transactions.workspace import Group
from projections.mystery_men.standings import Award, RosterEntry, Standing, awards, roster, standings


class Standings(Group):
    def standings(self, *, at: Point | None = None, timeline: str | None = None) -> list[Standing]:
        return standings(self._desk.look(at, timeline).state)

    def roster(
        self, team: str | None = None, *, at: Point | None = None, timeline: str | None = None
    ) -> list[RosterEntry]:
        from ledger.campaign.inputs import team_id

        state = self._desk.look(at, timeline).state
        return roster(state, None if team is None else team_id(state, team))

    def awards(self, *, at: Point | None = None, timeline: str | None = None) -> list[Award]:
        return awards(self._desk.look(at, timeline).state)
