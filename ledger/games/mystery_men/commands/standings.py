"""How the teams and their heroes stand at a point."""

from ledger.store.points import Point
from ledger.transactions.workspace import CommandGroup
from projections.mystery_men.standings import Award, RosterEntry, Standing, awards, roster, standings


class Standings(CommandGroup):
    def standings(self, *, at: Point | None = None, timeline: str | None = None) -> list[Standing]:
        return standings(self._workspace.view(at, timeline).state)

    def roster(
        self, team: str | None = None, *, at: Point | None = None, timeline: str | None = None
    ) -> list[RosterEntry]:
        from ledger.games.mystery_men.names import team_id

        state = self._workspace.view(at, timeline).state
        return roster(state, None if team is None else team_id(state, team))

    def awards(self, *, at: Point | None = None, timeline: str | None = None) -> list[Award]:
        return awards(self._workspace.view(at, timeline).state)


COMMANDS = Standings
